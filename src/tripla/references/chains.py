"""Follows the ranker's links back to names, and writes the references that are sure enough."""

from itertools import chain, pairwise

import numpy as np

from tripla.document import Mention, Reference
from tripla.references import words as w
from tripla.references.candidates import Anaphors, bound_by
from tripla.references.mentions import COMMON, DROPPED, NAME, Mentions
from tripla.references.structure import Structure
from tripla.tagging.crf import Floats, Ints

# How likely its thing must be for an anaphor to be answered.
_PERSON, _THING, _PLURAL, _DESCRIPTION = 0.3, 0.42, 0.5, 0.6
_UNMARKED = 0.58  # a dropped subject, or a pronoun that may stand for any one person or thing
_NEGLIGIBLE = 0.04
_OTHER_SEX = 0.2  # what is left of a link from "she" to someone who has been "he"
_SETTLED = 0.7  # from this chance on, a pronoun shows its person's sex
_LONGEST_PHRASE = 7
_UNSEEN = (0.0, -1)


def choose(
    structure: Structure, anaphors: Anaphors, candidates: Ints, chances: Floats
) -> list[tuple[int, int, float]]:
    """Each anaphor, the mention of its likeliest thing, and the chance of that thing.

    A link to another anaphor is shared out among the things that this one may stand for.
    """
    m = structure.mentions
    rows, columns = (chances > _NEGLIGIBLE).nonzero()
    chances = chances[rows, columns]
    order = np.lexsort((chances, rows))
    others = candidates[rows, columns][order]
    # A noun that is said of a name, or of a pronoun, stands for that.
    others = np.where(structure.equals[others] >= 0, structure.equals[others], others)
    own, things = anaphors.mentions, structure.thing
    ranked = others.tolist(), things[others].tolist(), chances[order].tolist()
    links = list(zip(*ranked, strict=True))
    bounds = rows.searchsorted(np.arange(len(own) + 1)).tolist()
    sexes = (m.wants[own, 1] * (m.wants[own, 2] > 0)).tolist()
    # "The mill" that is no name is still a mill.
    itself = np.where(anaphors.described, things[own], -1).tolist()

    # For each thing its chance, and the mention that its likeliest link leads to.
    beliefs: dict[int, dict[int, tuple[float, int]]] = {}
    sex_of: dict[int, float] = {}
    chosen = []
    asking = own.tolist(), itself, bound_by(structure, own).tolist(), sexes, pairwise(bounds)
    for anaphor, own_thing, subject, sex, (first, end) in zip(*asking, strict=True):
        belief: dict[int, tuple[float, int]] = {}
        for other, thing, chance in links[first:end]:
            if (known := beliefs.get(other)) is None:
                belief[thing] = chance + belief.get(thing, _UNSEEN)[0], other
                continue
            for thing, (share, mention) in known.items():
                if (share := share * chance) > _NEGLIGIBLE / 2:
                    belief[thing] = share + belief.get(thing, _UNSEEN)[0], mention
        if belief:
            # In "she saw her", the one is not who the other is.
            for thing in belief.keys() & beliefs[subject].keys() if subject in beliefs else ():
                chance, mention = belief[thing]
                belief[thing] = chance * (1 - beliefs[subject][thing][0]), mention
            for thing in belief if sex else ():
                if sex_of.get(thing, sex) != sex:
                    belief[thing] = belief[thing][0] * _OTHER_SEX, belief[thing][1]
            chance, mention = belief[thing := max(belief, key=belief.__getitem__)]
            chosen.append((anaphor, mention, chance))
            if sex and chance > _SETTLED:
                sex_of.setdefault(thing, sex)
        if own_thing >= 0:
            named = sum(own[0] for thing, own in belief.items() if thing != own_thing)
            belief[own_thing] = 1 - named, anaphor
        beliefs[anaphor] = belief
    return chosen


def _sure(m: Mentions, chosen: list[tuple[int, int, float]]) -> dict[int, list[int]]:
    """The anaphors that get an answer, each with the names or nouns that it stands for."""
    own, antecedents, chances = map(np.array, zip(*chosen, strict=True))
    wants, described, kinds = m.wants[own], m.kind[own] == COMMON, m.kind[antecedents]
    marked = [wants[:, 2] > 0, wants[:, 2] < 0, (wants[:, 0] > 0) & (m.kind[own] != DROPPED)]
    least = np.select(marked, [_PERSON, _THING, _PLURAL], _UNMARKED)
    sure = np.where(described, (chances >= _DESCRIPTION) & (kinds == NAME), chances >= least)
    answers: dict[int, list[int]] = {}
    for anaphor, antecedent, kind in np.array([own, antecedents, kinds]).T[sure].tolist():
        if kind in (NAME, COMMON):
            answers[anaphor] = [antecedent]
            continue
        # "He and Ann" is whoever "he" is, and Ann.
        members = [n for member in m.members(antecedent) for n in answers.get(member, [member])]
        if all(m.kind[member] in (NAME, COMMON) for member in members):
            answers[anaphor] = list(dict.fromkeys(members))
    return answers


def write_references(
    m: Mentions, chosen: list[tuple[int, int, float]], relation_starts: dict[int, int]
) -> None:
    """Adds each sure choice to its sentence. A dropped subject goes where its relation starts."""
    if not chosen or not (answers := _sure(m, chosen)):
        return
    text, own, to = m.text, np.array(list(answers)), np.array([*chain(*answers.values())])
    first, end, head = m.first[to], m.end[to], m.head[to]
    long = (m.kind[to] == COMMON) & (end - first > _LONGEST_PHRASE)
    first = np.where(long, np.maximum(text.phrase_first[head], head - 3), first)
    end = np.where(long, np.minimum(end, head + 3), end)
    found = [
        Mention(sentence.text[start:stop], sentence.start + start, sentence.start + stop)
        for sentence, (start, stop) in text.spans(first, end)
    ]
    heads, kinds, done = m.head[own], m.kind[own], 0
    clitics = (kinds != COMMON) & text.has(w.ENCLITIC, heads)
    for (sentence, (start, stop)), members, token, kind, clitic in zip(
        text.spans(m.first[own], m.end[own]),
        answers.values(),
        heads.tolist(),
        kinds.tolist(),
        clitics.tolist(),
        strict=True,
    ):
        offset = sentence.start
        if kind == DROPPED:
            start = stop = relation_starts[token] - offset
        elif clitic:
            start = sentence.text.rindex("-", start, stop) + 1
        mentions, done = found[done : done + len(members)], done + len(members)
        sentence.references.append(
            Reference(sentence.text[start:stop], offset + start, offset + stop, mentions)
        )
