"""Prints a random sample of a saved graph's edges and nodes, to be judged by reading.

tripla graph news/ -o graph.json
python -m benchmarks.sample_graph graph.json [--size 100] [--seed 0]
"""

import argparse
import random
from pathlib import Path

from tripla.graph import Graph
from tripla.graph.model import THING


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--size", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    graph, chance = Graph.load(arguments.file), random.Random(arguments.seed)
    names = {node.id: node.name for node in graph.nodes}
    print("Edges: is each right, and of use without its sentence?")
    edges = chance.sample(graph.edges, min(arguments.size, len(graph.edges)))
    for number, edge in enumerate(edges, 1):
        notes = filter(None, [edge.time, edge.force, *(names[node] for node in edge.speakers)])
        print(
            f"{number}. {names[edge.source]} | {edge.label} | {names[edge.target]}",
            *notes,
            sep=" · ",
        )
        print(f"   {' '.join(edge.evidence[0].sentence.split())}")
    typed = [node for node in graph.nodes if node.type != THING]
    for title, nodes in ("Nodes: is each a thing?", graph.nodes), ("Is each type right?", typed):
        print(f"\n{title}")
        for number, node in enumerate(chance.sample(nodes, min(arguments.size, len(nodes))), 1):
            print(f"{number}. {' = '.join((node.name, *node.aliases))} ({node.type})")


if __name__ == "__main__":
    main()
