"""Train on facts: tripla's own JSON Lines, CaRB's tuples (.tsv) or a treebank (.conllu)."""

import argparse
from typing import TYPE_CHECKING

from tripla.cli import training_options as training
from tripla.lang import LANGUAGES

if TYPE_CHECKING:
    from tripla.training.tasks.base import Task


def add_arguments(parser: argparse.ArgumentParser) -> None:
    training.add_corpus_arguments(parser)
    training.add_model_arguments(parser)
    add_task_arguments(parser)


def add_task_arguments(parser: argparse.ArgumentParser) -> None:
    training.add_start_arguments(parser)
    parser.add_argument("--lang", choices=("auto", *LANGUAGES), default="auto")


def read_task(arguments: argparse.Namespace) -> "Task":
    from tripla.training.tasks.facts import FactsTask

    start = training.start_from(arguments)
    return FactsTask.read(arguments.train, arguments.dev, start, arguments.lang)


def run(arguments: argparse.Namespace) -> int:
    return training.run_training(arguments, read_task)
