"""What the encoder's states say of a pair: the first half of the shipped network.

It needs no tree, so it is cheap enough for every pair. Few then need their path read.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tripla.schemas.ends import End
from tripla.schemas.trees import affine, product
from tripla.tagging.crf import Floats, Ints

_LABELS = ("PER", "ORG", "LOC", "WORK", "PRODUCT", "EVENT", "DISEASE", "CHEMICAL")
_KINDS = {label: number for number, label in enumerate(_LABELS, 1)}  # 0 is any other label
KINDS_OF_END = len(_LABELS) + 1
_DISTANCES, _MOST_PASSED = np.array([1, 2, 3, 4, 5, 7, 10, 14, 20, 30]), 3
_SHAPE_SIZES = (KINDS_OF_END, KINDS_OF_END, KINDS_OF_END**2, 4, len(_DISTANCES) + 1, 4)
SHAPES = sum(_SHAPE_SIZES)
# Four stretches are pooled: after the first end, before the second, before both, and after both.
WINDOWS, WINDOW = 4, 6

# The sentence's first token, each end's first token and the one after, and the sentence's end;
# then each end's kind, which of them refer, and how many ends lie between.
Layout = tuple[int, int, int, int, int, int, int, int, int, int]


def layout_of(one: End, other: End, start: int, stop: int, passed: int) -> Layout:
    """Of two ends, in the order of the text, in the sentence of tokens `start` to `stop`."""
    return (
        start,
        start + one.first,
        start + one.after,
        start + other.first,
        start + other.after,
        stop,
        _KINDS.get(one.label, 0),
        _KINDS.get(other.label, 0),
        one.refers + 2 * other.refers,
        passed,
    )


class Places(NamedTuple):
    """For each pair, the rows of the states and of the shapes' table that it reads."""

    ends: Ints  # (pairs, 2, 2): each end's first and last token
    windows: Ints  # (pairs, WINDOWS, WINDOW), with -1 for no token
    shapes: Ints

    @classmethod
    def of(cls, layouts: Sequence[Layout]) -> Places:
        start, a, b, c, d, stop, one, other, refers, passed = np.array(layouts, np.intp).T
        ends = np.stack([a, np.maximum(a, b - 1), c, np.maximum(c, d - 1)], 1).reshape(-1, 2, 2)
        steps = np.arange(WINDOW) * np.array([[1], [-1], [-1], [1]])
        windows = np.stack([b, c - 1, a - 1, d], 1)[:, :, None] + steps
        lowest, highest = np.stack([b, b, start, d], 1), np.stack([c, c, a, stop], 1)
        windows[(windows < lowest[:, :, None]) | (windows >= highest[:, :, None])] = -1
        distance = _DISTANCES.searchsorted(c - b, "right")
        shapes = (
            one,
            other,
            one * KINDS_OF_END + other,
            refers,
            distance,
            passed.clip(0, _MOST_PASSED),
        )
        return cls(ends, windows, np.stack(shapes, 1) + np.cumsum((0, *_SHAPE_SIZES[:-1])))


class ContextLayers(NamedTuple):
    of_end: Floats
    of_word: Floats
    of_shapes: Floats
    joining: Floats
    guessing: Floats

    def contexts(self, states: Floats, places: Places) -> Floats:
        """A vector for each pair."""
        pairs = len(places.ends)
        ends = np.tanh(affine(states.take(places.ends, 0).reshape(2 * pairs, -1), self.of_end))
        words = np.pad(affine(states, self.of_word).clip(0), ((0, 1), (0, 0)))
        pooled = words.take(places.windows.transpose(2, 0, 1), 0).max(0)
        parts = ends.reshape(pairs, -1), ends[::2] * ends[1::2], pooled.reshape(pairs, -1)
        joined = product(np.hstack(parts), self.joining) + self.of_shapes[places.shapes].sum(1)
        contexts: Floats = joined.clip(0)
        return contexts

    def guesses(self, contexts: Floats) -> Floats:
        """Log odds of (pairs, which end is the subject, built-in relations)."""
        return affine(contexts, self.guessing).reshape(len(contexts), 2, -1)
