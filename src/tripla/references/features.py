"""What the ranker sees. No feature names a word, so that one language can learn from another."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tripla.references import words as w
from tripla.references.arithmetic import INPUT_STEP, on_grid
from tripla.references.candidates import LATER, NEAREST, TOPIC, WIDTH, Anaphors
from tripla.references.mentions import COMMON, DROPPED, GROUP, NAME, PERSONAL
from tripla.references.structure import Structure
from tripla.references.text import PREPOSITION, VERB
from tripla.references.traits import PERSON, PLURAL, SYNTAX, UNSAID
from tripla.tagging.crf import Floats, Ints

_RECENT = 60  # mentions, over which repeats are counted


@dataclass(slots=True)
class Features:
    """A row for each mention, each anaphor, and each filled place among the candidates."""

    mentions: Floats
    anaphors: Floats
    pairs: Floats
    rows: Ints  # each pair's anaphor
    columns: Ints
    antecedents: Ints


def _table(columns: Sequence[np.ndarray]) -> Floats:
    return on_grid(np.array(columns, dtype=np.float32), INPUT_STEP).T


def _log(counts: Ints) -> Floats:
    logs: Floats = np.log1p(np.abs(counts).clip(max=400), dtype=np.float32)
    return logs


class _Context:
    """What surrounds each mention in its sentence."""

    def __init__(self, structure: Structure) -> None:
        m, text = structure.mentions, structure.mentions.text
        codes = text.codes
        start, end = text.batch.starts[m.sentence], text.batch.ends[m.sentence]
        self.opening = np.maximum(np.minimum(m.first, text.phrase_first[m.first]), start)
        self.opening = np.where(m.kind == PERSONAL, m.first, self.opening)
        self.before, self.after = text.beside(self.opening, -1), text.beside(m.end - 1, 1)
        self.position = self.opening - start
        self.verbs = text.running(text.parts == VERB)
        self.commas = text.running(codes & w.COMMA != 0)
        self.verbs_before = self.verbs[m.head] - self.verbs[start]
        self.quoted = text.quoted(m.head)
        depth = text.running(codes & w.OPENING != 0) - text.running(codes & w.CLOSING != 0)
        self.bracketed = depth[m.head] > depth[start]
        speakers = text.running(codes & w.SPEAKER != 0)
        self.talk = speakers[end] > speakers[start]
        opening = text.batch.starts[text.openings[m.document]]
        since = np.maximum(opening, start - 100)
        self.talk_before = speakers[start] - speakers[since]
        self.sentence_number = m.sentence - text.openings[m.document]
        self.subjects = text.running(structure.subject & (m.kind != GROUP))
        own_first = m.sentence.searchsorted(m.sentence)
        self.first_subject = structure.subject & (
            self.subjects[m.leader] == self.subjects[own_first]
        )
        self.verbless = self.verbs[end] == self.verbs[start]

    def shared(self, structure: Structure, traits: Floats) -> list[np.ndarray]:
        """The columns that an anaphor has too."""
        m, text = structure.mentions, structure.mentions.text
        return [
            *traits[:, : len(SYNTAX)].T,
            *(structure.subject, structure.in_subject, self.first_subject, m.possessive),
            *(self.quoted, self.bracketed, self.talk, self.sentence_number == 0),
            *(self.position == 0, _log(self.position) / 2, self.verbs_before.clip(max=3) / 2),
            text.has(w.AND, self.before),
            text.has(w.COMMA, self.before),
            text.parts[self.before] == PREPOSITION,
            text.parts[self.before] == VERB,
            text.has(w.COMMA, self.after),
            text.has(w.AND, self.after),
            text.has(w.COPULA, self.after),
            text.parts[self.after] == PREPOSITION,
        ]


def _repeats(structure: Structure) -> tuple[Ints, Ints, Ints]:
    """How often each mention's thing came before: at all, lately, and as a subject."""
    size = structure.mentions.size
    ordered = np.sort(structure.thing << 32 | np.arange(size))
    order, places = ordered & 0xFFFFFFFF, np.arange(size)
    first = ordered.searchsorted(ordered >> 32 << 32)
    lately = np.maximum(ordered.searchsorted(ordered - _RECENT), first)
    subjects = np.append(0, np.cumsum(structure.subject[order]))
    counts = np.empty((3, size), np.intp)
    counts[:, order] = places - first, places - lately, subjects[places] - subjects[first]
    return counts[0], counts[1], counts[2]


def describe(
    structure: Structure, traits: Floats, anaphors: Anaphors, candidates: Ints, sorts: Floats
) -> Features:
    m, text, context = structure.mentions, structure.mentions.text, _Context(structure)
    shared = context.shared(structure, traits)
    own, described = anaphors.mentions, anaphors.described
    is_description = np.zeros(m.size, bool)
    is_description[own[described]] = True
    classes, named = structure.classes, m.kind == NAME
    mentions = [
        *shared,
        *traits[:, PLURAL:UNSAID].T,
        *(named, m.kind == COMMON, (m.kind == PERSONAL) | (m.kind == DROPPED), m.kind == GROUP),
        *(is_description, structure.equals >= 0, m.dependent, m.title >= 0, context.verbless),
        *(classes == w.PER, classes == w.ORG, classes & (w.LOC | w.COUNTRY) != 0),
        named & (m.end - m.first > 1),
        (m.kind == GROUP) & named[m.leader],
        topical := structure.thing == structure.topic[m.document],
        topical & structure.defined[m.document],
        text.has(w.DEFINITE | w.DEMONSTRATIVE, context.opening),
        text.has(w.INDEFINITE, context.opening),
        text.has(w.GENITIVE, context.before),
        text.has(w.GENITIVE, context.after),
        text.has(w.OPENING, context.after),
        *map(_log, _repeats(structure)),
    ]
    wants = m.wants[own]
    asking = [
        *(column[own] for column in shared),
        *(wants[:, 0] > 0, wants[:, 0] < 0, wants[:, 1] != 0, wants[:, 2] > 0, wants[:, 2] < 0),
        *(m.kind[own] == DROPPED, m.reflexive[own], described, anaphors.same_noun >= 0),
        *(anaphors.classes & bits != 0 for bits in (w.PER, w.ORG, w.LOC, w.COUNTRY)),
        anaphors.specific,
        described & text.has(w.DEMONSTRATIVE, m.first[own]),
        described & (m.end[own] - m.first[own] > 2),
        _log(context.talk_before[own]) / 2,
        *(*sorts.T, structure.before_clause[own], text.has(w.COPULA, structure.verb[own])),
        _log(context.sentence_number[own]).clip(max=2) / 2,
    ]
    rows, columns = np.nonzero(candidates >= 0)
    pairs = _pairs(structure, traits, anaphors, context, candidates, rows, columns)
    likely = (sorts[rows] + 1) * (traits[candidates[rows, columns], PERSON:UNSAID] + 1) / 4
    unlikely = (1 - sorts[rows, 0]) * (1 - traits[candidates[rows, columns], PERSON]) / 4
    pairs += [*likely.T * 2, np.log(likely[:, 0] + unlikely + 0.05)]
    return Features(
        _table(mentions), _table(asking), _table(pairs), rows, columns, candidates[rows, columns]
    )


def _pairs(
    structure: Structure,
    traits: Floats,
    anaphors: Anaphors,
    context: _Context,
    candidates: Ints,
    rows: Ints,
    columns: Ints,
) -> list[np.ndarray]:
    m, text = structure.mentions, structure.mentions.text
    own, other = anaphors.mentions[rows], candidates[rows, columns]
    head, other_head = m.head[own], m.head[other]
    sentences, thing = m.sentence[own] - m.sentence[other], structure.thing[other]
    agreement = m.wants[own] * traits[other, PLURAL : PERSON + 1]

    # The places of one row that hold the same thing.
    things = np.where(candidates >= 0, structure.thing[candidates], -1).astype(np.int32).T.copy()
    nearer, farther = np.zeros((2, *things.shape), np.int8)
    for step in range(1, TOPIC):
        same = things[step:TOPIC] == things[: TOPIC - step]
        nearer[step:TOPIC] += same
        farther[: TOPIC - step] += same
    keys, same_noun = w.keys_of(text.codes), anaphors.same_noun[rows]
    verbs = keys[structure.verb]
    form = (m.wants * (1, 3, 9)).sum(1)
    pronoun = (m.kind == PERSONAL) | (m.kind == DROPPED)
    described = anaphors.described[rows]
    return [
        *(sentences == 0, sentences == 1, sentences == 2, _log(sentences)),
        _log(head - other_head) / 2,
        _log(context.subjects[own] - context.subjects[other + 1]),
        _log(context.verbs[head] - context.verbs[other_head]),
        _log(context.commas[head] - context.commas[other_head]),
        context.opening[own] - m.end[other] == 1,
        *(columns == 0, _log(columns.clip(max=NEAREST)), columns >= WIDTH - LATER),
        *agreement.T,
        agreement.min(1),
        pronoun[other] & (form[own] == form[other]) & ~described,
        structure.governor[own] == m.leader[other],
        structure.outer_governor[own] == m.leader[other],
        (structure.governor[own] == structure.governor[other]) & (structure.governor[own] >= 0),
        structure.governor[other] == own,
        structure.subject[own] == structure.subject[other],
        context.quoted[own] != context.quoted[other],
        (keys[context.after[own]] == keys[context.after[other]]) & (context.after[own] >= 0),
        (verbs[own] == verbs[other]) & (structure.verb[own] >= 0),
        nearer[columns, rows] > 0,
        _log(farther[columns, rows]),
        (same_noun >= 0) & (structure.thing[same_noun] == thing),
        described & (keys[head] == keys[other_head]),
        fits := structure.classes[other] & anaphors.classes[rows] != 0,
        fits & anaphors.specific[rows],
    ]
