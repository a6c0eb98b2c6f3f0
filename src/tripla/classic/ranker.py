"""The default way to relate two entities: a log-linear model ranks the candidate phrases."""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import msgspec
import numpy as np
from numpy.typing import NDArray

from tripla.classic.clues import Outline, describe, outline_of
from tripla.classic.gaps import Gap
from tripla.classic.phrases import candidates
from tripla.tagging.stored import FORMAT, read_stored

# Weights from model-labelled examples. Learning pulls towards these, not to zero.
PRIOR = Path(__file__).with_name("learnt") / "prior.json"
_PENALTY, _STEPS, _RATE = 0.7, 120, 0.5
_REMEMBERED = 20_000


class _Stored(msgspec.Struct):
    weights: dict[str, float]


class Ranker:
    name = "ranker"
    file_name = "ranker.json"

    def __init__(self, weights: dict[str, float]) -> None:
        self.weights = weights
        self._chosen: dict[Outline, tuple[int, ...]] = {}

    @classmethod
    def learn(
        cls,
        examples: Iterable[tuple[Gap, Sequence[int]]],
        prior: Mapping[str, float] | None = None,
        penalty: float = _PENALTY,
    ) -> Ranker:
        """Makes each example's own phrase, or the candidates closest to it, most likely."""
        prior = cls.load(PRIOR).weights if prior is None else prior
        ids = {name: index for index, name in enumerate(prior)}
        features, owners, groups = list[int](), list[int](), list[int]()
        right: list[bool] = []
        for group, (gap, places) in enumerate(examples):
            outline = outline_of(gap)
            options = candidates(outline.letters)
            misses = [len(set(option) ^ set(places)) for option in options]
            fewest, wording = min(misses), gap.text_of(places)
            for option, missed in zip(options, misses, strict=True):
                found = [ids.setdefault(name, len(ids)) for name in describe(outline, option)]
                features += found
                owners += [len(right)] * len(found)
                groups.append(group)
                right.append(missed == fewest or gap.text_of(option) == wording)
        start = np.array([prior.get(name, 0.0) for name in ids])
        weights = _fit(start, penalty, *map(np.array, (features, owners, groups, right)))
        rounded = {name: round(float(weights[index]), 3) for name, index in sorted(ids.items())}
        return cls({name: weight for name, weight in rounded.items() if abs(weight) >= 0.01})

    def choose(self, gap: Gap) -> list[int]:
        outline = outline_of(gap)
        if outline not in self._chosen:
            if len(self._chosen) >= _REMEMBERED:
                self._chosen.clear()
            self._chosen[outline] = self._best(outline)
        return list(self._chosen[outline])

    def _best(self, outline: Outline) -> tuple[int, ...]:
        def score(option: tuple[int, ...]) -> float:
            return sum(filter(None, map(self.weights.get, describe(outline, option))))

        return max(candidates(outline.letters), key=score, default=())

    def save(self, path: Path) -> None:
        stored = {"kind": self.name, "format": FORMAT, "weights": self.weights}
        path.write_text(json.dumps(stored, ensure_ascii=False, indent=0) + "\n", encoding="utf-8")

    @classmethod
    def load(cls, path: Path) -> Ranker:
        return cls(read_stored(path, cls.name, _Stored).weights)


def _fit(
    prior: NDArray[np.float64],
    penalty: float,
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
        gradient = penalty * (weights - prior)
        gradient += np.bincount(features, (believed - wanted)[owners], len(prior))
        squares += gradient**2
        weights -= _RATE * gradient / np.sqrt(squares)
    return weights
