"""What a store's queries take and give."""

from collections.abc import Callable, Collection, Sequence
from pathlib import Path

import msgspec

from tripla.document import Document, Sentence, Source, Span, Status
from tripla.errors import InputError
from tripla.graph.model import Edge

Item = str | Path | Source | Document | Sentence
OnProgress = Callable[[int, int], object]  # takes the numbers of further sentences and facts


class Hit(msgspec.Struct, gc=False, omit_defaults=True):
    """A passage that answers a question. `text` is the document's, from `start` to `end`."""

    doc: str
    start: int
    end: int
    text: str
    score: float  # from 0 to 1; it compares the passages of one question only
    via: list[str]  # the names that led here from the question; empty if only words did
    page: int | None = None
    title: str | None = None
    date: str | None = None


class NodeSummary(msgspec.Struct, gc=False):
    """A node of the graph, with the number of its mentions in place of their list."""

    id: str
    name: str
    type: str
    aliases: tuple[str, ...]
    named: bool
    doc: str | None
    mentions: int


class Neighbour(msgspec.Struct, gc=False):
    node: NodeSummary
    edge: Edge  # the commonest among the first facts, with only their evidence
    facts: int  # all that join the two


class Route(msgspec.Struct, gc=False):
    """`edges[i]` joins `nodes[i]` and `nodes[i + 1]`, in either direction."""

    nodes: list[NodeSummary]
    edges: list[Edge]


class Naming(msgspec.Struct, gc=False):
    """A sentence that mentions a thing. `spans` are indices into `sentence`."""

    doc: str
    page: int | None
    sentence: str
    start: int
    end: int
    spans: list[Span]


class Excerpt(msgspec.Struct, gc=False):
    """Whole passages of a document. `text` is the document's, from `start` to `end`."""

    doc: str
    title: str | None
    date: str | None
    start: int
    end: int
    text: str
    more_before: bool
    more_after: bool


class Counts(msgspec.Struct, gc=False):
    documents: int
    passages: int
    sentences: int
    facts: int
    things: dict[str, int]  # by type


class Added(msgspec.Struct, gc=False):
    """How many documents a call of `add` found to be of each kind."""

    new: int = 0
    replaced: int = 0
    unchanged: int = 0
    removed: int = 0  # rows that their table no longer has
    foreign: list[tuple[str, str]] = []  # document and language, of text that gave no facts


class FactFilter(msgspec.Struct, frozen=True, kw_only=True):
    """Which facts count. `kinds` are the allowed pairs of status and negation; None is all."""

    min_confidence: float = 0.0
    kinds: Collection[tuple[Status, bool]] | None = None
    without_types: Collection[str] = ()  # leaves out things of these types, and their facts


class UnclearNameError(InputError):
    """A name that nothing in the store bears, or that several things do."""

    def __init__(self, message: str, matches: Sequence[NodeSummary] = ()) -> None:
        super().__init__(message)
        self.matches = list(matches)
