"""The embedder-BiLSTM-CRF of Ni et al., with a head per task and one that runs per relation."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import nn
from torch.nn.functional import cross_entropy, linear
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence

from tripla.tagging.crf import Floats, Ints, Ragged
from tripla.tagging.folder import Architecture
from tripla.tagging.schemes import STATUSES
from tripla.training.crf import Crf
from tripla.training.embedders.base import Embedder
from tripla.training.labels.example import Example, Relation

MAX_OFFSET = 16  # words further from the anchor than this are all just far
# A partial label: the stretch is no person, organisation or place, but may be anything else.
UNKNOWN_LABEL, _RULED_OUT = "?", ("-PER", "-ORG", "-LOC")
_SCORING_BATCH = 32
_RELATION_STEP = 8
_IGNORED = -100


def _mask(lengths: torch.Tensor, like: torch.Tensor) -> torch.Tensor:
    return (torch.arange(like.shape[1]) < lengths[:, None]).to(like.device)


def _flat(padded: torch.Tensor, lengths: torch.Tensor) -> torch.Tensor:
    """(tokens, ...) without the padding."""
    full = bool(lengths.min() == padded.shape[1])
    return padded.flatten(0, 1) if full else padded[_mask(lengths, padded)]


class BiLstm(nn.LSTM):
    def __init__(self, inputs: int, width: int) -> None:
        super().__init__(inputs, width, batch_first=True, bidirectional=True)
        for name, bias in self.named_parameters():
            if name.startswith("bias_ih"):
                nn.init.ones_(bias[width : 2 * width])  # start out remembering

    def states(self, inputs: torch.Tensor, lengths: torch.Tensor) -> torch.Tensor:
        # Without padding, PyTorch has a kernel that is several times faster.
        if lengths.min() == inputs.shape[1]:
            states: torch.Tensor = self(inputs)[0]
            return states
        packed = pack_padded_sequence(inputs, lengths, batch_first=True, enforce_sorted=False)
        return pad_packed_sequence(self(packed)[0], True, total_length=inputs.shape[1])[0]


class RoleHead(nn.Module):
    """Reads the sentence again, narrowly, from the standpoint of one relation."""

    def __init__(self, inputs: int, architecture: Architecture) -> None:
        super().__init__()
        size, width = architecture.role_input, architecture.role_width
        self.as_word = nn.Linear(inputs, size)
        self.anchor_gain, self.anchor_shift = nn.Linear(inputs, size), nn.Linear(inputs, size)
        self.offsets = nn.Embedding(2 * MAX_OFFSET + 1, size)
        self.lstm = BiLstm(size, width)
        self.tags = nn.Linear(2 * width, len(architecture.heads["roles"]))
        self.status = nn.Linear(2 * width, len(STATUSES))
        self.anchor_status = nn.Linear(inputs, len(STATUSES))
        nn.init.ones_(self.anchor_gain.bias)
        nn.init.normal_(self.offsets.weight, std=0.3)

    def forward(
        self,
        as_word: torch.Tensor,
        anchor: torch.Tensor,
        places: torch.Tensor,
        lengths: torch.Tensor,
    ) -> tuple[torch.Tensor, torch.Tensor]:
        """Flat role scores and status scores. `as_word` is (relations, longest, size)."""
        offsets = torch.arange(as_word.shape[1], device=places.device) - places[:, None]
        inputs = as_word * self.anchor_gain(anchor)[:, None] + self.anchor_shift(anchor)[:, None]
        inputs = inputs + self.offsets(offsets.clamp(-MAX_OFFSET, MAX_OFFSET) + MAX_OFFSET)
        states = self.lstm.states(inputs.tanh(), lengths)
        # The one word that speaks most for a status decides it.
        votes = self.status(states).masked_fill(~_mask(lengths, states)[..., None], -1e4)
        return self.tags(_flat(states, lengths)), votes.max(1).values + self.anchor_status(anchor)


class ArcHead(nn.Module):
    """Finds each word's syntactic head. Only a lesson for the encoder: it is never exported."""

    def __init__(self, inputs: int) -> None:
        super().__init__()
        self.ends = nn.Linear(inputs, 128)

    def loss(
        self, states: torch.Tensor, lengths: torch.Tensor, examples: Sequence[Example]
    ) -> torch.Tensor:
        child, head = self.ends(states).chunk(2, -1)
        scores = (child @ head.transpose(1, 2)).float()
        scores = scores.masked_fill(~_mask(lengths, states)[:, None], -1e4)
        gold = [arc for e in examples for arc in e.arcs or [_IGNORED] * len(e.words)]
        wanted = torch.tensor(gold, device=states.device)
        return cross_entropy(_flat(scores, lengths), wanted, reduction="sum")


class Network(nn.Module):
    def __init__(
        self, embedder: Embedder, architecture: Architecture, dropout: float = 0.0
    ) -> None:
        super().__init__()
        self.architecture, self.embedder, self.dropout = architecture, embedder, nn.Dropout(dropout)
        heads, size = architecture.heads, 2 * architecture.width
        inputs = [embedder.width] + [size] * (architecture.layers - 1)
        self.layers = nn.ModuleList(BiLstm(n, architecture.width) for n in inputs)
        self.outputs = nn.ModuleDict(
            {head: nn.Linear(size, len(tags)) for head, tags in heads.items() if head != "roles"}
        )
        # Any part of speech may follow any other, so a CRF would only cost time there.
        self.crfs = nn.ModuleDict({h: Crf(h, tags) for h, tags in heads.items() if h != "pos"})
        self.role_head = RoleHead(size, architecture) if "roles" in heads else None
        self.arc_head = ArcHead(size) if "roles" in heads else None
        self._index = {h: {tag: i for i, tag in enumerate(tags)} for h, tags in heads.items()}

    def encode(self, sentences: Sequence[Sequence[str]]) -> tuple[torch.Tensor, torch.Tensor]:
        """States as (sentences, longest, width), and the lengths."""
        lengths = torch.tensor([len(words) for words in sentences])
        states = self._dropped(self.embedder(sentences))
        for layer in self.layers:
            assert isinstance(layer, BiLstm)
            states = self._dropped(layer.states(states, lengths))
        return states, lengths

    def _dropped(self, states: torch.Tensor) -> torch.Tensor:
        """One dropout mask per sentence, not per word: drawing masks is slow on a CPU."""
        mask: torch.Tensor = self.dropout(torch.ones_like(states[:, :1]))
        return states * mask

    def loss(self, examples: Sequence[Example]) -> torch.Tensor:
        """Summed over the batch, and over the heads for which each example has labels."""
        states, lengths = self.encode([example.words for example in examples])
        total = states.new_zeros((), dtype=torch.float32)
        # One product for all the heads is much faster than one for each.
        weight, bias = (
            torch.cat([getattr(o, n) for o in self.outputs.values()]) for n in ("weight", "bias")
        )
        sizes = [len(self._index[head]) for head in self.outputs]
        for head, scores in zip(
            self.outputs, torch.split(linear(states, weight, bias), sizes, -1), strict=True
        ):
            # A sentence may have several sequences for one head, named `head/0`, `head/1`...
            keys = [
                (i, k) for i, e in enumerate(examples) for k in e.tags if k.split("/")[0] == head
            ]
            if rows := [i for i, _ in keys]:
                scores = scores if rows == list(range(len(examples))) else scores[rows]
                gold = [examples[i].tags[key] for i, key in keys]
                total = total + self._tag_loss(head, _flat(scores, lengths[rows]), gold)
        if self.arc_head and any(example.arcs for example in examples):
            total = total + 0.5 * self.arc_head.loss(states, lengths, examples)
        if relations := [(i, r) for i, example in enumerate(examples) for r in example.relations]:
            total = total + self._role_loss(states, lengths, relations)
        return total

    def _role_loss(
        self, states: torch.Tensor, lengths: torch.Tensor, relations: list[tuple[int, Relation]]
    ) -> torch.Tensor | float:
        if self.role_head is None:
            return 0.0
        # Filling up to a round number keeps the shapes few, and each new shape is compiled.
        filled = relations + relations[:1] * (-len(relations) % _RELATION_STEP)
        rows = [i for i, _ in filled]
        places = torch.tensor([r.anchor for _, r in filled], device=states.device)
        as_word = self.role_head.as_word(states).index_select(0, places.new_tensor(rows))
        scores, statuses = self.role_head(as_word, states[rows, places], places, lengths[rows])
        gold = [r.roles for _, r in relations]
        wanted = places.new_tensor([STATUSES.index(r.status) for _, r in relations])
        status_loss = cross_entropy(statuses[: len(gold)].float(), wanted, reduction="sum")
        return self._tag_loss("roles", scores[: sum(map(len, gold))], gold) + 2 * status_loss

    def _tag_loss(self, head: str, scores: torch.Tensor, gold: list[list[str]]) -> torch.Tensor:
        index = self._index[head]
        if head not in self.crfs:  # a tag too rare to be in the set is ignored
            wanted = torch.tensor([index.get(tag, _IGNORED) for tags in gold for tag in tags])
            return cross_entropy(scores.float(), wanted.to(scores.device), reduction="sum")
        crf = self.crfs[head]
        assert isinstance(crf, Crf)
        batch = Ragged([len(tags) for tags in gold])
        index = index | {f"{part}-{UNKNOWN_LABEL}": -1 for part in "BI"}
        path = np.array([index[tag] for tags in gold for tag in tags])
        if path.min() >= 0:
            return crf.loss(scores, batch, path)
        allowed = path[:, None] == np.arange(scores.shape[1])
        allowed[path < 0] = [not tag.endswith(_RULED_OUT) for tag in self._index[head]]
        return crf.loss(scores, batch, allowed)

    def scorer(self) -> TorchScorer:
        """The network as `tagging.model.Model` runs it, with its weights as they are now."""
        return TorchScorer(self.eval())


class TorchScorer:
    def __init__(self, network: Network) -> None:
        self.network = network
        self.transitions: dict[str, Floats] = {
            head: crf.transitions().numpy(force=True)
            for head, crf in network.crfs.items()
            if isinstance(crf, Crf)
        }

    @torch.no_grad()
    def encode(
        self, sentences: Sequence[Sequence[str]], batch: Ragged, heads: Sequence[str]
    ) -> tuple[dict[str, Floats], Any]:
        parts: list[torch.Tensor] = [torch.empty(0)] * len(sentences)
        order = np.argsort(batch.lengths, kind="stable").tolist()
        for start in range(0, len(order), _SCORING_BATCH):
            group = order[start : start + _SCORING_BATCH]
            padded, _ = self.network.encode([sentences[i] for i in group])
            for index, row in zip(group, padded, strict=True):
                parts[index] = row[: len(sentences[index])]
        states, outputs = torch.cat(parts), self.network.outputs
        scores = {h: outputs[h](states).float().numpy(force=True) for h in heads if h != "roles"}
        return scores, states

    def context_vectors(self, states: Any, tokens: Ints) -> Floats:
        vectors: Floats = states[torch.tensor(tokens)].float().numpy(force=True)
        return vectors

    @torch.no_grad()
    def roles(
        self, states: Any, first_tokens: Ints, anchors: Ints, batch: Ragged
    ) -> tuple[Floats, Floats]:
        head = self.network.role_head
        assert head is not None
        as_word, scores, statuses = head.as_word(states), [], []
        for start in range(0, len(anchors), 8 * _SCORING_BATCH):
            part = slice(start, start + 8 * _SCORING_BATCH)
            firsts, places = (
                torch.tensor(x[part], device=states.device) for x in (first_tokens, anchors)
            )
            lengths = torch.tensor(batch.lengths[part])
            steps = torch.arange(int(lengths.max()), device=states.device)
            words = as_word[(firsts[:, None] + steps).clamp(max=len(states) - 1)]
            found = head(words, states[firsts + places], places, lengths)
            scores.append(found[0])
            statuses.append(found[1])
        return torch.cat(scores).numpy(force=True), torch.cat(statuses).numpy(force=True)
