"""Turn a large model into a fast one: it labels your raw text, and a small one learns that."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from tripla.cli import training_options as training
from tripla.cli.options import Problems, add_input_arguments, sources_from

if TYPE_CHECKING:
    from tripla.training.tasks.base import Task


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", required=True, metavar="DIR", help="the teacher")
    parser.add_argument(
        "--from", dest="start", metavar="en|pt|DIR", help="start the student from this model"
    )
    parser.add_argument("--lines", action="store_true", help="each line is one sentence")
    training.add_model_arguments(parser)
    add_input_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    problems = Problems()

    def read_task(arguments: argparse.Namespace) -> Task:
        from tripla.tagging.model import load_model
        from tripla.training.run_settings import RunSettings
        from tripla.training.runs import work_folder
        from tripla.training.tasks.distilling import DistillingTask, sentences_of
        from tripla.training.trainer import pick_device

        # Bad settings should not wait for the labelling.
        device = pick_device(training.settings_from(arguments, RunSettings()).device)
        start, lang = training.start_from(arguments), load_model(arguments.model).lang
        sentences = sentences_of(sources_from(arguments, problems), lang, arguments.lines)
        work = work_folder(Path(arguments.out))
        return DistillingTask.label(arguments.model, sentences, start, work, device)

    return training.run_training(arguments, read_task) or problems.status
