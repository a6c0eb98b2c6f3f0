"""The explorer as one HTML page that needs no other file. Its code is in `tripla/page`."""

from base64 import b64encode
from collections.abc import Iterable, Mapping
from hashlib import sha256
from html import escape
from importlib.resources import files
from string import Template

import msgspec

from tripla.document import Sentence
from tripla.errors import InputError
from tripla.graph.export.page_data import page_data
from tripla.graph.model import GraphData

# A browser holds the data as one string, and Chromium's strings end near 512 MB.
MAX_DATA_BYTES = 400_000_000

# These are joined into one script, and share its scope.
_SCRIPTS = (
    "vendor/cytoscape.min",  # its licence heads the file
    *("dom", "words", "looks", "route", "filters"),
    *("sources/unpack", "sources/links", "sources/embedded", "sources/remote"),
    *("views/parts", "views/overview", "views/thing", "views/path", "views/search"),
    *("views/document", "views/paste"),
    *("drawing/layout", "drawing/elements", "drawing/scene", "drawing/canvas"),
    *("drawing/keys", "drawing/pane"),
    *("explorer", "start"),
)
_STYLES = ("styles/frame.css", "styles/panel.css")


def render_html(graph: GraphData, sentences: Iterable[Sentence] = ()) -> str:
    """The offline page, which holds the graph and may not fetch anything."""
    return _render({"graph": page_data(graph, sentences)}, {}, "'none'")


def render_served(setup: Mapping[str, object], links: Mapping[str, str]) -> str:
    """A page that asks its server for data. `start.js` reads `setup`; `links` go in the header."""
    return _render(setup, links, "'self'")


def _render(setup: Mapping[str, object], links: Mapping[str, str], connect: str) -> str:
    # Without a "<", no text can end the script element that holds the data.
    data = msgspec.json.encode(setup).replace(b"<", b"\\u003c")
    if len(data) > MAX_DATA_BYTES:
        raise InputError(
            f"this graph has {len(data) // 10**6} MB of data and a page holds "
            f"{MAX_DATA_BYTES // 10**6} MB: use fewer documents, or save it as .graphml or .json"
        )
    script = "\n".join(_read(f"{name}.js") for name in _SCRIPTS)
    return Template(_read("page.html")).substitute(
        style="\n".join(map(_read, _STYLES)),
        links="".join(f'<a href="{escape(to)}">{escape(words)}</a>' for to, words in links.items()),
        connect=connect,
        data=data.decode(),
        script=script,
        script_hash="sha256-" + b64encode(sha256(script.encode()).digest()).decode(),
    )


def _read(name: str) -> str:
    return files("tripla.page").joinpath(*name.split("/")).read_text(encoding="utf-8")
