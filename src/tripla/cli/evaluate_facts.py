"""Score a model's facts, or another system's output, against CaRB or BenchIE gold."""

import argparse
import json
from pathlib import Path

import msgspec

from tripla.corpora.entities import language_of
from tripla.document import Sentence, Source
from tripla.errors import InputError
from tripla.evaluation.carb import CarbScore
from tripla.evaluation.facts import FactsGold, FactsReport
from tripla.evaluation.scores import table
from tripla.lang import LANGUAGES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("gold", type=Path, metavar="GOLD", help="in CaRB's or BenchIE's layout")
    system = parser.add_mutually_exclusive_group()
    system.add_argument("--model", type=Path, metavar="DIR", help="default: the shipped model")
    system.add_argument("--system", type=Path, metavar="FILE", help="score this output instead")
    parser.add_argument("--lang", choices=("auto", *LANGUAGES), default="auto")
    parser.add_argument("--min-confidence", type=float, metavar="P", help="leave out facts below")
    parser.add_argument("--json", action="store_true", help="print JSON, with scores from 0 to 1")


def run(arguments: argparse.Namespace) -> int:
    gold = FactsGold(arguments.gold)
    if arguments.system:
        report = gold.score_file(arguments.system, arguments.min_confidence)
    else:
        report = gold.score(_extract(gold, arguments))
    if arguments.json:
        fields = msgspec.to_builtins(report)
        score = fields.pop("score")
        print(json.dumps(fields | score))
    else:
        print(_readable(report))
    return 0


def _extract(gold: FactsGold, arguments: argparse.Namespace) -> list[Sentence]:
    from tripla.extractor import Extractor  # scoring a file needs no model

    lang, least = arguments.lang, arguments.min_confidence
    if least is not None and not 0 <= least <= 1:
        raise InputError("--min-confidence must be from 0 to 1")
    if lang == "auto" and not arguments.model:
        lang = language_of(gold.texts, gold.path)
    extractor = Extractor(lang, model=arguments.model, min_confidence=least, lines=True)
    documents = extractor.pipe(Source(str(gold.path), text) for text in gold.texts)
    return [sentence for document in documents for sentence in document.sentences]


def _readable(report: FactsReport) -> str:
    score = report.score
    figures = {"Precision": score.precision, "Recall": score.recall, "F1": score.f1}
    if isinstance(score, CarbScore):
        figures |= {"AUC": score.auc, "1-1 F1": score.one_to_one_f1}
    rows = [["", *figures], [report.benchmark, *(f"{100 * x:.1f}" for x in figures.values())]]
    summary = (
        f"{report.predictions} predictions in {report.answered} of {report.sentences} sentences"
    )
    if report.elsewhere:
        summary += f"; {report.elsewhere} more, from sentences that the gold lacks, are not scored"
    return f"{table(rows)}\n{summary}"
