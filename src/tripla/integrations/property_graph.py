"""A text's graph in the terms of property-graph stores, for LangChain and LlamaIndex.

Such stores merge nodes by name and edges by label, and their retrievers often show nothing else.
So whatever must keep two things apart goes into the name or the label.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from hashlib import blake2b
from typing import Any, NamedTuple

from tripla.document import Source
from tripla.extractor import Extractor
from tripla.graph import Edge, Graph, build_graph


class StoredNode(NamedTuple):
    name: str
    type: str
    properties: dict[str, Any]


class StoredEdge(NamedTuple):
    source: str  # keys of `StoredGraph.nodes`
    target: str
    label: str
    properties: dict[str, Any]


class StoredGraph(NamedTuple):
    nodes: dict[str, StoredNode]
    edges: list[StoredEdge]


def stored_graphs(extractor: Extractor, texts: Iterable[str]) -> Iterator[StoredGraph]:
    """A graph for each text, in order."""
    # Named by content, so that what is local to one text is the same in every run.
    sources = (Source(_digest(text), text) for text in texts)
    for document in extractor.pipe(sources):
        yield stored_graph(build_graph([document]))


def stored_graph(graph: Graph) -> StoredGraph:
    namesakes = Counter(node.name for node in graph.nodes)
    nodes = {}
    for node in graph.nodes:
        # One text's "the company" is not another's.
        shared = node.doc is None and namesakes[node.name] == 1
        name = node.name if shared else f"{node.name} #{_digest(node.id)}"
        nodes[node.id] = StoredNode(name, node.type, {"aliases": "; ".join(node.aliases)})
    edges = [StoredEdge(e.source, e.target, _label(e), _properties(e)) for e in graph.edges]
    return StoredGraph(nodes, edges)


def _label(edge: Edge) -> str:
    return " ".join([*map(str.upper, edge.qualifiers), edge.relation])


def _properties(edge: Edge) -> dict[str, Any]:
    """Scalars only: vector stores take no lists, and Neo4j no nulls."""
    return {
        "relation": edge.relation,
        "negated": edge.negated,
        "status": edge.status,
        "context": "; ".join(dict.fromkeys(e.context for e in edge.evidence if e.context)),
        "confidence": edge.confidence,
        "count": edge.count,
        "sentences": "\n".join(dict.fromkeys(e.sentence for e in edge.evidence)),
    }


def _digest(text: str) -> str:
    return blake2b(text.encode(errors="surrogatepass"), digest_size=6).hexdigest()
