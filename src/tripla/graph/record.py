"""What one document says, before it meets the others: plain data, for pickle or msgspec.

Things, passages and claims point to each other by their places in the record's lists.
"""

from collections import Counter
from typing import Literal

import msgspec

from tripla.document import Span, Status
from tripla.graph.model import FactSpans, Force, Stance

# A `surname` is a person's, after a title: "Dr. Matos". An `own` noun or name holds in its
# document only: "the mill", "the Company".
Kind = Literal["name", "person", "surname", "noun", "own"]


class Thing(msgspec.Struct, frozen=True, gc=False, array_like=True):
    """One wording of a thing, as a document uses it. It holds all that merging needs to know.

    Documents that use a name alike give equal things, so a common name has only a few.
    """

    wording: str  # "Biden"
    form: str  # the wording, folded: "biden"
    key: str  # the fullest form that the document gives it: "joe biden"
    block: str  # only things of one block can become one node
    kind: Kind
    label: str | None = None  # the tagger's
    described: str | None = None  # the label that the words around it show: "oil company X"
    sex: str | None = None  # "m" or "f", where a title or a given name tells
    # Only for what may hold in its document alone. The scope tells documents of one name apart.
    doc: str | None = None
    scope: str | None = None


class Passage(msgspec.Struct, gc=False, array_like=True):
    """A sentence."""

    text: str
    start: int
    end: int
    page: int | None
    lang: str


class Occurrence(msgspec.Struct, gc=False, array_like=True):
    """Where the document mentions a thing. A dropped subject starts where it ends."""

    thing: int
    sentence: int
    start: int  # in the document
    end: int
    by_reference: bool = False  # a pronoun or a description


class Claim(msgspec.Struct, gc=False, array_like=True):
    """A whole fact. The fields are those of `Statement`, with things in place of nodes."""

    sentence: int
    number: int
    spans: FactSpans
    subject: str | None
    relation: str
    arguments: tuple[str, ...]
    lemma: str
    negated: bool
    status: Status
    context: str | None
    confidence: float
    subjects: tuple[int, ...] = ()
    things: tuple[int, ...] = ()
    stance: Stance | None = None
    force: Force | None = None
    speaker: int | None = None
    time: str | None = None
    until: str | None = None
    provision: str | None = None
    typed: bool = False


class Link(msgspec.Struct, gc=False, array_like=True):
    """What a claim says of two things: one piece of evidence for an edge."""

    claim: int
    source: int
    target: int
    relation: str
    lemma: str
    # Indices into the sentence.
    subject_spans: tuple[Span, ...]
    relation_spans: tuple[Span, ...]
    object_spans: tuple[Span, ...]


class Record(msgspec.Struct, gc=False):
    """A document, or a part of a very long one."""

    doc: str
    digest: str  # of the document's name and these sentences
    title: str | None
    date: str | None
    sentences: list[Passage]  # all of them
    things: list[Thing]
    mentions: list[Occurrence]  # in reading order
    claims: list[Claim]
    links: list[Link]

    def counted_things(self) -> Counter[Thing]:
        """How often each is written out. A thing that is only referred to counts once."""
        counts = Counter(m.thing for m in self.mentions if not m.by_reference)
        found: Counter[Thing] = Counter()
        for number, thing in enumerate(self.things):
            found[thing] += counts[number] or 1
        return found
