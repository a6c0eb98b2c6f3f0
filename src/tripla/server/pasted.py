"""The page for pasted text, and the routes that only it calls."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Literal

import msgspec
from anyio import from_thread
from fastapi import APIRouter, Request, Response

from tripla.document import Document, Source
from tripla.errors import InputError, MissingExtraError
from tripla.extractor import Extractor
from tripla.graph import Graph, build_graph
from tripla.graph.export.html import render_html, render_served
from tripla.graph.export.page_data import page_data
from tripla.lang import LANGUAGES
from tripla.readers.html import html_prose
from tripla.server.work import Lanes, json_response, parse
from tripla.text.decoding import tidy
from tripla.writers.lines import CSV_HEADER, csv_lines

_NAME = "your text"
_TAG = re.compile(r"<(/?)([a-z][a-z0-9]*)(?:\s[^<>]*)?/?>|<!doctype html", re.IGNORECASE)
_SAVED: dict[str, Callable[[Document], bytes]] = {
    "json": lambda document: msgspec.json.encode(document),
    "csv": lambda document: CSV_HEADER + csv_lines(document.sentences),
    "html": lambda document: render_html(build_graph([document]), document.sentences).encode(),
}


class Pasted(msgspec.Struct, forbid_unknown_fields=True):
    text: str
    lang: str
    plain: bool = False  # do not take it for HTML


def paste_page(extractor: Extractor, max_bytes: int, links: dict[str, str]) -> str:
    own = extractor.model_for(LANGUAGES[0]) if extractor.model else None
    languages = (own.lang,) if own else LANGUAGES
    settings = {"languages": languages, "lang": extractor.lang, "max_bytes": max_bytes}
    return render_served({"paste": settings, "graph": page_data(Graph([], []))}, links)


def paste_routes(extractor: Extractor, lanes: Lanes) -> APIRouter:
    """The server keeps nothing, so saving reads the text again."""
    router = APIRouter(include_in_schema=False)

    @router.post("/view")
    async def view(request: Request) -> Response:
        return await lanes.run(request, lambda body: _view(*_extract(extractor, body)))

    @router.post("/view/{form}")
    async def save(request: Request, form: Literal["json", "csv", "html"]) -> Response:
        def file(body: bytes) -> Response:
            content = _SAVED[form](_extract(extractor, body)[0])
            return Response(content, media_type="application/octet-stream")

        return await lanes.run(request, file)

    return router


def is_html(text: str) -> bool:
    """It opens with a tag, or closes one that it opened. "a <b and c> d" does neither."""
    tags = {(match[1], (match[2] or "").lower()) for match in _TAG.finditer(text)}
    closed = any(slash and ("", name) in tags for slash, name in tags)
    return closed or ("", "br") in tags or bool(_TAG.match(text.lstrip()))


def _extract(extractor: Extractor, body: bytes) -> tuple[Document, bool]:
    """The document, and whether it was read as HTML."""
    pasted = parse(body, Pasted, "reload the page")
    text, html = tidy(pasted.text), not pasted.plain and is_html(pasted.text)
    try:
        text = html_prose(text, _NAME, whole_page=True).text if html else text
    except MissingExtraError as error:
        raise InputError(f"This is HTML. Paste only its words, or else: {error}") from error
    reader = replace(extractor, lang=pasted.lang)
    (document,) = reader.batch([Source(_NAME, text)], from_thread.check_cancelled)
    from_thread.check_cancelled()
    return document, html


def _view(document: Document, html: bool) -> Response:
    """What `page/views/paste.js` shows."""
    langs = dict.fromkeys(sentence.lang for sentence in document.sentences)
    return json_response(
        {
            "graph": page_data(build_graph([document]), document.sentences),
            "languages": [lang for lang in langs if lang in LANGUAGES],
            "unread": [lang for lang in langs if lang not in LANGUAGES],
            "html": html,
        }
    )
