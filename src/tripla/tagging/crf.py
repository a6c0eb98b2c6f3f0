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
_SCORE_FLOOR = -150.0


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
        self.steps = [
            (slice(start, end), slice(before, before + end - start))
            for before, (start, end) in zip(edges, pairwise(edges[1:]), strict=False)
        ]

    def by_time(self, scores: Floats, transitions: Floats) -> Floats:
        """(tags, tokens) in the layout, with the scores for starting and ending added."""
        laid = np.ascontiguousarray(scores[self.order].T)
        laid[:, self.first] += transitions[-1, :-1, None]
        laid[:, self.place[self.ends - 1]] += transitions[:-1, -1:]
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
    for now, before in batch.steps:
        best[:, now] += maximum(best[:, None, before] + moves)
    # Right for each last token. The others follow from it, so no back-pointers are kept.
    tags = np.empty(best.shape[1], dtype=np.intp)
    last = batch.place[batch.ends - 1]
    tags[last] = best[:, last].argmax(0)
    for now, before in reversed(batch.steps):
        tags[before] = (best[:, before] + inner.take(tags[now], 1)).argmax(0)
    return tags[batch.place]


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
        laid = batch.by_time(scores, transitions).astype(np.float64)
        peak = laid.max(0)
        laid -= peak
        np.maximum(laid, _SCORE_FLOOR, out=laid)
        self.weights: Floats = np.exp(laid, out=laid)
        self.moves: Floats = np.exp(transitions[:-1, :-1].astype(np.float64))
        alpha, scale = self.weights.copy(), np.ones(len(peak))
        for step, (now, before) in enumerate(batch.steps):
            if step % 2 == 0:  # two steps cannot underflow
                scale[before] = total = np.add.reduce(alpha[:, before])
                alpha[:, before] /= total
            # einsum, unlike matmul, starts no threads to compete with the other workers.
            alpha[:, now] *= np.einsum("ij,in->jn", self.moves, alpha[:, before])
        self.alpha = alpha
        ending = np.log(alpha[:, batch.place[batch.ends - 1]].sum(0))
        self.log_partition: Floats = batch.sums((peak + np.log(scale))[batch.place]) + ending

    def expectations(self) -> Expectations:
        batch, alpha = self.batch, self.alpha
        beta, ahead = np.ones_like(alpha), np.zeros_like(alpha)
        for now, before in reversed(batch.steps):
            arriving = self.weights[:, now] * beta[:, now]
            arriving /= np.add.reduce(arriving)
            ahead[:, before] = arriving
            beta[:, before] = np.einsum("ij,jn->in", self.moves, arriving)
        alpha = alpha / (alpha * beta).sum(0)
        marginals = (alpha * beta).T[batch.place]
        counts = np.zeros((len(alpha) + 1, len(alpha) + 1))
        counts[:-1, :-1] = self.moves * np.einsum("in,jn->ij", alpha, ahead)
        counts[-1, :-1] = marginals[batch.starts].sum(0)
        counts[:-1, -1] = marginals[batch.ends - 1].sum(0)
        return Expectations(marginals, counts)
