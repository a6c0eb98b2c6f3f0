"""The passages of a store that answer a question, also across several hops."""

import argparse
import sys
from collections.abc import Iterator

from tripla.cli import answers, options
from tripla.errors import InputError
from tripla.readers.files import STANDARD_INPUT
from tripla.readers.streams import text_blocks, text_lines
from tripla.store import Hit, Store


def add_arguments(parser: argparse.ArgumentParser) -> None:
    answers.add_store_argument(parser)
    parser.add_argument(
        "question", nargs="?", metavar="QUESTION", help="default: one a line from standard input"
    )
    parser.add_argument("-k", type=int, default=5, help="passages to give; default: 5")
    answers.add_format_argument(parser)


def run(arguments: argparse.Namespace) -> int:
    problems, table = options.Problems(), answers.wants_table(arguments)
    with Store(arguments.store, read_only=True) as store:
        for question in _questions(arguments.question):
            try:
                hits = store.search(question, arguments.k)
            except InputError as error:
                problems(error)
                hits = []
            if not table:
                answers.print_lines([{"question": question, "passages": hits}])
            elif hits:
                answers.print_table(
                    {"Score": 0, "Passage": 9, "Via": 4, "Source": 5}, map(_row, hits)
                )
            else:
                answers.note(f"no passage has a word of {question!r}")
    return problems.status


def _questions(given: str | None) -> Iterator[str]:
    if given is not None:
        yield given.encode(errors="replace").decode()
        return
    if sys.stdin.isatty():
        answers.note("tripla: type a question a line; end with Ctrl-D")
    for line in text_lines(text_blocks(STANDARD_INPUT), "stdin"):
        if line and line.strip():
            yield line.strip()


def _row(hit: Hit) -> tuple[str, ...]:
    source = answers.place(hit.doc, hit.page)
    source = f"{hit.title} ({source})" if hit.title else source
    return f"{hit.score:.2f}", hit.text, " → ".join(hit.via), source
