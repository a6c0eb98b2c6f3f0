"""Follows the ranker's links back to names, and writes the references that are sure enough."""

from itertools import pairwise
from operator import itemgetter

import numpy as np

from tripla.document import Mention, Reference
from tripla.references import words as w
from tripla.references.candidates import Anaphors
from tripla.references.mentions import COMMON, DROPPED, NAME, Mentions
from tripla.references.structure import Structure
from tripla.tagging.crf import Floats, Ints

# How likely its thing must be for an anaphor to be answered.
_PERSON, _OTHER, _DESCRIPTION = 0.4, 0.55, 0.6
_UNMARKED = 0.65  # a pronoun that shows neither number nor gender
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


def write_references(mentions: Mentions, chosen: list[tuple[int, int, float]]) -> None:
    """Adds each sure choice to its sentence."""
    m, kinds = mentions, mentions.kind.tolist()
    cases = [m.kind == COMMON, m.wants[:, 2] > 0, ~m.wants.any(1)]
    least = np.select(cases, (_DESCRIPTION, _PERSON, _UNMARKED), _OTHER).tolist()
    answers: dict[int, list[int]] = {}
    for anaphor, antecedent, chance in chosen:
        if chance < least[anaphor] or (kinds[anaphor] == COMMON and kinds[antecedent] != NAME):
            continue
        # "He and Ann" is whoever "he" is, and Ann.
        members = [own for member in m.members(antecedent) for own in answers.get(member, [member])]
        if all(kinds[member] in (NAME, COMMON) for member in members):
            answers[anaphor] = members
            _add(m, anaphor, [_mention(m, member) for member in dict.fromkeys(members)])


def _add(mentions: Mentions, anaphor: int, to: list[Mention]) -> None:
    text, kind, head = mentions.text, mentions.kind[anaphor], mentions.head[anaphor]
    sentence, (start, end) = text.span(mentions.first[anaphor], mentions.end[anaphor])
    offset = sentence.start
    if kind == DROPPED:
        start = end = mentions.relation_starts[head] - offset
    elif kind != COMMON and text.codes[head] & w.ENCLITIC:
        start = end - len(text.words[head].rpartition("-")[2])
    sentence.references.append(
        Reference(sentence.text[start:end], offset + start, offset + end, to)
    )


def _mention(mentions: Mentions, mention: int) -> Mention:
    first, end, head = mentions.first[mention], mentions.end[mention], mentions.head[mention]
    if mentions.kind[mention] == COMMON and end - first > _LONGEST_PHRASE:
        first, end = max(mentions.text.phrase_first[head], head - 3), min(end, head + 3)
    sentence, (start, stop) = mentions.text.span(first, end)
    return Mention(sentence.text[start:stop], sentence.start + start, sentence.start + stop)
