"""How long the HTML page takes to open on a large made-up graph, and to search it.

python -m benchmarks.graph_page [--edges 50000]
"""

import argparse
import random
import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.browser import chromium
from tripla.document import Status
from tripla.graph import Edge, Evidence, Graph, Node

_TYPES = ("PER", "ORG", "LOC", "THING", "THING")
_RELATIONS = ("works for", "was born in", "bought", "met", "wrote a long report about")
_STATUSES: tuple[Status, ...] = ("asserted",) * 8 + ("attributed", "hypothetical")
_PAINTED = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"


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
    parser.add_argument("--screenshot", type=Path)
    arguments = parser.parse_args()
    opening, searching, working = [], [], []
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        path = Path(folder, "graph.html")
        made_up_graph(arguments.edges).save(path)
        print(f"{arguments.edges:,} edges, {path.stat().st_size / 1e6:.1f} MB")
        for _ in range(arguments.runs):
            page = browser.new_page(viewport={"width": 1440, "height": 900})
            session = page.context.new_cdp_session(page)
            session.send("Performance.enable", {"timeDomain": "threadTicks"})
            start = time.perf_counter()
            page.goto(path.as_uri())
            page.evaluate(_PAINTED)
            opening.append(time.perf_counter() - start)
            metrics = session.send("Performance.getMetrics")["metrics"]
            working += [metric["value"] for metric in metrics if metric["name"] == "ProcessTime"]
            notice = page.inner_text("#notice")
            if arguments.screenshot:
                page.screenshot(path=arguments.screenshot)
            start = time.perf_counter()
            page.fill("#search", "name 12")
            page.wait_for_selector("#reset")
            page.evaluate(_PAINTED)
            searching.append(time.perf_counter() - start)
            page.close()
    print(notice)
    results = {"open, until painted": opening, "its CPU time": working, "first search": searching}
    for name, times in results.items():
        print(f"{name}: median {statistics.median(times):.2f} s, worst {max(times):.2f} s")


if __name__ == "__main__":
    main()
