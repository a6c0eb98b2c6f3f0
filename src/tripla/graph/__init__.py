"""Facts from many documents, merged into one knowledge graph."""

from tripla.graph.build import build_graph
from tripla.graph.model import Edge, Evidence, Graph, Node

__all__ = ["Edge", "Evidence", "Graph", "Node", "build_graph"]
