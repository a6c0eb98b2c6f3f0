"""A whole graph, which can be saved, loaded and added to another."""

from pathlib import Path
from typing import Any

import msgspec

from tripla.errors import require
from tripla.graph.export import formats, node_link
from tripla.graph.model import Edge, GraphData


class Graph(GraphData):
    @classmethod
    def load(cls, path: str | Path) -> "Graph":
        """Read a graph that was saved as `.json`."""
        data = node_link.read(Path(path))
        return cls(data.nodes, data.edges, data.facts)

    def save(self, path: str | Path) -> None:
        """Write the format that the ending names. The file appears whole or not at all."""
        formats.save(self, Path(path))

    def to_dict(self) -> dict[str, Any]:
        """Node-link data, as in the JSON output."""
        plain: dict[str, Any] = msgspec.json.decode("".join(node_link.lines(self)))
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
