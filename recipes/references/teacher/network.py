"""The teacher: for each pair of words, whether they head mentions of one thing."""

import copy
import random
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from recipes.references.teacher.lessons import UNKNOWN, UNSAID, Lesson, Word, as_pronouns
from recipes.teaching import MAX_PIECES, Pieces, WordEncoder, batches_by_length, fine_tune, size_of
from tripla.lang import LANGUAGES, language
from tripla.training.trainer import half_precision

_KEY, _DISTANCES = 256, 20
_BATCH, _WINDOW = 18, 250  # passages, and words of each
_LONGEST = 400  # pieces of a passage in training
_AS_PORTUGUESE = {"chains": 0.35, "gap": 0.0, "subjects": 0.8}  # the share of passages
_RATE = 3e-5
_NEVER = -1e4
_PRONOUNS = {word for code in LANGUAGES for word in language(code).references.pronouns} - {
    "a",
    "as",
}
_STRESS = 1.5  # how much more a pronoun or a dropped subject counts


class Teacher(nn.Module):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.encoder = WordEncoder(name)
        width = self.encoder.width
        self.asking = nn.Sequential(nn.Linear(width, width), nn.GELU(), nn.Linear(width, _KEY))
        self.answering = copy.deepcopy(self.asking)  # so that like words start out linked
        self.distance = nn.Linear(width, 2 * _DISTANCES + 1)
        self.verbs = nn.Linear(width, UNSAID + 1)
        self.norm = nn.LayerNorm(width, elementwise_affine=False)
        self.dropout = nn.Dropout(0.1)
        nn.init.zeros_(self.distance.weight)
        nn.init.constant_(self.distance.bias, -6)

    def forward(self, batch: Sequence[Pieces]) -> tuple[Tensor, Tensor]:
        """The log odds of each word's link to each other, and the scores of its kind of verb."""
        states, mask = self.encoder(batch)
        # Pretrained states are much alike, and links would be slow to tell them apart.
        mean = (states * mask[:, :, None]).sum(1, keepdim=True) / mask.sum(1)[:, None, None]
        states = self.dropout(self.norm(states - mean))
        places = torch.arange(states.shape[1], device=states.device)
        apart = places[:, None] - places
        steps = (apart.abs().log1p() * 3).long().clamp(max=_DISTANCES) * apart.sign() + _DISTANCES
        links = (self.asking(states) @ self.answering(states).mT).float() / _KEY**0.5
        near = self.distance(states).float().gather(2, steps.expand(len(states), -1, -1))
        links = (links + near).masked_fill(~mask[:, None] | (apart == 0), _NEVER)
        return links, self.verbs(states).float()

    def loss(self, batch: Sequence[list[Word]]) -> Tensor:
        """Each judged link on its own, and each word's choice among those before it."""
        pieces = self.encoder.pieces([[word.form for word in words] for words in batch])
        sizes = [
            np.searchsorted(np.cumsum(list(map(len, own))), _LONGEST, "right")
            if size_of(own) > _LONGEST
            else len(own)
            for own in pieces
        ]
        cut = [words[:size] for words, size in zip(batch, sizes, strict=True)]
        chains, asks, verbs = (
            self.encoder.stacked([[getattr(word, field) for word in own] for own in cut], UNKNOWN)
            for field in ("chain", "asks", "verb")
        )
        links, kinds = self([own[:size] for own, size in zip(pieces, sizes, strict=True)])
        known = (asks != UNKNOWN)[:, :, None] & (chains != UNKNOWN)[:, None] & (links > _NEVER)
        right = known & (asks[:, :, None] == chains[:, None]) & (asks >= 0)[:, :, None]
        errors = nn.functional.binary_cross_entropy_with_logits(
            links, right.float(), reduction="none"
        )
        # A long chain must not outweigh the rest.
        alone = (errors * known).sum(2) / right.sum(2).clamp(min=1).sqrt()
        earlier = torch.ones_like(right[0]).tril()
        known = known & (earlier | ~(right & earlier).any(2, keepdim=True))
        linked = right.any(2)
        every = nn.functional.softplus(links.masked_fill(~known, _NEVER).logsumexp(2))
        choice = every - links.masked_fill(~(known & right), _NEVER).logsumexp(2) * linked
        pronouns = self.encoder.stacked([[w.form.lower() in _PRONOUNS for w in n] for n in cut], 0)
        errors = (choice + alone / 2) * (1 + _STRESS * ((pronouns > 0) | (verbs == UNSAID)))
        kinds = nn.functional.cross_entropy(kinds.mT, verbs, ignore_index=UNKNOWN, reduction="none")
        total: Tensor = (errors.sum() + kinds.sum() / 2) / linked.sum().clamp(min=1)
        return total


def _passage(lesson: Lesson, chance: random.Random, swapped: float) -> list[Word]:
    """Some sentences, from one that is drawn by lot."""
    start = chance.randrange(-_WINDOW // 2, max(1, len(lesson.words) - _WINDOW // 2))
    first = max((own for own in lesson.openings if own <= start), default=0)
    words = lesson.words[first:]
    last = max((own - first for own in lesson.openings if own - first <= _WINDOW), default=0)
    if len(words) > _WINDOW:
        words = words[: last if last > _WINDOW // 2 else MAX_PIECES]
    return as_pronouns(words, chance) if chance.random() < swapped else words


def accuracy(teacher: Teacher, lessons: Sequence[Lesson]) -> float:
    """The share of pronouns whose best link back is right, or is absent where none would be."""
    chance, right = random.Random(0), []
    passages = [_passage(n, chance, 0) for n in lessons for _ in range(1 + len(n.words) // _WINDOW)]
    pieces = teacher.encoder.pieces([[word.form for word in words] for words in passages])
    for batch in batches_by_length(list(map(size_of, pieces)), _BATCH * _LONGEST):
        with torch.inference_mode(), half_precision(teacher.encoder.model.device):
            scores = teacher([pieces[n] for n in batch])[0].cpu().numpy()
        for number, links in zip(batch, scores, strict=True):
            chains = np.array([word.chain for word in passages[number]])
            for place, word in enumerate(passages[number]):
                if word.asks != UNKNOWN and word.form.lower() in _PRONOUNS:
                    rivals = np.flatnonzero(chains[:place] != UNKNOWN)
                    wanted = np.append((chains[rivals] == word.asks) & (word.asks >= 0), False)
                    wanted[-1] = not wanted.any()
                    right.append(wanted[np.append(links[place, rivals], 0).argmax()])
    return float(np.mean(right))


def trained(name: str, lessons: dict[str, list[Lesson]], steps: int, checkpoint: Path) -> Teacher:
    torch.manual_seed(0)
    teacher, chance = Teacher(name), random.Random(0)
    teacher.encoder.pieces([[w.form for own in lessons.values() for n in own for w in n.words]])
    gum, gap, subjects = (lessons[own] for own in ("chains", "gap", "subjects"))
    swaps = [0.3 + sum(bool(word.swap) for word in lesson.words) for lesson in subjects]
    plan = []
    for step in range(steps):
        if step % 6 == 3:  # these are short, so they go together
            drawn = {"gap": chance.choices(gap, k=2 * _BATCH)}
        else:
            drawn = {
                "chains": chance.choices(gum, [len(own.words) for own in gum], k=_BATCH - 4),
                "subjects": chance.choices(subjects, swaps, k=4),
            }
        plan.append([_passage(n, chance, _AS_PORTUGUESE[own]) for own in drawn for n in drawn[own]])
    fine_tune(teacher, teacher.loss, plan, checkpoint, _RATE)
    return teacher
