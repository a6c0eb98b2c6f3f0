"""A sentence's facts in the form that the graph works on: offsets count from the sentence."""

from collections.abc import Iterable, Sequence

import msgspec

from tripla.document import Fact, Phrase, Span, Status
from tripla.graph.marks import MarkedSentence
from tripla.graph.model import FactSpans, Force, Stance
from tripla.graph.relations import relation_lemma
from tripla.graph.things import Usage
from tripla.graph.upgrade import with_spans

Spans = tuple[Span, ...]


class View(msgspec.Struct, gc=False):
    """An argument's first triple. `rest` runs from the object to the argument's end."""

    relation: str
    relation_spans: Spans
    object_spans: Spans
    rest: Spans
    fronted: bool = False  # it stands before the subject


class Clause(msgspec.Struct, gc=False, eq=False):
    subject: str | None
    relation: str
    arguments: list[tuple[str, Spans]]
    lemma: str
    spans: FactSpans
    views: list[View]
    negated: bool = False
    status: Status = "asserted"
    context: str | None = None
    context_spans: Spans = ()
    confidence: float = 0.5  # for a clause that the network did not give
    given: tuple[Usage, ...] = ()  # a subject that stands elsewhere
    stance: Stance | None = None
    force: Force | None = None
    speaker: Usage | None = None

    @property
    def verb(self) -> str:
        return self.lemma.rpartition(" ")[2]


def overlap(first: Spans, second: Spans) -> bool:
    for a, b in first:  # a generator would take three times as long
        for c, d in second:
            if a < d and c < b:
                return True
    return False


def clauses_of(marked: MarkedSentence) -> list[Clause]:
    sentence = marked.sentence
    found = (_clause(marked, with_spans(sentence, fact)) for fact in sentence.facts)
    return [clause for clause in found if clause.relation]


def _clause(marked: MarkedSentence, fact: Fact) -> Clause:
    subject, subject_spans = _phrase(marked, fact.subject)
    relation, relation_spans = _phrase(marked, fact.relation)
    context, context_spans = _phrase(marked, fact.context)
    if fact.context and not all(
        marked.sentence.start <= a < marked.sentence.end for a, _ in fact.context.spans
    ):
        # A quotation's frame may stand in another sentence.
        context, context_spans = " ".join(fact.context.text.split()), ()
    arguments = [found for phrase in fact.arguments if (found := _phrase(marked, phrase))[0]]
    views: dict[int, View] = {}
    for triple in fact.triples or fact.open_triples:
        assert triple.spans is not None
        if not (target := _local(marked, triple.spans.object)):
            continue
        start = target[0][0]
        for number, (_, spans) in enumerate(arguments):
            if number not in views and overlap(spans, target[:1]):
                rest = tuple([(max(a, start), b) for a, b in spans if b > start])
                words, places = _phrase(marked, Phrase(triple.relation, triple.spans.relation))
                fronted = (
                    bool(subject_spans) and start < subject_spans[0][0] and bool(relation_spans)
                )
                views[number] = View(words, places, target, rest, fronted)
    every = tuple([span for _, spans in arguments for span in spans])
    dropped = marked.dropped.get(relation_spans[0][0], ()) if relation_spans else ()
    return Clause(
        subject or None,
        relation,
        arguments,
        relation_lemma(relation, marked.lang.code),
        FactSpans(subject_spans, relation_spans, every),
        list(views.values()),
        fact.negated,
        fact.status,
        context or None,
        context_spans,
        fact.confidence,
        () if subject else dropped,
    )


def _phrase(marked: MarkedSentence, phrase: Phrase | None) -> tuple[str, Spans]:
    """Its words and spans, without any list label."""
    if phrase is None:
        return "", ()
    spans, text = _local(marked, phrase.spans), phrase.text
    if marked.begin and phrase.spans and phrase.spans[0][0] - marked.sentence.start < marked.begin:
        text = " ".join(marked.text[start:end] for start, end in spans)
    return marked.tidy(text), spans


def _local(marked: MarkedSentence, spans: Sequence[Span]) -> Spans:
    offset, begin = marked.sentence.start, marked.begin
    if len(spans) == 1 and not begin:
        return ((spans[0][0] - offset, spans[0][1] - offset),)
    return tuple([(max(a - offset, begin), b - offset) for a, b in spans if b - offset > begin])


def joined(text: str, spans: Iterable[Span]) -> Spans:
    """In order, and as one where only white space is between."""
    whole: list[Span] = []
    for start, end in sorted(spans):
        if whole and not text[whole[-1][1] : start].strip():
            whole[-1] = (whole[-1][0], max(whole[-1][1], end))
        else:
            whole.append((start, end))
    return tuple(whole)
