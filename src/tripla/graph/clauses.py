"""A sentence's facts in the form that the graph works on: offsets count from the sentence."""

from collections.abc import Iterable, Sequence

import msgspec

from tripla.document import Fact, Phrase, Span, Status
from tripla.graph.marks import MarkedSentence
from tripla.graph.model import FactSpans, Force, Stance
from tripla.graph.relations import relation_lemma
from tripla.graph.upgrade import with_spans
from tripla.graph.usage import Usage

Spans = tuple[Span, ...]
_NO_PHRASE: tuple[str, Spans] = "", ()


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
    known_views: list[View] | None  # None until they are first needed
    negated: bool = False
    status: Status = "asserted"
    context: str | None = None
    context_spans: Spans = ()
    confidence: float = 0.5  # for a clause that the network did not give
    given: tuple[Usage, ...] = ()  # a subject that stands elsewhere
    stance: Stance | None = None
    force: Force | None = None
    speaker: Usage | None = None
    source: tuple[MarkedSentence, Fact] | None = None

    @property
    def views(self) -> list[View]:
        if self.known_views is None:
            self.known_views = _views(self, *self.source) if self.source else []
        return self.known_views

    @property
    def verb(self) -> str:
        return self.lemma.rpartition(" ")[2]


def overlap(first: Sequence[Span], second: Sequence[Span]) -> bool:
    for a, b in first:  # a generator would take three times as long
        for c, d in second:
            if a < d and c < b:
                return True
    return False


def clauses_of(marked: MarkedSentence) -> list[Clause]:
    found = [_clause(marked, fact) for fact in marked.sentence.facts]
    return [clause for clause in found if clause.relation]


def _clause(marked: MarkedSentence, fact: Fact) -> Clause:
    subject, subject_spans = _phrase(marked, fact.subject) if fact.subject else _NO_PHRASE
    relation, relation_spans = _phrase(marked, fact.relation)
    context, context_spans = _context(marked, fact.context) if fact.context else _NO_PHRASE
    arguments, every = [], _NO_PHRASE[1]
    for phrase in fact.arguments:
        if (found := _phrase(marked, phrase))[0]:
            arguments.append(found)
            every += found[1]
    dropped = marked.dropped.get(relation_spans[0][0], ()) if relation_spans and not subject else ()
    return Clause(
        subject or None,
        relation,
        arguments,
        relation_lemma(relation, marked.lang.code),
        FactSpans(subject_spans, relation_spans, every),
        None,
        fact.negated,
        fact.status,
        context or None,
        context_spans,
        fact.confidence,
        dropped,
        source=(marked, fact),
    )


def _views(clause: Clause, marked: MarkedSentence, fact: Fact) -> list[View]:
    views: dict[int, View] = {}
    subject, relation = clause.spans.subject, clause.spans.relation
    for triple in with_spans(marked.sentence, fact).triples or fact.open_triples:
        assert triple.spans is not None
        if not (target := _local(marked, triple.spans.object)):
            continue
        start = target[0][0]
        for number, (_, spans) in enumerate(clause.arguments):
            if number not in views and overlap(spans, target[:1]):
                rest = tuple([(a if a > start else start, b) for a, b in spans if b > start])
                words, places = _phrase(marked, Phrase(triple.relation, triple.spans.relation))
                fronted = bool(subject and relation) and start < subject[0][0]
                views[number] = View(words, places, target, rest, fronted)
    return list(views.values())


def _context(marked: MarkedSentence, phrase: Phrase) -> tuple[str, Spans]:
    """A quotation's frame may stand in another sentence."""
    for start, _ in phrase.spans:
        if not marked.sentence.start <= start < marked.sentence.end:
            return " ".join(phrase.text.split()), ()
    return _phrase(marked, phrase)


def _phrase(marked: MarkedSentence, phrase: Phrase) -> tuple[str, Spans]:
    """Its words and spans, without any list label."""
    offset, text = marked.sentence.start, phrase.text
    if marked.plain and not marked.begin and len(phrase.spans) == 1:  # four in five
        ((start, end),) = phrase.spans
        return text, ((start - offset, end - offset),)
    spans = _local(marked, phrase.spans)
    if marked.begin and phrase.spans and phrase.spans[0][0] - offset < marked.begin:
        text = " ".join(marked.text[start:end] for start, end in spans)
    return marked.tidy(text), spans


def _local(marked: MarkedSentence, spans: Sequence[Span]) -> Spans:
    offset, begin = marked.sentence.start, marked.begin
    if not begin:
        return tuple([(a - offset, b - offset) for a, b in spans])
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
