"""GraphML, for Gephi, yEd and NetworkX. It has no lists, so lists are JSON text."""

import re
from collections.abc import Iterator
from html import escape

import msgspec

from tripla.graph.model import GraphData

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_NODE_FIELDS = ("name", "type", "aliases", "count", "doc", "named")
_EDGE_FIELDS = (
    *("label", "relation", "lemma", "negated", "status", "count", "confidence", "evidence"),
    *("stance", "force", "typed", "speakers", "time"),
)
_KEYS = {"node": ("label", *_NODE_FIELDS, "facts"), "edge": _EDGE_FIELDS}
_TYPES = {"count": "int", "confidence": "double"}
_TYPES |= dict.fromkeys(("negated", "named", "typed"), "boolean")


def lines(graph: GraphData) -> Iterator[str]:
    yield '<?xml version="1.0" encoding="UTF-8"?>\n'
    yield '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n'
    for owner, names in _KEYS.items():
        for name in names:
            attribute = f'attr.name="{name}" attr.type="{_TYPES.get(name, "string")}"'
            yield f'<key id="{owner}_{name}" for="{owner}" {attribute}/>\n'
    yield '<graph edgedefault="directed">\n'
    facts = graph.facts_without_edges()
    for node in graph.nodes:
        values = (getattr(node, name) for name in _NODE_FIELDS)
        data = _data("node", node.name, *values, facts.get(node.id))
        yield f'<node id="{node.id}">{data}</node>\n'
    for number, edge in enumerate(graph.edges):
        data = _data("edge", *(getattr(edge, name) for name in _EDGE_FIELDS))
        yield f'<edge id="e{number}" source="{edge.source}" target="{edge.target}">{data}</edge>\n'
    yield "</graph>\n</graphml>\n"


def _data(owner: str, *values: object) -> str:
    elements = "".join(
        f'<data key="{owner}_{name}">{_text(value)}</data>'
        for name, value in zip(_KEYS[owner], values, strict=True)
        if value is not None
    )
    return _NOT_XML.sub("\ufffd", elements).replace("\r", "&#13;")


def _text(value: object) -> str:
    text = value if isinstance(value, str) else msgspec.json.encode(value).decode()
    return escape(text, quote=False)
