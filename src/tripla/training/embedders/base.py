"""What the network asks of an embedder."""

from collections.abc import Sequence

import torch
from torch import nn


class Embedder(nn.Module):
    width: int

    def forward(self, sentences: Sequence[Sequence[str]]) -> torch.Tensor:
        """(sentences, longest, width), with anything in the padding."""
        raise NotImplementedError


def padded(flat: torch.Tensor, sentences: Sequence[Sequence[str]]) -> torch.Tensor:
    """Rows for all the words, one sentence after another, as (sentences, longest, ...)."""
    lengths = [len(words) for words in sentences]
    if min(lengths) == max(lengths):
        return flat.unflatten(0, (len(lengths), -1))  # type: ignore[no-untyped-call,no-any-return]
    return nn.utils.rnn.pad_sequence(list(torch.split(flat, lengths)), batch_first=True)
