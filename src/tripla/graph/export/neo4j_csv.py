"""The CSV files of `neo4j-admin database import`. They are safe in a spreadsheet too."""

import re
from collections.abc import Iterator

import msgspec

from tripla.graph.model import Evidence, GraphData
from tripla.writers.escaping import for_spreadsheet, one_line

_NOT_IN_NAME = re.compile(r"\W+")
# A handle such as @NASA calls no function and names no cell, so it needs no apostrophe.
_HARMLESS = re.compile(r"[@+-](?![A-Za-z]{1,3}\d+\b)[^\W\d][\w .]*")
_CELL_BYTES = 500_000  # the importer's buffer holds 4 MB, and escaping makes a cell longer


def nodes(graph: GraphData) -> Iterator[str]:
    yield "id:ID,:LABEL,name,aliases:string[],count:int,doc\n"
    for node in graph.nodes:
        aliases = ";".join(alias.replace(";", ",") for alias in node.aliases)
        yield _row(node.id, f"Entity;{_name(node.type)}", node.name, aliases, node.count, node.doc)


def relationships(graph: GraphData) -> Iterator[str]:
    """An edge with more evidence than a cell can hold comes as several rows."""
    yield (
        ":START_ID,:END_ID,:TYPE,relation,lemma,negated:boolean,status,count:int,"
        "confidence:float,evidence,stance,force,typed:boolean,speakers:string[],time\n"
    )
    for e in graph.edges:
        # A query by type, such as -[:CAUSE]->, must match only what the text asserts.
        ends = e.source, e.target, _name(" ".join((*e.qualifiers, e.lemma)))
        words = e.relation, e.lemma, e.negated, e.status
        more = e.stance, e.force, e.typed, ";".join(e.speakers), e.time
        for part in _parts(e.evidence):
            yield _row(*ends, *words, len(part), e.confidence, b"[%b]" % b",".join(part), *more)


def facts(graph: GraphData) -> Iterator[str]:
    yield (
        ":ID,:LABEL,text,subjects:string[],nodes:string[],negated:boolean,status,stance,force,"
        "speaker,time,until,provision,confidence:float,doc,page:int,start:long,sentence\n"
    )
    for number, f in enumerate(graph.facts):
        things = ";".join(f.subjects), ";".join(f.nodes)
        standing = f.negated, f.status, f.stance, f.force, f.speaker, f.time, f.until, f.provision
        source = f.confidence, f.doc, f.page, f.start, f.sentence
        yield _row(f"f{number}", "Fact", f.label, *things, *standing, *source)


def _parts(evidence: list[Evidence]) -> Iterator[list[bytes]]:
    part: list[bytes] = []
    size = 0
    for encoded in map(msgspec.json.encode, evidence):
        if part and size + len(encoded) > _CELL_BYTES:
            yield part
            part, size = [], 0
        part.append(encoded)
        size += len(encoded)
    yield part


def _name(words: str) -> str:
    return _NOT_IN_NAME.sub("_", words).strip("_").upper() or "RELATED"


def _row(*values: object) -> str:
    return ",".join(map(_cell, values)) + "\n"


def _cell(value: object) -> str:
    if not isinstance(value, str | bytes):
        return "" if value is None else str(value).lower()
    if isinstance(value, bytes):  # JSON; some spreadsheets would start a cell at a semicolon
        text = value.decode().replace(";", r"\u003b")
    else:
        text = one_line(value)
        risky = (
            p for p in text.split(";") if for_spreadsheet(p) != p and not _HARMLESS.fullmatch(p)
        )
        text = for_spreadsheet(text) if any(risky) else text
    return '"' + text.replace('"', '""') + '"' if text else ""
