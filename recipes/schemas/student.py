"""Trains the shipped network. `tripla.schemas.context` and `.shipped` run the same layers."""

from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn
from torch.nn import functional as F

from recipes.schemas.lessons import Lessons
from recipes.schemas.taught import BUILT_IN, RELATIONS
from tripla.schemas.classifier import Matrix, Weights
from tripla.schemas.context import SHAPES, WINDOWS
from tripla.schemas.features import SLOTS
from tripla.tagging.crf import Floats

_END, _WORD, _CONTEXT, _WORDING, _HIDDEN = 80, 48, 128, 32, 96
_EPOCHS, _BATCH, _RATE, _DECAY = 6, 256, 4e-3, 0.1
_DROPOUT, _FEATURE_DROPOUT = 0.2, 0.3
_WORDING_ALONE = 0.2
_PROPERTIES, _GUESSES = 0.3, 0.5  # weights in the loss
_FEW_HOLD = -5.0  # log odds, before any training


class Layers(NamedTuple):
    context: tuple[Matrix, ...]
    wording: Weights
    judging: tuple[Matrix, ...]


class Student(nn.Module):
    def __init__(self, lessons: Lessons, vectors: Floats) -> None:
        super().__init__()
        self.lessons, self.vectors = lessons, torch.from_numpy(vectors)
        width = lessons.states.shape[1]
        self.of_end, self.of_word = nn.Linear(2 * width, _END), nn.Linear(width, _WORD)
        self.of_shapes = nn.Embedding(SHAPES, _CONTEXT)
        self.joining = nn.Linear(3 * _END + WINDOWS * _WORD, _CONTEXT, bias=False)
        self.guessing = nn.Linear(_CONTEXT, 2 * len(RELATIONS))
        self.of_features = nn.EmbeddingBag(len(lessons.known) + 1, _WORDING, mode="sum")
        self.of_vectors = nn.Linear(SLOTS * vectors.shape[1], _WORDING, bias=False)
        self.of_context = nn.Linear(_CONTEXT, 2 * _HIDDEN, bias=False)
        self.of_wording = nn.Linear(_WORDING, _HIDDEN)
        self.scoring = nn.Linear(_HIDDEN + _WORDING, len(RELATIONS) + 1)
        nn.init.normal_(self.of_shapes.weight, std=0.1)
        nn.init.zeros_(self.of_features.weight)
        for layer in (self.guessing, self.scoring):
            nn.init.constant_(layer.bias, _FEW_HOLD)

    def _dropped(self, values: torch.Tensor, rate: float = _DROPOUT) -> torch.Tensor:
        """Whole rows share a mask, since drawing one for every number takes most of the time."""
        if not self.training:
            return values
        masks = F.dropout(torch.ones(16, values.shape[-1]), rate)
        return values * masks[torch.randint(16, values.shape[:-1])]

    def contexts(self, rows: NDArray[np.intp]) -> torch.Tensor:
        states = self.lessons.states
        ends, windows, shapes = (table[rows] for table in self.lessons.places)
        tokens, inverse = np.unique(windows, return_inverse=True)
        words = self.of_word(self._dropped(torch.from_numpy(states[tokens]).float())).relu()
        words = words * torch.from_numpy(tokens >= 0)[:, None]
        places = torch.from_numpy(inverse.reshape(len(rows) * WINDOWS, -1))
        pooled = F.embedding_bag(places, words, mode="max").view(len(rows), -1)
        own = self.of_end(self._dropped(torch.from_numpy(states[ends]).float().flatten(2))).tanh()
        parts = torch.cat([own.flatten(1), own[:, 0] * own[:, 1], pooled], 1)
        joined = self.joining(self._dropped(parts, _DROPOUT / 2))
        contexts: torch.Tensor = (joined + self.of_shapes(torch.from_numpy(shapes)).sum(1)).relu()
        return contexts

    def _wordings(self, rows: NDArray[np.intp]) -> torch.Tensor:
        features = torch.from_numpy(self.lessons.features[rows]).flatten(0, 1).long()
        known = features > 0
        if self.training:
            known &= torch.rand(known.shape) > _FEATURE_DROPOUT
        sizes = known.sum(1)
        summed = self.of_features(features[known], sizes.cumsum(0) - sizes)
        words, slots = torch.from_numpy(self.lessons.vectors[rows]).flatten(0, 1).long().unbind(2)
        shares = torch.from_numpy(self.lessons.shares[rows]).flatten(0, 1).float()
        by_slot = (F.one_hot(slots, SLOTS) * shares[:, :, None]).mT @ self.vectors[words]
        summed = summed * (1 if self.training else 1 - _FEATURE_DROPOUT)
        wordings: torch.Tensor = summed + self.of_vectors(by_slot.mT.flatten(1))
        return wordings.view(len(rows), 2, -1)

    def forward(self, rows: NDArray[np.intp]) -> tuple[torch.Tensor, torch.Tensor]:
        """The guesses and the scores: log odds of (pairs, which end is the subject, relations)."""
        contexts, wordings = self.contexts(rows), self._wordings(rows)
        sides = self.of_context(self._dropped(contexts)).view(len(rows), 2, -1)
        if self.training:  # the wording must often do alone, so that it reaches new constructions
            sides = sides * (torch.rand(len(rows), 1, 1) > _WORDING_ALONE)
        vectors = torch.cat([(sides + self.of_wording(wordings)).relu(), wordings], 2)
        return self.guessing(contexts).view(len(rows), 2, -1), self.scoring(vectors)

    def loss(self, rows: NDArray[np.intp]) -> torch.Tensor:
        targets = torch.from_numpy(self.lessons.targets[rows]).float()
        related = targets.amax((1, 2), keepdim=True).expand(-1, 2, 1)
        targets = torch.cat([targets, related], 2)
        weights = (targets >= 0) * torch.from_numpy(self.lessons.weights[rows])[:, None, None]
        weights[:, :, BUILT_IN:] *= _PROPERTIES
        guesses, scores = self(rows)
        first, second = (
            F.binary_cross_entropy_with_logits(
                own, targets[:, :, :size].clamp(min=0), weights[:, :, :size], reduction="sum"
            )
            for own in (guesses, scores)
            for size in [own.shape[2]]
        )
        return (_GUESSES * first + second) / len(rows)

    def learn(self, rows: NDArray[np.intp]) -> None:
        """A sentence's pairs stay together, so that its words are projected once."""
        rng, sentences = np.random.default_rng(0), self.lessons.sentences[rows]
        batches = [
            batch
            for _ in range(_EPOCHS)
            for order in [rng.permutation(sentences.max() + 1)[sentences].argsort()]
            for batch in np.array_split(rows[order], -(-len(rows) // _BATCH))
        ]
        optimizer = torch.optim.AdamW(self.parameters(), weight_decay=_DECAY, fused=True)
        self.train()
        for step, batch in enumerate(batches):
            optimizer.param_groups[0]["lr"] = _RATE * min((step + 1) / 50, 1 - step / len(batches))
            optimizer.zero_grad()
            self.loss(batch).backward()  # type: ignore[no-untyped-call]
            optimizer.step()
        self.eval()

    def layers(self, caution: float = 0.0) -> Layers:
        """Less `caution` in the scores; and without the properties, which only shape the rest."""
        guessing = _array(self.guessing).reshape(_CONTEXT + 1, 2, -1)[:, :, :BUILT_IN]
        context = (
            *map(_array, (self.of_end, self.of_word)),
            self.of_shapes.weight.detach().numpy(),
            _array(self.joining),
            guessing.reshape(_CONTEXT + 1, -1),
        )
        wording = Weights(
            (),
            tuple(self.lessons.known),
            Matrix.of(self.of_features.weight.detach().numpy()[1:] * (1 - _FEATURE_DROPOUT)),
            Matrix.of(_array(self.of_vectors).reshape(-1, SLOTS, _WORDING)),
            Matrix.of(np.zeros((0, _WORDING))),
        )
        scoring = _array(self.scoring)[:, [*range(BUILT_IN), -1]]
        scoring[-1, :BUILT_IN] -= caution
        judging = _array(self.of_context), _array(self.of_wording), scoring
        return Layers(tuple(map(Matrix.of, context)), wording, tuple(map(Matrix.of, judging)))


def _array(layer: nn.Linear) -> Floats:
    """To multiply rows by, with any bias as its last row."""
    rows = [layer.weight.T, *([] if layer.bias is None else [layer.bias[None]])]
    return torch.cat(rows).detach().numpy()
