"""All the facts of a store on one thing, with their sources, in order of time where known."""

import argparse

from tripla.cli import answers
from tripla.store import Store


def add_arguments(parser: argparse.ArgumentParser) -> None:
    answers.add_store_argument(parser)
    parser.add_argument("name", metavar="NAME", help="a name, an alias or a node's id")
    parser.add_argument("--limit", type=int, metavar="N", help="only the first N facts")
    answers.add_format_argument(parser)


def run(arguments: argparse.Namespace) -> int:
    with Store(arguments.store, read_only=True) as store:
        node = store.node(arguments.name)
        count = store.count_facts(about=node)
        if answers.wants_table(arguments) or not count:
            also = f", also {', '.join(node.aliases)}" if node.aliases else ""
            numbers = answers.counted(node.mentions, "mention"), answers.counted(count, "fact")
            answers.note(f"{node.name} ({node.type}){also}: {', '.join(numbers)}")
        answers.print_facts(store, store.iter_facts(about=node, limit=arguments.limit), arguments)
    return 0
