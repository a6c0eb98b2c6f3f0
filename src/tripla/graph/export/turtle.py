"""RDF in Turtle. Every edge is described as an `rdf:Statement`, which does not assert it;
only an asserted edge that is not negated is also stated."""

from collections.abc import Iterator
from urllib.parse import quote

import msgspec

from tripla.graph.model import Evidence, GraphData, Statement

_PREFIXES = """\
@prefix rdf: <http://www.w3.org/1999/02/22-rdf-syntax-ns#> .
@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix skos: <http://www.w3.org/2004/02/skos/core#> .
@prefix tripla: <urn:tripla:vocabulary:> .
@prefix node: <urn:tripla:node:> .

"""


def lines(graph: GraphData) -> Iterator[str]:
    yield _PREFIXES
    for node in graph.nodes:
        aliases = "".join(f" ; skos:altLabel {_literal(alias)}" for alias in node.aliases)
        values = _properties(count=node.count, doc=node.doc)
        kind, label = _iri("type", node.type), _literal(node.name)
        yield f"node:{node.id} a {kind} ; rdfs:label {label}{aliases} ; {values} .\n"
    for lemma in dict.fromkeys(edge.lemma for edge in graph.edges):
        yield f"{_iri('relation', lemma)} a rdf:Property ; rdfs:label {_literal(lemma)} .\n"
    for e in graph.edges:
        source, relation, target = f"node:{e.source}", _iri("relation", e.lemma), f"node:{e.target}"
        if not e.qualifiers:
            yield f"{source} {relation} {target} .\n"
        statement = f"rdf:subject {source} ; rdf:predicate {relation} ; rdf:object {target}"
        values = _properties(
            relation=e.relation,
            negated=e.negated,
            status=e.status,
            stance=e.stance,
            force=e.force,
            typed=e.typed,
            count=e.count,
            confidence=e.confidence,
        )
        evidence = ",\n    ".join(map(_evidence, e.evidence))
        yield f"[] a rdf:Statement ; {statement} ;\n  {values} ;\n  tripla:evidence {evidence} .\n"
    yield from map(_fact, graph.facts)


def _fact(f: Statement) -> str:
    standing = _properties(negated=f.negated, status=f.status, stance=f.stance, force=f.force)
    things = [f" ; tripla:subject node:{node}" for node in f.subjects]
    things += [f" ; tripla:names node:{node}" for node in f.nodes]
    head = f"[] a tripla:Fact ; rdfs:label {_literal(f.label)}{''.join(things)}"
    return f"{head} ;\n  {standing} ; {_source(f)} .\n"


def _evidence(e: Evidence) -> str:
    return f"[ {_source(e)} ]"


def _source(e: Evidence | Statement) -> str:
    place = _properties(doc=e.doc, page=e.page, start=e.start, end=e.end, provision=e.provision)
    words = _properties(
        sentence=e.sentence, context=e.context, confidence=e.confidence, time=e.time, until=e.until
    )
    speaker = f" ; tripla:speaker node:{e.speaker}" if e.speaker else ""
    return f"{place} ; {words}{speaker}"


def _properties(**values: object) -> str:
    return " ; ".join(f"tripla:{k} {_literal(v)}" for k, v in values.items() if v is not None)


def _iri(kind: str, name: str) -> str:
    return f"<urn:tripla:{kind}:{quote(name, safe='')}>"


def _literal(value: object) -> str:
    """JSON's strings, numbers and booleans are all valid Turtle."""
    return msgspec.json.encode(value).decode()
