"""GloVe or word2vec vectors, frozen, beside small learned vectors for a word's shape and ending."""

import json
import sys
from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import Self

import torch
from torch import nn

from tripla.corpora.vectors import read_vectors
from tripla.tagging.features import Vocabulary, word_key
from tripla.training.embedders.base import padded
from tripla.training.embedders.pretrained import Pretrained

_WORDS = "words.json"
_SPELLING_WIDTH = 28
_SPELLING = [1, 3, 4]  # of `Vocabulary.rows`: the shape, and the last two and three letters
_WORD_DROPOUT = 0.05


class StaticEmbedder(Pretrained):
    """Lower-case vectors cannot tell "Rose" from "rose", nor anything of an unknown word."""

    table: torch.Tensor

    def __init__(self, words: list[str], table: torch.Tensor) -> None:
        """Row 0 of the table is for unknown words."""
        super().__init__()
        self.words, self.width = words, table.shape[1] + _SPELLING_WIDTH
        self._row_of = {word: row for row, word in enumerate(words, 1)}
        self._features = Vocabulary([])
        self.register_buffer("table", table)
        self.spelling = nn.EmbeddingBag(len(self._features), _SPELLING_WIDTH, mode="sum")
        nn.init.normal_(self.spelling.weight, std=0.05)

    @classmethod
    def from_source(cls, source: str, words: set[str]) -> Self:
        known, vectors, count = read_vectors(Path(source), words | set(map(word_key, words)))
        if len(known) < 0.99 * count:
            note = f"keeping {len(known):,} of {count:,} vectors: the first, and the corpus's"
            print(f"tripla: {source}: {note}", file=sys.stderr)
        table = torch.from_numpy(vectors)
        table *= 0.5 / table.std().clamp(min=1e-6)  # one scale, whatever made the vectors
        return cls(known, nn.functional.pad(table.half(), (0, 0, 1, 0)))

    @classmethod
    def from_folder(cls, folder: Path, weights: dict[str, torch.Tensor]) -> Self:
        words = json.loads((folder / _WORDS).read_bytes())
        if len(words) + 1 != len(weights["table"]):
            raise ValueError("the vocabulary does not match the weights")
        return cls(words, weights["table"])

    def save(self, folder: Path) -> None:
        (folder / _WORDS).write_text(json.dumps(self.words))

    def forward(self, sentences: Sequence[Sequence[str]]) -> torch.Tensor:
        words, find, device = (
            list(chain.from_iterable(sentences)),
            self._row_of.get,
            self.table.device,
        )
        found = [find(word) or find(word.lower()) or find(word_key(word), 0) for word in words]
        rows = torch.tensor(found, device=device)
        if self.training:
            rows[torch.rand(len(rows), device=device) < _WORD_DROPOUT] = 0
        features = torch.tensor(self._features.rows(words)[:, _SPELLING], device=device)
        return padded(torch.cat([self.table[rows].float(), self.spelling(features)], 1), sentences)
