"""The labels of `labelled/`, on passages of raw text."""

import re
import sys
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import numpy as np

from recipes.references.passages import every_passage
from tripla.tagging.crf import Ints


class Links(NamedTuple):
    """For each link its text, and the offsets of its two words.

    An anaphor has a label only if it has a link to itself.
    """

    text: Ints
    anaphor: Ints
    antecedent: Ints


def read_labelled(data: Path, lang: str) -> tuple[list[str], Links]:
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
        (number, int(cell.partition(":")[0]), int(other))
        for number, (_, _, cells) in enumerate(rows)
        for cell in cells.split()
        for other in re.findall(r"\d+", cell)
    ]
    return [known[row[1]] for row in rows], Links(*np.array(links, np.intp).reshape(-1, 3).T)
