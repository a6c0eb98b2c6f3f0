"""Prints a random sample of triples, each with its sentence, to be judged by reading.

    python benchmarks/sample_triples.py PROSE.txt.gz [--triples 100] [--seed 0]

The file holds a paragraph a line.
"""

import argparse
import random
from pathlib import Path

import tripla
from tripla.corpora.lines import read_lines

PARAGRAPHS = 2000  # so many that few triples share a sentence


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--triples", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    chance = random.Random(arguments.seed)
    lines = [line for line in read_lines(arguments.file) if line.strip()]
    documents = tripla.Extractor().pipe(chance.sample(lines, min(PARAGRAPHS, len(lines))))
    found = [
        (sentence, fact, triple)
        for document in documents
        for sentence in document.sentences
        for fact in sentence.facts
        for triple in fact.triples
    ]
    sample = chance.sample(found, min(arguments.triples, len(found)))
    for number, (sentence, fact, triple) in enumerate(sample, 1):
        marks = " ".join(["negated"] * fact.negated + [fact.status, f"{fact.confidence:.2f}"])
        print(f"{number}. {sentence.text}")
        print(f"   {triple.subject} | {triple.relation} | {triple.object} ({marks})")


if __name__ == "__main__":
    main()
