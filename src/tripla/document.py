"""What goes in and what comes out. A `Sentence`, as JSON, is one line of tripla's output."""

from collections.abc import Iterator
from typing import Any, Literal

import msgspec

Span = tuple[int, int]
Status = Literal["asserted", "attributed", "hypothetical"]


class Source(msgspec.Struct, gc=False):
    """A named text. A long file comes as several, so that it need not fit in memory."""

    name: str
    text: str
    offset: int = 0  # where `text` starts in its document
    pages: tuple[int, ...] = ()  # where each page starts in the document


class Phrase(msgspec.Struct, gc=False):
    """Slices of the document's text, joined by a space. A supplied copula has no spans."""

    text: str
    spans: list[Span]


class Entity(msgspec.Struct, gc=False):
    text: str
    label: str
    start: int
    end: int


class Triple(msgspec.Struct, gc=False):
    """A binary view of a fact. Unpacks as subject, relation, object."""

    subject: str
    relation: str
    object: str

    def __iter__(self) -> Iterator[str]:
        return iter((self.subject, self.relation, self.object))


class QualifiedTriple(Triple, gc=False):
    """A triple away from its fact, which must still say whether the text asserts it."""

    negated: bool
    status: Status
    context: str | None
    confidence: float


class Fact(msgspec.Struct, gc=False):
    """One clause, whole. `context` holds the words that make it attributed or hypothetical."""

    subject: Phrase | None
    relation: Phrase
    arguments: list[Phrase]
    negated: bool
    status: Status
    context: Phrase | None
    confidence: float
    triples: list[Triple]

    def qualified_triples(self) -> list[QualifiedTriple]:
        context = self.context.text if self.context else None
        return [
            QualifiedTriple(
                t.subject, t.relation, t.object, self.negated, self.status, context, self.confidence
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
        from tripla.integrations.notebook import document_html

        return document_html(self)
