"""Searches for a task's best settings with Ray Tune. Ray must be connected already."""

import sys
import tempfile
from functools import partial
from pathlib import Path
from typing import Any

import ray
from ray import tune
from ray.tune.schedulers import ASHAScheduler
from ray.tune.search.basic_variant import BasicVariantGenerator

from tripla.errors import InputError
from tripla.training.network import Network
from tripla.training.run_settings import RunSettings, changed
from tripla.training.tasks.base import Task
from tripla.training.trainer import Trainer, pick_device


def search_space(task: Task, centre: RunSettings) -> dict[str, Any]:
    """Around `centre`, and only what matters to this task's network."""

    def near(rate: float) -> Any:
        return tune.loguniform(rate / 5, rate * 3)

    batch = "batch_words" if centre.batch_words else "batch_size"
    size = getattr(centre, batch)
    space = {
        "learning_rate": near(centre.learning_rate),
        "dropout": tune.uniform(0, max(0.6, centre.dropout)),
        batch: tune.choice([max(1, size // 2), size, 2 * size]),
    }
    for name in ("embedder_learning_rate", "weight_decay"):
        if rate := getattr(centre, name):
            space[name] = near(rate)
    if not task.start.model:
        space["width"] = tune.choice(sorted({62, 126, 190, 254, centre.width}))
        space["layers"] = tune.choice(sorted({1, 2, centre.layers}))
    if task.start.embedder == "bert":
        space["frozen"] = tune.choice(sorted({0.0, 0.25, 0.5, centre.frozen}))
    return space


def _trial(changes: dict[str, Any], task: Task, centre: RunSettings) -> None:
    settings, scores = changed(centre, changes, "the search"), list[float]()

    def score(network: Network) -> float:
        scores.append(task.score(network))
        tune.report({"best": max(scores)})  # Ray stops a poor trial here
        return scores[-1]

    with tempfile.TemporaryDirectory(prefix="tripla-trial-") as work:
        Trainer(task.build(settings), settings, Path(work), score).fit(
            partial(task.epoch, settings)
        )


class _Reporter(tune.Callback):
    def __init__(self, trials: int) -> None:
        self.trials, self.done = trials, 0

    def on_trial_complete(self, iteration: int, trials: Any, trial: Any, **info: Any) -> None:
        self.done += 1
        best, epochs = (trial.last_result[key] for key in ("best", "training_iteration"))
        print(f"trial {self.done}/{self.trials}: dev {best:.4f}, {epochs} epochs", file=sys.stderr)


def search(
    task: Task, centre: RunSettings, trials: int, cpus: int = 1, storage: str | None = None
) -> tuple[RunSettings, float]:
    """The best settings and their score. The first trial is `centre` itself.

    On a cluster, `storage` is a place that all its machines can write to.
    """
    space = search_space(task, centre)
    device = pick_device("auto").type if centre.device == "auto" else centre.device
    resources = {"cpu": float(cpus), "gpu": float(device.startswith("cuda"))}
    available = ray.cluster_resources()
    if cpus > available.get("CPU", 0) > 0:  # the trial would wait for ever
        raise InputError(f"a trial asks for {cpus} cores, and Ray has {available['CPU']:g}")
    with tempfile.TemporaryDirectory(prefix="tripla-tune-") as scratch:
        results = tune.Tuner(
            tune.with_resources(tune.with_parameters(_trial, task=task, centre=centre), resources),
            param_space=space,
            tune_config=tune.TuneConfig(
                metric="best",
                mode="max",
                num_samples=trials,
                search_alg=BasicVariantGenerator(
                    points_to_evaluate=[{name: getattr(centre, name) for name in space}],
                    random_state=centre.seed % 2**32,
                ),
                scheduler=ASHAScheduler(
                    max_t=centre.epochs,
                    grace_period=min(5, max(1, centre.epochs // 4)),
                    reduction_factor=2,
                ),
            ),
            run_config=tune.RunConfig(
                storage_path=storage or scratch, verbose=0, callbacks=[_Reporter(trials)]
            ),
        ).fit()
        rated = [
            (metrics["best"], results[n].config or {})
            for n in range(len(results))
            if "best" in (metrics := results[n].metrics or {})
        ]
        cause = str(results.errors[0]).strip().rpartition("\n")[2] if results.errors else "stopped"
    if not rated:
        raise InputError(f"no trial came to a score: {cause}")
    if results.errors:
        print(f"tripla: {len(results.errors)} trials failed: {cause}", file=sys.stderr)
    score, best = max(rated, key=lambda trial: trial[0])
    return changed(centre, best, "the search"), score
