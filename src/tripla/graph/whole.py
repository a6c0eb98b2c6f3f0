"""A whole graph, which can be saved, loaded and added to another."""

from pathlib import Path
from typing import Any

import msgspec

from tripla.errors import require
from tripla.graph.export import formats, node_link
from tripla.graph.model import Edge, GraphData, Node, Statement


class Graph(GraphData):
    @classmethod
    def load(cls, path: str | Path) -> Graph:
        """Read a graph that was saved as `.json`."""
        data = node_link.read(Path(path))
        return cls(data.nodes, data.edges, data.facts)

    def save(self, path: str | Path) -> None:
        """Write the format that the ending names. The file appears whole or not at all."""
        formats.save(self, Path(path))

    def to_dict(self) -> dict[str, Any]:
        """Node-link data, as in the JSON output."""
        plain: dict[str, Any] = msgspec.json.decode(b"".join(node_link.lines(self)))
        return plain

    def to_networkx(self) -> Any:
        """A `networkx.MultiDiGraph` whose attributes are the fields of `Node` and `Edge`."""
        return require("networkx", "networkx").node_link_graph(self.to_dict(), edges="edges")


def add_edge(edges: dict[tuple[object, ...], Edge], new: Edge) -> None:
    """Add an edge, or its evidence to the edge that says the same."""
    key = (
        new.source,
        new.target,
        new.lemma,
        new.negated,
        new.status,
        new.stance,
        new.force,
        new.typed,
    )
    if (edge := edges.setdefault(key, new)) is not new:
        edge.count += new.count
        edge.confidence = max(edge.confidence, new.confidence)
        edge.evidence += new.evidence


def combined(graphs: list[Graph]) -> Graph:
    """Graphs joined at the nodes that have one id. What two of them hold counts once.

    The graphs that are given are used up.
    """
    if len(graphs) == 1:
        return graphs[0]
    nodes: dict[str, Node] = {}
    edges: dict[tuple[object, ...], Edge] = {}
    facts: dict[tuple[object, ...], Statement] = {}
    for graph in graphs:
        for new in graph.nodes:
            node = nodes.setdefault(new.id, new)
            names = dict.fromkeys((*node.aliases, new.name, *new.aliases))
            node.aliases = tuple(name for name in names if name != node.name)
            node.mentions, node.count = list(dict.fromkeys(node.mentions + new.mentions)), 0
        for edge in graph.edges:
            add_edge(edges, edge)
        facts |= {(f.doc, f.start, f.sentence, f.number): f for f in graph.facts}
    for edge in edges.values():
        edge.evidence = list({msgspec.structs.astuple(e): e for e in edge.evidence}.values())
        edge.count = len(edge.evidence)
        nodes[edge.source].count += edge.count
        nodes[edge.target].count += edge.count
    return Graph(list(nodes.values()), list(edges.values()), list(facts.values()))
