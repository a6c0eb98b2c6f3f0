"""The default way to relate two entities: a log-linear model ranks the candidate phrases."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path

import msgspec
import numpy as np
from numpy.typing import NDArray

from tripla.classic.gaps import Gap
from tripla.classic.phrases import PRIOR, candidates, describe, letters_of
from tripla.classic.stored import FORMAT, read_stored

_PENALTY, _STEPS, _RATE = 1.0, 120, 0.5


class _Stored(msgspec.Struct):
    weights: dict[str, float]


class Ranker:
    name = "ranker"
    file_name = "ranker.json"

    def __init__(self, weights: dict[str, float]) -> None:
        self.weights = weights

    @classmethod
    def learn(cls, examples: Iterable[tuple[Gap, Sequence[int]]]) -> "Ranker":
        """Makes each example's own phrase, or the candidates closest to it, most likely."""
        ids = {name: index for index, name in enumerate(PRIOR)}
        features, owners, groups = list[int](), list[int](), list[int]()
        right: list[bool] = []
        for group, (gap, places) in enumerate(examples):
            letters = letters_of(gap)
            options = candidates(letters)
            misses = [len(set(option) ^ set(places)) for option in options]
            fewest, wording = min(misses), gap.text_of(places)
            for option, missed in zip(options, misses, strict=True):
                found = [ids.setdefault(name, len(ids)) for name in describe(gap, letters, option)]
                features += found
                owners += [len(right)] * len(found)
                groups.append(group)
                right.append(missed == fewest or gap.text_of(option) == wording)
        prior = np.array([PRIOR.get(name, 0.0) for name in ids])
        weights = _fit(prior, *map(np.array, (features, owners, groups, right)))
        rounded = {name: round(float(weights[index]), 3) for name, index in sorted(ids.items())}
        return cls({name: weight for name, weight in rounded.items() if abs(weight) >= 0.01})

    def choose(self, gap: Gap) -> list[int]:
        letters = letters_of(gap)

        def score(option: tuple[int, ...]) -> float:
            return sum(self.weights.get(name, 0.0) for name in describe(gap, letters, option))

        return list(max(candidates(letters), key=score, default=()))

    def save(self, path: Path) -> None:
        stored = {"kind": self.name, "format": FORMAT, "weights": self.weights}
        path.write_text(json.dumps(stored, ensure_ascii=False, indent=0) + "\n", encoding="utf-8")

    @classmethod
    def load(cls, path: Path) -> "Ranker":
        return cls(read_stored(path, cls.name, _Stored).weights)


def _fit(
    prior: NDArray[np.float64],
    features: NDArray[np.int64],
    owners: NDArray[np.int64],
    groups: NDArray[np.int64],
    right: NDArray[np.bool_],
) -> NDArray[np.float64]:
    """AdaGrad on the penalised likelihood. Candidate `owners[i]` has feature `features[i]`."""
    weights = prior.copy()
    squares = np.full_like(weights, 1.0)
    for _ in range(_STEPS):
        odds = np.exp(np.bincount(owners, weights[features]).clip(-200, 200))
        believed = odds / np.bincount(groups, odds)[groups]
        wanted = odds * right / np.bincount(groups, odds * right)[groups]
        gradient = _PENALTY * (weights - prior)
        gradient += np.bincount(features, (believed - wanted)[owners], len(prior))
        squares += gradient**2
        weights -= _RATE * gradient / np.sqrt(squares)
    return weights
