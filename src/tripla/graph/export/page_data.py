"""A graph as the rows that the page holds. `sources/unpack.js` reads them."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import msgspec

from tripla.document import Sentence, Span, standard_label
from tripla.graph.model import Edge, Evidence, FactSpans, GraphData, Node, Statement

_Place = tuple[int, int | None, int, int, str]  # a sentence: its document, page, start, end, text


class TypeCount(msgspec.Struct):
    """How many things have a type. `standard` is tripla's name for it: PER for PESSOA."""

    type: str
    standard: str
    count: int


def type_counts(counts: Mapping[str, int]) -> list[TypeCount]:
    return [TypeCount(label, standard_label(label), count) for label, count in counts.items()]


def page_data(graph: GraphData, sentences: Iterable[Sentence] = ()) -> dict[str, Any]:
    """Each sentence and each wording is held once. `sentences` adds those that gave no fact."""
    nodes = sorted(graph.nodes, key=lambda node: (not node.named, -_mentions(node), node.name))
    numbers = {node.id: number for number, node in enumerate(nodes)}
    texts: dict[str, int] = {}
    places: dict[_Place, int] = {}

    def text(words: str | None) -> int | None:
        return None if words is None else texts.setdefault(words, len(texts))

    def place(at: Statement | Sentence, words: str) -> int:
        doc = texts.setdefault(at.doc, len(texts))
        return places.setdefault((doc, at.page, at.start, at.end, words), len(places))

    def fact_row(fact: Statement) -> list[object]:
        rare = (fact.stance, fact.context, fact.time, fact.until, fact.force, fact.provision)
        row: list[object] = [
            place(fact, fact.sentence),
            text(fact.subject),
            text(fact.relation),
            [text(argument) for argument in fact.arguments],
            [numbers[node] for node in fact.subjects],
            [numbers[node] for node in fact.nodes],
            msgspec.structs.astuple(fact.spans),
            fact.confidence,
            int(fact.negated),
            text(fact.status),
            numbers[fact.speaker] if fact.speaker else None,
            1 if fact.typed else None,
            *map(text, rare),
        ]
        while row[-1] is None:
            row.pop()
        return row

    def fact_number(edge: Edge, evidence: Evidence) -> int:
        number = known.get((evidence.doc, evidence.start, evidence.fact, evidence.sentence))
        if number is None:
            ends = nodes[numbers[edge.source]], nodes[numbers[edge.target]]
            facts.append(fact_row(_as_statement(edge, evidence, *ends)))
        return len(facts) - 1 if number is None else number

    def edge_row(edge: Edge) -> tuple[object, ...]:
        kind = text(edge.relation), int(edge.negated), text(edge.status), text(edge.stance)
        own = [fact_number(edge, evidence) for evidence in edge.evidence]
        return numbers[edge.source], numbers[edge.target], *kind, own

    for sentence in sentences:
        place(sentence, sentence.text)
    facts = [fact_row(fact) for fact in graph.facts]
    known = {(f.doc, f.start, f.number, f.sentence): n for n, f in enumerate(graph.facts)}
    edges = [edge_row(edge) for edge in graph.edges]
    mentioned = _mention_finder(places, texts)
    return {
        "edges": edges,
        "facts": facts,
        "things": [
            (n.id, n.name, n.type, n.named, _mentions(n), n.aliases, n.doc, mentioned(n))
            for n in nodes
        ],
        "types": type_counts(Counter(node.type for node in nodes)),
        "sentences": list(places),
        "texts": list(texts),
    }


def _mention_finder(
    places: Mapping[_Place, int], texts: Mapping[str, int]
) -> Callable[[Node], list[tuple[int, list[Span]]]]:
    """Gives, for a node, each sentence in the page that mentions it, and where in it."""
    held = sorted((doc, start, end, number) for (doc, _, start, end, _), number in places.items())

    def find(node: Node) -> list[tuple[int, list[Span]]]:
        found: dict[int, list[Span]] = {}
        for name, first, last in node.mentions:
            if index := bisect_left(held, (texts.get(name, -1), first + 1)):
                doc, start, end, number = held[index - 1]
                if doc == texts[name] and last <= end:
                    found.setdefault(number, []).append((first - start, last - start))
        return list(found.items())

    return find


def _mentions(node: Node) -> int:
    return len(node.mentions) or node.count


def _as_statement(edge: Edge, evidence: Evidence, source: Node, target: Node) -> Statement:
    """A graph that a program put together may have edges and no whole facts."""
    shared = ("speaker", "time", "until", "provision", "context", "confidence")
    place = ("doc", "page", "sentence", "start", "end")
    return Statement(
        subject=source.name,
        relation=edge.relation,
        arguments=(target.name,),
        subjects=(source.id,),
        nodes=tuple(dict.fromkeys((source.id, target.id))),
        number=evidence.fact,
        spans=FactSpans(evidence.subject, evidence.relation, evidence.object),
        **{f: getattr(edge, f) for f in ("lemma", "negated", "status", "stance", "force", "typed")},
        **{field: getattr(evidence, field) for field in (*shared, *place)},
    )
