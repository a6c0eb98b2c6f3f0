"""GraphML, for Gephi, yEd and NetworkX. It has no lists, so aliases and evidence are JSON."""

import re
from collections.abc import Iterator
from html import escape

import msgspec

from tripla.graph.model import GraphData

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_KEYS = {
    "node": ("label", "name", "type", "aliases", "count", "doc"),
    "edge": ("label", "relation", "lemma", "negated", "status", "count", "confidence", "evidence"),
}
_TYPES = {"count": "int", "confidence": "double", "negated": "boolean"}


def lines(graph: GraphData) -> Iterator[str]:
    yield '<?xml version="1.0" encoding="UTF-8"?>\n'
    yield '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n'
    for owner, names in _KEYS.items():
        for name in names:
            attribute = f'attr.name="{name}" attr.type="{_TYPES.get(name, "string")}"'
            yield f'<key id="{owner}_{name}" for="{owner}" {attribute}/>\n'
    yield '<graph edgedefault="directed">\n'
    for node in graph.nodes:
        data = _data("node", node.name, node.name, node.type, node.aliases, node.count, node.doc)
        yield f'<node id="{node.id}">{data}</node>\n'
    for number, e in enumerate(graph.edges):
        values = e.label, e.relation, e.lemma, e.negated, e.status, e.count, e.confidence
        ends = f'source="{e.source}" target="{e.target}"'
        yield f'<edge id="e{number}" {ends}>{_data("edge", *values, e.evidence)}</edge>\n'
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
