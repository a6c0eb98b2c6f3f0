"""What the ranker sees of the wording, beside what its probes read off the network's states."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from tripla.references import words as w
from tripla.references.arithmetic import INPUT_STEP, on_grid
from tripla.references.arrays import running, where
from tripla.references.candidates import LATER, NEAREST, WIDTH, Anaphors
from tripla.references.mentions import COMMON, DROPPED, GROUP, NAME, PERSONAL
from tripla.references.structure import Structure
from tripla.references.text import PRONOUN, VERB
from tripla.references.traits import FEMININE, PERSON, PLURAL, UNSAID
from tripla.tagging.crf import Floats, Ints

_RECENT = 60  # mentions, over which repeats are counted
_LOGS = np.log1p(np.arange(401), dtype=np.float32)
_KINDS = np.array([NAME, COMMON, PERSONAL, DROPPED, GROUP])[:, None]
_CLASSES = np.array([w.PER, w.ORG, w.LOC, w.COUNTRY, w.CLASS_BITS - 15])[:, None]
_OPENS = np.array([w.DEFINITE, w.DEMONSTRATIVE, w.INDEFINITE])[:, None]
_BOTH_SIDES = np.array([[-1], [1]])
_FEW = np.arange(3)[:, None]
_BESIDE = np.array([w.AND, w.COMMA, w.GENITIVE, w.QUOTE, w.OPENING, w.COPULA])[:, None]


@dataclass(slots=True)
class Features:
    """A row for each mention, each anaphor, and each filled place among the candidates."""

    mentions: Floats
    anaphors: Floats
    pairs: Floats
    rows: Ints  # each pair's anaphor
    columns: Ints
    antecedents: Ints


def _table(blocks: Sequence[np.ndarray]) -> Floats:
    """Each block is one column, or has a row for each of several."""
    blocks = [block if block.ndim == 2 else block[None] for block in blocks]
    return on_grid(np.concatenate(blocks, dtype=np.float32), INPUT_STEP).T


def _log(counts: Ints) -> Floats:
    return _LOGS.take(np.abs(counts), mode="clip")


def _repeats(structure: Structure) -> Ints:
    """How often each mention's thing came before: at all, lately, and as a subject."""
    size = structure.mentions.size
    places = np.arange(size)
    ordered = np.sort(structure.thing << 32 | places)
    order = ordered & 0xFFFFFFFF
    first = ordered.searchsorted(ordered >> 32 << 32)
    lately = np.maximum(ordered.searchsorted(ordered - _RECENT), first)
    subjects = running(structure.subject[order])
    counts = np.empty((3, size), np.intp)
    counts[:, order] = places - first, places - lately, subjects[:-1] - subjects[first]
    return counts


class _Context:
    """What surrounds each mention in its sentence."""

    def __init__(self, structure: Structure) -> None:
        m, text = structure.mentions, structure.mentions.text
        self.start, self.end = text.batch.starts[m.sentence], text.batch.ends[m.sentence]
        opening = np.maximum(np.minimum(m.first, text.phrase_first[m.first]), self.start)
        self.opening = np.where(m.kind == PERSONAL, m.first, opening)
        self.after = text.after[m.end - 1]
        self.verbs = running(text.parts == VERB)
        # A subject that may be saying something: before a clause, or beside a quotation.
        marks = text.marks.searchsorted([self.start, self.end])
        self.speaks = structure.before_clause | structure.subject & (marks[1] > marks[0])
        self.speaks &= ~structure.quoted
        self.sentence_number = m.sentence - text.openings[m.document]
        self.subjects = running(structure.subject & (m.kind != GROUP))
        breaks = [b.start - a.end > 1 for a, b in pairwise(text.sentences)]
        # What stands before each mention. Their differences say how far apart two are.
        self.counts = np.array(
            [
                *(m.sentence, running(np.array(breaks, bool))[m.sentence], m.head),
                *(self.subjects[1:], self.verbs[m.head], text.marks.searchsorted(m.head)),
                where(text.codes & w.COMMA).searchsorted(m.head),
            ]
        )


def _mentions(structure: Structure, traits: Floats, context: _Context) -> Floats:
    m, text = structure.mentions, structure.mentions.text
    codes, verbs, start = text.codes, context.verbs, context.start
    first_subject = (
        context.subjects[m.leader] == context.subjects[m.sentence.searchsorted(m.sentence)]
    )
    opened, closed = where(codes & w.OPENING), where(codes & w.CLOSING)
    places = np.array([m.head, start])
    depth = opened.searchsorted(places) - closed.searchsorted(places)
    topical = structure.thing == structure.topic[m.document]
    return _table(
        [
            *(traits.T[:UNSAID], m.kind == _KINDS, structure.classes & _CLASSES != 0),
            codes[context.opening] & _OPENS != 0,
            codes[text.before[context.opening]] & _BESIDE != 0,
            codes[context.after] & _BESIDE != 0,
            *(structure.subject, structure.in_subject, structure.subject & first_subject),
            *(context.speaks, structure.equals >= 0, m.possessive, m.dependent),
            *(structure.quoted, depth[0] > depth[1], context.sentence_number == 0),
            *(m.title >= 0, m.end - m.first > 1, m.kind[m.leader] == NAME),
            *(topical, topical & structure.defined[m.document], verbs[context.end] == verbs[start]),
            _log(np.array([context.opening - start, verbs[m.head] - verbs[start]])) / 2,
            _log(_repeats(structure)),
        ]
    )


def _anaphors(
    structure: Structure, traits: Floats, anaphors: Anaphors, context: _Context
) -> Floats:
    m, text, own = structure.mentions, structure.mentions.text, anaphors.mentions
    start, wants = context.start[own], m.wants[own].T
    since = np.maximum(text.batch.starts[text.openings[m.document[own]]], start - 100)
    talk = where(text.codes & w.SPEAKER).searchsorted([since, start, context.end[own]])
    # A verb that seems to lack a subject may have one beside it.
    beside = np.minimum(own + _BOTH_SIDES, m.size - 1)
    near = (m.sentence[beside] == m.sentence[own]) & (np.abs(m.head[beside] - m.head[own]) <= 4)
    return _table(
        [
            *(wants > 0, wants < 0, m.reflexive[own], anaphors.same_noun >= 0, anaphors.specific),
            *(anaphors.classes & _CLASSES != 0, text.has(w.COPULA, structure.verb[own])),
            (traits[beside, 0] + 1) * (near & (beside != own)) / 2,
            *(
                text.parts[text.before[m.head[own]]] == PRONOUN,
                traits[own, UNSAID] * (m.kind[own] == DROPPED),
            ),
            _log(talk[1:] - talk[:-1]) / 2,
            np.minimum(_log(context.sentence_number[own]), 2) / 2,
        ]
    )


def describe(
    structure: Structure, traits: Floats, anaphors: Anaphors, candidates: Ints
) -> Features:
    m, text, context = structure.mentions, structure.mentions.text, _Context(structure)
    rows, columns = (candidates >= 0).nonzero()
    own, other = anaphors.mentions[rows], candidates[rows, columns]
    wants, thing, governor = m.wants[own].T, structure.thing[other], structure.governor[own]
    agreement = wants * traits[other, PLURAL : PERSON + 1].T
    apart = context.counts.take(own, 1) - context.counts.take(other, 1)
    # The same word: as the head, after it, and as the verb.
    words = text.keys[np.array([m.head, context.after, structure.verb])]
    own_words = words.take(own, 1)
    # The other places of the row that hold the same thing.
    again = np.where(candidates >= 0, structure.thing[candidates], -1)[rows] == thing[:, None]
    same_noun, leader = anaphors.same_noun[rows], m.leader[other]
    quoted, other_quoted, speaks = (
        structure.quoted[own],
        structure.quoted[other],
        context.speaks[other],
    )
    gap = context.opening[own] - m.end[other]
    pairs = [
        *(_log(apart) / 2, apart[0] == _FEW, apart[-2] == 0, agreement, agreement.min(0)),
        *(columns == 0, _log(np.minimum(columns, NEAREST)), columns >= WIDTH - LATER),
        *(
            again.argmax(1) < columns,
            _log(again.sum(1) - 1),
            gap == 1,
        ),
        (wants == m.wants[other].T).all(0) & (m.kind[own] == m.kind[other]),
        *(governor == leader, structure.outer_governor[own] == leader),
        (governor == structure.governor[other]) & (governor >= 0),
        structure.governor[other] == own,
        structure.subject[own] == structure.subject[other],
        *(
            quoted > other_quoted,
            quoted < other_quoted,
            quoted & speaks,
            context.speaks[own] & speaks,
        ),
        text.has(w.AND, context.after[other]) & (apart[2] > 0) & (gap <= 2),
        traits[own, FEMININE] * traits[other, FEMININE] * (anaphors.classes[rows] == w.PER),
        (own_words == words.take(other, 1)) & (own_words > 0),
        (same_noun >= 0) & (structure.thing[same_noun] == thing),
        structure.classes[other] & anaphors.classes[rows] != 0,
    ]
    mentions = _mentions(structure, traits, context)
    asking = np.concatenate(
        [mentions[anaphors.mentions], _anaphors(structure, traits, anaphors, context)], 1
    )
    return Features(mentions, asking, _table(pairs), rows, columns, other)
