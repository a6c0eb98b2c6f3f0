"""Learn how to relate two entities, from examples in IberLEF task 2's layout."""

import argparse
import sys
from pathlib import Path

from tripla.classic.gaps import gaps_of
from tripla.classic.relate import METHODS, learn
from tripla.corpora.pairs import read_pairs
from tripla.errors import InputError
from tripla.writers.atomic import check_not_an_input, whole_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--train", type=Path, required=True, metavar="FILE", help="the examples")
    parser.add_argument(
        "--out", type=Path, required=True, metavar="PATH", help="a folder, or a .txt or .json file"
    )
    parser.add_argument("--method", choices=METHODS, default="rules", help="default: rules")
    parser.add_argument("--overwrite", action="store_true", help="replace what is there")


def run(arguments: argparse.Namespace) -> int:
    target = arguments.out
    if target.is_dir() or target.suffix.lower() not in (".txt", ".json", ".rules"):
        target /= METHODS[arguments.method].file_name
    check_not_an_input(target, [arguments.train])
    if target.exists() and not arguments.overwrite:  # it may hold someone's edits
        raise InputError(f"{target}: already exists; give --overwrite to replace it")
    pairs = read_pairs(arguments.train, need_relations=True)
    method, unused = learn(arguments.method, pairs, gaps_of(pairs))
    with whole_file(target) as draft:
        method.save(draft)
    if unused:
        print(
            f"tripla: {arguments.train}: learnt nothing from line "
            f"{', '.join(str(pair.line) for pair in unused)}: the sentence does not have the "
            "relation's words between the two entities",
            file=sys.stderr,
        )
    print(f"{target}: learnt from {len(pairs) - len(unused)} of {len(pairs)} examples")
    return 0
