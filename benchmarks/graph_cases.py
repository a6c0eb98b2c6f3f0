"""Scores the graphs of tests/cases/graphs.tsv (model-labelled).

    python -m benchmarks.graph_cases

`¶` separates a case's documents, and ` ;; ` its checks. A name stands for the node that has it as
its name or an alias. `A ~ B`: an edge joins them, either way; `A !~ B`: none does; `A = B`: they
are one node; `A != B`: they are two; `A : ORG`: the node's type.
"""

import argparse
import re
from pathlib import Path
from typing import NamedTuple

from tripla import Extractor, build_graph
from tripla.graph import Graph

CASES = Path(__file__).parents[1] / "tests" / "cases" / "graphs.tsv"


class GraphCase(NamedTuple):
    kind: str
    documents: list[str]
    checks: list[str]


def read_graph_cases(path: Path = CASES) -> list[GraphCase]:
    rows = (line.split("\t") for line in path.read_text(encoding="utf-8").splitlines()[1:])
    return [
        GraphCase(kind, texts.split(" ¶ "), checks.split(" ;; ")) for kind, texts, checks in rows
    ]


def failed_checks(case: GraphCase) -> list[str]:
    graph = build_graph(Extractor().pipe(case.documents))
    return [check for check in case.checks if not holds(check, graph)]


def holds(check: str, graph: Graph) -> bool:
    def ids(name: str) -> set[str]:
        return {node.id for node in graph.nodes if name in (node.name, *node.aliases)}

    left, sign, right = re.split(r" (!?[~=]|:) ", check)
    first, second = ids(left), ids(right)
    if sign == ":":
        return {node.type for node in graph.nodes if node.id in first} == {right}
    if sign in ("=", "!="):
        return bool(first and second) and (first == second if sign == "=" else not first & second)
    ends = ({edge.source, edge.target} for edge in graph.edges)
    return any(pair & first and pair & second for pair in ends) == (sign == "~")


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    results = [(case, failed_checks(case)) for case in read_graph_cases()]
    for case, failed in results:
        if failed:
            print(f"[{case.kind}] {' ¶ '.join(case.documents)}", *failed, sep="\n    ")
    print(f"{sum(not failed for _, failed in results)} of {len(results)} cases pass")


if __name__ == "__main__":
    main()
