"""Learns a user's relations from their examples.

A few examples say little of what is no relation. So links from ordinary text count against each
relation, but for those that resemble its examples; and the built-in schema's opinions are inputs.
"""

from collections.abc import Sequence
from itertools import cycle

import numpy as np
from msgspec.structs import replace

from tripla.schemas.classifier import Rows, Weights
from tripla.schemas.definition import Example, RelationType, fits
from tripla.schemas.ends import COMMON_NOUN
from tripla.schemas.features import WORDINGS
from tripla.schemas.fitting import Lesson, fit
from tripla.schemas.pairs import Link
from tripla.schemas.reading import Labelled, labelled_pairs
from tripla.schemas.shipped import allowed, load_background, load_shipped

# The spreads of the weights' priors: of each group of features, of vectors, and of opinions.
_SCALES, _SURROUNDINGS = {"S": 0.5, "W": 1.0, "G": 0.5}, 0.5
_PATH_WORDS, _UNTYPED_ENDS, _OTHER_WORDS = 2.5, 2.5, 1.0
_OPINIONS, _RELATEDNESS = 1.5, 0.1
# Their means: for a built-in relation that `_ALIKE` of the examples have, and for relatedness.
_BORROWED, _RELATED, _ALIKE = 3.0, 0.3, 0.2
# Weights in the loss: of a relation's examples together, and of each at least.
_ALL_EXAMPLES, _EACH_EXAMPLE = 60.0, 5.0
_BACKGROUND = 1200  # pairs, at least, for each relation
_MANY = 30  # complete examples of a relation, from which the ends' own words help


def learn(types: Sequence[RelationType], examples: Sequence[Example], lang: str) -> Weights:
    """Weights for those of the types that have examples. All the examples are in `lang`."""
    shipped = load_shipped(lang)
    pairs = list(labelled_pairs(examples, types, shipped.probe))
    shown = {mark.relation for pair in pairs for mark, _ in pair.marks if mark.holds}
    types = [relation for relation in types if relation.name in shown]
    links = both_ways([pair.link for pair in pairs] + _renamed(_background(types, lang), pairs))
    lessons = [_lesson(relation, pairs, links) for relation in types]
    wide = any(any(lesson.slot_scales[3:]) for lesson in lessons)
    rows = Rows.of(links, shipped.vectors, wide)
    opinions, taken = shipped.opinions(links, rows), allowed(types, links)
    known, builtin = sum(pair.complete for pair in pairs), opinions.shape[1] - 1
    for number, lesson in enumerate(lessons):
        right = [row for row, label in zip(lesson.rows, lesson.labels, strict=True) if label]
        shares = opinions[right, :builtin].mean(0)
        shares[shares < _ALIKE] = 0
        lesson.opinion_scales = [_OPINIONS] * builtin + [_RELATEDNESS]
        lesson.opinion_means = [*_BORROWED * shares, _RELATED]
        # Ordinary text counts for less, the more pairs are known to have no relation.
        others = taken[:, number] * (opinions[:, np.flatnonzero(shares)] < 0.3).all(1)
        others[: 2 * len(pairs)] = 0
        for row in _with_other_paths(np.flatnonzero(others).tolist(), right, rows):
            lesson.add(row, False, 100 / (200 + known))
    return replace(fit(rows, lessons, wide, opinions), loose=known >= _MANY * len(types))


def both_ways(links: Sequence[Link]) -> list[Link]:
    return [each for link in links for each in (link, link.reversed())]


def _lesson(relation: RelationType, pairs: Sequence[Labelled], links: Sequence[Link]) -> Lesson:
    """From the examples alone. Those of other relations, and its own reversed, count against it."""
    own = [p for p in pairs if any(m.holds and m.relation == relation.name for m, _ in p.marks)]
    many = sum(pair.complete for pair in own) >= _MANY
    ends = [
        _UNTYPED_ENDS if not labels or COMMON_NOUN in labels else _OTHER_WORDS * many
        for labels in (relation.subject, relation.object)
    ]
    slots = [_PATH_WORDS, _PATH_WORDS, _PATH_WORDS, *ends, _OTHER_WORDS * any(ends)]
    lesson = Lesson(relation.name, _SCALES | {"H": _SURROUNDINGS * any(ends)}, slots)
    weight = max(_EACH_EXAMPLE, _ALL_EXAMPLES / len(own))
    shown = {replace(link, heads=("", "")) for link in both_ways([pair.link for pair in own])}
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


def _background(types: Sequence[RelationType], lang: str) -> list[Link]:
    """Where ordinary text has few pairs with a relation's labels, others are given them."""
    every, chosen = load_background(lang), dict[Link, None]()
    for relation in types:
        own = [
            link
            for link in every
            if relation.takes(link.subject, link.object)
            or relation.takes(link.object, link.subject)
        ]
        for number, link in enumerate(every[: max(0, _BACKGROUND - len(own))]):
            link = link.reversed() if number % 2 else link
            subject, target = (
                label
                if fits(label, labels)
                else labels[number // 2 % len(labels)]
                if labels
                else "ORG"
                for label, labels in (
                    (link.subject, relation.subject),
                    (link.object, relation.object),
                )
            )
            own.append(replace(link, subject=subject, object=target))
        chosen |= dict.fromkeys(own[: 2 * _BACKGROUND])
    return list(chosen)


def _with_other_paths(others: list[int], right: list[int], rows: Rows) -> list[int]:
    """Those of the other rows that share neither a stem nor a whole path with an example."""
    keys = {name for row in right for name in rows.features[row] if name.startswith(WORDINGS)}
    return [row for row in others if keys.isdisjoint(rows.features[row])]


def _renamed(links: list[Link], pairs: Sequence[Labelled]) -> list[Link]:
    """With the names of written examples, which can then tell one relation from another, but
    not a relation from none: that is left to the words.
    """
    names = [pair.link.heads for pair in pairs if not pair.complete]
    return [replace(k, heads=own) for k, own in zip(links, cycle(names))] if names else links
