"""Train one of the models of Ni et al. on a corpus in OIE2016's layout."""

import argparse
from typing import TYPE_CHECKING

from tripla.cli import training_options as training
from tripla.lang import LANGUAGES

if TYPE_CHECKING:
    from tripla.training.tasks.base import Task


def add_arguments(parser: argparse.ArgumentParser) -> None:
    training.add_corpus_arguments(parser, need_dev=True)
    training.add_model_arguments(parser)
    add_task_arguments(parser)


def add_task_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--embedder", required=True, metavar="E", help=training.EMBEDDERS)
    parser.add_argument(
        "--scheme",
        choices=("nts", "single"),
        default="nts",
        help="all relations in one tag sequence (default), or a sequence for each",
    )
    parser.add_argument("--lang", choices=("auto", *LANGUAGES), default="auto")


def read_task(arguments: argparse.Namespace) -> "Task":
    from tripla.training.tasks.relations import RelationsTask

    start = training.start_from(arguments)
    return RelationsTask.read(
        arguments.train, arguments.dev, start, arguments.scheme, arguments.lang
    )


def run(arguments: argparse.Namespace) -> int:
    return training.run_training(arguments, read_task)
