"""Which mentions refer to another, and the few that each may refer to."""

from dataclasses import dataclass

import numpy as np

from tripla.references import words as w
from tripla.references.mentions import COMMON, DROPPED, GROUP, NAME, PERSONAL, Mentions
from tripla.references.structure import Structure
from tripla.references.text import NOUN, Bools, latest
from tripla.references.traits import FEMININE, PERSON, PLURAL, UNSAID
from tripla.references.words import Longs
from tripla.tagging.crf import Floats, Ints

# A row of candidates: the nearest that agree, subjects before those, the document's topic,
# the last mention with a description's noun, and names later in the sentence.
NEAREST, SUBJECTS, LATER = 11, 3, 2
TOPIC, SAME_NOUN = NEAREST + SUBJECTS, NEAREST + SUBJECTS + 1
WIDTH = SAME_NOUN + 1 + LATER
_CLASH = 0.9  # a trait so far on the wrong side rules a mention out
_LONGEST_DESCRIPTION = 5
_REACH = 30  # sentences


@dataclass(slots=True)
class Anaphors:
    """Mentions that look for an antecedent, in reading order."""

    mentions: Ints
    described: Bools
    classes: Longs  # that a description fits
    specific: Bools  # whether its noun, like "company", is nearly always said of a name
    same_noun: Ints  # the last mention that a description's noun was used of, or -1


def find_anaphors(structure: Structure, traits: Floats) -> Anaphors:
    m, text = structure.mentions, structure.mentions.text
    nouns = np.flatnonzero((m.kind == COMMON) & (structure.equals < 0))
    first, end = m.first[nouns], m.end[nouns]
    # An article fused with a preposition stands before the phrase.
    fused = text.beside(first, -1) if text.lexicon.table.head_first else first
    definite = w.DEFINITE | w.DEMONSTRATIVE
    fits = text.has(definite, first) | (text.has(definite, fused) & (first == m.head[nouns]))
    fits &= (end - first <= _LONGEST_DESCRIPTION) & (traits[nouns, PLURAL] < 0)
    fits &= ~text.has(w.GENITIVE, text.beside(end - 1, 1))
    # "The film company" may be Acme; "the Leeds company" or "the other company" is another.
    marked = text.codes & (w.CONTRASTING | w.MARK | w.SPEAKER) != 0
    marked |= (w.pronouns_of(text.codes) > 0) & (text.codes & w.PROCLITIC == 0)
    others = text.running(marked | text.in_entity)
    nouns = nouns[fits & (others[end] == others[first])]

    same_noun = _same_noun(structure, nouns)
    # The tagger may give an apposition to the wrong noun: "an author of the report, Ann Moss".
    personal = structure.classes[structure.thing[same_noun]] == w.PER
    same_noun[personal & (traits[nouns, PERSON] < -0.5)] = -1
    classes = w.classes_of(text.codes[m.head[nouns]])
    wanted = (classes > 0) | ((same_noun >= 0) & (m.kind[structure.thing[same_noun]] != COMMON))
    chosen = (m.kind == PERSONAL) & ~(structure.subject & text.has(w.WEATHER, structure.verb))
    unsaid = np.flatnonzero((m.kind == DROPPED) & (traits[:, UNSAID] > 0))
    chosen[unsaid[~_beside_speaker(m, unsaid)]] = True
    chosen[nouns[wanted]] = True
    every_class, every_noun = np.zeros(m.size, np.int64), np.full(m.size, -1)
    every_class[nouns], every_noun[nouns] = classes, same_noun
    found = np.flatnonzero(chosen)
    classes = every_class[found]
    specific = (classes > w.PER) & ~np.isin(
        w.keys_of(text.codes[m.head[found]]), text.lexicon.vague
    )
    return Anaphors(found, m.kind[found] == COMMON, classes, specific, every_noun[found])


def _beside_speaker(mentions: Mentions, verbs: Ints) -> Bools:
    """In several tenses "I" and "you" have the third person's form. A quotation counts apart."""
    text, tokens = mentions.text, mentions.head[verbs]
    cuts = np.union1d(text.marks, np.append(0, text.batch.ends))
    after = cuts.searchsorted(tokens, "right")
    speakers = np.flatnonzero(text.codes & w.SPEAKER)
    beside: Bools = speakers.searchsorted(cuts[after]) > speakers.searchsorted(cuts[after - 1])
    return beside


def _same_noun(structure: Structure, nouns: Ints) -> Ints:
    """The noun may be said of a name ("Acme, a bank"), stand before it, or be part of it."""
    m, text = structure.mentions, structure.mentions.text
    asked = structure.keys(m.head[nouns], nouns)
    long = (m.kind == NAME) & (m.end - m.first > 1) & (structure.classes != w.PER)
    # "The Moss Seaway" is a seaway, but "Moss Side" is no side.
    described = text.has(w.CLASS_BITS, m.first) | text.has(w.CLASS_BITS, m.end - 1)
    definite = text.has(w.DEFINITE, text.beside(m.first, -1)) | text.has(w.DEFINITE, m.first)
    long &= described | definite | (structure.classes & (w.ORG | w.EVENT) != 0)
    found = np.full(len(nouns), -1)
    for wanted, tokens in (
        (long, m.first),
        (long, m.end - 1),
        (m.title >= 0, m.title),
        (structure.equals >= 0, m.head),
    ):
        own = np.flatnonzero(wanted)
        found = np.maximum(found, latest(structure.keys(tokens[own], own), own, asked, nouns))
    # "The city of Leeds" describes the name that follows.
    own = np.flatnonzero((m.kind[:-1] == COMMON) & (m.classes[1:] == w.LOC))
    own = own[text.has(w.GENITIVE, m.end[own]) & (m.first[own + 1] == m.end[own] + 1)]
    own = own[text.has(w.LOC, m.head[own]) & (text.parts[m.head[own]] == NOUN)]
    following = latest(structure.keys(m.head[own], own), own + 1, asked, nouns)
    return np.where(following > found, following, found)


def find_candidates(structure: Structure, traits: Floats, anaphors: Anaphors) -> Ints:
    """(anaphors, WIDTH) mentions, with -1 in the empty places."""
    m, text = structure.mentions, structure.mentions.text
    rows = np.full((len(anaphors.mentions), WIDTH), -1)
    referring = np.zeros(m.size, bool)
    referring[anaphors.mentions] = True
    possible = (referring | (m.kind != DROPPED)) & ~m.reflexive & ~text.has(w.NEGATIVE, m.first)
    named = (m.kind == NAME) & possible
    leads = named | ((m.kind == GROUP) & named[m.leader])

    wants = m.wants[anaphors.mentions]
    needs = ((wants + 1) * (1, 3, 9)).sum(1).astype(np.int64)
    needs = np.where(anaphors.described, 27 + anaphors.classes, needs)
    for need in np.unique(needs).tolist():
        places = np.flatnonzero(needs == need)
        own = anaphors.mentions[places]
        if anaphors.described[places[0]]:
            classes = anaphors.classes[places[0]]
            fits = named & ((structure.classes & classes != 0) | (structure.classes == 0))
            fits &= classes > 0
            fits |= (m.kind == COMMON) & text.has(classes, m.head) & possible
        else:
            fits = possible & _agreeing(structure, traits, wants[places[0]])
        rows[places, :NEAREST] = nearest = _before(fits, own, NEAREST)
        farthest = nearest[:, -1].clip(0)
        rows[places, NEAREST:TOPIC] = _before(fits & structure.subject, farthest, SUBJECTS)
        topic = structure.topic[m.document[own]]
        rows[places, TOPIC] = np.where(fits[topic] & (topic < own), topic, -1)
        if not anaphors.described[places[0]]:
            pool = np.append(np.flatnonzero(fits & leads), [-1] * LATER)
            later = pool[pool[:-LATER].searchsorted(own, "right")[:, None] + np.arange(LATER)]
            rows[places, -LATER:] = np.where(m.sentence[later] == m.sentence[own, None], later, -1)
    rows[:, SAME_NOUN] = anaphors.same_noun
    for column in (SAME_NOUN, TOPIC):
        rows[(rows[:, :column] == rows[:, column, None]).any(1), column] = -1
    own = anaphors.mentions[:, None]
    rows[(m.document[rows] != m.document[own]) | (m.sentence[own] - m.sentence[rows] > _REACH)] = -1
    # "Ann saw her" is not about Ann.
    bound = (m.kind[own] == PERSONAL) & ~(m.possessive | m.reflexive | structure.in_subject)[own]
    bound &= (np.abs(m.head[own] - structure.verb[own]) <= 1) & (structure.governor[own] >= 0)
    rows[bound & (structure.thing[rows] == structure.thing[structure.governor[own]])] = -1
    # Nothing stands for a phrase that holds it, as in "examples of their work".
    pronoun = (m.kind[own] == PERSONAL) & text.has(w.GENITIVE, text.beside(m.head[own], -1))
    rows[pronoun & (m.kind[rows] == COMMON) & (m.end[rows] + 1 == m.head[own])] = -1
    rows[(m.first[rows] <= m.head[own]) & (m.end[rows] > m.head[own])] = -1
    return rows


def _agreeing(structure: Structure, traits: Floats, wants: Floats) -> Bools:
    m = structure.mentions
    plural, feminine, person = wants.tolist()
    named = m.kind == NAME
    # Where nouns have a gender, articles and endings show it. Elsewhere a name's is a guess.
    clash = _CLASH if m.text.lexicon.table.gendered_nouns else np.where(named, 2, _CLASH)
    fits: Bools = traits[:, FEMININE] * feminine > -clash
    # A company or a country may be "they".
    collective = (traits[:, PERSON + 1] > -0.5) | (structure.classes & (w.ORG | w.COUNTRY) != 0)
    collective &= plural > 0 and not m.text.lexicon.table.gendered_nouns
    fits &= (traits[:, PLURAL] * plural > -_CLASH) | collective
    fits &= (traits[:, PERSON] * person > -_CLASH) | (named & (m.classes <= w.PER) & (person > 0))
    return fits


def _before(wanted: Bools, mentions: Ints, count: int) -> Ints:
    """The last `count` wanted mentions before each of these, nearest first."""
    pool = np.append([-1] * count, np.flatnonzero(wanted))
    found: Ints = pool[pool.searchsorted(mentions)[:, None] - 1 - np.arange(count)]
    return found
