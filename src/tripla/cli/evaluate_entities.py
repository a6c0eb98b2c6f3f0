"""Score a model's entities by exact span and class, on a CoNLL file or HAREM's XML or JSON."""

import argparse
import sys
from pathlib import Path

import msgspec

from tripla.corpora.entities import conll_lines, language_of, read_entities
from tripla.corpora.entity_types import HAREM_LABELS, IBERLEF_LABELS, IBERLEF_LANGUAGE
from tripla.errors import InputError
from tripla.evaluation.entities import (
    check_labels,
    entity_table,
    labels_of,
    renamed,
    score_entities,
)
from tripla.evaluation.predictions import entity_model, predict_entities
from tripla.lang import LANGUAGES
from tripla.writers.atomic import check_not_an_input, whole_file
from tripla.writers.escaping import for_terminal


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("gold", type=Path, metavar="GOLD", help="with -o, it may have no tags")
    parser.add_argument("--model", type=Path, metavar="DIR", help="default: the shipped model")
    add_corpus_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print JSON, with scores from 0 to 1")
    parser.add_argument(
        "-o", "--output", type=Path, metavar="FILE", help="write the tags, as in IberLEF task 1"
    )


def add_corpus_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lang", choices=("auto", *LANGUAGES), default="auto")
    parser.add_argument(
        "--labels",
        type=lambda names: names.replace(",", " ").split(),
        default=[],
        metavar="PER,ORG,LOC",
        help="only these classes",
    )


def run(arguments: argparse.Namespace) -> int:
    check_not_an_input(arguments.output, [arguments.gold])
    gold = read_entities(arguments.gold, need_tags=not arguments.output)
    if names := labels_of(gold):
        check_labels(arguments.labels, gold)
    elif not arguments.output:
        raise InputError(f"{arguments.gold}: there are no entities in it to score against")
    lang = entity_model(arguments.model).lang if arguments.model else arguments.lang
    if lang == "auto":
        lang = language_of((document.text for document in gold), arguments.gold)
    elif arguments.lang not in ("auto", lang):
        raise InputError(f"{arguments.model}: is a model for {lang}, not for {arguments.lang}")
    found = predict_entities(gold, lang, arguments.model)
    if arguments.output:
        spelling = names
        if not names and lang == IBERLEF_LANGUAGE:  # bare tokens are IberLEF's input
            spelling = set(IBERLEF_LABELS)
            for document in () if arguments.model else found:
                document.entities = [e for e in document.entities if e[2] in HAREM_LABELS.values()]
        lines = conll_lines(renamed(found, spelling), lang)
        with whole_file(arguments.output) as draft:
            draft.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    if not names:
        print(f"tripla: {arguments.gold} has no entities, so nothing is scored", file=sys.stderr)
        return 0
    score = score_entities(gold, found, arguments.labels)
    if extra := [label for label in score.classes if label not in names]:
        note = f"the gold has no {', '.join(extra)}, so these count as wrong; see --labels"
        print("tripla:", for_terminal(note), file=sys.stderr)
    print(msgspec.json.encode(score).decode() if arguments.json else entity_table(score))
    return 0
