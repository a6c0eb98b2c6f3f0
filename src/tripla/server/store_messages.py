"""The answers of a store's routes."""

import msgspec

from tripla.document import Status
from tripla.graph.export.page_data import TypeCount
from tripla.graph.model import Edge, Stance, Statement
from tripla.store.results import Excerpt, Hit, Naming, NodeSummary


class StoreSummary(msgspec.Struct):
    """How much the store holds."""

    documents: int
    sentences: int
    facts: int
    types: list[TypeCount]


class ThingList(msgspec.Struct):
    """`more` says whether a later offset has others."""

    items: list[NodeSummary]
    more: bool


class MentionList(msgspec.Struct):
    """Sentences that name a thing or refer to it."""

    items: list[Naming]
    more: bool


class FactList(msgspec.Struct):
    """Facts in order of time, undated ones last. `things` has each node that they name, by id."""

    items: list[Statement]
    things: dict[str, NodeSummary]
    more: bool


class Connection(msgspec.Struct):
    """The `count` facts between two things, worded as the commonest of them is."""

    source: NodeSummary
    target: NodeSummary
    relation: str
    negated: bool
    status: Status
    stance: Stance | None
    count: int

    @classmethod
    def of(cls, edge: Edge, one: NodeSummary, other: NodeSummary, count: int) -> Connection:
        ends = (one, other) if edge.source == one.id else (other, one)
        return cls(*ends, edge.relation, edge.negated, edge.status, edge.stance, count)


class Neighbourhood(msgspec.Struct):
    """A thing's links: those to names first, and the strongest first."""

    thing: NodeSummary
    links: list[Connection]
    more: bool


class NeighbourhoodList(msgspec.Struct):
    """One for each thing that was asked for, in order."""

    items: list[Neighbourhood]


class PathList(msgspec.Struct):
    """A few of the shortest chains from one of `ends` to the other. Empty if none was found."""

    ends: tuple[NodeSummary, NodeSummary]
    paths: list[list[Connection]]


class PassageList(msgspec.Struct):
    """The best passage comes first."""

    question: str
    passages: list[Hit]


class UnclearName(msgspec.Struct):
    """Nothing bears the name, or several things do. `matches` are those that come nearest."""

    detail: str
    matches: list[NodeSummary]


ANSWERS = (
    *(StoreSummary, ThingList, MentionList, FactList, NeighbourhoodList, PathList),
    *(PassageList, Excerpt, UnclearName),
)
