"""Relating the entities of plain text: which pairs are worth asking about, and their rows."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from tripla.classic.gaps import Gap, Unit, gap_between, lead_in, tagged_units
from tripla.classic.phrases import letters_of
from tripla.classic.relate import Method
from tripla.corpora.entity_types import IBERLEF_LABELS
from tripla.corpora.pairs import Pair
from tripla.document import Entity, Fact, Phrase, Sentence, standard_label

_TASK_LABELS = {ours: theirs for theirs, ours in IBERLEF_LABELS.items()}
# In the letters of `phrases`: a bracket, or a few verbless words that end in a preposition.
_SHORT_LINK = re.compile(r"\(|[,(]?t?[dNjr]{0,4}(?:pd?[Nj]{1,3})?pd?[Nj]?'?")


def relate_sentences(
    method: Method, sentences: Sequence[Sentence], first_id: int = 1
) -> Iterator[Pair]:
    """A row for each related pair. Sentences are numbered from `first_id`."""
    numbered = [(n, s) for n, s in enumerate(sentences, first_id) if len(_named(s)) > 1]
    tagged = tagged_units([sentence.text for _, sentence in numbered])
    for (number, sentence), units in zip(numbered, tagged, strict=True):
        count = 0
        for first, second, fact in _pairs(sentence, units):
            gap = _gap(sentence, units, first, second)
            if fact and fact.relation.spans:  # an aside before the verb is about something else
                start = fact.relation.spans[0][0] - sentence.start
                gap.words = [word for word in gap.words if word.start >= start]
            if places := gap.with_negation(method.choose(gap)):
                count += 1
                notes = _notes(fact, any(map(gap.negates, places))) if fact else ()
                relation = " ".join([gap.text_of(places), *(f"[{note}]" for note in notes)])
                labels = [_TASK_LABELS.get(e.label, e.label) for e in (first, second)]
                row = (sentence.text, first.text, labels[0], relation, second.text, labels[1])
                yield Pair(str(number), str(count), *row)


def _named(sentence: Sentence) -> list[Entity]:
    return [e for e in sentence.entities if standard_label(e.label) not in ("TIME", "VALUE")]


def _gap(sentence: Sentence, units: list[Unit], first: Entity, second: Entity) -> Gap:
    a, b = ((e.start - sentence.start, e.end - sentence.start) for e in (first, second))
    return gap_between(units, a, b, first.label, second.label)


def _pairs(sentence: Sentence, units: list[Unit]) -> list[tuple[Entity, Entity, Fact | None]]:
    """Neighbours with a short link, and a fact's subject with an entity of each argument."""
    entities = _named(sentence)
    pairs: list[tuple[Entity, Entity, Fact | None]] = []
    for left, right in pairwise(entities):
        letters = letters_of(_gap(sentence, units, left, right))
        if _SHORT_LINK.fullmatch(letters):
            pairs.append((left, right, None))
        elif letters in (",", "") and right.label == "PER" != left.label:
            title = lead_in([unit for unit in units if unit.end <= left.start - sentence.start])
            if title and title[0].upos == "NOUN":  # o presidente da Embrapa, Ana Lima
                pairs.append((right, left, None))
    for fact in sentence.facts:
        for subject in _subject(entities, fact, sentence.start, units):
            objects = (e for argument in fact.arguments for e in _within(entities, argument)[:1])
            pairs += [(subject, other, fact) for other in objects if other.start >= subject.end]
    unique = {(pair[0].start, pair[1].start): pair for pair in pairs}
    return [unique[key] for key in sorted(unique)]


def _subject(entities: list[Entity], fact: Fact, offset: int, units: list[Unit]) -> list[Entity]:
    """The entity that the subject is, if any: in "o filho de Ana" it is not Ana."""
    found = _within(entities, fact.subject)[:1]
    if not found or not fact.subject:
        return []
    start, end = fact.subject.spans[0][0] - offset, found[0].start - offset
    return [] if any(u.upos == "ADP" and start <= u.start < end for u in units) else found


def _within(entities: list[Entity], phrase: Phrase | None) -> list[Entity]:
    spans = phrase.spans if phrase else []
    return [e for e in entities if any(start < e.end and end > e.start for start, end in spans)]


def _notes(fact: Fact, shows_negation: bool) -> Iterator[str]:
    """What the words alone would hide, as in `comprou [attributed: Reuters disse]`."""
    if fact.negated and not shows_negation:
        yield "negated"
    if fact.status != "asserted":
        yield f"{fact.status}: {fact.context.text}" if fact.context else fact.status
