"""OIE2016 and AW-OIE: a sentence once for each relation, with a word and its tag a line."""

import re
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from tripla.corpora.lines import read_lines
from tripla.document import Span
from tripla.errors import InputError
from tripla.tagging.predicates import Stretch, stretches

_TAG = re.compile(r"O|(?:P\d*|A\d*)-[BI]")


@dataclass(slots=True)
class RelationSentence:
    """A sentence with its tag sequences, each as labelled stretches of words."""

    words: list[str]
    sequences: list[list[Stretch]] = field(default_factory=list)

    @property
    def predicates(self) -> list[Span]:
        """Each once, though several sequences may share one."""
        return sorted({(a, b) for s in self.sequences for a, b, label in s if label[0] == "P"})


def read_oie2016(path: Path) -> list[RelationSentence]:
    """The columns `word` and `label`; with no header, a word and its tag."""
    rows = [
        (number, [cell.strip() for cell in line.rstrip().split("\t" if "\t" in line else None)])
        for number, line in enumerate(read_lines(path), 1)
    ]
    header = next((cells for _, cells in rows if _is_header(cells)), [])
    names = [name.lower() for name in header] or ["word", "label"]
    word, label = names.index("word"), names.index("label")
    first = next((number for number, cells in rows if header and cells == header), 0)
    sentences: dict[tuple[str, ...], RelationSentence] = {}
    for filled, block in groupby(rows[first:], lambda row: any(row[1]) and row[1] != header):
        words, tags = list[str](), list[str]()
        for number, cells in block if filled else ():
            if len(cells) != len(names) or not cells[word]:
                raise InputError(
                    f"{path}, line {number}: expected {len(names)} tab-separated columns "
                    f"({', '.join(names)})"
                )
            if not _TAG.fullmatch(cells[label].upper()):
                raise InputError(
                    f"{path}, line {number}: {cells[label][:40]!r} is not a tag "
                    "such as O, P-B or A0-I"
                )
            if words and "word_id" in names and cells[names.index("word_id")] == "0":
                _add(sentences, words, tags)  # the empty line between two sequences was lost
                words, tags = [], []
            words.append(cells[word])
            tags.append(cells[label].upper())
        if words:
            _add(sentences, words, tags)
    if not any(sentence.predicates for sentence in sentences.values()):
        raise InputError(f"{path}: there are no predicates (P-B) in it")
    return list(sentences.values())


def _is_header(cells: list[str]) -> bool:
    return {"word", "label"} <= {cell.lower() for cell in cells}


def _add(
    sentences: dict[tuple[str, ...], RelationSentence], words: list[str], tags: list[str]
) -> None:
    sentences.setdefault(tuple(words), RelationSentence(words)).sequences.append(stretches(tags))
