"""Trains the mention ranker of `tripla.references.weights`."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from recipes.references.examples import Examples
from recipes.references.probes import LEVELS, as_integers
from tripla.references.arithmetic import WEIGHT_STEP, on_grid
from tripla.references.candidates import WIDTH
from tripla.tagging.crf import Floats

_HIDDEN, _DROPOUT, _RATE, _DECAY = 64, 0.25, 0.01, 0.3
_OFFERS, _QUESTIONS = 13, 24  # learnt probes of a mention, and of an anaphor
_PROBE_DROPOUT, _PROBE_RATE, _PROBE_DECAY = 0.3, 0.003, 12.0
_ROWS, _EPOCHS = 150, 14  # anaphors in a batch
_CHAIN = 4  # how many pronouns without a label a link is followed through
_LARGEST = 4.0  # weight, for sums to stay exact


class Batch(NamedTuple):
    mentions: Tensor
    inputs: Tensor
    anaphors: Tensor
    asked: Tensor
    pairs: Tensor
    antecedents: Tensor
    rows: Tensor
    columns: Tensor
    right: Tensor
    through: Tensor
    weights: Tensor


def _needed(examples: Examples) -> np.ndarray:
    """The rows with a label, and those that their links lead through."""
    needed = np.append(examples.weights > 0, False)
    for _ in range(_CHAIN):
        needed[examples.through[needed[:-1]]] = True
    return needed[:-1]


def _batches(sets: Sequence[Examples]) -> list[Batch]:
    """Each has whole documents, from every set."""
    count = max(1, sum(int((examples.weights > 0).sum()) for examples in sets) // _ROWS)
    parts: list[list[list[np.ndarray]]] = [[] for _ in range(count)]
    for examples in sets:
        features, needed = examples.features, _needed(examples)
        linked = (examples.through >= 0).any()
        # A few neighbours stay together in any case, since they share their candidates.
        places = examples.documents if linked else np.arange(len(needed)) // 4
        places = (
            np.random.default_rng(len(needed)).permutation(places.max() + count)[places] % count
        )
        for number, part in enumerate(parts):
            own = needed & (places == number)
            mentions, rows = (sum(len(other[n]) for other in part) for n in (0, 2))
            moved = np.append(np.where(own, np.cumsum(own) - 1 + rows, -1), -1)
            pairs = own[features.rows]
            used, antecedents = np.unique(features.antecedents[pairs], return_inverse=True)
            part.append(
                [
                    *(features.mentions[used], examples.inputs[used]),
                    *(features.anaphors[own], examples.asked[own], features.pairs[pairs]),
                    *(antecedents + mentions, moved[features.rows[pairs]], features.columns[pairs]),
                    *(examples.right[own], moved[examples.through[own]], examples.weights[own]),
                ]
            )
    return [
        Batch(*(torch.from_numpy(np.concatenate(own)) for own in zip(*part, strict=True)))
        for part in parts
    ]


class Probes(nn.Module):
    """Linear in the network's states, which it first centres and scales."""

    def __init__(self, sample: Tensor, count: int) -> None:
        super().__init__()
        self.mean, self.scale = sample.float().mean(0), 0.25 / (sample.float().std(0) + 8)
        self.linear = nn.Linear(sample.shape[1], count)

    def forward(self, inputs: Tensor) -> Tensor:
        # All of a batch lose the same inputs, which is much quicker than a lot for each.
        scale = nn.functional.dropout(self.scale, _PROBE_DROPOUT, self.training)
        weights = self.linear.weight * scale
        return (inputs.float() @ weights.T + self.linear.bias - weights @ self.mean).tanh()

    def arrays(self) -> tuple[Floats, Floats]:
        weights = self.linear.weight.detach() * self.scale
        bias = self.linear.bias.detach() - weights @ self.mean
        return as_integers(2 * LEVELS * weights.T, 2 * bias)


class Ranker(nn.Module):
    def __init__(self, batch: Batch) -> None:
        super().__init__()
        self.offers, self.questions = Probes(batch.inputs, _OFFERS), Probes(batch.asked, _QUESTIONS)
        self.mention = nn.Linear(batch.mentions.shape[1] + _OFFERS, _HIDDEN, bias=False)
        self.pair = nn.Linear(batch.pairs.shape[1] + _OFFERS, _HIDDEN, bias=False)
        self.anaphor = nn.Linear(batch.anaphors.shape[1] + _QUESTIONS, _HIDDEN)
        self.nothing = nn.Parameter(torch.zeros(_HIDDEN))
        self.output = nn.Parameter(torch.randn(_HIDDEN) / _HIDDEN**0.5)

    def loss(self, batch: Batch) -> Tensor:
        offers, questions = self.offers(batch.inputs), self.questions(batch.asked)
        matches = offers.index_select(0, batch.antecedents)
        matches = matches * questions[:, :_OFFERS].index_select(0, batch.rows)
        asking = self.anaphor(torch.cat([batch.anaphors, questions], 1))
        mentions = self.mention(torch.cat([batch.mentions, offers], 1))
        hidden = self.pair(torch.cat([batch.pairs, matches], 1))
        hidden = hidden + mentions.index_select(0, batch.antecedents)
        hidden = hidden + asking.index_select(0, batch.rows)
        # The candidates of one anaphor lose the same units, so that they stay comparable.
        output = nn.functional.dropout(self.output.expand_as(asking), _DROPOUT, self.training)
        linked = (hidden.relu() * output.index_select(0, batch.rows)).sum(1)
        scores = torch.full((len(asking), WIDTH), -1e4).index_put(
            (batch.rows, batch.columns), linked
        )
        none = ((asking + self.nothing).relu() * output).sum(1)
        chances = torch.column_stack([scores, none]).softmax(1)
        right = direct = (chances * batch.right).sum(1)
        chances = chances * (batch.through >= 0)
        for _ in range(_CHAIN):
            right = direct + (chances * right[batch.through]).sum(1)
        # The floor keeps a wrong label, or an answer out of reach, from pulling hard.
        return -((right + 0.003).log() * batch.weights).sum() / batch.weights.sum()


def fit_ranker(sets: Sequence[Examples], probes: tuple[Floats, Floats]) -> dict[str, Floats]:
    """The fields of `RankerWeights` from `probes` on. Its own probes follow the given ones."""
    torch.manual_seed(0)
    batches = _batches(sets)
    ranker = Ranker(batches[0])
    learnt = [ranker.offers.linear.weight, ranker.questions.linear.weight]
    others = [own for own in ranker.parameters() if not any(own is probe for probe in learnt)]
    groups = [
        {"params": others, "weight_decay": _DECAY},
        {"params": learnt, "weight_decay": _PROBE_DECAY},
    ]
    optimiser = torch.optim.AdamW(groups, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, [_RATE, _PROBE_RATE], _EPOCHS * len(batches), pct_start=0.1
    )
    for _ in range(_EPOCHS):
        for number in torch.randperm(len(batches)).tolist():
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
    fields = {
        name: on_grid(array.clamp(-_LARGEST, _LARGEST).numpy(force=True), WEIGHT_STEP).copy()
        for name, array in arrays.items()
    }
    fields["probes"], fields["probe_scales"] = map(
        np.hstack, zip(probes, ranker.offers.arrays(), strict=True)
    )
    fields["questions"], fields["question_scales"] = ranker.questions.arrays()
    return fields
