"""A sentence's clauses and typed relations, written into its document's record."""

from tripla.document import Mention, Span, TypedRelation
from tripla.graph.clauses import Clause, Spans, joined, overlap
from tripla.graph.links import Linker, Tie
from tripla.graph.marks import MarkedSentence
from tripla.graph.model import FactSpans
from tripla.graph.record import Claim, Link, Record
from tripla.graph.relations import relation_lemma
from tripla.graph.stance import pattern
from tripla.graph.times import Period, calendar_words, period
from tripla.graph.usage import Usage


def add_claims(
    record: Record, linker: Linker, ties: list[list[Tie]], provision: str | None
) -> None:
    """`ties` has those of each clause. Only things that are kept are written."""
    marked = linker.marked
    marks = [
        (mark.start, mark.end, usage.number)
        for mark in marked.marks + marked.inner
        for usage in mark.things
        if usage.number >= 0
    ]
    times = tuple([(mark.start, mark.end) for mark in marked.marks if mark.kind == "time"])
    days = calendar_words(marked.lang.code)
    for order, (clause, own) in enumerate(zip(linker.clauses, ties, strict=True)):
        spans = clause.spans
        subjects = [u.number for u in linker.subject(clause).things if u.number >= 0]
        if not subjects and own and own[0].subject_spans is spans.subject:
            subjects = [own[0].source.number]
        inside = subjects[:]
        for a, b in spans.subject + spans.relation + spans.arguments if marks else ():
            for start, end, number in marks:
                if a < end and start < b:
                    inside.append(number)
        for tie in own:
            inside += tie.source.number, tie.target.number
            record.links.append(_link(len(record.claims), tie, marked))
        record.claims.append(
            Claim(
                marked.number,
                order,
                spans,
                clause.subject,
                clause.relation,
                tuple([text for text, _ in clause.arguments]),
                clause.lemma,
                clause.negated,
                clause.status,
                clause.context,
                clause.confidence,
                tuple(subjects),
                tuple(dict.fromkeys(inside)),
                clause.stance,
                clause.force,
                clause.speaker.number if clause.speaker else None,
                *_when(marked, clause, times, days),
                provision,
            )
        )


def _link(claim: int, tie: Tie, marked: MarkedSentence) -> Link:
    words, spans = tie.relation, tie.relation_spans
    before, _, last = words.rpartition(" ")
    if before and last.istitle() and last.lower() in marked.lang.things.prepositions:
        words = f"{before} {last.lower()}"  # it opened the sentence
    return Link(
        claim,
        tie.source.number,
        tie.target.number,
        words,
        relation_lemma(words, marked.lang.code),
        tie.subject_spans,
        joined(marked.text, spans) if len(spans) > 1 else spans,
        tie.object_spans,
    )


def _when(marked: MarkedSentence, clause: Clause, times: Spans, days: frozenset[str]) -> Period:
    start = end = None
    for words, spans in clause.arguments:
        last, tagged = words.rpartition(" ")[2], bool(times) and overlap(times, spans)
        day = last.lower() in days and not overlap(spans, [(m.start, m.end) for m in marked.marks])
        if tagged or day or last[-4:].isdigit():
            future = bool(pattern(marked.lang.things.times.future).search(clause.relation))
            if found := period(words, marked.lang.code, marked.sentence.date, future, tagged):
                start, end = start or found[0], end or found[1]
    return start, end


def typed_ties(marked: MarkedSentence, named: dict[Span, Usage]) -> list[tuple[TypedRelation, Tie]]:
    """A schema's relations, with their ends."""

    def end(mention: Mention) -> tuple[Usage | None, Spans]:
        usage = named.get((mention.start, mention.end)) or marked.unlabelled(mention)
        start, stop = mention.start - marked.sentence.start, mention.end - marked.sentence.start
        if usage and 0 <= start < len(marked.text):
            marked.note(usage, start, stop)
            return usage, ((start, stop),)
        return usage, tuple((m.start, m.end) for m in marked.marks if usage in m.things)[:1]

    found = []
    for relation in marked.sentence.relations or ():
        (source, subject), (target, argument) = end(relation.subject), end(relation.object)
        if source and target:
            found.append((relation, Tie(source, target, relation.type, subject, (), argument)))
    return found


def add_typed_claims(
    record: Record, linker: Linker, typed: list[tuple[TypedRelation, Tie]], provision: str | None
) -> None:
    """After `add_claims`. Each takes its stance and time from the fact that holds both its ends."""
    own = record.claims[len(record.claims) - len(linker.clauses) :]
    for order, (relation, tie) in enumerate(typed, len(own)):
        ends = tie.source.number, tie.target.number
        claim = Claim(
            linker.marked.number,
            order,
            FactSpans(tie.subject_spans, (), tie.object_spans),
            tie.source.wording,
            relation.type,
            (tie.target.wording,),
            relation.type,
            relation.negated,
            relation.status,
            None,
            relation.confidence,
            ends[:1],
            ends,
            "said" if relation.status == "attributed" else None,
            provision=provision,
            typed=True,
        )
        holders = [c for c in own if set(ends) <= set(c.things)]
        alike = [c for c in holders if c.status == claim.status] or holders
        if like := min(alike, key=lambda c: len(c.things), default=None):
            claim.time, claim.until = like.time, like.until
            if like.status != "asserted" and claim.status in ("asserted", like.status):
                claim.status, claim.context = like.status, like.context
                claim.stance, claim.speaker = like.stance, like.speaker
        spans = tie.subject_spans, (), tie.object_spans
        record.links.append(Link(len(record.claims), *ends, relation.type, relation.type, *spans))
        record.claims.append(claim)
