"""Follows the ranker's links back to names, and writes the references that are sure enough."""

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
_LONGEST_PHRASE = 6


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
    things = structure.thing[others]
    links = list(
        zip(others.tolist(), things.tolist(), chances[rows, columns].tolist(), strict=True)
    )
    bounds = rows.searchsorted(np.arange(len(chances) + 1)).tolist()
    own = anaphors.mentions
    sexes = (m.wants[own, 1] * (m.wants[own, 2] > 0)).tolist()
    kinds = m.kind.tolist()

    beliefs: dict[int, dict[int, float]] = {}
    shown: dict[int, int] = {}  # for a common noun, the mention that was last pointed at
    sex_of: dict[int, float] = {}
    chosen = []
    for row, (anaphor, sex) in enumerate(zip(own.tolist(), sexes, strict=True)):
        belief: dict[int, float] = {}
        for other, thing, chance in links[bounds[row] : bounds[row + 1]]:
            through = beliefs.get(other)
            if kinds[thing] == COMMON:
                shown[thing] = other
            elif through is None:
                through = beliefs.get(thing)
            for end, share in through.items() if through is not None else ((thing, 1.0),):
                belief[end] = belief.get(end, 0.0) + chance * share
        if sex:
            for thing in belief:
                if sex_of.get(thing, sex) != sex:
                    belief[thing] *= _OTHER_SEX
        beliefs[anaphor] = {thing: p for thing, p in belief.items() if p > _NEGLIGIBLE}
        if kinds[anaphor] == COMMON:
            # "The mill" that is no name is still a mill.
            rest = 1 - sum(belief.values())
            thing = int(structure.thing[anaphor])
            beliefs[anaphor][thing] = belief.get(thing, 0.0) + rest
        if belief:
            best = max(belief, key=belief.__getitem__)
            chosen.append((anaphor, shown.get(best, best), belief[best]))
            if sex and belief[best] > 0.7:
                sex_of.setdefault(best, sex)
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
        first, end = max(first, head - 2), min(end, head + 2)
    sentence, (start, stop) = mentions.text.span(first, end)
    return Mention(sentence.text[start:stop], sentence.start + start, sentence.start + stop)
