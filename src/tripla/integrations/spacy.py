"""A spaCy component: `nlp.add_pipe("tripla")`, then `doc._.tripla` and `doc._.tripla_facts`."""

from collections.abc import Iterable, Iterator
from itertools import tee
from typing import NamedTuple

import msgspec

from tripla.document import Document, Fact, Phrase, Reference, Status
from tripla.errors import require

require("spacy", "spacy")
from spacy.language import Language  # noqa: E402
from spacy.tokens import Doc, Span  # noqa: E402


class SpanFact(NamedTuple):
    """A fact on spaCy's tokens. A phrase is a list of spans, since its words may lie apart."""

    subject: list[Span]
    relation: list[Span]
    arguments: list[list[Span]]
    negated: bool
    status: Status
    context: list[Span]
    fact: Fact


class SpanReference(NamedTuple):
    """A pronoun or description, and the names that it stands for. A dropped subject is empty."""

    span: Span
    to: list[Span]


class TriplaComponent:
    """Reads `doc.text` with tripla's own tokens and sentences, so it fits any pipeline."""

    def __init__(self, lang: str, model: str | None, min_confidence: float | None) -> None:
        # spaCy imports this module for every pipeline, with or without the component.
        from tripla.extractor import Extractor

        self.extractor = Extractor(lang, model=model, min_confidence=min_confidence)

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, stream: Iterable[Doc], batch_size: int = 128) -> Iterator[Doc]:
        """`batch_size` is spaCy's to pass; the extractor cuts its own batches."""
        docs, ahead = tee(stream)
        documents = self.extractor.pipe(doc.text for doc in ahead)
        for doc, document in zip(docs, documents, strict=True):
            # Plain data survives `to_bytes`, `DocBin` and `n_process`; objects would not.
            doc._.tripla_data = document.to_dict()
            doc.spans["tripla"] = [_span(doc, e.start, e.end, e.label) for e in document.entities]
            yield doc


@Language.factory(
    "tripla",
    default_config={"lang": "auto", "model": None, "min_confidence": None},
    assigns=["doc._.tripla", "doc._.tripla_facts", "doc._.tripla_references", "doc.spans"],
)
def make_tripla(
    nlp: Language, name: str, lang: str, model: str | None, min_confidence: float | None
) -> TriplaComponent:
    return TriplaComponent(lang, model, min_confidence)


def _span(doc: Doc, start: int, end: int, label: str = "") -> Span:
    span = doc.char_span(start, end, label=label, alignment_mode="expand")
    assert span is not None  # "expand" finds tokens for any slice that holds a word
    return span


def _document(doc: Doc) -> Document | None:
    return None if doc._.tripla_data is None else msgspec.convert(doc._.tripla_data, Document)


def _facts(doc: Doc) -> list[SpanFact] | None:
    def spans(phrase: Phrase | None) -> list[Span]:
        return [_span(doc, *span) for span in phrase.spans] if phrase else []

    def on_tokens(fact: Fact) -> SpanFact:
        parts = spans(fact.subject), spans(fact.relation), list(map(spans, fact.arguments))
        return SpanFact(*parts, fact.negated, fact.status, spans(fact.context), fact)

    document = _document(doc)
    return None if document is None else list(map(on_tokens, document.facts))


def _references(doc: Doc) -> list[SpanReference] | None:
    def on_tokens(reference: Reference) -> SpanReference:
        span = _span(doc, reference.start, max(reference.end, reference.start + 1))
        names = [_span(doc, name.start, name.end) for name in reference.to]
        return SpanReference(span if reference.text else span[:0], names)

    if (document := _document(doc)) is None:
        return None
    return [on_tokens(r) for sentence in document.sentences for r in sentence.references]


Doc.set_extension("tripla_data", default=None, force=True)
Doc.set_extension("tripla", getter=_document, force=True)
Doc.set_extension("tripla_facts", getter=_facts, force=True)
Doc.set_extension("tripla_references", getter=_references, force=True)
