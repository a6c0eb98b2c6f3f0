"""The Portuguese teacher: an encoder, taught to tag, parse and find entities at once.

It gives trees rather than facts, so that a change to the labelling rules needs no new teacher.
"""

import random
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import torch
from torch import nn
from torch.nn.functional import cross_entropy

from recipes.shipped.encoders import Encoder, Pieces
from tripla.tagging.schemes import ENTITY_LABELS, span_tags

ENTITY_TAGS = span_tags(ENTITY_LABELS)
# Each corpus has conventions of its own, learned as an offset. The first one's are shipped.
CONVENTIONS = ("first-harem", "second-harem", "uner", "english")
IGNORED = -100
BATCH_PIECES = 520


@dataclass
class Lesson:
    """A sentence with whichever labels its corpus has. A root is its own head."""

    words: list[str]
    tags: list[int] = field(default_factory=list)
    heads: list[int] = field(default_factory=list)
    deprels: list[int] = field(default_factory=list)
    entities: list[int] = field(default_factory=list)
    convention: int = 0


class PortugueseTeacher(nn.Module):
    def __init__(self, encoder: Encoder, tags: Sequence[str], deprels: Sequence[str]) -> None:
        super().__init__()
        self.tag_names, self.deprel_names = list(tags), list(deprels)
        self.encoder, width = encoder, encoder.width
        self.dropout = nn.Dropout(0.15)
        self.tag = nn.Linear(width, len(tags))
        self.entity = nn.Linear(width, (1 + len(CONVENTIONS)) * len(ENTITY_TAGS))
        self.as_child, self.as_head = nn.Linear(width, 128), nn.Linear(width, 128)
        self.distance = nn.Linear(width, 33)
        self.deprel = nn.Sequential(
            nn.Linear(2 * width, 192), nn.GELU(), nn.Linear(192, len(deprels))
        )

    def encode(self, batch: Sequence[Pieces]) -> tuple[torch.Tensor, torch.Tensor]:
        """Each word's state, and the mask of words."""
        states, mask = self.encoder(batch)
        return self.dropout(states), mask

    def arc_scores(self, states: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        """(sentence, child, head)"""
        position = torch.arange(states.shape[1])
        offset = (position[None] - position[:, None]).clamp(-16, 16) + 16
        scores = self.as_child(states) @ self.as_head(states).transpose(1, 2) / 8
        nearness = self.distance(states).gather(2, offset.expand(len(states), -1, -1))
        total: torch.Tensor = scores.float() + nearness
        return total.masked_fill(~mask[:, None], -1e4)

    def deprel_scores(self, states: torch.Tensor, heads: torch.Tensor) -> torch.Tensor:
        of_head = states[torch.arange(len(states))[:, None], heads.clamp(min=0)]
        scores: torch.Tensor = self.deprel(torch.cat([states, of_head], -1))
        return scores

    def entity_scores(self, states: torch.Tensor, corpus: torch.Tensor) -> torch.Tensor:
        scores: torch.Tensor = self.entity(states).unflatten(-1, (-1, len(ENTITY_TAGS)))
        return scores[:, :, 0] + 0.5 * scores[torch.arange(len(states)), :, corpus + 1]

    def loss(self, batch: Sequence[tuple[Lesson, Pieces]]) -> torch.Tensor:
        states, mask = self.encode([pieces for _, pieces in batch])

        def gold(name: str) -> torch.Tensor:
            rows = [getattr(lesson, name) for lesson, _ in batch]
            return torch.tensor([row + [IGNORED] * (mask.shape[1] - len(row)) for row in rows])

        def term(scores: torch.Tensor, name: str) -> torch.Tensor:
            return cross_entropy(scores.float().transpose(1, 2), gold(name), reduction="sum")

        corpus = torch.tensor([lesson.convention for lesson, _ in batch])
        return (
            term(self.tag(states), "tags")
            + term(self.arc_scores(states, mask), "heads")
            + term(self.deprel_scores(states, gold("heads")), "deprels")
            + 2 * term(self.entity_scores(states, corpus), "entities")
        ) / BATCH_PIECES


def batches_by_length(sizes: Sequence[int], pieces: int) -> list[list[int]]:
    """Indices in groups of about this many word pieces, padding included."""
    batches: list[list[int]] = [[]]
    for index in sorted(range(len(sizes)), key=sizes.__getitem__):
        if batches[-1] and (len(batches[-1]) + 1) * sizes[index] > pieces:
            batches.append([])
        batches[-1].append(index)
    return batches


def teach(teacher: PortugueseTeacher, rounds: Sequence[Sequence[Lesson]], checkpoint: Path) -> None:
    """Train on each round of lessons in turn, going on from the checkpoint if there is one."""
    shuffler, plan = random.Random(0), []
    for lessons in rounds:
        items = [(lesson, teacher.encoder.pieces(lesson.words)) for lesson in lessons]
        items = [item for item in items if sum(map(len, item[1])) <= 250]
        shuffler.shuffle(items)
        groups = batches_by_length([sum(map(len, pieces)) + 2 for _, pieces in items], BATCH_PIECES)
        shuffler.shuffle(groups)
        plan += [[items[i] for i in group] for group in groups]
    trained = {name: p for name, p in teacher.named_parameters() if p.requires_grad}
    optimizer = torch.optim.AdamW(
        [
            {"params": [p for n, p in trained.items() if n.startswith("encoder.") == inside]}
            for inside in (True, False)
        ],
        betas=(0.9, 0.98), fused=True,
    )  # fmt: skip
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, weights_only=True)
        teacher.load_state_dict(saved["weights"], strict=False)
        optimizer.load_state_dict(saved["optimizer"])
        done = saved["step"]
    teacher.train()
    started, mean_loss = time.monotonic(), 0.0
    for step in range(done + 1, len(plan) + 1):
        for group, rate in zip(optimizer.param_groups, (teacher.encoder.rate, 1e-3), strict=True):
            group["lr"] = rate * min(step / 100, 1.02 - step / len(plan))
        with torch.autocast("cpu", torch.bfloat16, enabled=torch.cpu._is_avx512_bf16_supported()):
            loss = teacher.loss(plan[step - 1])
        loss.backward()  # type: ignore[no-untyped-call]
        optimizer.step()
        optimizer.zero_grad()
        mean_loss += loss.item() / 100
        if step % 100 == 0:
            left = (time.monotonic() - started) / (step - done) * (len(plan) - step) / 60
            print(f"step {step}/{len(plan)}, loss {mean_loss:.3f}, {left:.0f} min left", flush=True)
            mean_loss = 0.0
        if step % 400 == 0 or step == len(plan):
            state = {"weights": trained, "optimizer": optimizer.state_dict(), "step": step}
            torch.save(state, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
    teacher.eval()
