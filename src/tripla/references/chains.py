"""Follows the ranker's links back to names, and writes the references that are sure enough."""

from itertools import pairwise
from operator import itemgetter

import numpy as np

from tripla.document import Mention, Reference
from tripla.references import words as w
from tripla.references.candidates import Anaphors
from tripla.references.mentions import COMMON, DROPPED, GROUP, NAME, Mentions
from tripla.references.structure import Structure
from tripla.tagging.crf import Floats, Ints

# How likely its thing must be for an anaphor to be answered.
_PERSON, _OTHER, _DESCRIPTION = 0.4, 0.55, 0.6
_NEGLIGIBLE = 0.015
_OTHER_SEX = 0.2  # what is left of a link from "she" to someone who has been "he"
_SETTLED = 0.7  # from this chance on, a pronoun shows its person's sex
_LONGEST_PHRASE = 7


def choose(
    structure: Structure, anaphors: Anaphors, candidates: Ints, chances: Floats
) -> list[tuple[int, int, float]]:
    """Each anaphor, the mention of its likeliest thing, and the chance of that thing.

    A link to another anaphor is shared out among the things that this one may stand for.
    """
    m = structure.mentions
    rows, columns = np.nonzero(chances > _NEGLIGIBLE)
    order = np.lexsort((chances[rows, columns], rows))
    rows, columns = rows[order], columns[order]
    others = candidates[rows, columns]
    # A noun that is said of a name, or of a pronoun, stands for that.
    others = np.where(structure.equals[others] >= 0, structure.equals[others], others)
    links = list(zip(others.tolist(), chances[rows, columns].tolist(), strict=True))
    bounds = rows.searchsorted(np.arange(len(chances) + 1)).tolist()
    own, things = anaphors.mentions, structure.thing.tolist()
    sexes = (m.wants[own, 1] * (m.wants[own, 2] > 0)).tolist()

    beliefs: dict[int, list[tuple[int, float]]] = {}  # mentions of different things, and chances
    sex_of: dict[int, float] = {}
    chosen = []
    for anaphor, described, sex, (first, end) in zip(
        own.tolist(), anaphors.described.tolist(), sexes, pairwise(bounds), strict=True
    ):
        totals: dict[int, float] = {}
        shown: dict[int, int] = {}  # for each thing, the mention that its likeliest link leads to
        for other, chance in links[first:end]:
            for mention, share in beliefs.get(other, ((other, 1.0),)):
                thing = things[mention]
                if sex and sex_of.get(thing, sex) != sex:
                    share *= _OTHER_SEX
                totals[thing] = totals.get(thing, 0.0) + chance * share
                shown[thing] = mention
        belief = [(shown[thing], total) for thing, total in totals.items() if total > _NEGLIGIBLE]
        if belief:
            mention, chance = max(belief, key=itemgetter(1))
            chosen.append((anaphor, mention, chance))
            if sex and chance > _SETTLED:
                sex_of.setdefault(things[mention], sex)
        if described:  # "the mill" that is no name is still a mill
            belief.append((anaphor, 1 - sum(totals.values())))
        beliefs[anaphor] = belief
    return chosen


def write_references(mentions: Mentions, thing: Ints, chosen: list[tuple[int, int, float]]) -> None:
    """Adds each sure choice to its sentence."""
    m, text = mentions, mentions.text
    least = np.where(m.kind == COMMON, _DESCRIPTION, np.where(m.wants[:, 2] > 0, _PERSON, _OTHER))
    for anaphor, antecedent, chance in chosen:
        kind, target = m.kind[anaphor], m.kind[antecedent]
        if chance < least[anaphor] or target not in (NAME, COMMON, GROUP):
            continue
        if kind == COMMON and target != NAME:
            continue
        members = [antecedent]
        if target == GROUP:
            members = [n if m.kind[thing[n]] != NAME else thing[n] for n in m.members(antecedent)]
            if any(m.kind[member] not in (NAME, COMMON) for member in members):
                continue
        sentence, (start, end) = text.span(m.first[anaphor], m.end[anaphor])
        if kind == DROPPED:
            start = end = m.relation_starts[m.head[anaphor]] - sentence.start
        elif text.codes[m.head[anaphor]] & w.ENCLITIC and kind != COMMON:
            start = end - len(text.words[m.head[anaphor]].rpartition("-")[2])
        to = [_mention(m, member) for member in dict.fromkeys(members)]
        reference = Reference(
            sentence.text[start:end], sentence.start + start, sentence.start + end, to
        )
        sentence.references.append(reference)


def _mention(mentions: Mentions, mention: int) -> Mention:
    first, end, head = mentions.first[mention], mentions.end[mention], mentions.head[mention]
    if mentions.kind[mention] == COMMON and end - first > _LONGEST_PHRASE:
        first, end = max(mentions.text.phrase_first[head], head - 3), min(end, head + 3)
    sentence, (start, stop) = mentions.text.span(first, end)
    return Mention(sentence.text[start:stop], sentence.start + start, sentence.start + stop)
