"""Sentences in, one merged graph out."""

from collections.abc import Iterable
from hashlib import blake2b

from tripla.document import Document, Sentence
from tripla.graph.model import Edge, Graph
from tripla.graph.nodes import Draft, Nodes, home
from tripla.graph.reading import Claim, Reader
from tripla.graph.referents import Referent


def build_graph(items: Iterable[Document | Sentence]) -> Graph:
    """Merge the triples of documents, or of their sentences in reading order.

    `items` is read once and not kept. A document ends where the name changes or the offsets
    start again, so that the pieces of a long file are one and two texts of one name are two.
    """
    nodes, links = Nodes(), list[tuple[Draft, Claim, Draft]]()
    document: _OpenDocument | None = None
    for item in items:
        for sentence in item.sentences if isinstance(item, Document) else (item,):
            if document is None or not document.continues_with(sentence):
                links += document.close(nodes) if document else ()
                document = _OpenDocument(sentence.doc)
            document.read(sentence)
    links += document.close(nodes) if document else ()
    nodes.settle()
    edges = _edges(links)
    return Graph(nodes.finished(), edges)


class _OpenDocument:
    def __init__(self, name: str) -> None:
        self._name, self._position = name, -1
        self._reader, self._links = Reader(), list[tuple[Referent, Claim, Referent]]()
        self._digest = blake2b(name.encode(errors="surrogatepass"), digest_size=12)

    def continues_with(self, sentence: Sentence) -> bool:
        return sentence.doc == self._name and sentence.start >= self._position

    def read(self, sentence: Sentence) -> None:
        self._position = sentence.end
        self._digest.update(sentence.text.encode(errors="surrogatepass"))
        self._links += self._reader.read(sentence)

    def close(self, nodes: Nodes) -> list[tuple[Draft, Claim, Draft]]:
        referents, scope = self._reader.referents, self._digest.hexdigest()
        referents.close()
        drafts: dict[Referent, Draft] = {}

        def draft(referent: Referent) -> Draft:
            if referent not in drafts:
                drafts[referent] = nodes.add(referent, self._name, scope)
            return drafts[referent]

        links = [(draft(source), claim, draft(target)) for source, claim, target in self._links]
        for short_form, referent in referents.short_forms.items():
            nodes.shorten(short_form, draft(referent))
        return links


def _edges(links: list[tuple[Draft, Claim, Draft]]) -> list[Edge]:
    """Empties `links` as it goes, to keep the memory level."""
    edges: dict[tuple[str, str, str, bool, str], Edge] = {}
    links.reverse()
    while links:
        first, claim, second = links.pop()
        source, target, evidence = home(first).node, home(second).node, claim.evidence
        if source is target and not evidence.relation:  # "the WHO (World Health Organization)"
            continue
        key = (source.id, target.id, claim.lemma, claim.negated, claim.status)
        if (edge := edges.get(key)) is None:
            wording = claim.relation, claim.lemma, claim.negated, claim.status
            edges[key] = Edge(source.id, target.id, *wording, 1, evidence.confidence, [evidence])
        else:
            edge.count += 1
            edge.confidence = max(edge.confidence, evidence.confidence)
            edge.evidence.append(evidence)
        source.count += 1
        target.count += 1
    return list(edges.values())
