"""What a merged graph holds: things, the edges between them, and whole facts."""

from typing import Literal

import msgspec

from tripla.document import Span, Status

THING = "THING"  # the type of a node that has no entity label

# How an attributed fact is reported. "There is no evidence that" leaves it `unproven`.
Stance = Literal["said", "denied", "unproven"]
Force = Literal["duty", "permission", "prohibition"]


class Node(msgspec.Struct, gc=False):
    """One thing that the texts speak of: a name, or a short common noun phrase."""

    id: str  # letters and digits; the same thing has the same id in every run
    name: str
    type: str  # an entity label, or THING
    aliases: tuple[str, ...]  # its other names, commonest first
    count: int  # the evidence of its edges
    doc: str | None = None  # set where the words mean this thing in one document only
    named: bool = True  # False for a common noun
    mentions: list[tuple[str, int, int]] = []  # document, start and end; pronouns too


class Evidence(msgspec.Struct, gc=False):
    """A sentence that supports an edge."""

    doc: str
    page: int | None
    sentence: str
    start: int  # of the sentence, in its document
    end: int
    context: str | None  # the words that make the fact attributed or hypothetical
    confidence: float
    # Indices into `sentence`. Empty for supplied words and for a subject that stands elsewhere.
    subject: tuple[Span, ...]
    relation: tuple[Span, ...]
    object: tuple[Span, ...]
    fact: int = 0  # the `number` of its Statement
    speaker: str | None = None  # a node's id
    time: str | None = None  # ISO 8601: a year, a month or a day
    until: str | None = None  # the end of a period
    provision: str | None = None  # where it stands in a statute or contract: "Art. 4º, § 1º, II"


class _Qualified(msgspec.Struct, gc=False):
    """For a struct that has `negated`, `status` and `stance`."""

    @property
    def qualifiers(self) -> tuple[str, ...]:
        """What keeps it from being a plain statement: its status, a denial, and "negated"."""
        status, stance, negated = (getattr(self, f) for f in ("status", "stance", "negated"))
        marks = status, stance, "negated" if negated else None
        return tuple(mark for mark in marks if mark not in (None, "asserted", "said"))

    def _marked(self, words: str) -> str:
        marks = ", ".join(self.qualifiers)
        return f"[{marks}] {words}" if marks else words


class Edge(_Qualified, gc=False):
    """All evidence with the same ends, relation lemma, negation, status, stance and force."""

    source: str  # node ids
    target: str
    relation: str  # as first worded
    lemma: str
    negated: bool
    status: Status
    count: int  # len(evidence)
    confidence: float  # the highest among the evidence
    evidence: list[Evidence]
    stance: Stance | None = None
    force: Force | None = None
    typed: bool = False  # the relation is one of a schema, and not the text's words

    @property
    def label(self) -> str:
        """The relation, safe to show alone: "[attributed, denied] sold"."""
        return self._marked(self.relation)

    @property
    def speakers(self) -> tuple[str, ...]:
        """The ids of the nodes that say or deny it."""
        return tuple(dict.fromkeys(e.speaker for e in self.evidence if e.speaker))

    @property
    def time(self) -> str | None:
        """The earliest that its evidence gives."""
        return min((e.time for e in self.evidence if e.time), default=None)


class FactSpans(msgspec.Struct, gc=False):
    """Indices into a fact's sentence. Supplied words have none."""

    subject: tuple[Span, ...]
    relation: tuple[Span, ...]
    arguments: tuple[Span, ...]


class Statement(_Qualified, gc=False):
    """A whole fact of one sentence, with the nodes in it. It need not have an object."""

    subject: str | None  # in the text's words, as are the next two
    relation: str
    arguments: tuple[str, ...]
    lemma: str
    subjects: tuple[str, ...]  # the ids of what the subject is about
    nodes: tuple[str, ...]  # the ids of every thing in it, the subjects first
    negated: bool
    status: Status
    stance: Stance | None
    force: Force | None
    speaker: str | None
    time: str | None
    until: str | None
    provision: str | None
    context: str | None
    confidence: float
    typed: bool
    doc: str
    page: int | None
    sentence: str
    start: int  # of the sentence, in its document
    end: int
    number: int  # its place among the facts of the sentence
    spans: FactSpans

    @property
    def label(self) -> str:
        """The fact on one line, safe to show alone: "[attributed] Ann Moss resigned"."""
        return self._marked(" ".join(filter(None, (self.subject, self.relation, *self.arguments))))


class GraphData(msgspec.Struct):
    """A graph's content, which is all that formats and pages need. `Graph` adds the methods."""

    nodes: list[Node]
    edges: list[Edge]
    facts: list[Statement] = []

    def facts_without_edges(self) -> dict[str, list[Statement]]:
        """By node id, the facts that name a node and support no edge: "Ann Moss resigned"."""
        shown = {(e.doc, e.start, e.fact) for edge in self.edges for e in edge.evidence}
        found: dict[str, list[Statement]] = {}
        for fact in self.facts:
            for node in () if (fact.doc, fact.start, fact.number) in shown else fact.nodes:
                found.setdefault(node, []).append(fact)
        return found
