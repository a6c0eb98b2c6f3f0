"""Embedders that start from someone else's weights, and how the user names one."""

from importlib import import_module
from pathlib import Path
from typing import Self

import torch

from tripla.errors import ModelError
from tripla.training.embedders.base import Embedder

_CLASSES = {
    "glove": ("static", "StaticEmbedder"),
    "word2vec": ("static", "StaticEmbedder"),
    "bert": ("bert", "BertEmbedder"),
    "elmo": ("elmo", "ElmoEmbedder"),
}


class Pretrained(Embedder):
    """Its weights are saved with the network's. A model folder never points outside itself."""

    @classmethod
    def from_source(cls, source: str, words: set[str]) -> Self:
        """From the user's file, folder or name. `words` are those of the training corpus."""
        raise NotImplementedError

    @classmethod
    def from_folder(cls, folder: Path, weights: dict[str, torch.Tensor]) -> Self:
        """An embedder of the right shape for these weights, from what `save` wrote."""
        raise NotImplementedError

    def save(self, folder: Path) -> None:
        """Write what is needed besides the weights."""
        raise NotImplementedError

    def freeze(self, share: float) -> None:
        """Stop training this share of the layers, from the bottom, if there is a choice."""


def pretrained_class(kind: str) -> type[Pretrained]:
    """Imported only when asked for, because each has libraries of its own."""
    if kind not in _CLASSES:
        raise ModelError(f"this tripla knows no embedder {kind!r}")
    module, name = _CLASSES[kind]
    found: type[Pretrained] = getattr(import_module(f"{__package__}.{module}"), name)
    return found
