"""Search with Ray Tune for the best settings of `tripla train entities`."""

import argparse

from tripla.cli import train_entities, tuning_options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    tuning_options.add_arguments(parser)
    train_entities.add_task_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    return tuning_options.run_tuning(arguments, train_entities.read_task)
