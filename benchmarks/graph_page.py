"""How long the HTML page takes to open on a large made-up graph, and to act on it.

python -m benchmarks.graph_page [--edges 50000]
"""

import argparse
import random
import tempfile
import time
from pathlib import Path

from benchmarks.browser import Reader, chromium
from benchmarks.page_actions import PAINTED, report, time_actions
from tripla.document import Status
from tripla.graph import Edge, Evidence, Graph, Node

_TYPES = ("PER", "ORG", "LOC", "THING", "THING")
_RELATIONS = ("works for", "was born in", "bought", "met", "wrote a long report about")
_STATUSES: tuple[Status, ...] = ("asserted",) * 8 + ("attributed", "hypothetical")


def made_up_graph(size: int) -> Graph:
    """As in real text, a few nodes are hubs and most have an edge or two."""
    rng = random.Random(0)
    nodes: dict[int, Node] = {}

    def pick() -> Node:
        number = int(size * rng.random() ** 4)
        new = Node(f"n{number}", f"Name {number}", _TYPES[number % len(_TYPES)], (), 0)
        node = nodes.setdefault(number, new)
        node.count += 1
        return node

    edges = []
    for index in range(size):
        source, relation, target = pick(), rng.choice(_RELATIONS), pick()
        words = (source.name, relation, target.name)
        text = f"{' '.join(words)} in week {index}, long after the committee had closed its books."
        one, two, three = (((text.find(w), text.find(w) + len(w)),) for w in words)
        confidence = round(rng.uniform(0.5, 1), 3)
        doc = f"report-{index // 50}.txt"
        evidence = [Evidence(doc, None, text, 0, len(text), None, confidence, one, two, three)]
        kind = rng.random() < 0.05, rng.choice(_STATUSES)
        edges.append(Edge(source.id, target.id, relation, relation, *kind, 1, confidence, evidence))
    return Graph(list(nodes.values()), edges)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--edges", type=int, default=50_000)
    parser.add_argument("--runs", type=int, default=5)
    arguments = parser.parse_args()
    graph = made_up_graph(arguments.edges)
    ranked = [node.name for node in sorted(graph.nodes, key=lambda node: -node.count)]
    opening, working = [], []
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        path = Path(folder, "graph.html")
        graph.save(path)
        print(f"{arguments.edges:,} edges, {path.stat().st_size / 1e6:.1f} MB")
        for run in range(arguments.runs):
            page = browser.new_page(viewport={"width": 1440, "height": 900})
            session = page.context.new_cdp_session(page)
            session.send("Performance.enable", {"timeDomain": "threadTicks"})
            start = time.perf_counter()
            Reader(page).open(path.as_uri())
            page.evaluate(PAINTED)
            opening.append(time.perf_counter() - start)
            metrics = session.send("Performance.getMetrics")["metrics"]
            working += [metric["value"] for metric in metrics if metric["name"] == "ProcessTime"]
            if run == arguments.runs - 1:
                actions = time_actions(Reader(page), [ranked[0], ranked[5], ranked[-1]], [])
            page.close()
    report({"open, until painted": opening, "its CPU time": working, **actions})


if __name__ == "__main__":
    main()
