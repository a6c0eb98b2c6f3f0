"""Time and peak memory of `tripla graph` on made-up JSON Lines.

The text is a hard case: one triple a sentence, a pronoun in every fifth, and so many different
names and nouns that hardly an edge repeats.

    python benchmarks/graph_merge.py --triples 1000000
"""

import argparse
import random
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import msgspec

from tripla.document import Entity, Fact, Phrase, Sentence, Triple

SYLLABLES = [consonant + vowel for consonant in "bcdfglmnprstvz" for vowel in "aeiou"]
VERBS = ["visited", "has bought", "sells", "founded", "did not approve", "may close", "hired"]
PLACES = ["in", "to", "for", "near"]
TAIL = ", after several weeks of talks that many observers had expected to fail."
SENTENCES_PER_DOCUMENT = 25


def word(rng: random.Random) -> str:
    """One of 343,000 words, a few of them much more often than the rest."""
    number = int(len(SYLLABLES) ** (3 * rng.random() ** 0.3))
    return "".join(
        SYLLABLES[number // len(SYLLABLES) ** place % len(SYLLABLES)] for place in range(3)
    )


def sentence(rng: random.Random, doc: str, start: int, people: list[str]) -> Sentence:
    person = rng.choice(people)
    subject, label = rng.choice(
        [
            (person, "PER"),
            (person.split()[1], "PER"),
            (rng.choice(["He", "She", "It", "They"]), None),
            (f"{word(rng).title()} Holdings", "ORG"),
            (f"The {word(rng)}", None),
        ]
    )
    relation, preposition = rng.choice(VERBS), rng.choice(PLACES)
    target = rng.choice([word(rng).title(), f"a new {word(rng)}", f"{word(rng)} {word(rng)}s"])
    parts, position = [], start
    for text in subject, relation, f"{preposition} {target}":
        parts.append(Phrase(text, [(position, position + len(text))]))
        position += len(text) + 1
    entities = [Entity(subject, label, *parts[0].spans[0])] if label else []
    if target.istitle():
        entities.append(Entity(target, "LOC", position - 1 - len(target), position - 1))
    triple = Triple(subject, f"{relation} {preposition}", target)
    negated, confidence = "not" in relation, round(rng.random(), 3)
    fact = Fact(parts[0], parts[1], parts[2:], negated, "asserted", None, confidence, [triple])
    text = " ".join(part.text for part in parts) + TAIL
    return Sentence(doc, "en", start, start + len(text), text, entities, [fact])


def sentences(count: int) -> Iterator[Sentence]:
    rng, start, people = random.Random(0), 0, list[str]()
    for number in range(count):
        document, place = divmod(number, SENTENCES_PER_DOCUMENT)
        if place == 0:
            start, people = 0, [f"{word(rng)} {word(rng)}".title() for _ in range(3)]
        yield (made := sentence(rng, f"news/{document}.txt", start, people))
        start = made.end + 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--triples", type=int, default=1_000_000)
    parser.add_argument("--ending", default=".json", help="the format to write")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        facts, graph = Path(folder, "facts.jsonl"), Path(folder, "graph" + arguments.ending)
        with facts.open("wb") as file:
            file.writelines(msgspec.json.encode(s) + b"\n" for s in sentences(arguments.triples))
        started = time.perf_counter()
        subprocess.run([sys.executable, "-m", "tripla", "graph", facts, "-o", graph], check=True)
        seconds = time.perf_counter() - started
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(
        f"{arguments.triples:,} triples read, merged and written in {seconds:.1f} s "
        f"({usage.ru_utime + usage.ru_stime:.1f} s of CPU), {megabytes:.0f} MB at the peak"
    )


if __name__ == "__main__":
    main()
