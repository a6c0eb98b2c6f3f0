"""The one training loop: seeded, resumable after a kill, and keeping the best epoch on dev."""

import json
import random
import sys
import time
from collections.abc import Callable, Sequence
from itertools import accumulate, groupby
from pathlib import Path
from typing import Any

import msgspec
import torch

from tripla.errors import InputError
from tripla.training.labels.example import Example
from tripla.training.network import Network
from tripla.training.settings import Settings
from tripla.writers.atomic import whole_file

CURVE = "curve.jsonl"
CHECKPOINT = "checkpoint.pt"
_REPORT_SECONDS = 20


def pick_device(name: str) -> torch.device:
    if name == "auto":
        name = "cuda" if torch.cuda.is_available() else "cpu"
    try:
        return torch.empty(0, device=name).device
    except (RuntimeError, AssertionError) as error:
        raise InputError(f"the device {name!r} cannot be used here") from error


def half_precision(device: torch.device) -> torch.autocast:
    """bfloat16, where the processor has it."""
    if device.type == "cuda":
        supported = torch.cuda.is_bf16_supported()
    else:
        supported = device.type == "cpu" and bool(torch.cpu._is_avx512_bf16_supported())
    return torch.autocast(device.type, torch.bfloat16, enabled=supported)


def batches_of(
    examples: Sequence[Example], settings: Settings, rng: random.Random
) -> list[list[Example]]:
    """Shuffled batches of sentences of like length."""
    ordered = sorted(rng.sample(examples, len(examples)), key=lambda example: len(example.words))
    batches: list[list[Example]] = []
    if settings.batch_words:
        for length, group in groupby(ordered, key=lambda example: len(example.words)):
            same = list(group)
            count = max(1, round(len(same) * length / settings.batch_words))
            batches += filter(None, (same[i::count] for i in range(count)))
    else:
        size = settings.batch_size
        batches = [ordered[start : start + size] for start in range(0, len(ordered), size)]
    rng.shuffle(batches)
    return batches


class Trainer:
    """`work` keeps the checkpoint and the curve. `score` rates it on dev: more is better."""

    def __init__(
        self,
        network: Network,
        settings: Settings,
        work: Path,
        score: Callable[[Network], float] | None = None,
    ) -> None:
        self.device = pick_device(settings.device)
        self.network, self.settings = network.to(self.device), settings
        self.work, self.score = work, score
        network.dropout.p = settings.dropout
        self.curve: list[dict[str, Any]] = []
        self.best: dict[str, torch.Tensor] = {}
        self.trained = {name: p for name, p in network.named_parameters() if p.requires_grad}
        self.optimizers = self._optimizers()

    def _optimizers(self) -> list[torch.optim.Optimizer]:
        settings, embedder = self.settings, self.network.embedder
        sparse = [
            p for m in embedder.modules() if getattr(m, "sparse", False) for p in m.parameters()
        ]
        sparse = [p for p in sparse if p.requires_grad]
        dense = {n: p for n, p in self.trained.items() if not any(p is other for other in sparse)}
        inner_rate = settings.embedder_learning_rate or settings.learning_rate
        groups = [
            {
                "params": [p for n, p in dense.items() if n.startswith("embedder.") == inner],
                "peak": rate,
            }
            for inner, rate in ((True, inner_rate), (False, settings.learning_rate))
        ]
        optimizers: list[torch.optim.Optimizer] = [
            torch.optim.Adam(groups, weight_decay=settings.weight_decay, fused=True)
        ]
        if sparse:
            optimizers.append(torch.optim.SparseAdam([{"params": sparse, "peak": inner_rate}]))
        self.dense = list(dense.values())
        return optimizers

    def fit(self, examples_for: Callable[[random.Random], Sequence[Example]]) -> Network:
        """Train on what `examples_for` gives for each epoch, and return the best network."""
        self._resume()
        while len(self.curve) < self.settings.epochs and not self._has_stalled():
            # Seeding by epoch makes a resumed run the same as an unbroken one.
            rng = random.Random(f"{self.settings.seed}/{len(self.curve)}")
            torch.manual_seed(rng.getrandbits(32))
            started = time.monotonic()
            loss = self._epoch(batches_of(examples_for(rng), self.settings, rng))
            dev = self.score(self.network) if self.score else None
            if dev is not None and all(dev >= row["dev"] for row in self.curve):
                self.best = {name: p.detach().cpu().clone() for name, p in self.trained.items()}
            seconds = round(time.monotonic() - started, 1)
            self.curve.append(
                {"epoch": len(self.curve) + 1, "loss": loss, "dev": dev, "seconds": seconds}
            )
            self._save()
            rating = "" if dev is None else f", dev {dev:.4f}"
            self._report(len(self.curve), f"loss {loss:.4f}{rating}", seconds)
        self.network.load_state_dict(self.best, strict=False)
        return self.network.eval()

    def _has_stalled(self) -> bool:
        scores = [row["dev"] for row in self.curve if row["dev"] is not None]
        since_best = len(scores) - 1 - scores.index(max(scores)) if scores else 0
        return 0 < self.settings.patience <= since_best

    def _epoch(self, batches: list[list[Example]]) -> float:
        self.network.train()
        started = reported = time.monotonic()
        total = 0.0
        words = sum(len(example.words) for batch in batches for example in batch)
        for step, batch in enumerate(batches):
            done = (step + 1) / len(batches)
            self._set_rates((len(self.curve) + done) / self.settings.epochs)
            with half_precision(self.device):
                loss = self.network.loss(batch)
            if loss.requires_grad:
                # Dividing by the mean batch gives every word the same weight.
                (loss * len(batches) / words).backward()  # type: ignore[no-untyped-call]
                torch.nn.utils.clip_grad_norm_(self.dense, self.settings.max_gradient_norm)
            for optimizer in self.optimizers:
                optimizer.step()
                optimizer.zero_grad()
            total += loss.item()
            if (now := time.monotonic()) - reported > _REPORT_SECONDS:
                reported = now
                self._report(len(self.curve) + done, f"{done:.0%}", (now - started) / done)
        return total / words

    def _set_rates(self, progress: float) -> None:
        if self.settings.decay:
            factor = min(progress / 0.02, 1, (1.01 - progress) / 0.7)
        else:  # halved for every two epochs that were no better on dev
            scores = [row["dev"] for row in self.curve if row["dev"] is not None]
            factor = 0.5 ** ((len(scores) - len(set(accumulate(scores, max)))) // 2)
        for optimizer in self.optimizers:
            for group in optimizer.param_groups:
                group["lr"] = group["peak"] * factor

    def _report(self, epochs_done: float, news: str, epoch_seconds: float) -> None:
        epochs = self.settings.epochs
        left = (epochs - epochs_done) * epoch_seconds / 60
        bound = "at most " if self.settings.patience and self.score else ""
        epoch = -int(-epochs_done // 1)
        print(
            f"epoch {epoch}/{epochs}: {news}; {bound}{left:.1f} min left",
            file=sys.stderr,
            flush=True,
        )

    def _save(self) -> None:
        self.work.mkdir(parents=True, exist_ok=True)
        state = {
            "settings": self._recipe(),
            "weights": self.trained,
            "best": self.best,
            "optimizers": [optimizer.state_dict() for optimizer in self.optimizers],
            "curve": self.curve,
        }
        with whole_file(self.work / CHECKPOINT) as path:
            torch.save(state, path)
        (self.work / CURVE).write_text("".join(json.dumps(row) + "\n" for row in self.curve))

    def _recipe(self) -> dict[str, Any]:
        """What must not change between a run and its resumption."""
        recipe: dict[str, Any] = msgspec.to_builtins(self.settings)
        shapes = {name: list(p.shape) for name, p in self.trained.items()}
        return recipe | {"device": None, "shapes": shapes}

    def _resume(self) -> None:
        path = self.work / CHECKPOINT
        if not path.exists():
            return
        try:
            state = torch.load(path, map_location="cpu", weights_only=True)
        except Exception as error:
            raise InputError(f"{path}: damaged checkpoint; delete it to start again") from error
        if state["settings"] != self._recipe():
            raise InputError(f"{path} is from a run with other settings; delete it to start again")
        self.network.load_state_dict(state["weights"], strict=False)
        for optimizer, saved in zip(self.optimizers, state["optimizers"], strict=True):
            optimizer.load_state_dict(saved)
        self.best, self.curve = state["best"], state["curve"]
        print(f"resuming after epoch {len(self.curve)}", file=sys.stderr)
