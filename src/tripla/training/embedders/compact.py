"""The shipped models' embedder: a sum of table rows, which extraction does in NumPy."""

from collections.abc import Sequence
from itertools import chain

import torch
from torch import nn

from tripla.tagging.features import FIRST_WORD, UNKNOWN, Vocabulary
from tripla.training.embedders.base import Embedder, padded

WIDTH = 126
_WORD_DROPOUT, _ROW_DROPOUT, _COMMON_WORDS = 0.05, 0.3, 6000


class CompactEmbedder(Embedder):
    """`prior` holds what is known of each word beforehand, such as a pretrained vector.

    A learned map from it is added to the word's row. That serves the words that the labelled
    text lacks, and costs nothing at extraction because `table` folds it in.
    """

    prior: torch.Tensor | None

    def __init__(self, words: Sequence[str], prior: torch.Tensor | None = None) -> None:
        super().__init__()
        self.width, self.vocabulary = WIDTH, Vocabulary(words)
        self.rows = nn.EmbeddingBag(len(self.vocabulary), WIDTH, mode="sum", sparse=True)
        nn.init.normal_(self.rows.weight, std=0.05)
        if prior is not None:
            nn.init.zeros_(self.rows.weight[FIRST_WORD:])
            prior = nn.functional.pad(prior, (0, 0, FIRST_WORD, 0))
            self.from_prior = nn.Linear(prior.shape[1], WIDTH, bias=False)
        self.register_buffer("prior", prior, persistent=False)

    def forward(self, sentences: Sequence[Sequence[str]]) -> torch.Tensor:
        found = self.vocabulary.rows(chain.from_iterable(sentences))
        rows = torch.tensor(found, dtype=torch.long, device=self.rows.weight.device)
        if self.training:
            rows[torch.rand(len(rows), device=rows.device) < _WORD_DROPOUT, 0] = UNKNOWN
        if self.prior is None:
            return padded(self.rows(rows).clamp(-1, 1), sentences)
        weights = torch.ones(rows.shape, device=rows.device)
        if self.training:  # a rare word often goes by its prior alone, as the unseen ones must
            dropped = torch.rand(len(rows), device=rows.device) < _ROW_DROPOUT
            weights[dropped & (rows[:, 0] >= FIRST_WORD + _COMMON_WORDS), 0] = 0
        words, places = torch.unique(rows[:, 0], return_inverse=True)
        vectors = self.rows(rows, per_sample_weights=weights)
        vectors = vectors + self.from_prior(self.prior[words]).index_select(0, places)
        return padded(vectors.clamp(-1, 1), sentences)

    def table(self) -> torch.Tensor:
        table: torch.Tensor = self.rows.weight
        return table if self.prior is None else table + self.from_prior(self.prior)
