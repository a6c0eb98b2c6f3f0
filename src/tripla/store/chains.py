"""Beam search for the small sets of passages that together answer a question.

A set scores for each word of the question that some member matches, and for each name that leads
from one member to the next. A passage ranks by the share of all sets' weight that it is in.
"""

from dataclasses import dataclass

import numpy as np

from tripla.store.index import Ids
from tripla.store.question import Floats

_BEAM = 24
_KEPT = 300  # of each size; the rest weigh next to nothing


@dataclass(slots=True)
class Chains:
    members: list[Ids]  # for each size, [chains, size] candidates in the order of their hops
    scores: list[Floats]

    def shares(self, n_candidates: int) -> Floats:
        """Each candidate's probability of being part of the answer."""
        best = max(scores.max() for scores in self.scores)
        shares, total = np.zeros(n_candidates), 0.0
        for members, scores in zip(self.members, self.scores, strict=True):
            weights = np.exp(scores - best)
            np.add.at(shares, members, weights[:, None])
            total += weights.sum()
        return shares / total

    def best_with(self, candidate: int) -> list[int]:
        found = [(-np.inf, [candidate])]
        for members, scores in zip(self.members, self.scores, strict=True):
            for row in np.flatnonzero((members == candidate).any(1))[:1]:  # the best come first
                found.append((scores[row], members[row].tolist()))
        return max(found)[1]


def best_chains(match: Floats, own: Floats, link: Floats, sizes: Floats) -> Chains:
    """`match` is [candidates, words], `own` [candidates], and `link` [from, to].

    `sizes` has the score of a second member, a third and so on: a cost that each must earn back.
    """
    count = len(match)
    chains = Chains([], [])
    members, held = np.zeros((1, 0), np.int64), np.zeros(1)
    for size in [0, *sizes][:count]:
        # [beam, candidates]: every chain of the beam, with every candidate as its next member.
        covered = match[members].max(1, initial=0)
        gathered = held[:, None] + own + link[members].max(1, initial=0) + size
        scores = gathered + np.maximum(covered[:, None], match).sum(2)
        np.put_along_axis(scores, members, -np.inf, 1)
        flat = -scores.ravel()
        some = np.flatnonzero(
            flat <= np.partition(flat, last := min(2 * _KEPT, flat.size - 1))[last]
        )
        order = some[np.argsort(flat[some], kind="stable")][: 2 * _KEPT]
        rows, added = np.divmod(order[np.isfinite(scores.flat[order])], count)
        grown = np.column_stack([members[rows], added])
        sets = np.sort(grown, 1) @ count ** np.arange(grown.shape[1])  # one number for each set
        kept = np.sort(np.unique(sets, return_index=True)[1])[:_KEPT]
        rows, added = rows[kept], added[kept]
        chains.members.append(grown[kept])
        chains.scores.append(scores[rows, added])
        members, held = chains.members[-1][:_BEAM], gathered[rows, added][:_BEAM]
    return chains
