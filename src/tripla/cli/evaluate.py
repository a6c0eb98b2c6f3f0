"""Score a model, or another system's output."""

import argparse
import json
import sys
from pathlib import Path

import msgspec

from tripla.cli import answers
from tripla.cli.tag import add_tagger_arguments
from tripla.corpora.conllu import read_conllu
from tripla.corpora.entities import conll_lines, language_of, read_entities
from tripla.corpora.entity_types import HAREM_LABELS, IBERLEF_LABELS, IBERLEF_LANGUAGE
from tripla.corpora.lines import read_lines
from tripla.corpora.oie2016 import read_oie2016
from tripla.corpora.pairs import Pair, read_pairs
from tripla.document import Sentence, Source
from tripla.errors import InputError, ModelError
from tripla.evaluation.carb import CarbScore
from tripla.evaluation.entities import (
    check_labels,
    entity_table,
    labels_of,
    renamed,
    score_entities,
)
from tripla.evaluation.facts import FactsGold, FactsReport
from tripla.evaluation.pairs import PairScore, score_pairs, unseen
from tripla.evaluation.predictions import entity_model, predict_entities
from tripla.evaluation.relations import score_relations
from tripla.evaluation.scores import table
from tripla.evaluation.search import read_questions, score_search
from tripla.evaluation.tags import raw_text, score_tags
from tripla.evaluation.typed import extracted, score_typed
from tripla.lang import LANGUAGES
from tripla.schemas import Schema, load_schema
from tripla.schemas.definition import Example
from tripla.schemas.labelled import read_labelled
from tripla.store import Store
from tripla.tagger import Tagger
from tripla.tagging.model import load_model
from tripla.tagging.predicates import PREDICATES, read_predicates
from tripla.writers.atomic import check_not_an_input, whole_file
from tripla.writers.escaping import for_terminal


def _relations_arguments(parser: argparse.ArgumentParser) -> None:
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


def _evaluate_relations(arguments: argparse.Namespace) -> int:
    """Score a model's predicates on a corpus in OIE2016's layout, as Ni et al. do."""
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


def _facts_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("gold", type=Path, metavar="GOLD", help="in CaRB's or BenchIE's layout")
    system = parser.add_mutually_exclusive_group()
    system.add_argument("--model", type=Path, metavar="DIR", help="default: the shipped model")
    system.add_argument("--system", type=Path, metavar="FILE", help="score this output instead")
    parser.add_argument("--lang", choices=("auto", *LANGUAGES), default="auto")
    parser.add_argument("--min-confidence", type=float, metavar="P", help="leave out facts below")
    parser.add_argument("--json", action="store_true", help="print JSON, with scores from 0 to 1")


def _evaluate_facts(arguments: argparse.Namespace) -> int:
    """Score a model's facts, or another system's output, against CaRB or BenchIE gold."""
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


def _entities_arguments(parser: argparse.ArgumentParser) -> None:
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


def _evaluate_entities(arguments: argparse.Namespace) -> int:
    """Score a model's entities by exact span and class, on a CoNLL file or HAREM's XML or JSON."""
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


def _rules_arguments(parser: argparse.ArgumentParser) -> None:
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


def _evaluate_rules(arguments: argparse.Namespace) -> int:
    """Score the relations between given entities with IberLEF task 2's Exactly and Partial."""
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


def _tags_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("gold", type=Path, metavar="GOLD", help="a CoNLL-U file, plain or .gz")
    add_tagger_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print the scores as JSON, from 0 to 1")


def _evaluate_tags(arguments: argparse.Namespace) -> int:
    """Score sentences, words, parts of speech and lemmas on a treebank, as in CoNLL 2018."""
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


def _schema_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("gold", type=Path, metavar="FILE", help="labelled sentences: JSON Lines")
    parser.add_argument(
        "--schema", required=True, metavar="FILE", help="general, a TOML file or a trained folder"
    )
    parser.add_argument("--model", type=Path, metavar="FOLDER", help="finds the names")
    parser.add_argument("--lang", choices=("auto", *LANGUAGES), default="auto")


def _evaluate_schema(arguments: argparse.Namespace) -> int:
    """Score a schema on sentences whose typed relations are marked, from their raw text."""
    schema = load_schema(arguments.schema)
    examples = read_labelled(arguments.gold, read_lines(arguments.gold), arguments.lang)
    known = [each.name for each in schema.types]
    if not any(mark.relation in known for example in examples for mark in example.marked):
        raise InputError(f"{arguments.gold}: has none of the relations {', '.join(known)}")
    print(schema_report(schema, examples, arguments.model))
    return 0


def schema_report(schema: Schema, examples: list[Example], model: Path | None = None) -> str:
    symmetric = [each.name for each in schema.types if each.symmetric]
    scores = score_typed(examples, extracted(examples, schema, model), symmetric)
    rows = [[name, *score.percentages(), count] for name, (score, count) in scores.items()]
    return table([["Relation", "Precision", "Recall", "F1", "Marked"], *rows])


def _search_arguments(parser: argparse.ArgumentParser) -> None:
    answers.add_store_argument(parser)
    parser.add_argument(
        "questions",
        type=Path,
        metavar="QUESTIONS",
        help='JSON Lines: {"question": "…", "gold": [names of documents]}',
    )
    parser.add_argument("--json", action="store_true", help="print the scores as JSON, from 0 to 1")


def _evaluate_search(arguments: argparse.Namespace) -> int:
    """Score a store's search, beside plain BM25: recall@2 and recall@5."""
    with Store(arguments.store, read_only=True) as store:
        scores = score_search(store, read_questions(arguments.questions))
    if arguments.json:
        answers.print_lines([scores])
        return 0
    print(f"{'':8}" + "".join(f"{measure:>10}" for measure in scores["tripla"]))
    for name, recalls in scores.items():
        print(f"{name:8}" + "".join(f"{100 * recall:10.1f}" for recall in recalls.values()))
    return 0


KINDS = {
    "relations": (_relations_arguments, _evaluate_relations),
    "facts": (_facts_arguments, _evaluate_facts),
    "entities": (_entities_arguments, _evaluate_entities),
    "rules": (_rules_arguments, _evaluate_rules),
    "tags": (_tags_arguments, _evaluate_tags),
    "schema": (_schema_arguments, _evaluate_schema),
    "search": (_search_arguments, _evaluate_search),
}
