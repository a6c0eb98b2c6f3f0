"""What the commands on a store share: its argument, and their tables and JSON Lines."""

import argparse
import sys
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import msgspec

from tripla.graph.model import Statement
from tripla.store import Store
from tripla.store.naming import with_names
from tripla.writers.escaping import for_terminal

_ROWS_AT_ONCE = 200


def add_store_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("store", type=Path, metavar="STORE", help="the store's file")

    # In `STORE -k 3 QUESTION`, argparse would settle for no question on seeing the option.
    def intermixed(*arguments: Any) -> tuple[argparse.Namespace, list[str]]:
        del parser.parse_known_args  # the next line calls the usual one
        return parser.parse_known_intermixed_args(*arguments)

    parser.parse_known_args = intermixed  # type: ignore[method-assign, assignment]


def add_format_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--format", choices=("table", "jsonl"), help="default: a table on a terminal, else jsonl"
    )


def wants_table(arguments: argparse.Namespace) -> bool:
    return bool(arguments.format == "table" if arguments.format else sys.stdout.isatty())


def print_lines(values: Iterable[object]) -> None:
    for value in values:
        sys.stdout.buffer.write(msgspec.json.encode(value) + b"\n")
    sys.stdout.buffer.flush()


def print_table(shares: Mapping[str, int], rows: Iterable[Sequence[str]]) -> None:
    """`shares` has each column's heading and its share of the width; 0 is what its text needs."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    console, rows, first = Console(), iter(rows), True
    console.width = min(console.width, 140)
    while some := list(islice(rows, _ROWS_AT_ONCE)):
        table = Table(box=None, expand=True, pad_edge=False, show_header=first)
        for heading, share in shares.items():
            table.add_column(heading, ratio=share or None, overflow="fold")
        for row in some:
            table.add_row(*(Text(for_terminal(cell)) for cell in row))
        with console.capture() as drawn:
            console.print(table)
        sys.stdout.buffer.write(
            "".join(f"{x.rstrip()}\n" for x in drawn.get().splitlines()).encode()
        )
        first = False
    sys.stdout.buffer.flush()


def print_facts(store: Store, facts: Iterable[Statement], arguments: argparse.Namespace) -> None:
    named = with_names(store, facts)
    if wants_table(arguments):
        print_table({"When": 0, "Fact": 5, "Source": 2}, (_fact_row(*pair) for pair in named))
    else:
        print_lines(_fact_line(*pair) for pair in named)


def place(doc: str, page: int | None) -> str:
    return f"{doc}, page {page}" if page else doc


def note(message: str) -> None:
    """For the person, and so never in the output."""
    print(for_terminal(message), file=sys.stderr)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + "s" * (number != 1)


def _fact_line(fact: Statement, names: dict[str, str]) -> dict[str, Any]:
    return msgspec.structs.asdict(fact) | {"names": names}


def _fact_row(fact: Statement, names: dict[str, str]) -> tuple[str, str, str]:
    subject = fact.subject or ""
    if unsaid := [names[id_] for id_ in fact.subjects if names[id_] not in subject]:
        subject = f"{subject} ({', '.join(unsaid)})".lstrip()
    words = msgspec.structs.replace(fact, subject=subject).label
    context = names[fact.speaker] if fact.speaker else fact.context
    when = (fact.time or "") + (f"–{fact.until}" if fact.until else "")
    source = ", ".join(filter(None, (place(fact.doc, fact.page), fact.provision)))
    return when, f"{words} — {context}" if context else words, source
