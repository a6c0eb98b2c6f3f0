"""The real text that `general` learns from: Re-DocRED's relations, and unlabelled prose."""

import json
import random
import re
from collections.abc import Iterator
from itertools import product
from pathlib import Path

from tripla.corpora.conllu import read_conllu
from tripla.corpora.lines import read_lines
from tripla.schemas.definition import Example, Marked
from tripla.schemas.labelled import typed_out
from tripla.text.sentences import sentence_spans

# Wikidata's properties. A ~ turns one round, and the ends' labels choose among several.
_PROPERTIES = {
    "works_for": "P108 P241",
    "leads": "~P6 ~P35 ~P488",
    "founded": "~P112",
    "owns": "~P127",
    "part_of": "P361 P749 ~P355 ~P527",
    "member_of": "P463 P102 P54",
    "based_in": "P159 P131 P17 P740",
    "lives_in": "P551 P27",
    "located_in": "P131 P17 P30 P706 P1376 ~P150",
    "born_in": "P19",
    "died_in": "P20",
    "studied_at": "P69",
    "spouse_of": "P26",
    "child_of": "P22 P25 ~P40",
    "created": "~P50 ~P57 ~P86 ~P170 ~P176 ~P178 ~P175",
}
# How many sentences with names to take from each file. Of the news, the last third is never read.
_PROSE = {
    "en": {
        "raw/wikinews.txt.gz": 4000,
        "raw/wikipedia-current-events.txt.gz": 2500,
        "raw/wikipedia.txt.gz": 2500,
        "raw/pubmed.txt.gz": 1500,
    },
    "pt": {
        "ud-gsd/train.conllu.gz": 3500,
        "ud-bosque/train.conllu.gz": 2500,
        "raw/wikipedia.txt.gz": 4500,
    },
}
_TWO_NAMES = re.compile(r" [A-ZÀ-Ý]\w+.* [a-z,(].*[ (][A-ZÀ-Ý]")


def redocred(folder: Path) -> Iterator[Example]:
    """Its sentences, each marked with the properties that hold between the entities in it."""
    for line in filter(None, read_lines(folder / "redocred" / "dev.jsonl.gz")):
        document = json.loads(line)
        entities = document["entities"]
        for number, tokens in enumerate(document["sentences"]):
            text, starts, ends = typed_out(tokens)
            spans = [
                [(starts[a], ends[b - 1]) for at, a, b in entity["mentions"] if at == number]
                if entity["type"] not in ("TIME", "NUM")
                else []
                for entity in entities
            ]
            marked = [
                Marked(relation["relation"], subject, target)
                for relation in document["relations"]
                for subject, target in product(spans[relation["head"]], spans[relation["tail"]])
                if subject[1] <= target[0] or target[1] <= subject[0]
            ]
            if sum(map(bool, spans)) > 1:
                yield Example(text, "en", tuple(marked), complete=True)


def relations_of(mark: Marked, forward: bool) -> Iterator[tuple[str, bool]]:
    """The built-in relations that a property may mean, each with its direction."""
    for name, properties in _PROPERTIES.items():
        for each in properties.split():
            if each.lstrip("~") == mark.relation:
                yield name, forward != each.startswith("~")


def sentences_of(path: Path, lang: str, part: slice) -> Iterator[str]:
    """From these thirds of a file, in a fixed random order of its paragraphs."""
    treebank = ".conllu" in path.name
    lines = [sentence.text for sentence in read_conllu(path)] if treebank else read_lines(path)
    lines = lines[len(lines) * part.start // 3 : len(lines) * part.stop // 3]
    random.Random(0).shuffle(lines)
    for line in lines:
        yield from [line] if treebank else (line[a:b] for a, b in sentence_spans(line, lang))


def prose(folder: Path, lang: str) -> list[str]:
    texts: list[str] = []
    for name, wanted in _PROSE[lang].items():
        goal = len(texts) + wanted
        for text in sentences_of(folder / name, lang, slice(0, 2 if "news" in name else 3)):
            if len(text) < 350 and (_TWO_NAMES.search(text) or "pubmed" in name):
                texts.append(text)
            if len(texts) == goal:
                break
    return texts
