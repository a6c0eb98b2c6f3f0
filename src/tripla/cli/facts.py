"""The facts of a store, by subject, relation, object, status or time."""

import argparse
from itertools import chain
from typing import Any

from tripla.cli import answers
from tripla.document import standard_label
from tripla.store import Store
from tripla.store.facts import STATUSES

_CONDITIONS = {
    "subject": ("NAME", "a name, an alias or a node's id"),
    "relation": ("WORDS", "in any of their forms: buy finds bought"),
    "object": ("NAME", "as for the subject"),
    "speaker": ("NAME", "who says or denies the fact"),
    "subject_type": ("TYPE", "such as PER or ORG"),
    "object_type": ("TYPE", "as for the subject"),
    "since": ("DATE", "2020, 2020-05 or 2020-05-31; leaves out facts without a time"),
    "until": ("DATE", "to the end of this year, month or day"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    answers.add_store_argument(parser)
    for name, (value, help_) in _CONDITIONS.items():
        parser.add_argument("--" + name.replace("_", "-"), metavar=value, help=help_)
    parser.add_argument("--status", choices=STATUSES)
    parser.add_argument("--limit", type=int, metavar="N", help="only the first N facts")
    answers.add_format_argument(parser)


def run(arguments: argparse.Namespace) -> int:
    conditions: dict[str, Any] = {
        name: getattr(arguments, name) for name in (*_CONDITIONS, "status")
    }
    with Store(arguments.store, read_only=True) as store:
        facts = store.iter_facts(limit=arguments.limit, **conditions)
        if first := next(facts, None):
            answers.print_facts(store, chain([first], facts), arguments)
        else:
            answers.note("no fact meets these conditions" + _types_hint(store, arguments))
    return 0


def _types_hint(store: Store, arguments: argparse.Namespace) -> str:
    known = store.counts().things.keys()
    for type_ in filter(None, (arguments.subject_type, arguments.object_type)):
        if known and not known & {type_, standard_label(type_)}:
            return f"; nothing is a {type_!r}, and the store's types are {', '.join(known)}"
    return ""
