"""Of the sentences that name one of the commonest things, the share that its node reaches.

    tripla extract news/ -o facts.jsonl
    python -m benchmarks.graph_reach facts.jsonl [--things 30]

A sentence names a thing if its text holds the node's name or an alias as whole words, with their
capitals. That is found without the tagger, and so also counts "Bush" for another Bush and "China"
in "South China Sea". A node reaches a sentence through a mention; the second figure counts only
the sentences in which it is in a fact, or the speaker of one.
"""

import argparse
import re
from collections import defaultdict
from pathlib import Path

from tripla import build_graph
from tripla.readers import read_extracted


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--things", type=int, default=30)
    arguments = parser.parse_args()
    sentences = list(read_extracted(arguments.file))
    graph = build_graph(sentences)
    in_facts: dict[str | None, set[tuple[str, int]]] = defaultdict(set)
    for fact in graph.facts:
        for held in (*fact.nodes, fact.speaker):
            in_facts[held].add((fact.doc, fact.start))
    named = sorted((node for node in graph.nodes if node.named), key=lambda n: -len(n.mentions))
    totals = [0, 0, 0]
    for node in named[: arguments.things]:
        words = re.compile(
            rf"(?<!\w)(?:{'|'.join(map(re.escape, (node.name, *node.aliases)))})(?!\w)"
        )
        naming = [sentence for sentence in sentences if words.search(sentence.text)]
        starts: dict[str, list[int]] = defaultdict(list)
        for doc, start, _ in node.mentions:
            starts[doc].append(start)
        counts = (
            len(naming),
            sum(any(s.start <= start < s.end for start in starts[s.doc]) for s in naming),
            sum((s.doc, s.start) in in_facts[node.id] for s in naming),
        )
        totals = [total + count for total, count in zip(totals, counts, strict=True)]
        print(*(f"{count:5}" for count in counts), " = ".join((node.name, *node.aliases)))
    print(f"reached: {totals[1] / totals[0]:.1%}; by a fact: {totals[2] / totals[0]:.1%}")


if __name__ == "__main__":
    main()
