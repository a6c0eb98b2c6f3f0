"""Train an entity tagger on CoNLL files, or on HAREM's XML or JSON."""

import argparse
from pathlib import Path

from tripla.cli import crf_training
from tripla.cli.evaluate_entities import add_corpus_arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--method", choices=("crf",), default="crf", help="default: crf")
    parser.add_argument("--train", type=Path, nargs="+", required=True, metavar="FILE")
    parser.add_argument("--dev", type=Path, metavar="FILE", help="score the result on this")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR", help="a new folder")
    parser.add_argument("--overwrite", action="store_true", help="replace the model in DIR")
    parser.add_argument("--epochs", type=int, metavar="N", help="passes; the CRF's default: 100")
    add_corpus_arguments(parser)
    crf_training.add_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    return crf_training.run(arguments)
