"""Pick the method for `tripla train rules` by cross-validation. It has no other settings."""

import argparse
from pathlib import Path

from tripla.classic.gaps import gaps_of
from tripla.classic.relate import METHODS, cross_validate
from tripla.corpora.pairs import read_pairs
from tripla.evaluation.pairs import score_pairs
from tripla.evaluation.scores import table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--train", type=Path, required=True, metavar="FILE", help="the examples")
    parser.add_argument("--folds", type=int, default=5, metavar="N", help="default: 5")


def run(arguments: argparse.Namespace) -> int:
    pairs = read_pairs(arguments.train, need_relations=True)
    gaps = gaps_of(pairs)
    scores = {
        name: score_pairs(pairs, cross_validate(name, pairs, gaps, arguments.folds)).exactly.f1
        for name in METHODS
    }
    print(table([["Method", "Exactly F1"], *([name, f"{f1:.3f}"] for name, f1 in scores.items())]))
    print(
        f"the method is the only setting: train with --method {max(scores, key=scores.__getitem__)}"
    )
    return 0
