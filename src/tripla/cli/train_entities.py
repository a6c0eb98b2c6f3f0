"""Train an entity tagger on CoNLL files, or on HAREM's XML or JSON."""

import argparse
from typing import TYPE_CHECKING

from tripla.cli import crf_training
from tripla.cli import training_options as training
from tripla.cli.evaluate_entities import add_corpus_arguments
from tripla.errors import InputError

if TYPE_CHECKING:
    from tripla.training.tasks.base import Task

_NETWORK_ONLY = ("start", "embedder", "rehearse", "settings", "device")
_CRF_ONLY = ("lowercase", "c1", "c2")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--method", choices=("network", "crf"), default="network", help="default: network"
    )
    training.add_corpus_arguments(parser)
    training.add_model_arguments(parser)
    add_task_arguments(parser)
    crf_training.add_arguments(parser)
    parser.set_defaults(crf_defaults=[parser.get_default(name) for name in _CRF_ONLY])


def add_task_arguments(parser: argparse.ArgumentParser) -> None:
    training.add_start_arguments(parser)
    add_corpus_arguments(parser)


def read_task(arguments: argparse.Namespace) -> "Task":
    from tripla.training.tasks.entities import EntitiesTask

    start = training.start_from(arguments)
    return EntitiesTask.read(
        arguments.train, arguments.dev, start, arguments.lang, arguments.labels
    )


def run(arguments: argparse.Namespace) -> int:
    if arguments.method == "crf":
        if any(getattr(arguments, name) for name in _NETWORK_ONLY):
            raise InputError(
                "--from, --embedder, --rehearse, --settings and --device are for --method network"
            )
        return crf_training.run(arguments)
    if [getattr(arguments, name) for name in _CRF_ONLY] != arguments.crf_defaults:
        raise InputError("--lowercase, --c1 and --c2 are for --method crf")
    return training.run_training(arguments, read_task)
