"""Labels on raw passages: those of `labelled/`, and the teacher's in WORK/references."""

import lzma
import re
import sys
from collections.abc import Iterator
from itertools import compress
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import msgspec
import numpy as np

from recipes.references.passages import every_passage
from tripla.tagging.crf import Ints

FOLDER, PASSAGES, LINKS = "references", "passages.json.xz", "links.npz"
LEVELS = 31  # of a chance


class Links(NamedTuple):
    """For each link its text, the offsets of its two words, and its chance in LEVELS.

    A link from a verb to itself gives the chance that its subject was dropped.
    """

    text: Ints
    anaphor: Ints
    antecedent: Ints
    chance: Ints


def read_shipped(data: Path, lang: str) -> tuple[list[str], Links]:
    """The passages of `labelled/`. An anaphor has a label only if it has a link to itself."""
    lines = (Path(__file__).parent / "labelled" / f"{lang}.tsv").read_text("utf-8").splitlines()
    rows = [line.split("\t") for line in lines]
    known = {
        f"{crc32(text.encode()):08x}": text
        for source in {row[0] for row in rows}
        for text in every_passage(data / lang, source)
    }
    rows = [row for row in rows if row[1] in known]
    if len(rows) < len(lines):
        print(f"{data} lacks {len(lines) - len(rows)} of the labelled passages", file=sys.stderr)
    links = [
        (number, int(cell.partition(":")[0]), int(other), LEVELS)
        for number, (_, _, cells) in enumerate(rows)
        for cell in cells.split()
        for other in re.findall(r"\d+", cell)
    ]
    return [known[row[1]] for row in rows], Links(*np.array(links, np.intp).reshape(-1, 4).T)


def read_passages(folder: Path) -> dict[str, dict[str, list[str]]]:
    """By language and source."""
    packed = (folder / PASSAGES).read_bytes()
    return msgspec.json.decode(lzma.decompress(packed), type=dict[str, dict[str, list[str]]])


def read_taught(work: Path, lang: str, size: int) -> Iterator[tuple[list[str], Links]]:
    """About `size` passages at a time, of all sources, with their links."""
    texts, parts = list[str](), []
    with np.load(work / FOLDER / LINKS) as arrays:
        for source, own in read_passages(work / FOLDER)[lang].items():
            read = arrays[f"{lang}/{source}/read"]
            part = np.array([arrays[f"{lang}/{source}/{name}"] for name in Links._fields], np.intp)
            part[0] = read.cumsum(dtype=np.intp)[part[0]] - 1 + len(texts)
            parts.append(part)
            texts += compress(own, read)
    table, count = np.hstack(parts), -(-len(texts) // size)
    for number in range(count):
        text, *others = table[:, table[0] % count == number]
        yield texts[number::count], Links(text // count, *others)
