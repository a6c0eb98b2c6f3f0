"""A graph as one HTML file that works offline. The page's own code is in `page/`."""

from base64 import b64encode
from hashlib import sha256
from importlib.resources import files
from string import Template
from typing import Any

import msgspec

from tripla.errors import InputError
from tripla.graph.model import Evidence, GraphData

# A browser holds the data as one string, and Chromium's strings end near 512 MB.
MAX_DATA_BYTES = 400_000_000

_SCRIPTS = (
    "vendor/cytoscape.min.js",
    "vendor/d3-dispatch.min.js",
    "vendor/d3-quadtree.min.js",
    "vendor/d3-timer.min.js",
    "vendor/d3-force.min.js",
    "data.js",
    "layout.js",
    "drawing.js",
    "panel.js",
    "viewer.js",
)


def page_data(graph: GraphData) -> dict[str, Any]:
    """The graph as rows, with each sentence and document name once. `data.js` reads it."""
    numbers = {node.id: number for number, node in enumerate(graph.nodes)}
    documents: dict[str, int] = {}
    sentences: dict[tuple[int, int | None, str], int] = {}

    def row(e: Evidence) -> tuple[object, ...]:
        document = documents.setdefault(e.doc, len(documents))
        sentence = sentences.setdefault((document, e.page, e.sentence), len(sentences))
        return sentence, e.context, e.confidence, e.subject, e.relation, e.object

    edges = [
        (
            numbers[edge.source],
            numbers[edge.target],
            edge.relation,
            edge.negated,
            edge.status,
            edge.confidence,
            [row(evidence) for evidence in edge.evidence],
        )
        for edge in graph.edges
    ]
    return {
        "nodes": [(node.name, node.type, node.aliases, node.doc) for node in graph.nodes],
        "edges": edges,
        "sentences": list(sentences),
        "documents": list(documents),
    }


def render_html(graph: GraphData, *, aside: str = "", script: str = "", style: str = "") -> str:
    """The whole page. `aside`, `script` and `style` are trusted code to put beside the viewer."""
    # Without a "<", no text can end the script element that holds the data.
    data = msgspec.json.encode(page_data(graph)).replace(b"<", b"\\u003c")
    if len(data) > MAX_DATA_BYTES:
        raise InputError(
            f"this graph has {len(data) // 10**6} MB of data and a page holds "
            f"{MAX_DATA_BYTES // 10**6} MB: use fewer documents, or save it as .graphml or .json"
        )
    # The licences ask to travel with every copy. Cytoscape's heads its own file.
    script = "\n".join([f"/* d3:\n{_read('vendor/d3.LICENSE')}*/", *map(_read, _SCRIPTS), script])
    return Template(_read("page.html")).substitute(
        style=_read("page.css") + style,
        aside=aside,
        data=data.decode(),
        script=script,
        script_hash="sha256-" + b64encode(sha256(script.encode()).digest()).decode(),
    )


def _read(name: str) -> str:
    return files("tripla.page").joinpath(*name.split("/")).read_text(encoding="utf-8")
