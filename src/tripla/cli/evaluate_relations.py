"""Score a model's predicates on a corpus in OIE2016's layout, as Ni et al. do."""

import argparse
from pathlib import Path

import msgspec

from tripla.corpora.oie2016 import read_oie2016
from tripla.errors import ModelError
from tripla.evaluation.relations import score_relations
from tripla.evaluation.scores import table
from tripla.tagging.model import load_model
from tripla.tagging.predicates import PREDICATES, read_predicates


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("gold", type=Path, metavar="GOLD")
    parser.add_argument(
        "--model", type=Path, required=True, metavar="DIR", help="from `tripla train relations`"
    )
    parser.add_argument(
        "--viterbi", action="store_true", help="take the likeliest tag sequence, as the paper does"
    )
    parser.add_argument(
        "--json", action="store_true", help="print JSON: PMS in percent, else 0 to 1"
    )


def run(arguments: argparse.Namespace) -> int:
    gold, model = read_oie2016(arguments.gold), load_model(arguments.model)
    if PREDICATES not in model.heads:
        raise ModelError(
            f"{arguments.model}: not from `tripla train relations`; try `tripla evaluate facts`"
        )
    least = None if arguments.viterbi else model.config.min_confidence
    readings = read_predicates(model, [sentence.words for sentence in gold])
    score = score_relations(gold, [reading.predicates(least) for reading in readings])
    rows = [
        ["Match", "Precision", "Recall", "F1", "PMS"],
        ["all words", *score.percentages(), f"{score.pms:.1f}"],
        ["head word", *score.by_head.percentages(), ""],
    ]
    print(msgspec.json.encode(score).decode() if arguments.json else table(rows))
    return 0
