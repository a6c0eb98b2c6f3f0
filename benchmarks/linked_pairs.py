"""How many of Re-DocRED's related pairs of names the graph joins, and how many joins are right.

    python -m benchmarks.linked_pairs redocred/dev.jsonl.gz [--extracted FACTS.jsonl]

All documents make one graph. A node is a gold entity of a document if its name or an alias equals
one of that entity's mentions, without case, accents, articles or punctuation. Times and numbers are
left out. A pair is joined if an edge with evidence in that document connects it, either way. It is
stated if it has a relation with exactly one sentence of evidence, other than the mostly inferred
country, citizenship, country of origin and language.
"""

import argparse
import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from tripla import Extractor, Sentence, Source, build_graph
from tripla.corpora.lines import read_lines
from tripla.graph import Graph
from tripla.readers import read_extracted

INFERRED = {"P17", "P27", "P495", "P1412"}
_NO_SPACE = re.compile(r" (?=[,.;:!?%)\]]|['’]s\b|n't\b)|(?<=[(\[$£€]) |(?<=\w) (?=[-/] \w)")
_AFTER_HYPHEN = re.compile(r"(?<=\w[-/]) ")
_QUOTED = re.compile(r'" ([^"]*?) "')

Pair = frozenset[int]


def typed(tokens: list[str]) -> str:
    """The tokens as a person would type them."""
    text = _QUOTED.sub(r'"\1"', " ".join(" ".join(tokens).split()))
    return _AFTER_HYPHEN.sub("", _NO_SPACE.sub("", text))


def plain(name: str) -> str:
    letters = "".join(
        c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c)
    )
    return "".join(w for w in re.findall(r"\w+", letters.lower()) if w not in ("the", "a", "an"))


def joined_pairs(graph: Graph, documents: list[dict[str, Any]]) -> list[set[Pair]]:
    names = {node.id: set(map(plain, (node.name, *node.aliases))) for node in graph.nodes}
    entities: list[dict[str, set[int]]] = [defaultdict(set) for _ in documents]
    for own, document in zip(entities, documents, strict=True):
        for number, entity in enumerate(document["entities"]):
            for line, start, end in () if entity["type"] in ("TIME", "NUM") else entity["mentions"]:
                own[plain(typed(document["sentences"][line][start:end]))].add(number)
    joined: list[set[Pair]] = [set() for _ in documents]
    for edge in graph.edges:
        for doc in {int(evidence.doc) for evidence in edge.evidence}:
            first, second = (
                {number for name in names[end] for number in entities[doc].get(name, ())}
                for end in (edge.source, edge.target)
            )
            joined[doc] |= {frozenset((a, b)) for a in first for b in second if a != b}
    return joined


def gold_pairs(document: dict[str, Any]) -> tuple[set[Pair], set[Pair]]:
    """The pairs that have any relation, and those of them that are stated."""
    related, stated = set(), set()
    for relation in document["relations"]:
        pair = frozenset((relation["head"], relation["tail"]))
        if not any(document["entities"][end]["type"] in ("TIME", "NUM") for end in pair):
            related.add(pair)
            if len(relation["evidence"]) == 1 and relation["relation"] not in INFERRED:
                stated.add(pair)
    return related, stated


def sentences_of(documents: list[dict[str, Any]], kept: Path | None) -> Iterator[Sentence]:
    if kept and kept.exists():
        return read_extracted(kept)
    texts = (" ".join(map(typed, document["sentences"])) for document in documents)
    sources = (Source(str(number), text) for number, text in enumerate(texts))
    found = [s for document in Extractor("en").pipe(sources) for s in document.sentences]
    if kept:
        kept.write_bytes(msgspec.json.Encoder().encode_lines(found))
    return iter(found)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--extracted", type=Path, help="keeps the extraction for the next run")
    arguments = parser.parse_args()
    documents = [json.loads(line) for line in read_lines(arguments.file) if line.strip()]
    graph = build_graph(sentences_of(documents, arguments.extracted))
    found = wanted = right = given = 0
    for document, joined in zip(documents, joined_pairs(graph, documents), strict=True):
        related, stated = gold_pairs(document)
        found, wanted = found + len(stated & joined), wanted + len(stated)
        right, given = right + len(related & joined), given + len(joined)
    print(f"stated pairs that are joined: {found / wanted:.1%} of {wanted:,}")
    print(f"joined pairs that are related: {right / given:.1%} of {given:,}")


if __name__ == "__main__":
    main()
