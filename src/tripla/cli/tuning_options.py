"""What `tripla tune relations`, `facts` and `entities` share."""

import argparse
import os
from pathlib import Path

from tripla.cli import training_options as training
from tripla.errors import InputError, require
from tripla.writers.atomic import whole_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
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


def run_tuning(arguments: argparse.Namespace, read: training.ReadTask) -> int:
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
