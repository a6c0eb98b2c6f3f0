"""A merged graph: nodes, edges, and the sentences behind each edge."""

from pathlib import Path
from typing import Any

import msgspec

from tripla.document import Span, Status


class Node(msgspec.Struct, gc=False):
    """One thing that the texts speak of."""

    id: str  # letters and digits; the same thing has the same id in every run
    name: str
    type: str  # an entity label, or THING
    aliases: tuple[str, ...]  # its other wordings, without pronouns
    count: int  # the triples that it is an end of
    doc: str | None = None  # set where the words mean this thing in one document only


class Evidence(msgspec.Struct, gc=False):
    """A sentence that supports an edge."""

    doc: str
    page: int | None
    sentence: str
    start: int  # of the sentence, in its document
    end: int
    context: str | None  # the words that make the fact attributed or hypothetical
    confidence: float
    # Indices into `sentence`. Empty for a supplied copula and for a dropped subject.
    subject: tuple[Span, ...]
    relation: tuple[Span, ...]
    object: tuple[Span, ...]


class Edge(msgspec.Struct, gc=False):
    """All triples with the same ends, relation lemma, negation and status."""

    source: str  # node ids
    target: str
    relation: str  # as first worded
    lemma: str
    negated: bool
    status: Status
    count: int  # len(evidence)
    confidence: float  # the highest among the evidence
    evidence: list[Evidence]

    @property
    def qualifiers(self) -> tuple[str, ...]:
        """What keeps it from being a plain statement: its status, and "negated"."""
        status = () if self.status == "asserted" else (self.status,)
        return (*status, "negated") if self.negated else status

    @property
    def label(self) -> str:
        """The relation, safe to show alone: "[attributed] caused"."""
        marks = ", ".join(self.qualifiers)
        return f"[{marks}] {self.relation}" if marks else self.relation


class Graph(msgspec.Struct):
    nodes: list[Node]
    edges: list[Edge]

    def save(self, path: str | Path) -> None:
        """Write the format that the ending names. The file appears whole or not at all."""
        from tripla.graph.export.formats import save

        save(self, Path(path))

    def to_dict(self) -> dict[str, Any]:
        """Node-link data, as in the JSON output."""
        from tripla.graph.export.formats import node_link

        plain: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(node_link(self)))
        return plain

    def to_networkx(self) -> Any:
        """A `networkx.MultiDiGraph` whose attributes are the fields of `Node` and `Edge`."""
        from tripla.errors import require

        return require("networkx", "networkx").node_link_graph(self.to_dict(), edges="edges")
