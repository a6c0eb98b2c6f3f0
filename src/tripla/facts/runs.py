"""Turns a batch's tags into runs of text, in NumPy, so that Python never loops over tokens."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise

import msgspec
import numpy as np

from tripla.tagging.crf import Ints, Ragged
from tripla.tagging.schemes import ROLE_TAGS, Role

_CONTINUED_BY = {
    **dict.fromkeys(("OBJECT", "BARE", "CLAUSE", "ASIDE"), "BODY"),
    **dict.fromkeys(("NEEDED", "OPTIONAL"), "LEAD"),
    **dict.fromkeys(("FIRST", "PAIRED", "NEXT"), "IN"),
}
_ROLE_OF = dict(zip(ROLE_TAGS, Role, strict=True))


class Run(msgspec.Struct, gc=False):
    """Neighbouring words with one role, that of the first. Offsets are in the sentence."""

    role: Role
    start: int
    end: int


class TaggedSpan(msgspec.Struct, gc=False):
    """The same for the other heads: an entity, or a member of a list."""

    tag: str
    start: int
    end: int


@cache
def continuations(names: tuple[str, ...]) -> Ints:
    """For each tag of a head, the one that goes on with its run; and last, -1 for no tag."""
    following = ("I" + n[1:] if n.startswith("B-") else _CONTINUED_BY.get(n, n) for n in names)
    return np.array([*map(names.index, following), -1])


def runs_of(
    tags: Ints, names: Sequence[str], batch: Ragged, starts: Ints, ends: Ints
) -> list[list[Run]]:
    """For each sequence, its runs other than O. `starts` and `ends` are each token's."""
    return _grouped(Run, [_ROLE_OF[name] for name in names], tags, names, batch, starts, ends)


def spans_of(
    tags: Ints, names: Sequence[str], batch: Ragged, starts: Ints, ends: Ints
) -> list[list[TaggedSpan]]:
    return _grouped(TaggedSpan, names, tags, names, batch, starts, ends)


def _grouped[T](
    make: Callable[..., T],
    values: Sequence[object],
    tags: Ints,
    names: Sequence[str],
    batch: Ragged,
    starts: Ints,
    ends: Ints,
) -> list[list[T]]:
    firsts = np.flatnonzero(tags != continuations(tuple(names))[batch.previous(tags, -1)])
    lasts = np.append(firsts[1:], len(tags)) - 1
    tagged = tags[firsts] > 0
    firsts, lasts = firsts[tagged], lasts[tagged]
    kinds = map(values.__getitem__, tags[firsts].tolist())
    runs = list(map(make, kinds, starts[firsts].tolist(), ends[lasts].tolist(), strict=True))
    bounds = [0, *firsts.searchsorted(batch.ends).tolist()]
    return [runs[start:end] for start, end in pairwise(bounds)]
