"""Which mentions refer to another, and the few that each may refer to."""

from dataclasses import dataclass

import numpy as np

from tripla.references import words as w
from tripla.references.arrays import Bools, Longs, ending_on, latest, where
from tripla.references.mentions import COMMON, DROPPED, NAME, PERSONAL, Mentions
from tripla.references.structure import Structure
from tripla.references.text import NOUN
from tripla.references.traits import PERSON, PLURAL, UNSAID
from tripla.tagging.crf import Floats, Ints

# A row of candidates: the nearest that agree, subjects before those, the document's topic,
# the last mention with a description's noun, and names later in the sentence.
NEAREST, SUBJECTS, LATER = 11, 3, 2
TOPIC, SAME_NOUN = NEAREST + SUBJECTS, NEAREST + SUBJECTS + 1
WIDTH = SAME_NOUN + 1 + LATER
_CLASH = 0.9  # a trait so far on the wrong side rules a mention out
_LONGEST_DESCRIPTION = 5
_REACH = 30  # sentences
_STEPS = np.arange(NEAREST)
# Above the classes, a bit for each trait that a pronoun may want, and for its opposite.
_WANTED = 1 << len(w.CLASSES) + np.arange(6)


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
    nouns = where((m.kind == COMMON) & (structure.equals < 0))
    first, end = m.first[nouns], m.end[nouns]
    # An article fused with a preposition stands before the phrase.
    fused = text.before[first] if text.lexicon.table.head_first else first
    definite = w.DEFINITE | w.DEMONSTRATIVE
    fits = text.has(definite, first) | (text.has(definite, fused) & (first == m.head[nouns]))
    fits &= (end - first <= _LONGEST_DESCRIPTION) & (traits[nouns, PLURAL] < 0)
    # "The mayor of Leeds" and "the film 'Jaws'" say themselves which is meant.
    after = text.after[end - 1]
    fits &= ~text.in_entity[np.where(text.has(w.QUOTE, after), text.after[after], after)]
    nouns = nouns[fits & ~text.has(w.GENITIVE, after)]
    # In "it is raining" the fact's verb may be either of the two.
    said = np.where(text.has(w.COPULA, structure.verb), text.after[structure.verb], structure.verb)
    chosen = (m.kind == PERSONAL) & ~(structure.subject & text.has(w.WEATHER, said))
    classes, same_noun = np.zeros(m.size, np.int64), np.full(m.size, -1)
    if len(nouns):
        # "The film company" may be Acme; "the Leeds company" or "the other company" is another.
        marked = text.codes & (w.CONTRASTING | w.MARK | w.SPEAKER) != 0
        marked |= (text.codes & w.ANY_PRONOUN != 0) & (text.codes & w.PROCLITIC == 0)
        others = where(marked | text.in_entity)
        nouns = nouns[others.searchsorted(m.end[nouns]) == others.searchsorted(m.first[nouns])]
        same = _same_noun(structure, nouns)
        # The tagger may give an apposition to the wrong noun: "an author of the report, Ann Moss".
        personal = structure.classes[structure.thing[same]] == w.PER
        same[personal & (traits[nouns, PERSON] < -0.5)] = -1
        classes[nouns], same_noun[nouns] = w.classes_of(text.codes[m.head[nouns]]), same
        said_of_name = (same >= 0) & (m.kind[structure.thing[same]] != COMMON)
        chosen[nouns] = (classes[nouns] > 0) | said_of_name
    if len(unsaid := where((m.kind == DROPPED) & (traits[:, UNSAID] > 0))):
        chosen[unsaid[~_beside_speaker(m, unsaid)]] = True
    found = where(chosen)
    specific = (classes[found] > w.PER) & ~text.has(w.VAGUE, m.head[found])
    return Anaphors(found, m.kind[found] == COMMON, classes[found], specific, same_noun[found])


def _beside_speaker(mentions: Mentions, verbs: Ints) -> Bools:
    """In several tenses "I" and "you" have the third person's form. A quotation counts apart."""
    text, tokens = mentions.text, mentions.head[verbs]
    cuts = np.sort(np.concatenate([[0], text.marks, text.batch.ends]))
    after = cuts.searchsorted(tokens, "right")
    speakers = where(text.codes & w.SPEAKER)
    beside: Bools = speakers.searchsorted(cuts[after]) > speakers.searchsorted(cuts[after - 1])
    return beside


def _same_noun(structure: Structure, nouns: Ints) -> Ints:
    """The noun may be said of a name ("Acme, a bank"), stand before it, or be part of it."""
    m, text = structure.mentions, structure.mentions.text
    asked = structure.keys(m.head[nouns], nouns)
    is_long = (m.kind == NAME) & (m.end - m.first > 1) & (structure.classes != w.PER)
    # "The Moss Seaway" is a seaway, but "Moss Side" is no side.
    described = text.has(w.CLASS_BITS, m.first) | text.has(w.CLASS_BITS, m.end - 1)
    definite = text.has(w.DEFINITE, text.before[m.first]) | text.has(w.DEFINITE, m.first)
    is_long &= described | definite | (structure.classes & (w.ORG | w.EVENT) != 0)
    long, titled, said = where(is_long), where(m.title >= 0), where(structure.equals >= 0)
    # "The city of Leeds" describes the name that follows.
    places = where((m.kind[:-1] == COMMON) & (m.classes[1:] == w.LOC))
    head, end = m.head[places], m.end[places]
    fits = text.has(w.GENITIVE, end) & (m.first[places + 1] == end + 1)
    places = places[fits & text.has(w.LOC, head) & (text.parts[head] == NOUN)]
    own = np.concatenate([long, long, titled, said, places + 1])
    tokens = m.first[long], m.end[long] - 1, m.title[titled], m.head[said], m.head[places]
    return latest(structure.keys(np.concatenate(tokens), own), own, asked, nouns)


def find_candidates(structure: Structure, traits: Floats, anaphors: Anaphors) -> Ints:
    """(anaphors, WIDTH) mentions, with -1 in the empty places."""
    m, text = structure.mentions, structure.mentions.text
    rows = np.full((len(anaphors.mentions), WIDTH), -1)
    own, described = anaphors.mentions, anaphors.described
    possible = m.kind != DROPPED
    possible[own] = True
    possible &= ~m.reflexive & ~text.has(w.NEGATIVE, m.first)

    # Anaphors that want the same share a row of `fits`. Flattened, it serves all in one search.
    wants = m.wants[own]
    needs = np.concatenate([wants > 0, wants < 0], 1) @ _WANTED
    # One more bit sorts all pronouns after the descriptions.
    needs = np.where(described, anaphors.classes, needs | _WANTED[-1] << 1)
    kinds = np.array(sorted(set(needs.tolist())))
    pronouns = kinds.searchsorted(_WANTED[0])
    fits = np.concatenate(
        [
            kinds[:pronouns, None] & _classes_offered(structure) != 0,
            kinds[pronouns:, None] & _clashes(structure, traits) == 0,
        ]
    )
    fits &= possible
    kind = kinds.searchsorted(needs)
    base = (kind * m.size)[:, None]

    def nearest(wanted: Bools, places: Ints, steps: Ints) -> Ints:
        """Counted from each place among the wanted mentions. Those of another row become -1."""
        pool = where(wanted.ravel())
        at = pool.searchsorted(places[:, None] + base) + steps
        within = np.minimum(np.maximum(at, -1), len(pool))
        found = ending_on(pool, -1)[within] - base
        mentions: Ints = np.where((found >= 0) & (found < m.size), found, -1)
        return mentions

    rows[:, :NEAREST] = nearest(fits, own, -1 - _STEPS)
    farthest = np.maximum(rows[:, NEAREST - 1], 0)
    rows[:, NEAREST:TOPIC] = nearest(fits & structure.subject, farthest, -1 - _STEPS[:SUBJECTS])
    topic = structure.topic[m.document[own]]
    rows[:, TOPIC] = np.where(fits[kind, topic] & (topic < own), topic, -1)
    later = nearest(fits & (m.kind[m.leader] == NAME), own + 1, _STEPS[:LATER])
    beside = (m.sentence[later] == m.sentence[own, None]) & ~described[:, None]
    rows[:, -LATER:] = np.where(beside, later, -1)
    rows[:, SAME_NOUN] = anaphors.same_noun
    for column in (SAME_NOUN, TOPIC):
        rows[(rows[:, :column] == rows[:, column, None]).any(1), column] = -1
    rows[_ruled_out(structure, own[:, None], rows)] = -1
    return rows


def bound_by(structure: Structure, own: Ints) -> Ints:
    """For a pronoun that is an object, the subject that it cannot stand for: "Ann saw her"."""
    m, verb = structure.mentions, structure.verb[own]
    bound = (m.kind[own] == PERSONAL) & ~(m.possessive | m.reflexive | structure.in_subject)[own]
    apart = m.head[own] - verb
    governors: Ints = np.where(bound & (apart >= -1) & (apart <= 2), structure.governor[own], -1)
    return governors


def _ruled_out(structure: Structure, own: Ints, rows: Ints) -> Bools:
    """By where the two stand. `own` is a column."""
    m, text, head = structure.mentions, structure.mentions.text, structure.mentions.head[own]
    apart, end = m.sentence[own] - m.sentence[rows], m.end[rows]
    out: Bools = (m.document[rows] != m.document[own]) | (apart > _REACH)
    subject = bound_by(structure, own)
    out |= (subject >= 0) & (structure.thing[rows] == structure.thing[subject])
    # "She met Ann" is not about Ann either.
    plain = ~(m.possessive | m.reflexive)[own]
    out |= plain & (rows > own) & (structure.governor[rows] == own)
    # Nothing stands for a phrase that holds it: "examples of their work", "the mill it bought".
    holder = head - text.has(w.GENITIVE, text.before[head])
    pronoun = (m.kind[own] == PERSONAL) & ~m.reflexive[own]
    out |= pronoun & (m.kind[rows] == COMMON) & (end == holder) & (apart == 0)
    out |= (m.first[rows] <= head) & (end > head)
    if len(text.marks):  # '"Ann left," she said' is not about Ann.
        before = text.before[m.first[own]]
        frames = text.has(w.QUOTE, before) | text.has(w.QUOTE, text.before[before])
        frames &= structure.subject[own] & ~structure.quoted[own] & (m.wants[own, 2] >= 0)
        frames &= text.has(w.COMMA, before) | text.has(w.COMMA, text.before[before])
        out |= frames & structure.quoted[rows] & (apart == 0)
    return out


def _classes_offered(structure: Structure) -> Longs:
    """For each mention, the classes of the descriptions that may stand for it."""
    m, classes = structure.mentions, structure.classes
    nouns = w.classes_of(m.text.codes[m.head]) * (m.kind == COMMON)
    return np.where(m.kind == NAME, np.where(classes > 0, classes, w.CLASS_BITS - w.COUNTRY), nouns)


def _clashes(structure: Structure, traits: Floats) -> Longs:
    """For each mention, the wants that rule it out: plural, feminine, person, or not."""
    m, own = structure.mentions, traits[:, PLURAL : PERSON + 1]
    named, gendered = m.kind == NAME, m.text.lexicon.table.gendered_nouns
    clashes = np.concatenate([own <= -_CLASH, own >= _CLASH], 1)
    # Where nouns have a gender, articles and endings show it. Elsewhere a name's is a guess,
    # and a company or a country may be "they".
    if not gendered:
        clashes[named, 1::3] = False
        collective = structure.classes & (w.ORG | w.COUNTRY) != 0
        clashes[collective | (traits[:, PERSON + 1] > -0.5), 0] = False
    clashes[named & (m.classes <= w.PER), 2] = False
    bits: Longs = clashes @ _WANTED
    return bits
