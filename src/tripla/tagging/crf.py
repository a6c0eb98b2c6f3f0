"""A linear-chain CRF over a batch of sequences, in NumPy. Training uses it too.

Scores come flat, as (tokens, tags), one sequence after another. Transitions are (from, to), with
one more row for the start and one more column for the end, and FORBIDDEN where not allowed.
"""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.floating]
Ints = NDArray[np.intp]

FORBIDDEN = -1e4
# Keeps the sums over paths above zero where only unlikely tags are allowed.
_SCORE_FLOOR = -85.0
# So many sequences fit the processor's cache, and BLAS starts no threads for their product.
_STEP_WIDTH = 512


class Ragged:
    """Lays sequences of any non-zero lengths out by time step, longest first, without padding."""

    def __init__(self, lengths: ArrayLike) -> None:
        self.lengths: Ints = np.asarray(lengths, dtype=np.intp)
        self.ends: Ints = np.cumsum(self.lengths)
        self.starts: Ints = self.ends - self.lengths
        rank = np.argsort(np.argsort(-self.lengths, kind="stable"))
        time = np.arange(self.lengths.sum()) - np.repeat(self.starts, self.lengths)
        bounds = np.concatenate([[0], np.cumsum(np.bincount(time))])
        # Where each flat token stands in the layout, and the reverse.
        self.place: Ints = bounds[time] + np.repeat(rank, self.lengths)
        self.order: Ints = np.empty_like(self.place)
        self.order[self.place] = np.arange(len(time))
        # For each step after the first: its tokens, and those just before them.
        edges: list[int] = bounds.tolist()
        self.first = slice(0, len(self.lengths))
        self.last: Ints = self.place[self.ends - 1]
        self.steps: list[tuple[slice, slice]] = []
        for before, (start, end) in zip(edges, pairwise(edges[1:]), strict=False):
            for low in range(start, end, _STEP_WIDTH):
                high, back = min(low + _STEP_WIDTH, end), start - before
                self.steps.append((slice(low, high), slice(low - back, high - back)))

    def by_time(self, scores: Floats, transitions: Floats) -> Floats:
        """(tags, tokens) in the layout, with the scores for starting and ending added."""
        laid = np.ascontiguousarray(scores.take(self.order, 0).T)
        laid[:, self.first] += transitions[-1, :-1, None]
        laid[:, self.last] += transitions[:-1, -1:]
        return laid

    def sums(self, values: Floats) -> Floats:
        return np.add.reduceat(values, self.starts)

    def previous(self, tags: Ints, start: int) -> Ints:
        """Each token's previous tag, and `start` at the head of a sequence."""
        before = np.empty_like(tags)
        before[1:] = tags[:-1]
        before[self.starts] = start
        return before


def best_paths(scores: Floats, transitions: Floats, batch: Ragged) -> Ints:
    """Viterbi: the tag of each token on its sequence's best path."""
    best = batch.by_time(scores, transitions)
    inner = transitions[:-1, :-1]
    moves, maximum = inner[:, :, None], np.maximum.reduce
    with np.errstate():  # restores the size of the buffer
        np.setbufsize(16)  # with a larger one, NumPy first copies what it broadcasts
        for now, before in batch.steps:
            arrived = best[:, now]
            arrived += maximum(best[:, None, before] + moves)
    # Right for each last token. The others follow from it, so no back-pointers are kept.
    tags, into = np.empty(best.shape[1], dtype=np.intp), inner.T.copy()
    tags[batch.last] = best.take(batch.last, 1).argmax(0)
    for now, before in reversed(batch.steps):
        leading = into.take(tags[now], 0)
        leading += best[:, before].T
        leading.argmax(1, tags[before])
    return tags.take(batch.place)


def path_scores(scores: Floats, transitions: Floats, batch: Ragged, tags: Ints) -> Floats:
    each = scores[np.arange(len(tags)), tags] + transitions[batch.previous(tags, -1), tags]
    ending: Floats = transitions[tags[batch.ends - 1], -1]
    return batch.sums(each.astype(np.float64)) + ending


class Expectations(NamedTuple):
    marginals: Floats  # (tokens, tags)
    transitions: Floats  # how often each is expected, over the whole batch


class Forward:
    """The sum over all paths, as rescaled probabilities: no logarithm inside the loop."""

    def __init__(self, scores: Floats, transitions: Floats, batch: Ragged) -> None:
        self.batch = batch
        laid = batch.by_time(scores, transitions)
        peak = laid.max(0)
        laid -= peak
        self.weights: Floats = np.exp(np.maximum(laid, _SCORE_FLOOR, out=laid), out=laid)
        self.moves: Floats = np.exp(transitions[:-1, :-1].astype(np.float64))
        # In double precision, where the order of the sums cannot show in a confidence.
        alpha, scale, into = laid.astype(np.float64), np.ones(len(peak)), self.moves.T.copy()
        for now, before in batch.steps:
            arriving, arrived = into @ alpha[:, before], alpha[:, now]
            arriving *= 1 / np.add.reduce(arriving, out=scale[now])
            arrived *= arriving
        self.alpha = alpha
        ending = np.log(alpha.take(batch.last, 1).sum(0))
        self.log_partition: Floats = batch.sums((peak + np.log(scale)).take(batch.place)) + ending

    def marginals(self, tokens: Ints) -> Floats:
        """(these tokens, tags)."""
        places = self.batch.place[tokens]
        chances: Floats = self.alpha.take(places, 1) * self._backward()[0].take(places, 1)
        chances /= chances.sum(0)
        return chances.T

    def expectations(self) -> Expectations:
        batch, (beta, ahead) = self.batch, self._backward()
        alpha = self.alpha / (self.alpha * beta).sum(0)
        marginals = (alpha * beta).T[batch.place]
        counts = np.zeros((len(alpha) + 1, len(alpha) + 1))
        counts[:-1, :-1] = self.moves * np.einsum("in,jn->ij", alpha, ahead)
        counts[-1, :-1] = marginals[batch.starts].sum(0)
        counts[:-1, -1] = marginals[batch.ends - 1].sum(0)
        return Expectations(marginals, counts)

    def _backward(self) -> tuple[Floats, Floats]:
        """The weight of all that follows each token: by its own tag, and by the next token's."""
        beta, ahead = np.ones_like(self.alpha), np.zeros_like(self.alpha)
        for now, before in reversed(self.batch.steps):
            arriving = np.multiply(self.weights[:, now], beta[:, now], out=ahead[:, before])
            arriving /= np.add.reduce(arriving)
            beta[:, before] = self.moves @ arriving
        return beta, ahead
