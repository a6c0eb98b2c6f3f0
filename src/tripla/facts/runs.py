"""Turns a batch's tags into runs of text, in NumPy, so that Python never loops over tokens."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

import numpy as np

from tripla.tagging.crf import Ints, Ragged

Run = tuple[int, int, int]  # its first tag, and its start and end in the sentence

_CONTINUED_BY = {
    **dict.fromkeys(("OBJECT", "BARE", "CLAUSE", "ASIDE"), "BODY"),
    **dict.fromkeys(("NEEDED", "OPTIONAL"), "LEAD"),
    **dict.fromkeys(("FIRST", "PAIRED", "NEXT"), "IN"),
}


@cache
def _continuations(names: tuple[str, ...]) -> Ints:
    following = ("I" + n[1:] if n.startswith("B-") else _CONTINUED_BY.get(n, n) for n in names)
    return np.array([*map(names.index, following), -1])


def runs_of(
    tags: Ints, names: Sequence[str], batch: Ragged, starts: Ints, ends: Ints
) -> list[list[Run]]:
    """For each sequence, its runs other than O. `starts` and `ends` are each token's."""
    firsts = np.flatnonzero(tags != _continuations(tuple(names))[batch.previous(tags, -1)])
    lasts = np.append(firsts[1:], len(tags)) - 1
    tagged = tags[firsts] > 0
    firsts, lasts = firsts[tagged], lasts[tagged]
    runs = list(
        zip(tags[firsts].tolist(), starts[firsts].tolist(), ends[lasts].tolist(), strict=True)
    )
    bounds = [0, *firsts.searchsorted(batch.ends).tolist()]
    return [runs[start:end] for start, end in pairwise(bounds)]
