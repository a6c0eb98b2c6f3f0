"""Merge the facts of documents, or of `tripla extract`'s earlier output, into one graph."""

import argparse
import gc
import sys
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from tripla.cli import options
from tripla.document import Document, Sentence
from tripla.errors import InputError
from tripla.graph import build_graph
from tripla.graph.export.formats import outputs
from tripla.lang import LANGUAGES
from tripla.readers import is_extracted, read_extracted
from tripla.readers.files import STANDARD_INPUT
from tripla.writers.atomic import check_not_an_input
from tripla.writers.escaping import for_terminal


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-o",
        "--output",
        type=Path,
        required=True,
        metavar="FILE",
        help="ends in .html (a page), .json (node-link), .graphml, .ttl (Turtle) or .csv (Neo4j)",
    )
    options.add_input_arguments(parser)
    options.add_extractor_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    problems, targets = options.Problems(), outputs(arguments.output)
    files = options.files_from(arguments, problems)
    for target in targets:
        check_not_an_input(target, files)
    gc.set_threshold(100_000)  # millions of small objects are made, and all are kept
    graph = build_graph(_checked(_sentences(arguments, files, problems), problems))
    if problems.count and not graph.edges:
        raise InputError(f"{arguments.output}: not written, since no facts could be read")
    graph.save(arguments.output)
    names = for_terminal(" and ".join(map(str, targets)))
    print(f"{names}: {len(graph.nodes):,} nodes, {len(graph.edges):,} edges", file=sys.stderr)
    return problems.status


def _sentences(
    arguments: argparse.Namespace, files: list[Path], problems: options.Problems
) -> Iterator[Sentence]:
    # With --text there are no files.
    for earlier, group in groupby(files, _is_earlier_output) if files else [(False, iter(files))]:
        if earlier:
            for file in group:
                yield from _read_back(file, arguments.min_confidence or 0.0, problems)
        else:
            sources = options.sources_from(arguments, problems, list(group))
            for block in options.extractor_from(arguments).map(_flat, sources, arguments.workers):
                yield from block


def _is_earlier_output(file: Path) -> bool:
    if file == STANDARD_INPUT:  # `tripla extract ... | tripla graph`
        return bool(sys.stdin.buffer.peek(7).startswith(b'{"doc":'))  # type: ignore[union-attr]
    return is_extracted(file)


def _read_back(file: Path, least: float, problems: options.Problems) -> Iterator[Sentence]:
    try:
        for sentence in read_extracted(file):
            if least:
                sentence.facts = [fact for fact in sentence.facts if fact.confidence >= least]
            yield sentence
    except InputError as error:
        problems(error)


def _flat(documents: list[Document]) -> list[Sentence]:
    return [sentence for document in documents for sentence in document.sentences]


def _checked(sentences: Iterator[Sentence], problems: options.Problems) -> Iterator[Sentence]:
    for sentence in sentences:
        if sentence.lang not in LANGUAGES:
            problems.foreign([(sentence.doc, sentence.lang)])
        yield sentence
