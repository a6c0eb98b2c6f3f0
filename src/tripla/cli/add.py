"""Extract documents, or take `extract`'s earlier output, and keep them in a store.

An unchanged document is skipped, and a changed one replaced.
"""

import argparse
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec

from tripla.cli import answers, options
from tripla.cli.progress import Progress
from tripla.cli.sentences import split_inputs
from tripla.errors import InputError
from tripla.graph import Aliases
from tripla.readers.files import STANDARD_INPUT
from tripla.store import Store
from tripla.store.incoming import extracted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    answers.add_store_argument(parser)
    options.add_input_arguments(parser)
    options.add_extractor_arguments(parser)
    parser.add_argument(
        "--aliases", type=Path, metavar="FILE", help="join, part and retype names, from now on"
    )
    answers.add_format_argument(parser)
    parser.add_argument("-q", "--quiet", action="store_true", help="show no progress")


def run(arguments: argparse.Namespace) -> int:
    problems, extractor = options.Problems(), options.extractor_from(arguments)
    aliases = Aliases.read(arguments.aliases) if arguments.aliases else None
    items = _items(arguments, problems)
    existed = arguments.store.exists()
    with Store(arguments.store) as store, Progress(shown=not arguments.quiet) as progress:
        added = store.add(
            items,
            extractor=extractor,
            aliases=aliases,
            workers=arguments.workers,
            reading=options.reading_options(arguments),
            on_error=problems,
            on_progress=progress.add,
        )
    if problems.count and not existed and not added.new:
        arguments.store.unlink()
        raise InputError(f"{arguments.store}: not made, as nothing could be read")
    problems.foreign(added.foreign)
    counts = {kind: n for kind, n in msgspec.structs.asdict(added).items() if kind != "foreign"}
    if answers.wants_table(arguments):
        kinds = [f"{n:,} {kind}" for kind, n in counts.items() if n]
        total = answers.counted(sum(counts.values()), "document")
        answers.note(f"{arguments.store}: {total}" + (f" ({', '.join(kinds)})" if kinds else ""))
    else:
        answers.print_lines([counts])
    return problems.status


def _items(arguments: argparse.Namespace, problems: options.Problems) -> Iterable[Any]:
    if arguments.aliases and not arguments.paths and arguments.text is None:
        return []
    if arguments.text is not None:
        return options.sources_from(arguments, problems)
    paths: list[Path] = arguments.paths or options.files_from(arguments, problems)
    if STANDARD_INPUT in paths and split_inputs([STANDARD_INPUT])[1]:
        others = [path for path in paths if path != STANDARD_INPUT]
        return chain(others, extracted(STANDARD_INPUT, problems))
    return paths
