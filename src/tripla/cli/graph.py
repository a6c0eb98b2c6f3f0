"""Merge the facts of documents, earlier output, saved graphs or a store into one graph."""

import argparse
import gc
import sys
from collections.abc import Iterator
from pathlib import Path

from tripla.cli import options
from tripla.cli.sentences import input_sentences, split_inputs
from tripla.errors import InputError
from tripla.graph import (
    Aliases,
    Graph,
    Record,
    block_records,
    build_graph,
    merge,
    records,
    resolve_block,
)
from tripla.graph.export.formats import outputs
from tripla.graph.export.node_link import is_graph
from tripla.graph.whole import combined
from tripla.lang import LANGUAGES
from tripla.store import Store, is_store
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
    parser.add_argument(
        "--aliases",
        type=Path,
        metavar="FILE",
        help="your rules for names, one a line: `A = B`, `A != B` or `A : ORG`",
    )
    options.add_input_arguments(parser)
    options.add_extractor_arguments(parser)


def run(arguments: argparse.Namespace) -> int:
    problems, targets = options.Problems(), outputs(arguments.output)
    aliases = Aliases.read(arguments.aliases) if arguments.aliases else None
    files = options.files_from(arguments, problems, extracted=True)
    for target in targets:
        check_not_an_input(target, [*files, *filter(None, [arguments.aliases])])
    gc.set_threshold(100_000)  # millions of small objects are made, and all are kept
    saved = [file for file in files if is_graph(file) or is_store(file)]
    graphs = list(_loaded(saved, aliases, problems))
    if (files := [file for file in files if file not in saved]) or not saved:
        graphs.append(merge(_records(arguments, files, problems), aliases))
    graph = combined(graphs)
    if problems.count and not (graph.edges or graph.facts):
        raise InputError(f"{arguments.output}: not written, since no facts could be read")
    graph.save(arguments.output)
    names = for_terminal(" and ".join(map(str, targets)))
    sizes = f"{len(graph.nodes):,} nodes, {len(graph.edges):,} edges, {len(graph.facts):,} facts"
    print(f"{names}: {sizes}", file=sys.stderr)
    return problems.status


def _loaded(
    files: list[Path], aliases: Aliases | None, problems: options.Problems
) -> Iterator[Graph]:
    for file in files:
        try:
            if not is_graph(file):
                with Store(file, read_only=True) as store:
                    yield build_graph(store.sentences(), aliases) if aliases else store.graph()
            elif aliases:
                raise InputError(f"{file}: is merged already; use --aliases on what it came from")
            else:
                yield Graph.load(file)
        except InputError as error:
            problems(error)


def _records(
    arguments: argparse.Namespace, files: list[Path], problems: options.Problems
) -> Iterator[Record]:
    if split_inputs(files)[1]:
        yield from records(input_sentences(arguments, problems, files))
        return
    sources = options.sources_from(arguments, problems, files)
    blocks = options.extractor_from(arguments).map(resolve_block, sources, arguments.workers)
    for record in block_records(blocks):
        foreign = {sentence.lang for sentence in record.sentences}.difference(LANGUAGES)
        problems.foreign((record.doc, lang) for lang in sorted(foreign))
        yield record
