"""How two things in a store are connected: the shortest routes, with a sentence for each step."""

import argparse
from collections.abc import Iterator

from tripla.cli import answers
from tripla.store import Route, Store


def add_arguments(parser: argparse.ArgumentParser) -> None:
    answers.add_store_argument(parser)
    parser.add_argument("first", metavar="A", help="a name, an alias or a node's id")
    parser.add_argument("second", metavar="B", help="another")
    parser.add_argument(
        "--limit", type=int, default=3, metavar="N", help="routes to give; default: 3"
    )
    answers.add_format_argument(parser)


def run(arguments: argparse.Namespace) -> int:
    with Store(arguments.store, read_only=True) as store:
        first, second = store.node(arguments.first), store.node(arguments.second)
        routes = store.path(first, second, arguments.limit)
    if not routes:
        answers.note(f"no facts connect {first.name} and {second.name}")
    elif first.id == second.id:
        answers.note(f"both are names of {first.name}")
    if answers.wants_table(arguments):
        answers.print_table({"Route": 0, "Step": 3, "Sentence": 4, "Source": 2}, _rows(routes))
    else:
        answers.print_lines(routes)
    return 0


def _rows(routes: list[Route]) -> Iterator[tuple[str, ...]]:
    for number, route in enumerate(routes, 1):
        names = {node.id: node.name for node in route.nodes}
        for step, edge in enumerate(route.edges):
            best = max(edge.evidence, key=lambda evidence: evidence.confidence)
            words = f"{names[edge.source]} → {edge.label} → {names[edge.target]}"
            yield (
                "" if step else str(number),
                words,
                best.sentence,
                answers.place(best.doc, best.page),
            )
