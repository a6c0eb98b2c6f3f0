"""Maps a function over a stream of blocks in worker processes, in order and in bounded memory."""

import gc
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from typing import TYPE_CHECKING, Any

from tripla.errors import InputError, TriplaError

if TYPE_CHECKING:
    from concurrent.futures import Future


# Fewer full blocks than this are done sooner than workers can start.
_BLOCKS_WORTH_WORKERS = 3
_MOST_ON_WINDOWS = 61  # ProcessPoolExecutor refuses more
_NOT_STARTED = (
    "a worker process could not start: here each one imports your script afresh, so keep the "
    'script in a file and put its work under `if __name__ == "__main__":`, or pass workers=1'
)


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def collector_paused(wanted: bool = True) -> Iterator[None]:
    """Results hold no cycles, and searching a huge document's for them takes an eighth longer."""
    pause = wanted and gc.isenabled()
    if pause:
        gc.disable()
    try:
        yield
    finally:
        if pause:
            gc.enable()


def ordered_map[Item, Result](
    function: Callable[[list[Item]], Result],
    blocks: Iterable[list[Item]],
    workers: int | None,
    ahead: int = 2,
    before_fork: Callable[[], object] = lambda: None,
) -> Iterator[Result]:
    """An empty block means that the input has paused: all that is finished comes out.

    `ahead` blocks for each worker may be handed out before the first result is taken.
    `before_fork` may load what the workers need, so that they share its memory.
    """
    workers = available_cores() if workers is None else workers
    if workers < 1:
        raise InputError(f"the number of workers must be at least 1, not {workers}")
    blocks = iter(blocks)
    held: list[list[Item]] = []
    for block in blocks:
        held += [block] if block else []
        if len(held) == _BLOCKS_WORTH_WORKERS:
            yield from _in_workers(function, chain(held, blocks), workers, ahead, before_fork)
            return
        if workers == 1 or not block:
            yield from map(function, held)
            held.clear()
    yield from map(function, held)


def _in_workers[Item, Result](
    function: Callable[[list[Item]], Result],
    blocks: Iterator[list[Item]],
    workers: int,
    ahead: int,
    before_fork: Callable[[], object],
) -> Iterator[Result]:
    import multiprocessing
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    # A fork starts at once, but is only safe on Linux and while no other thread holds a lock.
    may_fork = sys.platform == "linux" and threading.active_count() == 1
    if may_fork:
        before_fork()
    context = multiprocessing.get_context("fork" if may_fork else "spawn")
    others = set(multiprocessing.active_children())
    if sys.platform == "win32":
        workers = min(workers, _MOST_ON_WINDOWS)
    started = set(others)
    pool = ProcessPoolExecutor(workers, context, initializer=_start_worker)
    pending: deque[Future[Result]] = deque()
    try:
        for block in blocks:
            if block:
                with _interrupts_held():
                    pending.append(pool.submit(function, block))
                    started.update(multiprocessing.active_children())
            while pending and (not block or len(pending) > ahead * workers or pending[0].done()):
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    except BrokenProcessPool as error:
        pool.shutdown()
        # A killed worker's code is its signal's. One that raised while starting exits with 1.
        if not may_fork and any(worker.exitcode == 1 for worker in started - others):
            raise TriplaError(_NOT_STARTED) from error
        raise TriplaError("a worker process was killed, perhaps for lack of memory") from error
    finally:
        if pending:
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
        pool.shutdown(cancel_futures=True)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Workers start in here, so Ctrl-C reaches neither them nor a pool that is half made."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT, signal.SIGTERM})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    """The parent handles Ctrl-C, and no worker outlives it."""
    from multiprocessing import parent_process

    def follow(parent: Any) -> None:
        parent.join()
        os._exit(1)

    gc.freeze()  # a collection would write to, and so copy, the pages shared with the parent
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGTERM})
    threading.Thread(target=follow, args=(parent_process(),), daemon=True).start()
