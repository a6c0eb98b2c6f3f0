"""Search with Ray Tune for the best settings of `tripla train facts`."""

import argparse

from tripla.cli import train_facts, tuning_options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    tuning_options.add_arguments(parser)
    train_facts.add_task_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    return tuning_options.run_tuning(arguments, train_facts.read_task)
