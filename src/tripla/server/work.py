"""Reading a request's body, and doing its work in a thread for as long as the client waits."""

from collections.abc import Callable

import msgspec
from anyio import CancelScope, CapacityLimiter, create_task_group, to_thread
from fastapi import HTTPException, Request, Response
from starlette.requests import ClientDisconnect

from tripla.errors import InputError

# Long requests have threads of their own, so however many come, short ones never queue behind them.
_LONG_BYTES = 20_000
_THREADS_EACH = 2


class Lanes:
    """Runs the work of requests that have a body of up to `max_bytes`."""

    def __init__(self, max_bytes: int) -> None:
        self.max_bytes = max_bytes
        self._short, self._long = CapacityLimiter(_THREADS_EACH), CapacityLimiter(_THREADS_EACH)

    async def run(self, request: Request, work: Callable[[bytes], Response]) -> Response:
        body = await _read(request, self.max_bytes)
        lane = self._long if len(body) > _LONG_BYTES else self._short
        try:
            return await unless_abandoned(request, lambda: work(body), lane)
        except InputError as error:
            raise HTTPException(422, str(error)) from error


def json_response(answer: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(answer), status, media_type="application/json")


def parse[T](body: bytes, kind: type[T], hint: str) -> T:
    try:
        return msgspec.json.decode(body, type=kind)
    except msgspec.ValidationError as error:
        raise HTTPException(422, f"{error}; {hint}") from error
    except (msgspec.DecodeError, UnicodeError) as error:
        raise HTTPException(400, f"{error}; {hint}") from error


async def _read(request: Request, limit: int) -> bytes:
    """Counts as it reads, because a chunked body does not state its length."""
    too_large = f"the request is over {limit:,} bytes: send less at a time, or raise --max-bytes"
    if int(request.headers.get("content-length", 0)) > limit:
        raise HTTPException(413, too_large)
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                raise HTTPException(413, too_large)
    except ClientDisconnect as error:
        raise HTTPException(400, "the request ended early") from error
    return bytes(body)


async def unless_abandoned[T](request: Request, work: Callable[[], T], lane: CapacityLimiter) -> T:
    """Runs `work` in a thread. If the client leaves, it never starts or stops at its next check."""

    async def watch(scope: CancelScope) -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass
        scope.cancel()

    failure: Exception = HTTPException(400, "the client left")
    async with create_task_group() as tasks:
        tasks.start_soon(watch, tasks.cancel_scope)
        try:
            return await to_thread.run_sync(work, limiter=lane)
        except Exception as error:  # the task group would wrap it
            failure = error
        finally:
            tasks.cancel_scope.cancel()
    raise failure
