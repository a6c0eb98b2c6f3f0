"""What the commands that train a network share. PyTorch is imported only once one runs."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from tripla.errors import InputError, require

if TYPE_CHECKING:
    from tripla.training.run_settings import RunSettings
    from tripla.training.tasks.base import Start, Task

ReadTask = Callable[[argparse.Namespace], "Task"]
EMBEDDERS = "glove:FILE, word2vec:FILE, bert:NAME, elmo:DIR or compact"


def add_corpus_arguments(parser: argparse.ArgumentParser, need_dev: bool = False) -> None:
    parser.add_argument(
        "--train", type=Path, nargs="+", action="extend", required=True, metavar="FILE"
    )
    parser.add_argument(
        "--dev", type=Path, required=need_dev, metavar="FILE", help="picks the best epoch"
    )


def add_start_arguments(parser: argparse.ArgumentParser) -> None:
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--from", dest="start", metavar="en|pt|DIR", help="fine-tune this model")
    start.add_argument("--embedder", metavar="E", help=f"of a new network: {EMBEDDERS} (default)")
    parser.add_argument(
        "--rehearse",
        type=Path,
        action="append",
        metavar="PATH",
        help="with --from: raw text on which the model's other heads should stay as they are",
    )


def add_settings_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--epochs", type=int, metavar="N", help="passes over the corpus, at most")
    parser.add_argument("--settings", type=Path, metavar="FILE", help="JSON, as `tune` writes it")
    parser.add_argument("--seed", type=int, metavar="N", help="default: 0")
    parser.add_argument("--device", help="cpu, cuda, cuda:1...; default: CUDA where present")


def add_model_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="a new folder")
    parser.add_argument("--overwrite", action="store_true", help="replace the model in DIR")
    add_settings_arguments(parser)


def need_training() -> None:
    import tripla.training  # noqa: F401 (it sets PyTorch's caches, which must come first)

    for module in ("torch", "onnx", "safetensors"):
        require(module, "train")


def start_from(arguments: argparse.Namespace) -> Start:
    from tripla.training.tasks.base import Start

    return Start.of(getattr(arguments, "start", None), getattr(arguments, "embedder", None))


def task_from(arguments: argparse.Namespace, read: ReadTask) -> Task:
    from tripla.readers import read_paths
    from tripla.training.tasks.distilling import sentences_of

    task = read(arguments)
    if paths := getattr(arguments, "rehearse", None):
        if not task.other_heads:
            raise InputError("--rehearse needs --from, and a model with heads the corpus lacks")
        task.other_text = sentences_of(read_paths(paths), task.lang)
    return task


def settings_from(arguments: argparse.Namespace, defaults: RunSettings) -> RunSettings:
    """The defaults, then the file, then the options."""
    from tripla.training.run_settings import changed, read_changes

    if arguments.settings:
        defaults = changed(defaults, read_changes(arguments.settings), arguments.settings)
    options = {name: getattr(arguments, name) for name in ("epochs", "seed", "device")}
    return changed(defaults, {k: v for k, v in options.items() if v is not None}, "the options")


def run_training(arguments: argparse.Namespace, read: ReadTask) -> int:
    need_training()
    from tripla.training.runs import train
    from tripla.training.storage import check_target

    check_target(arguments.out, arguments.overwrite)
    task = task_from(arguments, read)
    score = train(
        task, settings_from(arguments, task.defaults()), arguments.out, arguments.overwrite
    )
    rating = "" if score is None else f"; on dev, {task.measure} is {score:.3f}"
    print(f"{arguments.out}: written{rating}")
    return 0
