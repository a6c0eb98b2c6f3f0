"""Triples that systems proposed and people judged valid, in the layouts of PUD and Gamallo."""

from pathlib import Path

import msgspec

from tripla.corpora.carb import Extraction
from tripla.corpora.lines import read_lines, read_rows

_MOST_ASTRAY = 3  # sentences


class _JudgedSentence(msgspec.Struct):
    text: str
    triples: list[tuple[str, str, str]]


def read_pud(path: Path) -> list[Extraction]:
    """A row of number and sentence, then its candidates: three parts and three flags."""
    valid, text = [], ""
    for _, cells in read_rows(path):
        if len(cells) == 2:
            text = cells[1]
        elif cells[4:5] == ["1"]:
            valid.append(Extraction(text, cells[1], [cells[0], cells[2]]))
    return valid


def read_gamallo(path: Path) -> list[Extraction]:
    """JSON Lines of `text` and `triples`.

    Many triples stand under a later sentence than their own, so each goes to the nearby sentence
    that has most of its words.
    """
    rows = [msgspec.json.decode(line, type=_JudgedSentence) for line in read_lines(path) if line]
    valid = []
    for place, row in enumerate(rows):
        nearby = [other.text for other in rows[max(0, place - _MOST_ASTRAY) : place + 1]][::-1]
        for subject, relation, thing in row.triples:
            words = set(f"{subject} {relation} {thing}".split())
            shared = [len(words.intersection(text.split())) for text in nearby]
            valid.append(Extraction(nearby[shared.index(max(shared))], relation, [subject, thing]))
    return valid
