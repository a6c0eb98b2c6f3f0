"""Forget documents of a store, and all that came only from them."""

import argparse

from tripla.cli import answers
from tripla.errors import InputError
from tripla.store import Store


def add_arguments(parser: argparse.ArgumentParser) -> None:
    answers.add_store_argument(parser)
    parser.add_argument(
        "docs", nargs="*", metavar="DOC", help="a document's name, or a table or folder of them"
    )
    parser.add_argument(
        "--compact", action="store_true", help="then rewrite the file, to give its free space back"
    )
    answers.add_format_argument(parser)


def run(arguments: argparse.Namespace) -> int:
    if not arguments.docs and not arguments.compact:
        raise InputError("name the documents to remove")
    Store(arguments.store, read_only=True).close()  # a mistyped name must not make a new store
    with Store(arguments.store) as store:
        removed = store.remove(*arguments.docs, compact=arguments.compact)
    if answers.wants_table(arguments):
        answers.note(f"{arguments.store}: {answers.counted(len(removed), 'document')} removed")
    else:
        answers.print_lines({"removed": name} for name in removed)
    return 0
