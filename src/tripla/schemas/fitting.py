"""Fits a classifier's weights: penalised logistic regression, a relation at a time."""

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, count

import numpy as np
from numpy.typing import NDArray

from tripla.schemas.classifier import Matrix, Rows, Weights
from tripla.schemas.features import SLOTS
from tripla.tagging.crf import Floats, Ints

Doubles = NDArray[np.float64]
_STEPS, _MEMORY, _TOLERANCE = 80, 8, 1e-4
_NEGLIGIBLE = 0.02
_ENOUGH = 20_000  # features, past which those seen only once are not worth their room


@dataclass
class Lesson:
    """What one relation learns from: some of the rows, with a label and a weight for each.

    A scale is the standard deviation of a weight's prior, so 0 leaves a feature out.
    """

    name: str
    group_scales: Mapping[str, float]  # by a feature's first letter
    slot_scales: Sequence[float]
    opinion_scales: Sequence[float] = ()
    opinion_means: Sequence[float] = ()
    rows: list[int] = field(default_factory=list)
    labels: list[bool] = field(default_factory=list)
    weights: list[float] = field(default_factory=list)

    def add(self, row: int, label: bool, weight: float = 1.0) -> None:
        """No row may be added twice."""
        self.rows.append(row)
        self.labels.append(label)
        self.weights.append(weight)


def fit(rows: Rows, lessons: Sequence[Lesson], opinions: Floats) -> Weights:
    numbers = dict(zip(dict.fromkeys(chain.from_iterable(rows.features)), count()))
    names, size = list(numbers), len(rows.features)
    features = np.fromiter(map(numbers.__getitem__, chain.from_iterable(rows.features)), np.intp)
    owners = np.arange(size).repeat([len(own) for own in rows.features])
    fitted = [_fit_one(lesson, rows, names, features, owners, opinions) for lesson in lessons]
    of_features, of_vectors, of_opinions = (
        np.stack(part, -1) for part in zip(*fitted, strict=True)
    )
    of_features[abs(of_features) < _NEGLIGIBLE] = 0
    kept = np.flatnonzero(of_features.any(1))
    if len(kept) > _ENOUGH:
        kept = kept[(np.bincount(features)[kept] > 1) | (abs(of_features[kept]).max(1) > 0.3)]
    return Weights(
        tuple(lesson.name for lesson in lessons),
        tuple(names[index] for index in kept),
        Matrix.of(of_features[kept]),
        Matrix.of(of_vectors),
        Matrix.of(of_opinions),
    )


def _fit_one(
    lesson: Lesson, rows: Rows, names: list[str], features: Ints, owners: Ints, inputs: Floats
) -> tuple[Doubles, Doubles, Doubles]:
    size, place = len(lesson.rows), np.full(len(inputs), -1)
    place[lesson.rows] = np.arange(size)
    mine, entries = place[owners] >= 0, place[rows.owners] >= 0
    owner, holder = place[owners[mine]], place[rows.owners[entries]]
    used, feature = np.unique(features[mine], return_inverse=True)
    words, word = np.unique(rows.words[entries], return_inverse=True)
    vectors, cell = rows.vectors[words], word * SLOTS + rows.slots[entries]
    shares, opinions = rows.weights[entries], inputs[lesson.rows].astype(np.float64)
    labels, weights, width = np.array(lesson.labels), np.array(lesson.weights), vectors.shape[1]
    # The bias is free. All is fitted in units of its scale, which also speeds the search.
    own = [5.0 if names[i] == "S" else lesson.group_scales[names[i][0]] for i in used]
    scales = np.concatenate([own, np.tile(lesson.slot_scales, width), lesson.opinion_scales])
    cuts = [len(used), len(used) + width * SLOTS]

    def unpacked(units: Doubles) -> tuple[Doubles, Doubles, Doubles]:
        sparse, dense, borrowed = np.split(units * scales, cuts)
        return sparse, dense.reshape(width, SLOTS), borrowed + lesson.opinion_means

    def loss(units: Doubles) -> tuple[float, Doubles]:
        sparse, dense, borrowed = unpacked(units)
        by_cell = (vectors @ dense.astype(np.float32)).ravel()
        scores = opinions @ borrowed + np.bincount(owner, sparse[feature], size)
        scores += np.bincount(holder, by_cell[cell] * shares, size)
        softplus = np.logaddexp(0, scores)
        errors = weights * (np.exp(scores - softplus) - labels)
        cells = np.bincount(cell, errors[holder] * shares, len(by_cell)).astype(np.float32)
        parts = np.bincount(feature, errors[owner], len(used)), vectors.T @ cells.reshape(-1, SLOTS)
        gradient = np.concatenate([parts[0], parts[1].ravel(), errors @ opinions]) * scales + units
        return float(weights @ (softplus - labels * scores) + units @ units / 2), gradient

    sparse, dense, borrowed = unpacked(minimum(loss, np.zeros(len(scales))))
    whole = np.zeros(len(names))
    whole[used] = sparse
    return whole, dense, borrowed


def minimum(loss: Callable[[Doubles], tuple[float, Doubles]], point: Doubles) -> Doubles:
    """L-BFGS with backtracking, for a strictly convex loss."""
    value, gradient = loss(point)
    history: deque[tuple[Doubles, Doubles, float]] = deque(maxlen=_MEMORY)
    for _ in range(_STEPS):
        direction, factors = -gradient, []
        for moved, changed, curve in reversed(history):
            factors.append(moved @ direction / curve)
            direction = direction - factors[-1] * changed
        if history:
            direction *= history[-1][2] / (history[-1][1] @ history[-1][1])
        else:
            direction /= max(1.0, float(np.linalg.norm(gradient)))
        for (moved, changed, curve), factor in zip(history, reversed(factors), strict=True):
            direction += (factor - changed @ direction / curve) * moved
        for _ in range(30):
            lower, slope = loss(point + direction)
            if lower <= value + 1e-4 * (gradient @ direction):
                break
            direction /= 2
        curve = float(direction @ (slope - gradient))
        if curve <= 0 or (value - lower < _TOLERANCE * lower and len(history) == _MEMORY):
            break
        history.append((direction, slope - gradient, curve))
        point, value, gradient = point + direction, lower, slope
    return point
