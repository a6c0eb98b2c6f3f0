"""How well a passage matches each word of a question, and how well a name joins two passages."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import log
from typing import NamedTuple

import numpy as np

from tripla.store.index import Ids
from tripla.store.profiles import SURNAME, Profile, Role
from tripla.store.question import Floats, Question

# Each is from 0 to 1, times the word's rarity.
MATCH_SIGNALS = (
    "present",
    "frequency",
    "best sentence",  # in the sentence that has most of the question
    "heading",
    "pair",  # beside the same word as in the question
    "name",  # in a name that the question has too
    "subject",  # and the passage is about that name
    "variant",  # or about a longer form of it
    "loose",  # or the question may not mean it as a name
)
N_OWN = 3  # the first of them also count for a member that adds nothing to its set
_PRESENT, _FREQUENCY, _BEST, _HEADING, _PAIR, _NAME, _SUBJECT, _VARIANT, _LOOSE = range(9)
LINK_SIGNALS = (
    "link",
    "rarity",
    "asked",  # the question has the name, so sharing it says little more
    "several words",
    "surname",
    "entity",
    "other names",  # the more the source has, the less each means
    *("from subject", "from first sentence", "from near"),
    *("to subject", "to variant", "to first sentence", "to near"),
    "both subjects",
)
_NEAR = 3  # terms on each side of a name
_USUAL_TERMS = 55  # in a passage


class Side(NamedTuple):
    """What a name is to one passage."""

    subject: bool
    variant: bool
    first: bool  # it is in the first sentence
    near: float  # how much of the question stands around it: "directed by"
    entity: bool
    others: float


class Candidate:
    """A passage, read for one question."""

    def __init__(self, passage: int, profile: Profile, question: Question) -> None:
        self.passage, self.profile = passage, profile
        # Column -1 stands for all the words that the question lacks.
        columns = [question.columns.get(term, -1) for term in profile.terms]
        heading = {question.columns.get(term, -1) for term in profile.heading}
        weights = [*question.weights.tolist(), 0.0]
        for column in heading:
            weights[column] = 0.0
        self._sums = [0.0, *accumulate(map(weights.__getitem__, columns))]
        self._sides: dict[str, Side] = {}

        match = np.zeros((len(weights), len(MATCH_SIGNALS)))
        damping = 1.2 * (0.25 + 0.75 * len(columns) / _USUAL_TERMS)  # as in BM25
        for column, count in Counter(columns).items():
            match[column, _PRESENT], match[column, _FREQUENCY] = 1, count / (count + damping)
        sentences = (set(columns[start:end]) for start, end in pairwise(profile.bounds))
        best = max(sentences, key=lambda own: sum(map(weights.__getitem__, own)))
        match[[*best, *heading], _BEST] = 1
        for column in heading:
            match[column, _PRESENT] = match[column, _HEADING] = 1
        for term in profile.implied:
            match[question.columns.get(term, -1), _PRESENT] = 1
        for pair in question.pairs.intersection(pairwise(columns)):
            match[pair, _PAIR] = 1
        for key in question.names.keys() & profile.names.keys():
            named, role = question.names[key], profile.names[key].role
            if named.sure:
                match[named.columns, _NAME] = 1
            if role is not Role.MENTION:
                match[named.columns, _SUBJECT + role if named.sure else _LOOSE] = 1
        match[:, _VARIANT] *= 1 - match[:, _SUBJECT]
        self.match: Floats = match[:-1] * question.weights[:, None]  # [words, MATCH_SIGNALS]

    def side(self, key: str) -> Side:
        if key not in self._sides:
            name, sums, bounds = self.profile.names[key], self._sums, self.profile.bounds
            near = 0.0
            for number, first, end in name.places:
                start, stop = (
                    max(bounds[number], first - _NEAR),
                    min(bounds[number + 1], end + _NEAR),
                )
                near = max(near, sums[first] - sums[start] + sums[stop] - sums[end])
            self._sides[key] = Side(
                name.role is Role.SUBJECT,
                name.role is Role.VARIANT,
                not name.places or name.places[0][0] == 0,
                near / (0.5 + near),
                name.entity,
                log(len(self.profile.names)) / 3,
            )
        return self._sides[key]


@dataclass(slots=True)
class Links:
    """One row for each name and each ordered pair of candidates that share it."""

    sources: Ids
    targets: Ids
    names: Ids  # indices into `keys`
    keys: list[str]
    signals: Floats  # [rows, LINK_SIGNALS]


def links(
    candidates: Sequence[Candidate], question: Question, count: Callable[[list[str]], list[int]]
) -> Links:
    bearers: dict[str, list[int]] = {}
    for number, candidate in enumerate(candidates):
        for key in candidate.profile.names:
            bearers.setdefault(key, []).append(number)
    keys = [key for key, numbers in bearers.items() if len(numbers) > 1]
    # An entry is a name in a candidate. Those of one name lie together.
    sizes = np.array([len(bearers[key]) for key in keys], np.int64)
    bearer = np.array([number for key in keys for number in bearers[key]], np.int64)
    name = np.repeat(np.arange(len(keys)), sizes)
    listed = [value for key in keys for n in bearers[key] for value in candidates[n].side(key)]
    sides = np.array(listed, float).reshape(-1, len(Side._fields))
    # Pair each entry with every other entry of its name.
    repeats = sizes[name]
    left = np.repeat(np.arange(len(name)), repeats)
    within = np.arange(len(left)) - np.repeat(np.cumsum(repeats) - repeats, repeats)
    right = (np.cumsum(sizes) - sizes)[name[left]] + within
    left, right = left[left != right], right[left != right]

    own = name[left]
    subject, variant, first, near, entity, others = sides[left].T
    targets = sides[right].T[:4]
    signals = [
        np.ones(len(own)),
        question.rarity(np.array(count(keys), np.int64))[own],
        np.array([question.has(key) for key in keys], float)[own],
        np.array([" " in key for key in keys], float)[own],
        np.array([key[0] == SURNAME for key in keys], float)[own],
        *(entity, others, subject + variant, first, near, *targets),
        (subject + variant) * (targets[0] + targets[1]),
    ]
    return Links(bearer[left], bearer[right], own, keys, np.array(signals).T)
