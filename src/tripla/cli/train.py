"""Train a model on your own data."""

import argparse
import math
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from tripla.classic.crf import has_capitals, is_crf_folder, train_crf
from tripla.classic.gaps import gaps_of
from tripla.classic.relate import METHODS, learn
from tripla.cli import training_options as training
from tripla.cli.evaluate import add_corpus_arguments, schema_report
from tripla.corpora.entities import language_of, read_entities, tagged_sentences
from tripla.corpora.lines import read_bytes, read_lines
from tripla.corpora.pairs import read_pairs
from tripla.errors import InputError
from tripla.evaluation.entities import check_labels, entity_table, score_entities
from tripla.evaluation.predictions import predict_entities
from tripla.lang import DEFAULT, LANGUAGES
from tripla.schemas.definition import Example
from tripla.schemas.labelled import read_labelled, types_of
from tripla.schemas.schema import DEFINITION, WEIGHTS, Definition, Schema, save_schema
from tripla.schemas.toml_file import read_toml
from tripla.tagging.entity_crf import CrfSettings
from tripla.writers.atomic import check_not_an_input, whole_file, whole_folder

if TYPE_CHECKING:
    from tripla.training.tasks.base import Task


_DEFAULT = CrfSettings(DEFAULT.code)


def _crf_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("--method crf")
    group.add_argument(
        "--lowercase", action="store_true", help="the model lower-cases all it reads"
    )
    group.add_argument("--c1", type=float, default=_DEFAULT.c1, help="L1 penalty: %(default)s")
    group.add_argument("--c2", type=float, default=_DEFAULT.c2, help="L2 penalty: %(default)s")


def _train_crf(arguments: argparse.Namespace) -> int:
    """`tripla train entities --method crf`."""
    out, labels = arguments.out, arguments.labels
    iterations = _DEFAULT.iterations if arguments.epochs is None else arguments.epochs
    if not 0 < iterations < 10**9:
        raise InputError("--epochs must be above 0")
    if not all(0 <= penalty < math.inf for penalty in (arguments.c1, arguments.c2)):
        raise InputError("--c1 and --c2 must be numbers from 0 up")
    documents = [document for path in arguments.train for document in read_entities(path)]
    dev = read_entities(arguments.dev) if arguments.dev else []
    check_labels(labels, documents)
    lang = arguments.lang
    if lang == "auto":
        lang = language_of((document.text for document in documents), arguments.train[0])
    sentences = tagged_sentences(documents, lang, labels)
    caseless = not has_capitals(sentences)
    if caseless:
        print(
            "tripla: the corpus has no capitals to learn from, so this model will lower-case all "
            "it reads; on ordinary text, one trained with capitals is far more accurate",
            file=sys.stderr,
        )
    lowercase = arguments.lowercase or caseless
    settings = CrfSettings(lang, lowercase, arguments.c1, arguments.c2, iterations)
    # A folder that holds anything but one of these models is never replaced.
    only_a_model = is_crf_folder(out) and len(list(out.iterdir())) <= 2
    with whole_folder(out, overwrite=arguments.overwrite and only_a_model) as draft:
        print(f"tripla: training on {len(sentences)} sentences ({lang})", file=sys.stderr)
        train_crf(sentences, settings, draft)
    if dev:
        print(entity_table(score_entities(dev, predict_entities(dev, lang, out), labels)))
    return 0


def _relations_arguments(parser: argparse.ArgumentParser) -> None:
    training.add_corpus_arguments(parser, need_dev=True)
    training.add_model_arguments(parser)
    add_relations_task(parser)


def add_relations_task(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--embedder", required=True, metavar="E", help=training.EMBEDDERS)
    parser.add_argument(
        "--scheme",
        choices=("nts", "single"),
        default="nts",
        help="all relations in one tag sequence (default), or a sequence for each",
    )
    parser.add_argument("--lang", choices=("auto", *LANGUAGES), default="auto")


def read_relations_task(arguments: argparse.Namespace) -> Task:
    from tripla.training.tasks.relations import RelationsTask

    start = training.start_from(arguments)
    return RelationsTask.read(
        arguments.train, arguments.dev, start, arguments.scheme, arguments.lang
    )


def _train_relations(arguments: argparse.Namespace) -> int:
    """Train one of the models of Ni et al. on a corpus in OIE2016's layout."""
    return training.run_training(arguments, read_relations_task)


def _facts_arguments(parser: argparse.ArgumentParser) -> None:
    training.add_corpus_arguments(parser)
    training.add_model_arguments(parser)
    add_facts_task(parser)


def add_facts_task(parser: argparse.ArgumentParser) -> None:
    training.add_start_arguments(parser)
    parser.add_argument("--lang", choices=("auto", *LANGUAGES), default="auto")


def read_facts_task(arguments: argparse.Namespace) -> Task:
    from tripla.training.tasks.facts import FactsTask

    start = training.start_from(arguments)
    return FactsTask.read(arguments.train, arguments.dev, start, arguments.lang)


def _train_facts(arguments: argparse.Namespace) -> int:
    """Train on facts: tripla's own JSON Lines, CaRB's tuples (.tsv) or a treebank (.conllu)."""
    return training.run_training(arguments, read_facts_task)


_NETWORK_ONLY = ("start", "embedder", "rehearse", "settings", "device")
_CRF_ONLY = ("lowercase", "c1", "c2")


def _entities_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--method", choices=("network", "crf"), default="network", help="default: network"
    )
    training.add_corpus_arguments(parser)
    training.add_model_arguments(parser)
    add_entities_task(parser)
    _crf_arguments(parser)
    parser.set_defaults(crf_defaults=[parser.get_default(name) for name in _CRF_ONLY])


def add_entities_task(parser: argparse.ArgumentParser) -> None:
    training.add_start_arguments(parser)
    add_corpus_arguments(parser)


def read_entities_task(arguments: argparse.Namespace) -> Task:
    from tripla.training.tasks.entities import EntitiesTask

    start = training.start_from(arguments)
    return EntitiesTask.read(
        arguments.train, arguments.dev, start, arguments.lang, arguments.labels
    )


def _train_entities(arguments: argparse.Namespace) -> int:
    """Train an entity tagger on CoNLL files, or on HAREM's XML or JSON."""
    if arguments.method == "crf":
        if any(getattr(arguments, name) for name in _NETWORK_ONLY):
            raise InputError(
                "--from, --embedder, --rehearse, --settings and --device are for --method network"
            )
        return _train_crf(arguments)
    if [getattr(arguments, name) for name in _CRF_ONLY] != arguments.crf_defaults:
        raise InputError("--lowercase, --c1 and --c2 are for --method crf")
    return training.run_training(arguments, read_entities_task)


def _rules_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--train", type=Path, required=True, metavar="FILE", help="the examples")
    parser.add_argument(
        "--out", type=Path, required=True, metavar="PATH", help="a folder, or a .txt or .json file"
    )
    parser.add_argument("--method", choices=METHODS, default="rules", help="default: rules")
    parser.add_argument("--overwrite", action="store_true", help="replace what is there")


def _train_rules(arguments: argparse.Namespace) -> int:
    """Learn how to relate two entities, from examples in IberLEF task 2's layout."""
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


def _schema_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--train", type=Path, required=True, metavar="FILE", help="labelled sentences: JSON Lines"
    )
    parser.add_argument("--dev", type=Path, metavar="FILE", help="more of them, to score it on")
    parser.add_argument("--out", type=Path, required=True, metavar="FOLDER")
    parser.add_argument(
        "--schema",
        type=Path,
        metavar="FILE",
        help="a TOML schema, for the ends' labels, symmetry and more examples; "
        "default: as the sentences show them",
    )
    parser.add_argument("--lang", choices=("auto", *LANGUAGES), default="auto")
    parser.add_argument("--overwrite", action="store_true", help="replace the schema in --out")


def _train_schema(arguments: argparse.Namespace) -> int:
    """Learn typed relations from labelled sentences, into a folder that `--schema` takes."""
    out = arguments.out
    held = {path.name for path in out.iterdir()} if out.is_dir() else set()
    if held - {DEFINITION, WEIGHTS}:
        raise InputError(f"{out}: holds files that are no schema; name a new or empty folder")
    if held and not arguments.overwrite:
        raise InputError(f"{out}: already holds a schema; give --overwrite to replace it")
    examples, dev = (
        read_labelled(path, read_lines(path), arguments.lang) if path else []
        for path in (arguments.train, arguments.dev)
    )
    definition = _definition(examples, arguments.schema)
    schema = Schema.learn(definition)
    with whole_folder(out, overwrite=True) as draft:
        save_schema(definition, schema, draft)
    print(f"{out}: learnt {len(definition.types)} relations from {len(examples)} sentences")
    if dev:
        print(schema_report(schema, dev))
    return 0


def _definition(examples: list[Example], path: Path | None) -> Definition:
    shown = {each.name: each for each in types_of(examples)}
    if path is None:
        return Definition(types=tuple(shown.values()), examples=tuple(examples))
    written = read_toml(path, read_bytes(path), need_examples=False)
    taught = {mark.relation for each in written.examples for mark in each.marked if mark.holds}
    for each in written.types:
        if each.name not in taught and each.name not in shown:
            raise InputError(f"{path}: neither it nor the sentences have an example of {each.name}")
    types = shown | {each.name: each for each in written.types}
    general = tuple(name for name in written.general if name not in types)
    return Definition(
        general=general, types=tuple(types.values()), examples=(*examples, *written.examples)
    )


KINDS = {
    "relations": (_relations_arguments, _train_relations),
    "facts": (_facts_arguments, _train_facts),
    "entities": (_entities_arguments, _train_entities),
    "rules": (_rules_arguments, _train_rules),
    "schema": (_schema_arguments, _train_schema),
}
