"""How well a passage matches each word of a question, and how well a name joins two passages."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain, compress
from math import log

import msgspec
import numpy as np
from msgspec.structs import astuple

from tripla.store.index import Ids
from tripla.store.profiles import SURNAME, Profile, Prominence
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
    "from entity",
    "other names",  # the more the source has, the less each means
    *("from subject", "from first sentence", "from near"),
    *("to subject", "to variant", "to first sentence", "to near", "to entity"),
    "both subjects",
)
_NEAR = 3  # terms on each side of a name
_IS_SUBJECT, _IS_VARIANT = Prominence.SUBJECT, Prominence.VARIANT  # an enum is slow to ask
_USUAL_TERMS = 55  # in a passage


class Side(msgspec.Struct, gc=False):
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
        self.passage, self.profile, self._sides = passage, profile, dict[str, Side]()
        columns, terms = question.columns, profile.terms
        # Where the passage has a word of the question, and which.
        places = compress(range(len(terms)), map(columns.__contains__, terms))
        hits = {place: columns[terms[place]] for place in places}
        heading = {columns[term] for term in profile.heading if term in columns}
        weights = question.weight_list
        self._clues = [(p, weights[column]) for p, column in hits.items() if column not in heading]
        self._others = log(len(profile.names) or 1) / 3

        rows: defaultdict[int, list[float]] = defaultdict(lambda: [0.0] * len(MATCH_SIGNALS))
        counts: dict[int, int] = {}
        sentences: dict[int, set[int]] = {}
        for place, column in hits.items():
            counts[column] = counts.get(column, 0) + 1
            if column not in heading:
                sentences.setdefault(bisect_right(profile.bounds, place), set()).add(column)
            if place + 1 in hits and (column, hits[place + 1]) in question.pairs:
                rows[column][_PAIR] = rows[hits[place + 1]][_PAIR] = 1
        damping = 1.2 * (0.25 + 0.75 * len(terms) / _USUAL_TERMS)  # as in BM25
        for column, count in counts.items():
            rows[column][_PRESENT], rows[column][_FREQUENCY] = 1, count / (count + damping)
        best = max(sentences.values(), key=lambda own: sum(weights[c] for c in own), default=())
        for column in best:
            rows[column][_BEST] = 1
        for column in heading:
            rows[column][_PRESENT] = rows[column][_BEST] = rows[column][_HEADING] = 1
        for term in columns.keys() & profile.implied:
            rows[columns[term]][_PRESENT] = 1
        self._match_names(rows, question)
        self.match = dict(rows)  # the MATCH_SIGNALS of each column that has any

    def _match_names(self, rows: defaultdict[int, list[float]], question: Question) -> None:
        for key in question.names.keys() & self.profile.names.keys():
            named, role = question.names[key], self.profile.names[key].role
            for row in map(rows.__getitem__, named.columns):
                if named.sure:
                    row[_NAME] = 1
                if role is not Prominence.MENTION:
                    row[_SUBJECT + role if named.sure else _LOOSE] = 1
                    row[_VARIANT] *= 1 - row[_SUBJECT]

    def side(self, key: str) -> Side:
        if side := self._sides.get(key):
            return side
        name, bounds, near = self.profile.names[key], self.profile.bounds, 0.0
        for number, first, end in name.places:
            around = 0.0
            for place, weight in self._clues:
                if place >= end + _NEAR:
                    break
                if (place >= end or first - _NEAR <= place < first) and (
                    bounds[number] <= place < bounds[number + 1]
                ):
                    around += weight
            if around > near:
                near = around
        side = self._sides[key] = Side(
            name.role is _IS_SUBJECT,
            name.role is _IS_VARIANT,
            not name.places or name.places[0][0] == 0,
            near / (0.5 + near),
            name.entity,
            self._others,
        )
        return side


def matches(candidates: Sequence[Candidate], question: Question) -> Floats:
    """[candidates, words, MATCH_SIGNALS]"""
    found = np.zeros((len(candidates), len(question.weights), len(MATCH_SIGNALS)))
    numbers = [number for number, each in enumerate(candidates) for _ in each.match]
    columns = [column for each in candidates for column in each.match]
    values = chain.from_iterable(row for each in candidates for row in each.match.values())
    found[numbers, columns] = np.fromiter(values, float).reshape(-1, len(MATCH_SIGNALS))
    return found * question.weights[:, None]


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
    counts = Counter(chain.from_iterable(candidate.profile.names for candidate in candidates))
    bearers: dict[str, list[int]] = {key: [] for key, n in counts.items() if n > 1}
    for number, candidate in enumerate(candidates):
        for key in filter(bearers.__contains__, candidate.profile.names):
            bearers[key].append(number)
    keys = list(bearers)
    # An entry is a name in a candidate. Those of one name lie together.
    sizes = np.array([len(bearers[key]) for key in keys], np.int64)
    bearer = np.array([number for key in keys for number in bearers[key]], np.int64)
    name = np.repeat(np.arange(len(keys)), sizes)
    listed = chain.from_iterable(
        [astuple(candidates[n].side(key)) for key in keys for n in bearers[key]]
    )
    sides = np.fromiter(listed, float).reshape(-1, len(Side.__struct_fields__))
    # Pair each entry with every other entry of its name.
    repeats = sizes[name]
    left = np.repeat(np.arange(len(name)), repeats)
    within = np.arange(len(left)) - np.repeat(np.cumsum(repeats) - repeats, repeats)
    right = (np.cumsum(sizes) - sizes)[name[left]] + within
    left, right = left[left != right], right[left != right]

    own = name[left]
    subject, variant, first, near, entity, others = sides[left].T
    targets = sides[right].T[:5]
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
