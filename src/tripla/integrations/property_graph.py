"""Texts' graphs in the terms of property-graph stores, for LangChain and LlamaIndex.

Such stores merge nodes by name and edges by label, and their retrievers often show nothing else.
So whatever must keep two things apart goes into the name or the label. They also keep only one
document's properties, so the texts of a call are merged first, and each edge has all its evidence.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from hashlib import blake2b
from pathlib import Path
from typing import Any, NamedTuple

from tripla.document import Source, standard_label
from tripla.extractor import Extractor
from tripla.graph import Aliases, Edge, Graph, Node, Statement, build_graph
from tripla.readers.dates import iso_date
from tripla.schemas import load_schema

_MOST_FACTS = 30  # on a node, whose properties some stores embed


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


def source_of(text: str, metadata: Mapping[str, Any]) -> Source:
    """Named by content, so that what is local to one text is the same in every run."""
    date = iso_date(metadata["date"]) if "date" in metadata else None
    return Source(_digest(f"{date}\n{text}"), text, date=date)


class GraphConverter:
    """Remembers the name and type that it gave each thing, so that later calls give the same.

    With `node_types` or `relation_types`, only these are given.
    """

    def __init__(
        self,
        aliases: Aliases | str | Path | None = None,
        node_types: Iterable[str] = (),
        relation_types: Iterable[str | tuple[str, str, str]] = (),
    ) -> None:
        self.aliases = Aliases.read(aliases) if isinstance(aliases, str | Path) else aliases
        self._node_types = set(map(standard_label, node_types))
        triples = (("", t, "") if isinstance(t, str) else t for t in relation_types)
        self._relation_types = {
            (standard_label(source), name.upper(), standard_label(target))
            for source, name, target in triples
        }
        self._names: dict[str, str] = {}  # by node id
        self._types: dict[str, str] = {}  # by name

    def check(self, extractor: Extractor) -> None:
        """Refuse a relation type that the schema lacks, and so would never give."""
        if self._relation_types and extractor.schema:
            load_schema(extractor.schema).only([name for _, name, _ in self._relation_types])

    def graphs(self, extractor: Extractor, texts: Iterable[Source]) -> list[StoredGraph]:
        """Each text's share of the graph of them all, in order."""
        sources = list(texts)
        shares = self.shares(build_graph(extractor.pipe(sources), self.aliases))
        return [shares[source.name] for source in sources]

    def shares(self, graph: Graph) -> dict[str, StoredGraph]:
        """By document: the nodes that it mentions, and the edges that it supports."""
        shares: dict[str, StoredGraph] = defaultdict(lambda: StoredGraph({}, []))
        nodes, names = self._nodes(graph), {node.id: node.name for node in graph.nodes}
        for node in (node for node in graph.nodes if node.id in nodes):
            for doc, _, _ in node.mentions:
                shares[doc].nodes[node.id] = nodes[node.id]
        for edge in graph.edges:
            if edge.source in nodes and edge.target in nodes and self._is_allowed(edge, nodes):
                ends = {end: nodes[end] for end in (edge.source, edge.target)}
                stored = StoredEdge(
                    edge.source, edge.target, _label(edge), _properties(edge, names)
                )
                for doc in dict.fromkeys(evidence.doc for evidence in edge.evidence):
                    shares[doc].nodes.update(ends)
                    shares[doc].edges.append(stored)
        return shares

    def _is_allowed(self, edge: Edge, nodes: dict[str, StoredNode]) -> bool:
        source, target = (standard_label(nodes[end].type) for end in (edge.source, edge.target))
        fits = {("", edge.relation.upper(), ""), (source, edge.relation.upper(), target)}
        return not self._relation_types or (edge.typed and bool(fits & self._relation_types))

    def _nodes(self, graph: Graph) -> dict[str, StoredNode]:
        shared = [node for node in graph.nodes if node.doc is None]
        namesakes, facts = Counter(node.name for node in shared), graph.facts_without_edges()
        nodes = {}
        for node in graph.nodes:
            # One text's "the company" is not another's.
            alone = node.doc is None and namesakes[node.name] == 1
            name = node.name if alone else f"{node.name} #{_digest(node.id)}"
            name = self._names.get(node.id, name)
            kind = self._types.get(name, node.type)
            if not self._node_types or standard_label(kind) in self._node_types:
                if node.doc is None:
                    self._names[node.id], self._types[name] = name, kind
                nodes[node.id] = StoredNode(name, kind, _about(node, facts.get(node.id, [])))
        return nodes


def _about(node: Node, facts: list[Statement]) -> dict[str, Any]:
    lines = list(dict.fromkeys(fact.label for fact in facts))
    if len(lines) > _MOST_FACTS:
        lines[_MOST_FACTS:] = [f"… and {len(lines) - _MOST_FACTS:,} more"]
    return {"aliases": "; ".join(node.aliases), "facts": "\n".join(lines)}


def _label(edge: Edge) -> str:
    return " ".join([*map(str.upper, edge.qualifiers), edge.relation])


def _properties(edge: Edge, names: dict[str, str]) -> dict[str, Any]:
    """Scalars only: vector stores take no lists, and Neo4j no nulls."""
    return {
        "relation": edge.relation,
        "negated": edge.negated,
        "status": edge.status,
        "stance": edge.stance or "",
        "force": edge.force or "",
        "typed": edge.typed,
        "speakers": "; ".join(names[speaker] for speaker in edge.speakers),
        "time": edge.time or "",
        "context": "; ".join(dict.fromkeys(e.context for e in edge.evidence if e.context)),
        "provisions": "; ".join(dict.fromkeys(e.provision for e in edge.evidence if e.provision)),
        "confidence": edge.confidence,
        "count": edge.count,
        "sentences": "\n".join(dict.fromkeys(e.sentence for e in edge.evidence)),
    }


def _digest(text: str) -> str:
    return blake2b(text.encode(errors="surrogatepass"), digest_size=6).hexdigest()
