"""What the recipes' teachers share: a pretrained encoder over words, and its fine-tuning.

A teacher labels raw text for a small model. It takes minutes on a GPU, and hours on a CPU.
"""

import time
from collections.abc import Callable, Sequence
from itertools import chain
from pathlib import Path

import numpy as np
import torch
from torch import nn

from tripla.training.trainer import half_precision, pick_device
from tripla.writers.atomic import whole_file

Pieces = list[list[int]]  # for each word of a text

ENCODER = "FacebookAI/xlm-roberta-large"
MAX_PIECES = 510
_PIECES_A_WORD = 5  # the rest of a long address tells nothing
_HEAD_RATE, _WARM_UP = 1e-3, 0.08
_REPORT_SECONDS, _CHECKPOINT_SECONDS = 15, 600


class WordEncoder(nn.Module):
    """A multilingual encoder from Hugging Face. A teacher keeps it as its `encoder`."""

    def __init__(self, name: str) -> None:
        from transformers import AutoModel, AutoTokenizer

        super().__init__()
        self.tokenizer = AutoTokenizer.from_pretrained(name)
        self.model = AutoModel.from_pretrained(
            name, add_pooling_layer=False, attention_probs_dropout_prob=0.0, dtype=torch.float32
        )
        # Words that the lessons lack must stay comparable with those that they have.
        self.model.embeddings.requires_grad_(False)
        self.width: int = self.model.config.hidden_size
        self._pieces: dict[str, list[int]] = {}

    def pieces(self, texts: Sequence[Sequence[str]]) -> list[Pieces]:
        """Quick for many texts at once."""
        if new := list(set(chain.from_iterable(texts)) - self._pieces.keys()):
            split = self.tokenizer(new, add_special_tokens=False)["input_ids"]
            for word, ids in zip(new, split, strict=True):
                self._pieces[word] = ids[:_PIECES_A_WORD] or [self.tokenizer.unk_token_id]
        return [[self._pieces[word] for word in words] for words in texts]

    def forward(self, batch: Sequence[Pieces]) -> tuple[torch.Tensor, torch.Tensor]:
        """Each word's state, the mean of its first and last piece; and the mask of words."""
        opening, closing = self.tokenizer.cls_token_id, self.tokenizer.sep_token_id
        padding = self.tokenizer.pad_token_id
        rows = [[opening, *chain.from_iterable(words), closing] for words in batch]
        ids = self.stacked(rows, padding)
        sizes = self.stacked([list(map(len, words)) for words in batch], 0)
        last = sizes.cumsum(1)
        states = self.model(ids, attention_mask=ids != padding).last_hidden_state
        row = torch.arange(len(batch), device=ids.device)[:, None]
        return (states[row, last - sizes + 1] + states[row, last]) / 2, sizes > 0

    def stacked(self, rows: Sequence[Sequence[int]], padding: int, width: int = 0) -> torch.Tensor:
        """Rows of any lengths as one tensor, on the encoder's device."""
        table = np.full((len(rows), width or max(map(len, rows))), padding, np.int64)
        for place, row in enumerate(rows):
            table[place, : len(row)] = row
        return torch.from_numpy(table).to(self.model.device, non_blocking=True)


def size_of(pieces: Pieces) -> int:
    return sum(map(len, pieces))


def batches_by_length(sizes: Sequence[int], pieces: int) -> list[list[int]]:
    """Indices in groups of about this many pieces. A text too long for the encoder is in none."""
    batches: list[list[int]] = []
    for index in sorted(range(len(sizes)), key=sizes.__getitem__):
        if 0 < sizes[index] <= MAX_PIECES:
            if not batches or (len(batches[-1]) + 1) * (sizes[index] + 2) > pieces:
                batches.append([])
            batches[-1].append(index)
    return batches


def fine_tune[Batch](
    teacher: nn.Module,
    loss_of: Callable[[Batch], torch.Tensor],
    plan: Sequence[Batch],
    checkpoint: Path,
    rate: float = 4e-5,
) -> None:
    """A step for each batch of the plan, on the GPU if there is one, where the teacher stays.

    A run goes on from its checkpoint, which is written every ten minutes.
    """
    device = pick_device("auto")
    teacher.to(device).train()
    trained = {name: p for name, p in teacher.named_parameters() if p.requires_grad}
    groups = [
        {"params": [p for n, p in trained.items() if n.startswith("encoder.") == inside]}
        for inside in (True, False)
    ]
    optimizer, done = torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True), 0
    if checkpoint.exists():
        state = torch.load(checkpoint, weights_only=True)
        teacher.load_state_dict(state["weights"], strict=False)
        optimizer.load_state_dict(state["optimizer"])
        done = state["step"]
    started = reported = saved = time.monotonic()
    losses = []
    for step in range(done + 1, len(plan) + 1):
        progress = step / len(plan)
        for group, peak in zip(optimizer.param_groups, (rate, _HEAD_RATE), strict=True):
            group["lr"] = peak * min(progress / _WARM_UP, 1.02 - progress)
        with half_precision(device):
            loss = loss_of(plan[step - 1])
        loss.backward()  # type: ignore[no-untyped-call]
        nn.utils.clip_grad_norm_(trained.values(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        losses.append(loss.detach())
        if (now := time.monotonic()) - reported > _REPORT_SECONDS or step == len(plan):
            left = (now - started) / (step - done) * (len(plan) - step) / 60
            mean = torch.stack(losses).mean()
            print(f"step {step}/{len(plan)}, loss {mean:.3f}, {left:.1f} min left", flush=True)
            reported, losses = now, []
        if now - saved > _CHECKPOINT_SECONDS:
            state = {"weights": trained, "optimizer": optimizer.state_dict(), "step": step}
            with whole_file(checkpoint) as part:
                torch.save(state, part)
            saved = now
    teacher.eval()
