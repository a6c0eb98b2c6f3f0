"""The routes. Extraction runs in threads, so that the server keeps answering meanwhile."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from importlib.resources import files
from typing import TypeVar

import msgspec
from anyio import CancelScope, CapacityLimiter, create_task_group, from_thread, to_thread
from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.responses import HTMLResponse
from fastapi_offline import FastAPIOffline
from starlette.requests import ClientDisconnect

import tripla
from tripla.document import Document, Source
from tripla.errors import InputError
from tripla.extractor import Extractor
from tripla.graph import Graph, build_graph
from tripla.integrations.notebook import document_html
from tripla.lang import LANGUAGES
from tripla.page.html import page_data, render_html
from tripla.server.messages import Batch, Extraction, MergedGraph, operation, schemas
from tripla.writers.foreign import foreign_documents

MAX_BYTES = 2_000_000

# Long requests have threads of their own, so however many come, short ones never queue behind them.
_LONG_BYTES = 20_000
_THREADS_EACH = 2

T = TypeVar("T")
Answer = Callable[[list[Document], list[str]], object]


def load_models(extractor: Extractor) -> None:
    """So that a damaged model stops the start, and the first request is as quick as any."""
    for lang in LANGUAGES if extractor.lang == "auto" else (extractor.lang,):
        extractor.model_for(lang)


def create_app(extractor: Extractor | None = None, max_bytes: int = MAX_BYTES) -> FastAPI:
    """The ASGI application. A request may overrule the extractor's settings, but not its model."""
    extractor = extractor or Extractor()
    load_models(extractor)
    app = FastAPIOffline(
        title="tripla", version=tripla.__version__, summary=tripla.__doc__, redoc_url=None
    )
    short, long = CapacityLimiter(_THREADS_EACH), CapacityLimiter(_THREADS_EACH)
    page = _page()

    async def handle(request: Request, answer: Answer) -> Response:
        body = await _read(request, max_bytes)
        lane = long if len(body) > _LONG_BYTES else short
        content = await _unless_abandoned(request, partial(_respond, extractor, body, answer), lane)
        return Response(content, media_type="application/json")

    @app.post("/extract", operation_id="extract", openapi_extra=operation(Extraction))
    async def extract(request: Request) -> Response:
        """The sentences, entities and facts of each text. Offsets count Unicode code points."""
        return await handle(request, Extraction)

    @app.post("/graph", operation_id="graph", openapi_extra=operation(MergedGraph))
    async def graph(request: Request) -> Response:
        """The facts of all the texts, merged into one graph."""
        return await handle(request, _merged)

    @app.get("/health", operation_id="health")
    async def health() -> dict[str, str]:
        """Answers once the models are loaded."""
        return {"status": "ok", "version": tripla.__version__}

    @app.post("/view", include_in_schema=False)
    async def view(request: Request) -> Response:
        return await handle(request, _view)

    @app.get("/", include_in_schema=False)
    async def home() -> HTMLResponse:
        return HTMLResponse(page)

    # FastAPI keeps the description that it builds here, but cannot describe msgspec's types.
    app.openapi().setdefault("components", {}).setdefault("schemas", {}).update(schemas())
    return app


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


async def _unless_abandoned(request: Request, work: Callable[[], T], lane: CapacityLimiter) -> T:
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


def _respond(extractor: Extractor, body: bytes, answer: Answer) -> bytes:
    settings = msgspec.structs.asdict(_parse(body))
    texts = settings.pop("texts")
    sources = [Source(f"texts[{index}]", text) for index, text in enumerate(texts)]
    try:
        given = {name: value for name, value in settings.items() if value is not None}
        documents = replace(extractor, **given).batch(sources, from_thread.check_cancelled)
    except InputError as error:
        raise HTTPException(422, str(error)) from error
    sentences = [sentence for document in documents for sentence in document.sentences]
    problems = [
        f"{name} has text in another language ({lang}), which gave no facts; "
        "if it is English or Portuguese, name the language"
        for name, lang in foreign_documents(sentences)
    ]
    # One stray text does not cost a batch its other results.
    if problems and not any(sentence.lang in LANGUAGES for sentence in sentences):
        raise HTTPException(422, problems[0])
    from_thread.check_cancelled()
    return msgspec.json.encode(answer(documents, problems))


def _parse(body: bytes) -> Batch:
    hint = 'send UTF-8 JSON like {"texts": ["Ada wrote a book."]}'
    try:
        return msgspec.json.decode(body, type=Batch)
    except msgspec.ValidationError as error:
        raise HTTPException(422, f"{error}; {hint}") from error
    except (msgspec.DecodeError, UnicodeError) as error:
        raise HTTPException(400, f"{error}; {hint}") from error


def _merged(documents: list[Document], problems: list[str]) -> MergedGraph:
    graph = build_graph(documents)
    return MergedGraph(graph.nodes, graph.edges, problems)


def _view(documents: list[Document], problems: list[str]) -> dict[str, object]:
    """What `page/paste.js` shows."""
    for document in documents:
        document.name = "your text"
        for sentence in document.sentences:
            sentence.doc = document.name
    facts = "".join(map(document_html, documents))
    return {"facts": facts, "graph": page_data(build_graph(documents)), "problems": problems}


def _page() -> str:
    aside, script, style = (
        files("tripla.server").joinpath("page", f"paste.{ending}").read_text(encoding="utf-8")
        for ending in ("html", "js", "css")
    )
    return render_html(Graph([], []), aside=aside, script=script, style=style)
