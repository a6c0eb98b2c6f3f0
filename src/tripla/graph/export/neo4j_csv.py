"""The two CSV files of `neo4j-admin database import`. They are safe in a spreadsheet too."""

import re
from collections.abc import Iterator

import msgspec

from tripla.graph.model import GraphData
from tripla.writers.escaping import for_spreadsheet, one_line

_NOT_IN_NAME = re.compile(r"\W+")


def nodes(graph: GraphData) -> Iterator[str]:
    yield "id:ID,:LABEL,name,aliases:string[],count:int,doc\n"
    for node in graph.nodes:
        aliases = ";".join(alias.replace(";", ",") for alias in node.aliases)
        labels = f"Entity;{_name(node.type)}"
        yield _row(node.id, labels, node.name, aliases, node.count, node.doc or "")


def relationships(graph: GraphData) -> Iterator[str]:
    yield (
        ":START_ID,:END_ID,:TYPE,relation,lemma,negated:boolean,status,count:int,"
        "confidence:float,evidence\n"
    )
    for e in graph.edges:
        # A query by type, such as -[:CAUSE]->, must match only what the text asserts.
        kind = _name(" ".join((*e.qualifiers, e.lemma)))
        values = e.relation, e.lemma, e.negated, e.status, e.count, e.confidence
        yield _row(e.source, e.target, kind, *values, msgspec.json.encode(e.evidence))


def _name(words: str) -> str:
    return _NOT_IN_NAME.sub("_", words).strip("_").upper() or "RELATED"


def _row(*values: object) -> str:
    return ",".join(map(_cell, values)) + "\n"


def _cell(value: object) -> str:
    if not isinstance(value, str | bytes):
        return str(value).lower()
    if isinstance(value, bytes):  # JSON; some spreadsheets would start a cell at a semicolon
        text = value.decode().replace(";", r"\u003b")
    else:
        text = for_spreadsheet(one_line(value))
    return '"' + text.replace('"', '""') + '"' if text else ""
