"""Learns a user's relations from their examples.

A few examples say little of what is no relation. So links from ordinary text count against each
relation, but for those that resemble its examples; and the built-in schema's opinions are inputs.
"""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from tripla.schemas.classifier import Rows, Weights
from tripla.schemas.definition import Example, RelationType, fits
from tripla.schemas.ends import COMMON_NOUN
from tripla.schemas.fitting import Lesson, fit
from tripla.schemas.pairs import Link
from tripla.schemas.reading import Labelled, labelled_pairs
from tripla.schemas.shipped import allowed, load_background, load_shipped
from tripla.tagging.crf import Floats

T = {
    "S": 0.5,
    "W": 1.2,
    "G": 0.5,
    "V": 2.0,
    "E": 2.5,
    "GW": 1.0,
    "O": 1.5,
    "RM": 0.4,
    "RS": 0.1,
    "P": 30.0,
    "B": 0.5,
    "PM": 1.5,
    "EM": 1.0,
    "OM": 0.0,
    "H": 0.5,
    "A": 0.25,
}
_BACKGROUND = 1200  # pairs, at least, for each relation
_MANY = 30  # complete examples of a relation, from which the ends' own words help


def learn(types: Sequence[RelationType], examples: Sequence[Example], lang: str) -> Weights:
    """Weights for those of the types that have examples. All the examples are in `lang`."""
    shipped = load_shipped(lang)
    pairs = list(labelled_pairs(examples, types, shipped.probe))
    shown = {mark.relation for pair in pairs for mark, _ in pair.marks if mark.holds}
    types = [relation for relation in types if relation.name in shown]
    links = both_ways([pair.link for pair in pairs] + _background(types, lang))
    lessons = [_lesson(relation, pairs, links) for relation in types]
    wide = any(any(lesson.slot_scales[3:]) for lesson in lessons)
    rows = Rows.of(links, shipped.vectors, wide)
    opinions, taken = shipped.opinions(links, rows), allowed(types, links)
    known = sum(pair.complete for pair in pairs)
    for number, lesson in enumerate(lessons):
        lesson.opinion_scales = [T["O"]] * (opinions.shape[1] - 1) + [T["RS"]]
        right = [row for row, label in zip(lesson.rows, lesson.labels, strict=True) if label]
        shares = opinions[right, :-1].mean(0)
        lesson.opinion_means = [*(T["OM"] * shares * (shares >= T["A"])), T["RM"]]
        others = 2 * len(pairs) + np.flatnonzero(taken[2 * len(pairs) :, number])
        for row in _unlike(lesson, others.tolist(), rows, opinions):
            lesson.add(row, False, T["B"] * 200 / (200 + known))
    return replace(fit(rows, lessons, wide, opinions), loose=known >= _MANY * len(types))


def both_ways(links: Sequence[Link]) -> list[Link]:
    return [each for link in links for each in (link, link.reversed())]


def _lesson(relation: RelationType, pairs: Sequence[Labelled], links: Sequence[Link]) -> Lesson:
    """From the examples alone. Those of other relations, and its own reversed, count against it."""
    own = [p for p in pairs if any(m.holds and m.relation == relation.name for m, _ in p.marks)]
    many = sum(pair.complete for pair in own) >= _MANY
    ends = [
        T["E"] if not labels or COMMON_NOUN in labels else T["EM"] * many
        for labels in (relation.subject, relation.object)
    ]
    slots = [T["V"], T["V"], T["V"], *ends, T["GW"] * any(ends)]
    lesson = Lesson(
        relation.name, {"S": T["S"], "W": T["W"], "G": T["G"], "H": T["H"] * any(ends)}, slots
    )
    weight = max(T["PM"], T["P"] / len(own))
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


def _unlike(lesson: Lesson, others: list[int], rows: Rows, opinions: Floats) -> list[int]:
    """Those of the other rows with neither an example's path nor its built-in relation."""
    right = [row for row, label in zip(lesson.rows, lesson.labels, strict=True) if label]
    keys = {name for row in right for name in rows.features[row] if name[:3] in ("Wt ", "Wp ")}
    keys |= {n for row in right for n in rows.features[row] if n[:2] == "W " and n.count(" ") > 1}
    alike = opinions[right, :-1].mean(0) >= T["A"]
    near = (opinions[others, :-1][:, alike] > 0.3).any(1).tolist()
    return [
        row
        for row, close in zip(others, near, strict=True)
        if not close and keys.isdisjoint(rows.features[row])
    ]
