"""What the Portuguese teacher reads its sentences with."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import nn

from tripla.tagging.crf import Ragged
from tripla.tagging.features import FIRST_WORD, Vocabulary
from tripla.tagging.model import load_model
from tripla.training.embedders.base import padded

Pieces = list[list[Any]]  # for each word of a sentence
# Multilingual BERT's vocabulary lacks typographic quotes and dashes.
_PLAIN_PUNCTUATION = str.maketrans(
    {"“": '"', "”": '"', "‘": "'", "’": "'", "–": "-", "—": "-", "…": "..."}
)


class Encoder(nn.Module):
    """Called on a batch of `pieces`, it gives each word's state and the mask of words."""

    width: int
    rate: float  # of learning
    rounds: int  # over the lessons
    multilingual: bool

    def pieces(self, words: list[str]) -> Pieces:
        raise NotImplementedError


class PretrainedEncoder(Encoder):
    """A multilingual encoder from Hugging Face: hours of a CPU, and the better teacher."""

    rate, rounds, multilingual = 9e-5, 3, True

    def __init__(self, name: str) -> None:
        from transformers import AutoConfig, AutoModel, AutoTokenizer

        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(name)
        # The top layers serve the masked-word task, and the lowest need no change: both cost time.
        layers = AutoConfig.from_pretrained(name).num_hidden_layers * 3 // 4
        self.model = AutoModel.from_pretrained(
            name, num_hidden_layers=layers, add_pooling_layer=False,
            attention_probs_dropout_prob=0.0, hidden_dropout_prob=0.0,
        )  # fmt: skip
        self.model.embeddings.requires_grad_(False)
        self.model.encoder.layer[:2].requires_grad_(False)
        self.width = self.model.config.hidden_size

    def pieces(self, words: list[str]) -> Pieces:
        """At most five pieces of each word: the rest of a long address tells nothing."""
        plain = [word.translate(_PLAIN_PUNCTUATION) for word in words]
        split = self.tokenizer(plain, add_special_tokens=False)["input_ids"]
        return [ids[:5] or [self.tokenizer.unk_token_id] for ids in split]

    def forward(self, batch: Sequence[Pieces]) -> tuple[torch.Tensor, torch.Tensor]:
        """A word's state is the mean of its first and last piece."""
        rows, firsts, lasts, tokenizer = [], [], [], self.tokenizer
        for words in batch:
            ends = torch.tensor([len(ids) for ids in words]).cumsum(0)
            flat = [piece for ids in words for piece in ids]
            rows.append(torch.tensor([tokenizer.cls_token_id, *flat, tokenizer.sep_token_id]))
            firsts.append(torch.cat([torch.ones(1, dtype=torch.long), ends[:-1] + 1]))
            lasts.append(ends)
        ids = nn.utils.rnn.pad_sequence(rows, True, tokenizer.pad_token_id)
        first, last = (nn.utils.rnn.pad_sequence(x, batch_first=True) for x in (firsts, lasts))
        states = self.model(ids, attention_mask=ids != tokenizer.pad_token_id).last_hidden_state
        row = torch.arange(len(batch))[:, None]
        return (states[row, first] + states[row, last]) / 2, first > 0


class StackedEncoder(Encoder):
    """A BiLSTM over an earlier model's states and the words' priors: minutes of a CPU.

    That model learned its teacher's arcs as a side task, so much of the syntax is in its states.
    """

    rate, rounds, multilingual = 1.5e-3, 5, False

    def __init__(self, start: Path, words: Sequence[str], prior: torch.Tensor) -> None:
        super().__init__()
        self.start, self.vocabulary = load_model(start), Vocabulary(words)
        self.prior = nn.functional.pad(prior, (0, 0, FIRST_WORD, 0))
        size = 2 * self.start.config.architecture.width
        self.from_prior, self.dropout = nn.Linear(prior.shape[1], 64), nn.Dropout(0.25)
        self.lstm = nn.LSTM(size + 64, 96, batch_first=True, bidirectional=True)
        self.width = size + 2 * 96

    def pieces(self, words: list[str]) -> Pieces:
        return [[word] for word in words]

    def forward(self, batch: Sequence[Pieces]) -> tuple[torch.Tensor, torch.Tensor]:
        sentences = [[word for (word,) in words] for words in batch]
        layout, scorer = Ragged([len(words) for words in batch]), self.start.scorer
        states = scorer.encode(sentences, layout, ["roles"])[1]
        known = torch.tensor(scorer.context_vectors(states, np.arange(layout.ends[-1])))
        rows = self.vocabulary.rows(word for words in sentences for word in words)[:, 0].tolist()
        inputs = padded(torch.cat([known, self.from_prior(self.prior[rows])], 1), sentences)
        both = torch.cat([padded(known, sentences), self.lstm(self.dropout(inputs))[0]], 2)
        return both, torch.arange(both.shape[1]) < torch.tensor(layout.lengths)[:, None]
