"""Score a schema on sentences whose typed relations are marked, starting from their raw text."""

import argparse
from pathlib import Path

from tripla.corpora.lines import read_lines
from tripla.errors import InputError
from tripla.evaluation.scores import table
from tripla.evaluation.typed import extracted, score_typed
from tripla.lang import LANGUAGES
from tripla.schemas import Schema, load_schema
from tripla.schemas.definition import Example
from tripla.schemas.labelled import read_labelled


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("gold", type=Path, metavar="FILE", help="labelled sentences: JSON Lines")
    parser.add_argument(
        "--schema", required=True, metavar="FILE", help="general, a TOML file or a trained folder"
    )
    parser.add_argument("--model", type=Path, metavar="FOLDER", help="finds the names")
    parser.add_argument("--lang", choices=("auto", *LANGUAGES), default="auto")


def run(arguments: argparse.Namespace) -> int:
    schema = load_schema(arguments.schema)
    examples = read_labelled(arguments.gold, read_lines(arguments.gold), arguments.lang)
    known = [each.name for each in schema.types]
    if not any(mark.relation in known for example in examples for mark in example.marked):
        raise InputError(f"{arguments.gold}: has none of the relations {', '.join(known)}")
    print(report(schema, examples, arguments.model))
    return 0


def report(schema: Schema, examples: list[Example], model: Path | None = None) -> str:
    symmetric = [each.name for each in schema.types if each.symmetric]
    scores = score_typed(examples, extracted(examples, schema, model), symmetric)
    rows = [[name, *score.percentages(), count] for name, (score, count) in scores.items()]
    return table([["Relation", "Precision", "Recall", "F1", "Marked"], *rows])
