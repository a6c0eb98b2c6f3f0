"""Search for the best training settings."""

import argparse
import os
from pathlib import Path

from tripla.classic.gaps import gaps_of
from tripla.classic.relate import METHODS, cross_validate
from tripla.cli import train
from tripla.cli import training_options as training
from tripla.corpora.pairs import read_pairs
from tripla.errors import InputError, require
from tripla.evaluation.pairs import score_pairs
from tripla.evaluation.scores import table
from tripla.writers.atomic import whole_file


def _tuning_arguments(parser: argparse.ArgumentParser) -> None:
    training.add_corpus_arguments(parser, need_dev=True)
    parser.add_argument(
        "--out", type=Path, required=True, metavar="PATH", help="a .json file, or a folder for one"
    )
    parser.add_argument("--overwrite", action="store_true", help="replace that file")
    training.add_settings_arguments(parser)
    parser.add_argument("--trials", type=int, default=12, metavar="N", help="default: 12")
    parser.add_argument("--cpus", type=int, default=1, metavar="N", help="per trial; default: 1")
    parser.add_argument(
        "--address", default="local", help="a Ray cluster's; default: this machine, on loopback"
    )
    parser.add_argument("--storage", metavar="PATH", help="for Ray's logs; shared, on a cluster")


def _run_tuning(arguments: argparse.Namespace, read: training.ReadTask) -> int:
    training.need_training()
    from tripla.integrations.ray_session import ray_session
    from tripla.training.run_settings import FILE_NAME, as_json
    from tripla.training.trainer import pick_device

    out = arguments.out if arguments.out.suffix.lower() == ".json" else arguments.out / FILE_NAME
    if out.exists() and not arguments.overwrite:
        raise InputError(f"{out}: already exists; give --overwrite to replace it")
    if min(arguments.trials, arguments.cpus) < 1:
        raise InputError("--trials and --cpus must be above 0")
    task = training.task_from(arguments, read)
    centre = training.settings_from(arguments, task.defaults())
    if arguments.address == "local":
        pick_device(centre.device)
        # A local cluster gets a home folder of its own, where no encoder is cached.
        cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
        os.environ.setdefault("HF_HOME", str(cache / "huggingface"))
    storage = arguments.storage
    if storage and "://" not in storage:
        storage = str(Path(storage).resolve())
    with whole_file(out) as draft, ray_session(arguments.address):
        require("ray.tune", "tune")
        from tripla.training.tuning import search

        best, score = search(task, centre, arguments.trials, arguments.cpus, storage)
        draft.write_text(as_json(best))
    print(f"{out}: on dev, {task.measure} is {score:.3f}; train with --settings {out}")
    return 0


def _relations_arguments(parser: argparse.ArgumentParser) -> None:
    _tuning_arguments(parser)
    train.add_relations_task(parser)


def _tune_relations(arguments: argparse.Namespace) -> int:
    """Search with Ray Tune for the best settings of `tripla train relations`."""
    return _run_tuning(arguments, train.read_relations_task)


def _facts_arguments(parser: argparse.ArgumentParser) -> None:
    _tuning_arguments(parser)
    train.add_facts_task(parser)


def _tune_facts(arguments: argparse.Namespace) -> int:
    """Search with Ray Tune for the best settings of `tripla train facts`."""
    return _run_tuning(arguments, train.read_facts_task)


def _entities_arguments(parser: argparse.ArgumentParser) -> None:
    _tuning_arguments(parser)
    train.add_entities_task(parser)


def _tune_entities(arguments: argparse.Namespace) -> int:
    """Search with Ray Tune for the best settings of `tripla train entities`."""
    return _run_tuning(arguments, train.read_entities_task)


def _rules_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--train", type=Path, required=True, metavar="FILE", help="the examples")
    parser.add_argument("--folds", type=int, default=5, metavar="N", help="default: 5")


def _tune_rules(arguments: argparse.Namespace) -> int:
    """Pick the method for `tripla train rules` by cross-validation. It has no other settings."""
    pairs = read_pairs(arguments.train, need_relations=True)
    gaps = gaps_of(pairs)
    scores = {
        name: score_pairs(pairs, cross_validate(name, pairs, gaps, arguments.folds)).exactly.f1
        for name in METHODS
    }
    print(table([["Method", "Exactly F1"], *([name, f"{f1:.3f}"] for name, f1 in scores.items())]))
    print(
        f"the method is the only setting: train with --method {max(scores, key=scores.__getitem__)}"
    )
    return 0


KINDS = {
    "relations": (_relations_arguments, _tune_relations),
    "facts": (_facts_arguments, _tune_facts),
    "entities": (_entities_arguments, _tune_entities),
    "rules": (_rules_arguments, _tune_rules),
}
