"""Score the relations between given entities with IberLEF task 2's Exactly and Partial."""

import argparse
from pathlib import Path

import msgspec

from tripla.corpora.pairs import Pair, read_pairs
from tripla.errors import InputError
from tripla.evaluation.pairs import PairScore, score_pairs, unseen
from tripla.evaluation.scores import table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("gold", type=Path, metavar="GOLD", help="rows with their relations")
    parser.add_argument("--method", choices=("ranker", "rules"), help="default: as for `relate`")
    system = parser.add_mutually_exclusive_group()
    system.add_argument("--model", type=Path, metavar="PATH", help="from `tripla train rules`")
    system.add_argument("--system", type=Path, metavar="FILE", help="score this output instead")
    system.add_argument("--folds", type=int, metavar="N", help="cross-validate on GOLD instead")
    parser.add_argument(
        "--train", type=Path, metavar="FILE", help="also score the rows of sentences not in FILE"
    )
    parser.add_argument("--json", action="store_true", help="print JSON, with scores from 0 to 1")


def run(arguments: argparse.Namespace) -> int:
    key = read_pairs(arguments.gold, need_relations=True)
    subsets = {"all": key}
    if arguments.train:
        subsets["unseen"] = unseen(key, read_pairs(arguments.train))
    name, output = _file(key, arguments.system) if arguments.system else _answers(key, arguments)
    scores = {subset: score_pairs(rows, output) for subset, rows in subsets.items()}
    if arguments.json:
        print(msgspec.json.encode({"method": name, **scores}).decode())
    else:
        heading = [name, "Rows", "Answered", "Exactly P", "R", "F1", "Partial P", "R", "F1"]
        print(table([heading, *(_row(subset, score) for subset, score in scores.items())]))
    return 0


def _file(key: list[Pair], path: Path) -> tuple[str, list[Pair]]:
    output = read_pairs(path)
    ids = {(pair.sentence_id, pair.relation_id) for pair in key}
    if output and not any((pair.sentence_id, pair.relation_id) in ids for pair in output):
        raise InputError(f"{path}: none of its rows has the ids of a gold row")
    return path.name, output


def _answers(key: list[Pair], arguments: argparse.Namespace) -> tuple[str, list[Pair]]:
    from tripla.classic.gaps import gaps_of  # scoring a file needs no model
    from tripla.classic.relate import answer, cross_validate, load_method

    method = load_method(arguments.method, arguments.model)
    if arguments.folds is None:
        return method.name, answer(method, key, gaps_of(key))
    return method.name, cross_validate(method.name, key, gaps_of(key), arguments.folds)


def _row(name: str, score: PairScore) -> list[object]:
    figures = (x for part in (score.exactly, score.partial) for x in msgspec.structs.astuple(part))
    return [name, score.rows, score.answered, *(f"{figure:.4f}" for figure in figures)]
