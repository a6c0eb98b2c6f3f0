"""Score sentences, words, parts of speech and lemmas on a treebank's raw text, as in CoNLL 2018."""

import argparse
from pathlib import Path

import msgspec

from tripla.cli.tag import add_tagger_arguments
from tripla.corpora.conllu import read_conllu
from tripla.errors import InputError
from tripla.evaluation.tags import raw_text, score_tags
from tripla.tagger import Tagger


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("gold", type=Path, metavar="GOLD", help="a CoNLL-U file, plain or .gz")
    add_tagger_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print the scores as JSON, from 0 to 1")


def run(arguments: argparse.Namespace) -> int:
    gold = list(read_conllu(arguments.gold))
    if not gold:
        raise InputError(f"{arguments.gold}: has no sentences")
    scores = score_tags(gold, Tagger(arguments.lang, model=arguments.model).tag(raw_text(gold)))
    if arguments.json:
        print(msgspec.json.encode(scores).decode())
    else:
        print(f"{'':10}{'precision':>10}{'recall':>10}{'F1':>10}")
        for name, score in scores.items():
            shares = (score.precision, score.recall, score.f1)
            print(f"{name:10}" + "".join(f"{100 * share:10.2f}" for share in shares))
    return 0
