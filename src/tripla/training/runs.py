"""One run of `tripla train`: from a task to a model folder, resumable on the way."""

import hashlib
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

import tripla
from tripla.errors import InputError
from tripla.tagging.folder import CARD, Config
from tripla.training.run_settings import RunSettings, as_json
from tripla.training.storage import SETTINGS, check_target, save_network
from tripla.training.tasks.base import LABELS, Task
from tripla.training.trainer import CHECKPOINT, CURVE, Trainer, pick_device

_FINGERPRINT = "examples.sha256"


def work_folder(out: Path) -> Path:
    """Where a run that is not finished keeps its state."""
    out = out.resolve()
    return out.with_name(f"{out.name}.training")


def train(task: Task, settings: RunSettings, out: Path, overwrite: bool = False) -> float | None:
    """Writes the model of the best epoch, and gives its score on dev."""
    check_target(out, overwrite)
    pick_device(settings.device)
    network, work = task.build(settings), work_folder(out)
    _claim(work, task)
    print(f"tripla: training on {len(task.examples):,} sentences ({task.lang})", file=sys.stderr)
    trainer = Trainer(network, settings, work, task.score if task.dev else None)
    network = trainer.fit(partial(task.epoch, settings))
    config = task.config(network)
    best = max(trainer.curve, key=lambda row: row["dev"]) if task.dev else trainer.curve[-1]
    texts = {
        CARD: _card(task, config, best),
        SETTINGS: as_json(settings),
        CURVE: "".join(msgspec.json.encode(row).decode() + "\n" for row in trainer.curve),
    }
    save_network(network, config, out, texts=texts, overwrite=overwrite)
    for path in [p for name in (CHECKPOINT, CURVE, LABELS, _FINGERPRINT) for p in work.glob(name)]:
        path.unlink()
    with suppress(OSError):  # whatever else is in there is not ours
        work.rmdir()
    score: float | None = best["dev"]
    return score


def _claim(work: Path, task: Task) -> None:
    """The trainer would go on from a checkpoint of the same shape, whatever its corpus."""
    parts = [task.start, task.examples, task.other_text, task.dev]
    digest = hashlib.sha256(msgspec.msgpack.encode(parts)).hexdigest()
    marker = work / _FINGERPRINT
    if (work / CHECKPOINT).exists() and not (marker.exists() and marker.read_text() == digest):
        raise InputError(f"{work} is from a run on other data; delete it to start again")
    work.mkdir(parents=True, exist_ok=True)
    marker.write_text(digest)


def _card(task: Task, config: Config, best: dict[str, Any]) -> str:
    shape = config.architecture
    rating = "no dev set" if best["dev"] is None else f"{task.measure} {best['dev']:.3f} on dev"
    labels = [tag[2:] for tag in shape.heads.get("entities", ()) if tag.startswith("B-")]
    rows = {
        "Language": config.lang,
        "Started from": task.start,
        "Trained on": f"{len(task.examples):,} sentences: {'; '.join(task.sources)}",
        "Network": f"{shape.embedder} embedder, {shape.layers} × {shape.width} BiLSTM, CRF",
        "Heads": ", ".join(shape.heads),
        "Rehearsed on the starting model's labels": ", ".join(task.other_heads),
        "Entity labels": ", ".join(labels),
        "Kept": f"epoch {best['epoch']}, {rating}",
    }
    listed = "".join(f"- **{name}:** {value}\n" for name, value in rows.items() if value)
    return (
        f"# A tripla model: {task.kind}\n\nMade by tripla {tripla.__version__}. "
        f"Use it with `tripla extract --model DIR`.\n\n{listed}\n"
        f"`{SETTINGS}` has the settings and `{CURVE}` each epoch's loss and score. The terms of "
        "the training data and of what it started from may apply to it, and its vocabulary may "
        "hold words of that data.\n"
    )
