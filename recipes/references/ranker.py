"""Trains the mention ranker of `tripla.references.weights`."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from recipes.references.examples import Examples
from tripla.references.arithmetic import WEIGHT_STEP, on_grid
from tripla.references.candidates import WIDTH
from tripla.tagging.crf import Floats

_HIDDEN, _DROPOUT, _RATE, _DECAY = 64, 0.2, 0.01, 0.1
_BATCHES, _EPOCHS = 40, 14
_CHAIN = 4  # how many pronouns without a label a link is followed through
_LARGEST = 4.0  # weight, for sums to stay exact


class Batch(NamedTuple):
    mentions: Tensor
    anaphors: Tensor
    pairs: Tensor
    rows: Tensor
    columns: Tensor
    right: Tensor
    through: Tensor
    weights: Tensor
    guessed: Tensor


def _needed(examples: Examples) -> np.ndarray:
    """The rows with a label, and those that their links lead through."""
    needed = np.append(examples.weights > 0, False)
    for _ in range(_CHAIN):
        needed[examples.through[needed[:-1]]] = True
    return needed[:-1]


def _batches(sets: Sequence[Examples]) -> list[Batch]:
    """Each has whole documents, from every set."""
    parts: list[list[list[np.ndarray]]] = [[] for _ in range(_BATCHES)]
    for examples in sets:
        features, needed = examples.features, _needed(examples)
        linked = (examples.through >= 0).any()
        places = examples.documents if linked else np.arange(len(needed))
        for number, part in enumerate(parts):
            own = needed & (places % _BATCHES == number)
            offset = sum(len(other[1]) for other in part)
            moved = np.append(np.where(own, np.cumsum(own) - 1 + offset, -1), -1)
            pairs = own[features.rows]
            part.append(
                [
                    features.mentions[features.antecedents[pairs]],
                    *(features.anaphors[own], features.pairs[pairs]),
                    *(moved[features.rows[pairs]], features.columns[pairs]),
                    *(examples.right[own], moved[examples.through[own]], examples.weights[own]),
                    examples.guessed[own],
                ]
            )
    return [
        Batch(*(torch.from_numpy(np.concatenate(own)) for own in zip(*part, strict=True)))
        for part in parts
    ]


class Ranker(nn.Module):
    def __init__(self, batch: Batch) -> None:
        super().__init__()
        self.mention = nn.Linear(batch.mentions.shape[1], _HIDDEN, bias=False)
        self.pair = nn.Linear(batch.pairs.shape[1], _HIDDEN, bias=False)
        self.anaphor = nn.Linear(batch.anaphors.shape[1], _HIDDEN)
        self.nothing = nn.Parameter(torch.zeros(_HIDDEN))
        self.guessed = nn.Parameter(torch.zeros(_HIDDEN))  # takes up the bias of such labels
        self.output = nn.Parameter(torch.randn(_HIDDEN) / _HIDDEN**0.5)

    def loss(self, batch: Batch) -> Tensor:
        asking = self.anaphor(batch.anaphors) + batch.guessed[:, None] * self.guessed
        hidden = self.mention(batch.mentions) + self.pair(batch.pairs)
        hidden = hidden + asking.index_select(0, batch.rows)
        # The candidates of one anaphor lose the same units, so that they stay comparable.
        output = nn.functional.dropout(self.output.expand_as(asking), _DROPOUT, self.training)
        linked = (hidden.relu() * output.index_select(0, batch.rows)).sum(1)
        scores = torch.full((len(asking), WIDTH), -1e4).index_put(
            (batch.rows, batch.columns), linked
        )
        none = ((asking + self.nothing).relu() * output).sum(1) - 1e4 * batch.guessed
        chances = torch.column_stack([scores, none]).softmax(1)
        right = direct = (chances * batch.right).sum(1)
        chances = chances * (batch.through >= 0)
        for _ in range(_CHAIN):
            right = direct + (chances * right[batch.through]).sum(1)
        # The floor keeps a wrong label, or an answer out of reach, from pulling hard.
        return -((right + 0.003).log() * batch.weights).sum() / batch.weights.sum()


def fit_ranker(sets: Sequence[Examples]) -> dict[str, Floats]:
    """The ranker's fields of `RankerWeights`."""
    torch.manual_seed(0)
    batches = _batches(sets)
    ranker = Ranker(batches[0])
    optimiser = torch.optim.AdamW(ranker.parameters(), _RATE, weight_decay=_DECAY)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, _RATE, _EPOCHS * _BATCHES, pct_start=0.1
    )
    for _ in range(_EPOCHS):
        for number in torch.randperm(_BATCHES).tolist():
            optimiser.zero_grad()
            ranker.loss(batches[number]).backward()  # type: ignore[no-untyped-call]
            optimiser.step()
            schedule.step()
    arrays = {
        "mention": ranker.mention.weight.T,
        "pair": ranker.pair.weight.T,
        "anaphor": torch.vstack([ranker.anaphor.weight.T, ranker.anaphor.bias]),
        "nothing": ranker.nothing,
        "output": ranker.output,
    }
    return {
        name: on_grid(array.clamp(-_LARGEST, _LARGEST).numpy(force=True), WEIGHT_STEP).copy()
        for name, array in arrays.items()
    }
