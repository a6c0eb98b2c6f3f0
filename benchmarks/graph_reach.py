"""Of the sentences that name one of the commonest things, the share that its node reaches.

    tripla extract news/ -o facts.jsonl
    python -m benchmarks.graph_reach facts.jsonl [--things 30]

A sentence names a thing if its text holds the node's name or an alias as whole words, with their
capitals. That is found without the tagger, and so also counts "Bush" where it means another Bush.
The columns are the sentences that name it, those of them in which the node has a mention, those in
which it is in a fact or says one, and those in which only a namesake has a mention.
"""

import argparse
import re
from collections import defaultdict
from pathlib import Path

from tripla import Sentence, build_graph
from tripla.graph import Node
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
    totals = [0, 0, 0, 0]
    for node in named[: arguments.things]:
        names = dict.fromkeys((node.name, *node.aliases))
        words = re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, names))})(?!\w)")
        naming = [sentence for sentence in sentences if words.search(sentence.text)]
        namesakes = [n for n in named if not names.keys().isdisjoint((n.name, *n.aliases))]
        own = mentioning(naming, [node])
        by_fact = sum((sentence.doc, sentence.start) in in_facts[node.id] for sentence in naming)
        counts = len(naming), own, by_fact, mentioning(naming, namesakes) - own
        totals = [total + count for total, count in zip(totals, counts, strict=True)]
        print(*(f"{count:5}" for count in counts), " = ".join(names))
    every, reached, by_facts, others = totals
    print(f"reached: {reached / every:.1%}; by a fact: {by_facts / every:.1%}")
    print(f"reached, without the namesakes' sentences: {reached / (every - others):.1%}")


def mentioning(sentences: list[Sentence], nodes: list[Node]) -> int:
    starts: dict[str, list[int]] = defaultdict(list)
    for doc, start, _ in (mention for node in nodes for mention in node.mentions):
        starts[doc].append(start)
    return sum(any(s.start <= start < s.end for start in starts[s.doc]) for s in sentences)


if __name__ == "__main__":
    main()
