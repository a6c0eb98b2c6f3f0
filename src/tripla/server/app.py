"""The application. Extraction runs in threads, so that the server keeps answering meanwhile."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial

import msgspec
from anyio import from_thread
from fastapi import Depends, FastAPI, HTTPException, Request, Response
from fastapi.responses import HTMLResponse
from fastapi_offline import FastAPIOffline

import tripla
from tripla.document import Document, Source
from tripla.extractor import Extractor
from tripla.graph import build_graph
from tripla.graph.export.html import render_served
from tripla.lang import LANGUAGES, language
from tripla.server.guard import PRIVATE_HEADERS, host_check
from tripla.server.messages import Batch, Extraction, MergedGraph, operation, schemas
from tripla.server.pasted import paste_page, paste_routes
from tripla.server.store_messages import ANSWERS
from tripla.server.store_routes import store_routes
from tripla.server.work import Lanes, json_response, parse
from tripla.store import Store
from tripla.writers.foreign import foreign_documents

MAX_BYTES = 2_000_000

Answer = Callable[[list[Document], list[str]], object]


def load_models(extractor: Extractor) -> None:
    """So that a damaged model stops the start, and the first request is as quick as any."""
    for lang in LANGUAGES if extractor.lang == "auto" else (extractor.lang,):
        extractor.model_for(lang)


def create_app(
    extractor: Extractor | None = None,
    max_bytes: int = MAX_BYTES,
    *,
    store: Store | None = None,
    hosts: Collection[str] = (),
) -> FastAPI:
    """The ASGI application. A request may overrule the extractor's settings, but not its model.

    With a `store` it has that store's routes too, and answers only to `localhost`, to IP addresses
    and to the names in `hosts`.
    """
    extractor = extractor or Extractor()
    load_models(extractor)
    app = FastAPIOffline(
        title="tripla",
        version=tripla.__version__,
        summary=tripla.__doc__,
        redoc_url=None,
        dependencies=[Depends(host_check(hosts))] if store is not None or hosts else [],
    )
    lanes = Lanes(max_bytes)

    @app.post("/extract", operation_id="extract", openapi_extra=operation(Extraction))
    async def extract(request: Request) -> Response:
        """The sentences, entities and facts of each text. Offsets count Unicode code points."""
        return await lanes.run(request, partial(_respond, extractor, Extraction))

    @app.post("/graph", operation_id="graph", openapi_extra=operation(MergedGraph))
    async def graph(request: Request) -> Response:
        """The facts of all the texts, merged into one graph."""
        return await lanes.run(request, partial(_respond, extractor, _merged))

    @app.get("/health", operation_id="health")
    async def health() -> dict[str, str]:
        """Answers once the models are loaded."""
        return {"status": "ok", "version": tripla.__version__}

    app.include_router(paste_routes(extractor, lanes))
    if store is None:
        _add_page(app, "/", paste_page(extractor, max_bytes, {"docs": "API"}), {})
    else:
        app.include_router(store_routes(store))
        home = render_served({}, {"paste": "Paste text", "docs": "API"})
        paste = paste_page(extractor, max_bytes, {".": "The store", "docs": "API"})
        _add_page(app, "/", home, PRIVATE_HEADERS)
        _add_page(app, "/paste", paste, PRIVATE_HEADERS)

    # FastAPI keeps the description that it builds here, but cannot describe msgspec's types.
    described = app.openapi().setdefault("components", {}).setdefault("schemas", {})
    described.update(schemas(() if store is None else ANSWERS))
    return app


def _add_page(app: FastAPI, path: str, html: str, headers: dict[str, str]) -> None:
    @app.get(path, include_in_schema=False)
    async def page() -> HTMLResponse:
        return HTMLResponse(html, headers=headers)


def _respond(extractor: Extractor, answer: Answer, body: bytes) -> Response:
    batch = parse(body, Batch, 'send UTF-8 JSON like {"texts": ["Ada wrote a book."]}')
    settings = msgspec.structs.asdict(batch)
    texts = settings.pop("texts")
    sources = [Source(f"texts[{index}]", text) for index, text in enumerate(texts)]
    given = {name: value for name, value in settings.items() if value is not None}
    documents = replace(extractor, **given).batch(sources, from_thread.check_cancelled)
    sentences = [sentence for document in documents for sentence in document.sentences]
    known = " or ".join(language(code).name for code in LANGUAGES)
    problems = [
        f"{name} has text in another language ({lang}), which gave no facts; "
        f"if it is {known}, name the language"
        for name, lang in foreign_documents(sentences)
    ]
    # One stray text does not cost a batch its other results.
    if problems and not any(sentence.lang in LANGUAGES for sentence in sentences):
        raise HTTPException(422, problems[0])
    from_thread.check_cancelled()
    return json_response(answer(documents, problems))


def _merged(documents: list[Document], problems: list[str]) -> MergedGraph:
    graph = build_graph(documents)
    return MergedGraph(graph.nodes, graph.edges, graph.facts, problems)
