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
# Columns, so that one comparison gives a row for each value.
_KINDS = np.array([NAME, COMMON, PERSONAL, DROPPED, GROUP])[:, None]
_MAIN_CLASSES = (w.PER, w.ORG, w.LOC, w.COUNTRY)
_CLASSES = np.array([*_MAIN_CLASSES, w.CLASS_BITS - sum(_MAIN_CLASSES)])[:, None]
_OPENS = np.array([w.DEFINITE, w.DEMONSTRATIVE, w.INDEFINITE])[:, None]
_BESIDE = np.array([w.AND, w.COMMA, w.GENITIVE, w.QUOTE, w.OPENING, w.COPULA])[:, None]
_BOTH_SIDES, _FEW = np.array([[-1], [1]]), np.arange(3)[:, None]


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
        # Before each: sentences, paragraphs, tokens, subjects, verbs, quotation marks, commas.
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
    first_of_sentence = m.sentence.searchsorted(m.sentence)
    first_subject = context.subjects[m.leader] == context.subjects[first_of_sentence]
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
    opening = text.openings[m.document[own]]
    first_token = text.batch.starts[opening]
    since = np.maximum(first_token, start - 100)
    talk = where(text.codes & w.SPEAKER).searchsorted([since, start, context.end[own]])
    # A verb that seems to lack a subject may have one beside it.
    beside = np.minimum(np.maximum(own + _BOTH_SIDES, 0), m.size - 1)
    near = (m.sentence[beside] == m.sentence[own]) & (np.abs(m.head[beside] - m.head[own]) <= 4)
    return _table(
        [
            *(wants > 0, wants < 0, m.reflexive[own], anaphors.same_noun >= 0, anaphors.specific),
            *(anaphors.classes & _CLASSES != 0, text.has(w.COPULA, structure.verb[own])),
            (traits[beside, 0] + 1) * (near & (beside != own)) / 2,
            text.parts[text.before[m.head[own]]] == PRONOUN,
            traits[own, UNSAID] * (m.kind[own] == DROPPED),
            _log(talk[1:] - talk[:-1]) / 2,
            np.minimum(_log(context.sentence_number[own]), 2) / 2,
        ]
    )


def _pairs(
    structure: Structure, traits: Floats, anaphors: Anaphors, context: _Context, candidates: Ints
) -> Floats:
    m, text = structure.mentions, structure.mentions.text
    rows, columns = (candidates >= 0).nonzero()
    own, other = anaphors.mentions[rows], candidates[rows, columns]
    wants, thing, governor = m.wants[own].T, structure.thing[other], structure.governor[own]
    same_noun, classes, leader = anaphors.same_noun[rows], anaphors.classes[rows], m.leader[other]
    agreement = wants * traits[other, PLURAL : PERSON + 1].T
    apart = context.counts.take(own, 1) - context.counts.take(other, 1)
    sentences, _, tokens, _, _, marks, _ = apart
    gap = context.opening[own] - m.end[other]
    # The same word: as the head, after it, and as the verb.
    words = text.keys[np.array([m.head, context.after, structure.verb])]
    own_words = words.take(own, 1)
    # The places of the row that hold the same thing.
    again = np.where(candidates >= 0, structure.thing[candidates], -1)[rows] == thing[:, None]
    quoted, other_quoted = structure.quoted[own], structure.quoted[other]
    speaks = context.speaks[other]
    return _table(
        [
            *(_log(apart) / 2, sentences == _FEW, marks == 0, agreement, agreement.min(0)),
            *(columns == 0, _log(np.minimum(columns, NEAREST)), columns >= WIDTH - LATER),
            *(again.argmax(1) < columns, _log(again.sum(1) - 1), gap == 1),
            (wants == m.wants[other].T).all(0) & (m.kind[own] == m.kind[other]),
            *(governor == leader, structure.outer_governor[own] == leader),
            (governor == structure.governor[other]) & (governor >= 0),
            structure.governor[other] == own,
            structure.subject[own] == structure.subject[other],
            *(quoted > other_quoted, quoted < other_quoted),
            *(quoted & speaks, context.speaks[own] & speaks),
            text.has(w.AND, context.after[other]) & (tokens > 0) & (gap <= 2),
            traits[own, FEMININE] * traits[other, FEMININE] * (classes == w.PER),
            (own_words == words.take(other, 1)) & (own_words > 0),
            (same_noun >= 0) & (structure.thing[same_noun] == thing),
            structure.classes[other] & classes != 0,
        ]
    )


def describe(
    structure: Structure, traits: Floats, anaphors: Anaphors, candidates: Ints
) -> Features:
    context, (rows, columns) = _Context(structure), (candidates >= 0).nonzero()
    mentions = _mentions(structure, traits, context)
    asking = mentions[anaphors.mentions], _anaphors(structure, traits, anaphors, context)
    pairs = _pairs(structure, traits, anaphors, context, candidates)
    antecedents = candidates[rows, columns]
    return Features(mentions, np.concatenate(asking, 1), pairs, rows, columns, antecedents)
