"""What goes in and what comes out. A `Sentence`, as JSON, is one line of tripla's output."""

from collections.abc import Iterator
from typing import Any, Literal

import msgspec

from tripla.highlighting import sentences_html

Span = tuple[int, int]
Status = Literal["asserted", "attributed", "hypothetical"]

# What other corpora, and so users' models, call tripla's entity labels.
_OTHER_LABELS = {
    "PER": "PERSON PERS PESSOA",
    "ORG": "ORGANIZATION ORGANISATION ORGANIZACAO ORGANIZAÇÃO",
    "LOC": "LOCATION GPE LOCAL PLC",
    "TIME": "DATE TEMPO TME",
    "VALUE": "VALOR VAL",
    "WORK": "WORK_OF_ART OBRA",
    "PRODUCT": "COISA",
    "EVENT": "ACONTECIMENTO",
}
_STANDARD_LABELS = {other: own for own, others in _OTHER_LABELS.items() for other in others.split()}


def standard_label(label: str) -> str:
    """tripla's name for an entity label: `PESSOA` gives `PER`. Others are put in capitals."""
    name = label.upper()
    return _STANDARD_LABELS.get(name, name)


class Source(msgspec.Struct, gc=False):
    """A named text. A long file comes as several, so that it need not fit in memory."""

    name: str
    text: str
    offset: int = 0  # where `text` starts in its document
    pages: tuple[int, ...] = ()  # where each page starts in the document
    title: str | None = None
    date: str | None = None  # ISO 8601: a year, a month or a day


class Word(msgspec.Struct, frozen=True, gc=False):
    """`xpos` is the coarse Floresta tag in Portuguese, and "_" in English."""

    form: str
    lemma: str
    upos: str
    xpos: str


class Phrase(msgspec.Struct, gc=False):
    """Slices of the document's text, joined by a space. A supplied copula has no spans."""

    text: str
    spans: list[Span]


class Entity(msgspec.Struct, gc=False):
    text: str
    label: str
    start: int
    end: int


class Mention(msgspec.Struct, gc=False):
    """A slice of the document that names a thing."""

    text: str
    start: int
    end: int


class Reference(msgspec.Struct, gc=False):
    """A pronoun, possessive or description, and the names that it stands for.

    A dropped subject has no text, and starts and ends where its fact's relation starts.
    """

    text: str
    start: int
    end: int
    to: list[Mention]


class TypedRelation(msgspec.Struct, gc=False):
    """A relation of a schema. Its ends are names, also where the sentence only refers to them."""

    type: str
    subject: Mention
    object: Mention
    negated: bool
    status: Status
    confidence: float


class TripleSpans(msgspec.Struct, gc=False):
    """Where a triple's words stand in the document. Supplied words have no span."""

    subject: list[Span]
    relation: list[Span]
    object: list[Span]


class Triple(msgspec.Struct, gc=False, omit_defaults=True):
    """A binary view of a fact. Unpacks as subject, relation, object."""

    subject: str
    relation: str
    object: str
    spans: TripleSpans | None = None  # None in the output of tripla 0.1

    def __iter__(self) -> Iterator[str]:
        return iter((self.subject, self.relation, self.object))


class QualifiedTriple(Triple, gc=False, kw_only=True):
    """A triple away from its fact, which must still say whether the text asserts it."""

    negated: bool
    status: Status
    context: str | None
    confidence: float


class Fact(msgspec.Struct, gc=False, omit_defaults=True):
    """One clause, whole. `context` holds the words that make it attributed or hypothetical."""

    subject: Phrase | None
    relation: Phrase
    arguments: list[Phrase]
    negated: bool
    status: Status
    context: Phrase | None
    confidence: float
    triples: list[Triple]
    # Without a subject: the triples that it would have, for a reference to complete.
    open_triples: list[Triple] = []

    def qualified_triples(self) -> list[QualifiedTriple]:
        context = self.context.text if self.context else None
        return [
            QualifiedTriple(
                t.subject,
                t.relation,
                t.object,
                t.spans,
                negated=self.negated,
                status=self.status,
                context=context,
                confidence=self.confidence,
            )
            for t in self.triples
        ]


class Sentence(msgspec.Struct, gc=False, omit_defaults=True):
    """Offsets, here and inside, are indices into the text of the document named `doc`."""

    doc: str
    lang: str
    start: int
    end: int
    text: str
    entities: list[Entity]
    facts: list[Fact]
    page: int | None = None  # from 1, for formats that have pages
    title: str | None = None  # the document's, as is the date
    date: str | None = None
    references: list[Reference] = []
    relations: list[TypedRelation] | None = None  # only under a schema


class Document(msgspec.Struct, gc=False):
    """One text's sentences. In a language without a model they have no facts or entities."""

    name: str
    text: str
    lang: str
    sentences: list[Sentence]

    @property
    def facts(self) -> list[Fact]:
        return [fact for sentence in self.sentences for fact in sentence.facts]

    @property
    def triples(self) -> list[QualifiedTriple]:
        return [triple for fact in self.facts for triple in fact.qualified_triples()]

    @property
    def entities(self) -> list[Entity]:
        return [entity for sentence in self.sentences for entity in sentence.entities]

    def to_dict(self) -> dict[str, Any]:
        """Plain dictionaries and lists, as in the JSON output."""
        plain: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(self))
        return plain

    def _repr_html_(self) -> str:
        """Jupyter shows the facts, highlighted."""
        return sentences_html(self.sentences)
