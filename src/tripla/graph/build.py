"""Sentences in, one merged graph out."""

from collections.abc import Iterable
from hashlib import blake2b

from tripla.document import Document, Sentence, Span
from tripla.graph.model import Edge, Evidence, Graph, Node


def build_graph(items: Iterable[Document | Sentence]) -> Graph:
    """Merge the triples of documents, or of their sentences in reading order."""
    nodes: dict[str, Node] = {}
    edges: dict[tuple[object, ...], Edge] = {}

    def node(text: str, sentence: Sentence) -> str:
        key = "n" + blake2b(text.casefold().encode(), digest_size=8).hexdigest()
        label = next((e.label for e in sentence.entities if e.text == text), "THING")
        nodes.setdefault(key, Node(key, text, label, (), 0)).count += 1
        return key

    def find(text: str, sentence: Sentence) -> tuple[Span, ...]:
        start = sentence.text.find(text)
        return ((start, start + len(text)),) if start >= 0 else ()

    for item in items:
        for s in item.sentences if isinstance(item, Document) else (item,):
            for fact in s.facts:
                context = fact.context.text if fact.context else None
                for t in fact.triples:
                    ends, lemma = (node(t.subject, s), node(t.object, s)), t.relation.casefold()
                    new = Edge(*ends, t.relation, lemma, fact.negated, fact.status, 0, 0.0, [])
                    edge = edges.setdefault((ends, lemma, fact.negated, fact.status), new)
                    place = (s.doc, s.page, s.text, s.start, s.end)
                    parts = find(t.subject, s), find(t.relation, s), find(t.object, s)
                    edge.evidence.append(Evidence(*place, context, fact.confidence, *parts))
                    edge.count += 1
                    edge.confidence = max(edge.confidence, fact.confidence)
    return Graph(list(nodes.values()), list(edges.values()))
