"""Small steps on arrays, without the checks that make up most of numpy's time on one sentence."""

import numpy as np
from numpy.typing import NDArray

from tripla.tagging.crf import Ints

Bools = NDArray[np.bool_]
Longs = NDArray[np.int64]


def where(marked: Bools | Longs) -> Ints:
    return marked.nonzero()[0]


def ending_on(values: np.ndarray, last: int) -> np.ndarray:
    """With one more value, which is also the one at place -1."""
    longer = np.empty(len(values) + 1, values.dtype)
    longer[:-1], longer[-1] = values, last
    return longer


def running(marked: Bools) -> Ints:
    """How many marked places stand before each."""
    counts = np.zeros(len(marked) + 1, np.intp)
    marked.cumsum(out=counts[1:])
    return counts


def keep_first(target: Ints, places: Ints, values: Ints) -> None:
    """`target[places] = values`, where the first of several values for one place holds."""
    target[places[::-1]] = values[::-1].copy()


def first_alike(keys: Longs) -> Ints:
    """For each key, the first place that has it."""
    order = keys.argsort(kind="stable")
    ordered, firsts = keys[order], np.empty_like(order)
    firsts[order] = order[ordered.searchsorted(ordered)]
    return firsts


def latest(keys: Longs, places: Ints, asked: Longs, before: Ints) -> Ints:
    """For each key asked, the last of `places` under that key that lies before; else -1."""
    if not len(keys) or not len(asked):
        return np.full(len(asked), -1)
    known = np.sort(keys)
    order = np.sort(known.searchsorted(keys) << 32 | places)
    found = order[order.searchsorted(known.searchsorted(asked) << 32 | before) - 1]
    place = found & 0xFFFFFFFF
    return np.where((known[found >> 32] == asked) & (place < before), place, -1)
