"""Learns a user's relations from their examples.

A few examples say little of what is no relation. So links from ordinary text count against each
relation, but for those that resemble its examples; and the shipped network's opinions are inputs.
"""

from collections.abc import Sequence

import msgspec
import numpy as np
from msgspec.structs import replace

from tripla.schemas.classifier import Rows, Weights
from tripla.schemas.definition import Example, RelationType, fits
from tripla.schemas.ends import COMMON_NOUN
from tripla.schemas.examples import Labelled, labelled_pairs
from tripla.schemas.features import WORDINGS
from tripla.schemas.fitting import Lesson, fit
from tripla.schemas.naming import NameWeights
from tripla.schemas.pairs import Link, both_ways
from tripla.schemas.shipped import Observed, Opinions, allowed, load_background, load_shipped
from tripla.tagging.crf import Floats

# The spreads of the weights' priors: of each group of features, of vectors, and of opinions.
_SCALES, _SURROUNDINGS = {"S": 0.5, "W": 1.0, "G": 0.5}, 0.5
_PATH_WORDS, _UNTYPED_ENDS, _OTHER_WORDS = 2.5, 2.5, 1.0
_BUILT_IN, _RELATEDNESS, _VECTOR, _END_STATES, _TOPIC = 1.5, 0.1, 0.12, 0.4, 1.5
# Their means: for a built-in relation that `_ALIKE` of the examples have, and for relatedness.
_BORROWED, _RELATED, _ALIKE = 3.0, 0.3, 0.2
# Weights in the loss: of a relation's examples together, and of each at least.
_ALL_EXAMPLES, _EACH_EXAMPLE = 60.0, 2.5
_BACKGROUND = 1200  # pairs, at least, for each relation
_MANY = 30  # complete examples of a relation, from which the ends' own words help
_CORPUS = 200  # complete sentences with a relation, which need no background and can teach names


class Learnt(msgspec.Struct, frozen=True):
    """A user's relations in one language."""

    weights: Weights
    far: bool  # whether it learnt from all the pairs within `pairs.FAR`
    names: NameWeights | None


def is_corpus(examples: Sequence[Example]) -> bool:
    return sum(each.complete and bool(each.marked) for each in examples) >= _CORPUS


def learn(types: Sequence[RelationType], examples: Sequence[Example], lang: str) -> Learnt:
    """For those of the types that have examples. All the examples are in `lang`."""
    shipped, corpus = load_shipped(lang), is_corpus(examples)
    observed, pairs, names = labelled_pairs(examples, types, shipped, naming=corpus)
    shown = {mark.relation for pair in pairs for mark, _ in pair.marks if mark.holds}
    types = [relation for relation in types if relation.name in shown]
    links = both_ways(observed.links)
    lessons = [_lesson(relation, pairs, links) for relation in types]
    # A corpus shows enough pairs with no relation, unless it hardly has their labels.
    lonely = [
        relation
        for relation, lesson in zip(types, lessons, strict=True)
        if not corpus or lesson.labels.count(False) < _CORPUS
    ]
    if lonely:
        observed = Observed.joined([observed, _background(lonely, lang, observed, pairs)])
        links = both_ways(observed.links)
    rows, known = Rows.of(links, shipped.vectors), sum(pair.complete for pair in pairs)
    opinions = shipped.opinions(links, rows, observed)
    taken = allowed(types, [(link.subject, link.object) for link in links])
    taken[: 2 * len(pairs)] = 0
    for number, (relation, lesson) in enumerate(zip(types, lessons, strict=True)):
        right = [row for row, label in zip(lesson.rows, lesson.labels, strict=True) if label]
        shares = opinions.built_in[right].mean(0)
        shares[shares < _ALIKE] = 0
        _set_priors(lesson, opinions, shares, typed=bool(relation.subject or relation.object))
        unlike = (opinions.built_in[:, np.flatnonzero(shares)] < 0.3).all(1)
        others = np.flatnonzero(taken[:, number] * unlike).tolist() if relation in lonely else []
        # Ordinary text counts for less, the more pairs are known to have no relation.
        for row in _with_other_paths(others, right, rows):
            lesson.add(row, False, 100 / (200 + known))
    return Learnt(fit(rows, lessons, opinions.table()), known >= _MANY * len(types), names)


def _set_priors(lesson: Lesson, opinions: Opinions, shares: Floats, typed: bool) -> None:
    """`shares` are how many of the examples have each built-in relation."""
    subject, target = (_END_STATES * bool(scale) for scale in lesson.slot_scales[3:5])
    scales = _BUILT_IN, _RELATEDNESS, _VECTOR, subject, target, 0 if typed else _TOPIC
    lesson.opinion_scales = np.repeat(scales, [part.shape[1] for part in opinions]).tolist()
    means = [*_BORROWED * shares, _RELATED]
    lesson.opinion_means = means + [0] * (len(lesson.opinion_scales) - len(means))


def _lesson(relation: RelationType, pairs: Sequence[Labelled], links: Sequence[Link]) -> Lesson:
    """From the examples alone. Those of other relations, and its own reversed, count against it."""
    own = [
        number
        for number, pair in enumerate(pairs)
        if any(mark.holds and mark.relation == relation.name for mark, _ in pair.marks)
    ]
    many = sum(pairs[number].complete for number in own) >= _MANY
    ends = [
        _UNTYPED_ENDS if not labels or COMMON_NOUN in labels else _OTHER_WORDS * many
        for labels in (relation.subject, relation.object)
    ]
    slots = [_PATH_WORDS, _PATH_WORDS, _PATH_WORDS, *ends, _OTHER_WORDS * any(ends)]
    lesson = Lesson(relation.name, _SCALES | {"H": _SURROUNDINGS * any(ends)}, slots)
    weight = max(_EACH_EXAMPLE, _ALL_EXAMPLES / len(own))
    shown = {replace(link, heads=("", "")) for link in both_ways([links[2 * n] for n in own])}
    for number, pair in enumerate(pairs):
        marks = [(m.holds, forward) for m, forward in pair.marks if m.relation == relation.name]
        for row, forward in ((2 * number, True), (2 * number + 1, False)):
            link = links[row]
            if (True, forward) in marks or (relation.symmetric and (True, not forward) in marks):
                lesson.add(row, True, weight)
            elif not relation.takes(link.subject, link.object) and (
                relation.subject or relation.object
            ):
                continue
            elif marks:
                lesson.add(row, False, weight)
            elif pair.complete or (
                any(m.holds for m, _ in pair.marks) and replace(link, heads=("", "")) not in shown
            ):
                lesson.add(row, False)
    return lesson


def _background(
    types: Sequence[RelationType], lang: str, examples: Observed, pairs: Sequence[Labelled]
) -> Observed:
    """Pairs of ordinary text. Where few have a relation's labels, others are given them.

    All take their names and topics from the examples. These can then tell one relation from
    another, but not a relation from none: that is left to the wording.
    """
    stored, chosen = load_background(lang), dict[tuple[Link, int], None]()
    for relation in types:
        own = [
            (link, row)
            for row, link in enumerate(stored.links)
            if relation.takes(link.subject, link.object)
            or relation.takes(link.object, link.subject)
        ]
        for row, link in enumerate(stored.links[: max(0, _BACKGROUND - len(own))]):
            wanted = (relation.subject, relation.object)[:: -1 if row % 2 else 1]
            subject, target = (
                label
                if fits(label, labels)
                else labels[row // 2 % len(labels)]
                if labels
                else "ORG"
                for label, labels in zip((link.subject, link.object), wanted, strict=True)
            )
            own.append((replace(link, subject=subject, object=target), row))
        chosen |= dict.fromkeys(own[: 2 * _BACKGROUND])
    lenders = [number % len(pairs) for number in range(len(chosen))]
    links = [
        link if pairs[lender].complete else replace(link, heads=examples.links[lender].heads)
        for (link, _), lender in zip(chosen, lenders, strict=True)
    ]
    contexts = stored.contexts.array()[[row for _, row in chosen]]
    return Observed(links, contexts, examples.ends[lenders], examples.topics[lenders])


def _with_other_paths(others: list[int], right: list[int], rows: Rows) -> list[int]:
    """Those of the other rows that share neither a stem nor a whole path with an example."""
    keys = {name for row in right for name in rows.features[row] if name.startswith(WORDINGS)}
    return [row for row in others if keys.isdisjoint(rows.features[row])]
