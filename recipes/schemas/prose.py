"""Real sentences, and the model-labelled relations of some of them.

`examples/LANG-relations.txt` has a line for each labelled sentence, without its text:

    c0ffee12 | 0:5:PER 21:27:ORG | 0 founded 1, 0 leads 1

These are the text's CRC-32, its names, and all the relations between them. A `*` after a label
marks a reference, and `?` is the relation of an unclear pair.
"""

import random
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from zlib import crc32

from recipes.schemas.taught import Name, Taught, from_labelled, from_unlabelled
from tripla.corpora.conllu import read_conllu
from tripla.corpora.lines import read_lines
from tripla.schemas.reading import analysed
from tripla.tagging.schemes import AMOUNT_LABELS
from tripla.text.sentences import sentence_spans

# The files that the labelled sentences stand in, and how many more sentences to take from each.
_SOURCES = {
    "en": {
        "raw/wikinews.txt.gz": 1500,
        "raw/wikipedia-current-events.txt.gz": 600,
        "raw/pubmed.txt.gz": 300,
        "raw/medquad-nih.txt.gz": 0,
        "raw/wikipedia-gap.txt.gz": 300,
        "raw/wikipedia.txt.gz": 600,
        "raw/world-factbook.txt.gz": 0,
        "ud-gum-open/train.conllu.gz": 0,
        "ud-ewt/train.conllu.gz": 0,
    },
    "pt": {
        "ud-gsd/train.conllu.gz": 1200,
        "ud-bosque/train.conllu.gz": 900,
        "ud-porttinari/dev.conllu.gz": 0,
        "ud-porttinari/test.conllu.gz": 0,
        "raw/wikipedia.txt.gz": 1200,
        "raw/ntrex-news.txt.gz": 0,
    },
}
_LONGEST, _MOST_NAMES = 320, 6
_HELD_OUT = 10  # one labelled sentence in so many teaches nothing, and measures


@cache
def sentences_of(path: Path, lang: str) -> list[str]:
    """In a fixed random order of paragraphs. Judge on the last third of Wikinews, which is left
    out here, and on the later half of NTREX's articles, which has no labels.
    """
    treebank = ".conllu" in path.name
    lines = [sentence.text for sentence in read_conllu(path)] if treebank else read_lines(path)
    lines = lines[: len(lines) * 2 // 3] if "wikinews" in path.name else list(lines)
    random.Random(0).shuffle(lines)
    if not treebank:
        lines = [line[a:b] for line in lines for a, b in sentence_spans(line, lang)]
    return [text for text in dict.fromkeys(lines) if 0 < len(text) <= _LONGEST]


def unlabelled_prose(folder: Path, lang: str) -> Iterator[Taught]:
    """The pairs of sentences with several names, as the shipped model finds them."""
    for name, wanted in _SOURCES[lang].items():
        texts = [
            text for text in sentences_of(folder / name, lang) if _key(text) not in _lines(lang)
        ]
        for text, names in islice(_named(texts, lang), wanted):
            yield from from_unlabelled(text, names)


def _named(texts: list[str], lang: str) -> Iterator[tuple[str, list[Name]]]:
    for sentence in (each for block in analysed(texts, lang) for each in block.sentences):
        names = [
            (e.start, e.end, e.label) for e in sentence.entities if e.label not in AMOUNT_LABELS
        ]
        if 1 < len(names) <= _MOST_NAMES:
            yield sentence.text, names


def _key(text: str) -> int:
    return crc32(text.encode())


@cache
def _lines(lang: str) -> dict[int, list[str]]:
    lines = read_lines(Path(__file__).with_name("examples") / f"{lang}-relations.txt")
    return {int(key, 16): parts for key, *parts in (line.split("|") for line in lines if line)}


def labelled_prose(folder: Path, lang: str) -> tuple[list[Taught], list[Taught]]:
    """The pairs of the labelled sentences: those to learn from, and those that are held out."""
    lines, taught, held_out = _lines(lang), list[Taught](), list[Taught]()
    every = (text for name in _SOURCES[lang] for text in sentences_of(folder / name, lang))
    texts = {key: text for text in every if (key := _key(text)) in lines}
    for key, text in texts.items():
        given = (name.split(":") for name in lines[key][0].split())
        names = [(int(a), int(b), label) for a, b, label in given]
        triples = (each.split() for each in lines[key][1].split(",") if each)
        relations = [(name, names[int(a)], names[int(b)]) for a, name, b in triples]
        (taught if key % _HELD_OUT else held_out).extend(from_labelled(text, names, relations))
    print(f"{lang}: found {len(texts)} of the {len(lines)} labelled sentences")
    return taught, held_out
