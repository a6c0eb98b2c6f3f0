"""The first stage: one document's sentences become a record of its things, facts and links."""

from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2b

from tripla.document import Document, Mention, Sentence, Span
from tripla.graph.about import Phrases
from tripla.graph.clauses import Clause, clauses_of, joined, overlap
from tripla.graph.lead_ins import join_lists
from tripla.graph.links import Linker
from tripla.graph.marks import MarkedSentence
from tripla.graph.model import FactSpans
from tripla.graph.provisions import Place, places
from tripla.graph.record import Claim, Link, Occurrence, Passage, Record
from tripla.graph.relations import relation_lemma
from tripla.graph.stance import attribute_quotations, lays_down_rules, pattern, qualify, quotations
from tripla.graph.things import Things, Usage
from tripla.graph.times import Period, period
from tripla.lang import LANGUAGES

PART_SENTENCES = 5_000  # a longer document is resolved in parts, to bound the memory
_NAMES_PER_SENTENCE = 0.5  # a document with fewer is about its common nouns


def records(items: Iterable[Document | Sentence | Record]) -> Iterator[Record]:
    """Resolve documents, or their sentences in reading order. Records pass through.

    A document ends where the name changes or the offsets start again, so that the pieces of a
    long file are one and two texts of one name are two.
    """
    held: list[Sentence] = []
    scope = None
    for item in items:
        for piece in item.sentences if isinstance(item, Document) else (item,):
            goes_on = bool(held) and isinstance(piece, Sentence) and _continues(held[-1], piece)
            if held and (not goes_on or len(held) == PART_SENTENCES):
                yield (record := resolve(held, scope))
                held, scope = [], (scope or record.digest) if goes_on else None
            if isinstance(piece, Record):
                yield piece
            else:
                held.append(piece)
    if held:
        yield resolve(held, scope)


def resolve_block(documents: list[Document]) -> list[Sentence | Record]:
    """For `Extractor.map`: resolves the documents that lie whole in a block, for `records`.

    The first and last may be pieces of longer ones, and are passed on as sentences.
    """
    groups: list[list[Sentence]] = []
    for sentence in (sentence for document in documents for sentence in document.sentences):
        if groups and _continues(groups[-1][-1], sentence):
            groups[-1].append(sentence)
        else:
            groups.append([sentence])
    found: list[Sentence | Record] = []
    for number, group in enumerate(groups):
        cut = number == len(groups) - 1 or (number == 0 and group[0].start > 0)
        found += group if cut else records(group)
    return found


def _continues(last: Sentence, sentence: Sentence) -> bool:
    return sentence.doc == last.doc and sentence.start >= last.end


def resolve(sentences: Sequence[Sentence], scope: str | None = None) -> Record:
    """The record of one document. A later part of one takes the first part's digest as `scope`."""
    first = sentences[0]
    texts = "\0".join([first.doc, str(first.start), *(sentence.text for sentence in sentences)])
    digest = blake2b(texts.encode(errors="surrogatepass"), digest_size=10).hexdigest()
    passages = [Passage(s.text, s.start, s.end, s.page, s.lang) for s in sentences]
    record = Record(first.doc, digest, first.title, first.date, passages, [], [], [], [])
    things, named, where = Things(), dict[Span, Usage](), places(sentences)
    known = [
        MarkedSentence(sentence, number, where[number].begin, things, record.mentions)
        for number, sentence in enumerate(sentences)
        if sentence.lang in LANGUAGES
    ]
    for marked in known:
        marked.read_entities(named)
    nouns_matter = len(record.mentions) < _NAMES_PER_SENTENCE * len(known) or len(known) < 4
    linkers: dict[int, Linker] = {}
    for marked in known:
        marked.read_references(named)
        linkers[marked.number] = Linker(Phrases(marked), clauses_of(marked), nouns_matter)
    join_lists(linkers, where)
    legal = lays_down_rules(linkers.values())
    for number, linker in linkers.items():
        qualify(linker, legal or where[number].legal)
    attribute_quotations(quotations(sentences), linkers)
    for number, linker in linkers.items():
        for order, clause in enumerate(linker.clauses):
            _add_clause(record, linker, clause, order, where[number])
        if linker.marked.sentence.relations:
            _add_typed(record, linker, named, where[number])
    record.things = things.settled(first.doc, scope or digest)
    record.mentions.sort(key=_reading_order)
    return record


def _reading_order(mention: Occurrence) -> tuple[int, int]:
    return mention.start, mention.end


def _add_clause(record: Record, linker: Linker, clause: Clause, order: int, place: Place) -> None:
    marked, spans = linker.marked, clause.spans
    ties = linker.ties(clause)
    subjects = linker.subject(clause).things
    if not subjects and ties and ties[0].subject_spans is spans.subject:
        subjects = (ties[0].source,)
    inside = [usage.number for usage in subjects]
    every = spans.subject + spans.relation + spans.arguments
    for mark in marked.marks + marked.inner:
        if mark.things and any(a < mark.end and mark.start < b for a, b in every):
            inside += [usage.number for usage in mark.things]
    for tie in ties:
        ends = tie.source.number, tie.target.number
        inside += ends
        words = tie.relation, relation_lemma(tie.relation, marked.lang.code)
        relation = tie.relation_spans
        relation = joined(marked.text, relation) if len(relation) > 1 else relation
        link = Link(
            len(record.claims), *ends, *words, tie.subject_spans, relation, tie.object_spans
        )
        record.links.append(link)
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
            tuple([usage.number for usage in subjects]),
            tuple(dict.fromkeys(inside)),
            clause.stance,
            clause.force,
            clause.speaker.number if clause.speaker else None,
            *_when(marked, clause),
            place.provision,
        )
    )


def _when(marked: MarkedSentence, clause: Clause) -> Period:
    times = [(mark.start, mark.end) for mark in marked.marks if mark.kind == "time"]
    start = end = None
    for words, spans in clause.arguments:
        tagged = bool(times) and overlap(tuple(times), spans)
        if tagged or words[-4:].isdigit():
            future = bool(pattern(marked.lang.things.times.future).search(clause.relation))
            if found := period(words, marked.lang.code, marked.sentence.date, future, tagged):
                start, end = start or found[0], end or found[1]
    return start, end


def _add_typed(record: Record, linker: Linker, named: dict[Span, Usage], place: Place) -> None:
    """A schema's relations. Each takes its stance and time from the fact that holds its ends."""
    marked = linker.marked
    own = record.claims[len(record.claims) - len(linker.clauses) :]
    for order, relation in enumerate(marked.sentence.relations or (), len(own)):
        source, subject = _typed_end(marked, relation.subject, named)
        target, argument = _typed_end(marked, relation.object, named)
        if source is None or target is None:
            continue
        ends = source.number, target.number
        claim = Claim(
            marked.number,
            order,
            FactSpans(subject, (), argument),
            source.wording,
            relation.type,
            (target.wording,),
            relation.type,
            relation.negated,
            relation.status,
            None,
            relation.confidence,
            ends[:1],
            ends,
            "said" if relation.status == "attributed" else None,
            provision=place.provision,
            typed=True,
        )
        holders = [c for c in own if set(ends) <= set(c.things)]
        alike = [c for c in holders if c.status == claim.status] or holders
        if like := min(alike, key=lambda c: len(c.things), default=None):
            claim.time, claim.until = like.time, like.until
            if like.status != "asserted" and claim.status in ("asserted", like.status):
                claim.status, claim.context = like.status, like.context
                claim.stance, claim.speaker = like.stance, like.speaker
        words = relation.type, relation.type
        record.links.append(Link(len(record.claims), *ends, *words, subject, (), argument))
        record.claims.append(claim)


def _typed_end(
    marked: MarkedSentence, mention: Mention, named: dict[Span, Usage]
) -> tuple[Usage | None, tuple[Span, ...]]:
    """The thing, and where this sentence names it or refers to it."""
    usage = named.get((mention.start, mention.end)) or marked.unlabelled(mention)
    start, end = mention.start - marked.sentence.start, mention.end - marked.sentence.start
    if usage and 0 <= start < len(marked.text):
        return usage, ((start, end),)
    return usage, tuple((m.start, m.end) for m in marked.marks if usage in m.things)[:1]
