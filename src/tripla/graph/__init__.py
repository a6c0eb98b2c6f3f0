"""Facts from many documents, merged into one graph of things.

`resolve` turns one document into a record, and `merge` turns records into a graph.
"""

from tripla.graph.aliases import Aliases
from tripla.graph.blocks import block_of, blocks_named, merge_block
from tripla.graph.keys import name_key
from tripla.graph.merging import build_graph, edges, evidence, merge, statement
from tripla.graph.model import Edge, Evidence, Node, Statement
from tripla.graph.record import Record, Thing
from tripla.graph.resolving import block_records, records, resolve, resolve_block
from tripla.graph.whole import Graph

__all__ = [
    "Aliases",
    "Edge",
    "Evidence",
    "Graph",
    "Node",
    "Record",
    "Statement",
    "Thing",
    "block_of",
    "block_records",
    "blocks_named",
    "build_graph",
    "edges",
    "evidence",
    "merge",
    "merge_block",
    "name_key",
    "records",
    "resolve",
    "resolve_block",
    "statement",
]
