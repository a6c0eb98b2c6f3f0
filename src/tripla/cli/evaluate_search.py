"""Score a store's search, beside plain BM25: recall@2 and recall@5."""

import argparse
from pathlib import Path

from tripla.cli import answers
from tripla.evaluation.search import read_questions, score_search
from tripla.store import Store


def add_arguments(parser: argparse.ArgumentParser) -> None:
    answers.add_store_argument(parser)
    parser.add_argument(
        "questions",
        type=Path,
        metavar="QUESTIONS",
        help='JSON Lines: {"question": "…", "gold": [names of documents]}',
    )
    parser.add_argument("--json", action="store_true", help="print the scores as JSON, from 0 to 1")


def run(arguments: argparse.Namespace) -> int:
    with Store(arguments.store, read_only=True) as store:
        scores = score_search(store, read_questions(arguments.questions))
    if arguments.json:
        answers.print_lines([scores])
        return 0
    print(f"{'':8}" + "".join(f"{measure:>10}" for measure in scores["tripla"]))
    for name, recalls in scores.items():
        print(f"{name:8}" + "".join(f"{100 * recall:10.1f}" for recall in recalls.values()))
    return 0
