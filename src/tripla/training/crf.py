"""The CRF as a trainable layer, around the one implementation in `tagging.crf`."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn

from tripla.tagging.crf import FORBIDDEN, Forward, Ints, Ragged, path_scores
from tripla.tagging.schemes import allowed_transitions

Mask = NDArray[np.bool_]


class _NegativeLogLikelihood(torch.autograd.Function):
    """Its gradient is what the model expects less what the gold path has."""

    @staticmethod
    def forward(
        ctx: Any, scores: torch.Tensor, transitions: torch.Tensor, batch: Ragged, gold: Ints | Mask
    ) -> torch.Tensor:
        emitted, moves = scores.numpy(force=True), transitions.numpy(force=True)
        forward = Forward(emitted, moves, batch)
        for_scores, for_moves = forward.expectations()
        if gold.ndim == 2:  # a partial label: the gold is every path that agrees with it
            agreeing = Forward(np.where(gold, emitted, FORBIDDEN), moves, batch)
            gold_scores, gold_moves = agreeing.expectations()
            for_scores, for_moves = for_scores - gold_scores, for_moves - gold_moves
            loss = forward.log_partition - agreeing.log_partition
        else:
            gold = gold.astype(np.intp)
            for_scores[np.arange(len(gold)), gold] -= 1
            np.subtract.at(for_moves, (batch.previous(gold, -1), gold), 1)
            np.subtract.at(for_moves[:, -1], gold[batch.ends - 1], 1)
            loss = forward.log_partition - path_scores(emitted, moves, batch, gold)
        ctx.save_for_backward(scores.new_tensor(for_scores), transitions.new_tensor(for_moves))
        return scores.new_tensor(loss.sum())

    @staticmethod
    def backward(ctx: Any, outer: torch.Tensor) -> tuple[torch.Tensor | None, ...]:
        for_scores, for_moves = ctx.saved_tensors
        return outer * for_scores, outer * for_moves, None, None


class Crf(nn.Module):
    allowed: torch.Tensor

    def __init__(self, head: str, tags: Sequence[str]) -> None:
        super().__init__()
        self.register_buffer(
            "allowed", torch.tensor(allowed_transitions(head, tags)), persistent=False
        )
        self.weight = nn.Parameter(torch.zeros(self.allowed.shape))

    def transitions(self) -> torch.Tensor:
        return self.weight.masked_fill(~self.allowed, FORBIDDEN)

    def loss(self, scores: torch.Tensor, batch: Ragged, gold: Ints | Mask) -> torch.Tensor:
        """Summed over the batch. `scores` is flat: (tokens, tags).

        `gold` holds each token's tag or, for partial labels, which tags each token may have.
        """
        loss: torch.Tensor = _NegativeLogLikelihood.apply(
            scores.float(), self.transitions(), batch, gold
        )
        return loss
