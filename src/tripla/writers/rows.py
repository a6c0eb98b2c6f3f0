"""The flat layout that CSV, TSV, Parquet and pandas share: a row for each triple."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import asdict

from tripla.document import (
    Document,
    Entity,
    Fact,
    Reference,
    Sentence,
    Triple,
    TripleSpans,
    TypedRelation,
)


class Row(NamedTuple):
    """A fact with no triples (no subject, or nothing after the verb) has a row with no object.

    A typed relation has a row too, with its type for `relation`, and no `fact`.
    """

    subject: str | None
    relation: str | None
    object: str | None
    negated: bool | None
    status: str | None
    context: str | None
    confidence: float | None
    fact: str | None  # the whole clause
    doc: str
    page: int | None
    lang: str
    start: int
    end: int
    sentence: str


COLUMNS = Row._fields
# With these five more, and a row for each sentence that has no facts, nothing is lost.
REQUIRED_COLUMNS = (*COLUMNS, "row", "phrases", "entities")  # all that tripla 0.1 wrote
LOSSLESS_COLUMNS = (*REQUIRED_COLUMNS, "spans", "extras")
# In Arrow's words. The other columns are strings.
TYPES = {"negated": "bool", "confidence": "double"} | dict.fromkeys(
    ("page", "start", "end", "row"), "int64"
)


class _Extras(msgspec.Struct, omit_defaults=True):
    """What a sentence has that the Parquet files of tripla 0.1 have no column for."""

    title: str | None = None
    date: str | None = None
    references: list[Reference] = []
    relations: list[TypedRelation] | None = None


Results = Document | Iterable[Document | Sentence]


def sentences_of(results: Results) -> Iterator[Sentence]:
    for item in [results] if isinstance(results, Document) else results:
        yield from item.sentences if isinstance(item, Document) else [item]


def rows(sentences: Iterable[Sentence]) -> Iterator[Row]:
    for sentence in sentences:
        for fact in sentence.facts:
            yield from fact_rows(fact, sentence)
        if sentence.relations:
            yield from relation_rows(sentence)


def relation_rows(sentence: Sentence) -> Iterator[Row]:
    for each in sentence.relations or ():
        shared = (each.negated, each.status, None, each.confidence, None, *_place(sentence))
        yield Row(each.subject.text, each.type, each.object.text, *shared)


def fact_rows(fact: Fact, sentence: Sentence) -> list[Row]:
    clause = " ".join(p.text for p in (fact.subject, fact.relation, *fact.arguments) if p)
    context = fact.context.text if fact.context else None
    shared = (fact.negated, fact.status, context, fact.confidence, clause, *_place(sentence))
    if not fact.triples:
        return [Row(fact.subject.text if fact.subject else None, fact.relation.text, None, *shared)]
    return [Row(t.subject, t.relation, t.object, *shared) for t in fact.triples]


def _place(sentence: Sentence) -> tuple[str, int | None, str, int, int, str]:
    return sentence.doc, sentence.page, sentence.lang, sentence.start, sentence.end, sentence.text


def lossless_rows(sentences: Iterable[Sentence]) -> Iterator[tuple[Any, ...]]:
    """Rows in `LOSSLESS_COLUMNS`, from which `sentences_from` gives the sentences back."""
    for sentence in sentences:
        entities = _json(sentence.entities)
        extras = _json(
            _Extras(sentence.title, sentence.date, sentence.references, sentence.relations)
        )
        if not sentence.facts and not sentence.relations:
            yield (
                *[None] * COLUMNS.index("doc"),
                *_place(sentence),
                0,
                None,
                entities,
                None,
                extras,
            )
        number = 0
        for index, fact in enumerate(sentence.facts):
            parts = {"subject": fact.subject, "relation": fact.relation, "context": fact.context}
            unsaid = {"open_triples": fact.open_triples} if fact.open_triples else {}
            phrases = _json({"fact": index, **parts, "arguments": fact.arguments, **unsaid})
            spans = [_json(triple.spans) for triple in fact.triples] or [_json(None)]
            for row, own in zip(fact_rows(fact, sentence), spans, strict=True):
                yield (*row, number, phrases, entities, own, extras)
                number += 1
        for typed, row in enumerate(relation_rows(sentence) if sentence.relations else (), number):
            yield (*row, typed, None, entities, None, extras)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def sentences_from(records: Iterable[Mapping[str, Any]]) -> Iterator[Sentence]:
    """Rebuilds sentences from lossless rows, or from those that a user's filter has left."""
    sentence, last = None, None
    for row in records:
        place = tuple(row[key] for key in ("doc", "page", "lang", "start", "end", "sentence"))
        if not sentence or not last or place != _place(sentence) or row["row"] <= last["row"]:
            if sentence:
                yield sentence
            doc, page, lang, start, end, text = place
            entities = msgspec.json.decode(row["entities"], type=list[Entity])
            extras = asdict(msgspec.json.decode(row.get("extras") or "{}", type=_Extras))
            sentence = Sentence(doc, lang, start, end, text, entities, [], page, **extras)
            last = None
        if row["phrases"] and not (last and last["phrases"] == row["phrases"]):
            marks = {key: row[key] for key in ("negated", "status", "confidence")}
            whole = {**msgspec.json.decode(row["phrases"]), **marks, "triples": []}
            sentence.facts.append(msgspec.convert(whole, Fact))
        if row["phrases"] and row["object"] is not None:
            spans = msgspec.json.decode(row.get("spans") or "null", type=TripleSpans | None)
            triple = Triple(row["subject"], row["relation"], row["object"], spans)
            sentence.facts[-1].triples.append(triple)
        last = row
    if sentence:
        yield sentence
