"""Printed lines back into paragraphs: line breaks, hyphenation and running heads are mended."""

import re
from collections import Counter
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple


class Line(NamedTuple):
    text: str
    y: float  # upwards from the foot of the page
    height: float


_WIDE_GAP = 1.35  # times the usual distance between lines
_SHORT_LINE = 0.6  # of the usual length
_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_BULLET = re.compile(r"[•◦▪●■‣]|(?:[*–-]|\d{1,2}[.)]|[a-z]\))\s")
_PAGE_NUMBER = re.compile(r"\W*(?:(?:page|p[áa]gina|p)\W*)?\d{1,4}(?:\W*(?:of|de|/)\W*\d+)?\W*")
_OWN_HYPHEN = re.compile(
    r"(?:well|self|half|high|long|short|so|vice|pré|pós|pró|recém)-(?:[^\W\d_]{5,}|term|year)"
    r"|\w+(?:ou|eu|iu|am|em|[áê])-(?:se|lhes?|l[oa]s?)|\w+-(?:feiras?|based|owned)"
)


def reflow(pages: list[list[Line]]) -> tuple[str, tuple[int, ...]]:
    """The text of the pages, a blank line between paragraphs, and where each page starts."""
    steps = [_step(a, b) for lines in pages for a, b in pairwise(lines) if a.y > b.y]
    # Without many lines to go by, a wide gap could pass for the usual one.
    gap = _WIDE_GAP * min(median_low(steps or [1.2]), 2.2 if len(steps) > 10 else 1.5)
    heads, pages = _without_running_heads(pages, gap)
    words = {word for lines in pages for line in lines for word in _WORD.findall(line.text.lower())}
    pieces = [head + "\n\n" for head in heads]
    size, starts = sum(map(len, pieces)), []
    before: Line | None = None
    for lines in pages:
        starts.append(size)
        short = _SHORT_LINE * median_low([len(line.text) for line in lines] or [0])
        for line in lines:
            joint = ""
            if before and _starts_paragraph(before, line, gap, short, line is lines[0]):
                joint = "\n\n"
            elif before and not re.search(r"\w[-\xad]$", before.text[-2:]):
                joint = " "
            elif before and _is_break_hyphen(before.text, line.text, words):
                pieces[-1], size = pieces[-1][:-1], size - 1
            if line is lines[0]:
                starts[-1] = size + len(joint)
            pieces.append(joint + line.text)
            size += len(pieces[-1])
            before = line
    return "".join(pieces), (0, *sorted(starts[1:]))


def _step(above: Line, below: Line) -> float:
    return (above.y - below.y) / max(above.height, below.height, 1)


def _starts_paragraph(before: Line, line: Line, gap: float, short: float, new_page: bool) -> bool:
    if _BULLET.match(line.text) and not before.text[-1:].isalpha():
        return True
    if line.text[:1].islower() or line.text[:1] == "-" == before.text[-1:]:
        return False
    return (
        abs(before.height - line.height) > 0.15 * max(before.height, line.height)
        or (not new_page and _step(before, line) > gap)
        or len(before.text) < short
    )


def _is_break_hyphen(before: str, after: str, words: set[str]) -> bool:
    """Whether the hyphen that ends `before` is the printer's and not the word's."""
    if before.endswith("\xad") or after.startswith("-"):  # Portuguese repeats a word's own
        return True
    left, right = re.search(r"[^\W\d_]+(?=-$)", before[-60:]), re.match(r"[^\W\d_]+", after)
    if not left or not right or (right[0][0].isupper() and not (left[0] + right[0]).isupper()):
        return False
    hyphenated = f"{left[0]}-{right[0]}".lower()
    if hyphenated.replace("-", "") in words:
        return True
    return hyphenated not in words and not _OWN_HYPHEN.fullmatch(hyphenated)


def _without_running_heads(
    pages: list[list[Line]], gap: float
) -> tuple[list[str], list[list[Line]]]:
    """Each repeated head or foot once, and the pages without them or their numbers.

    Left in place, they would land inside each sentence that runs over the page.
    """
    margins = [_margin_lines(lines, gap) for lines in pages]
    counts = Counter(shape for lines in margins for shape in set(map(_shape, lines)))
    heads: dict[str, str] = {}
    bodies = []
    for lines, margin in zip(pages, margins, strict=True):
        numbers = [line for line in margin if _PAGE_NUMBER.fullmatch(line.text.lower())]
        repeated = [line for line in margin if counts[_shape(line)] > 1 and line not in numbers]
        for line in repeated:
            heads.setdefault(_shape(line), line.text)
        bodies.append([line for line in lines if line not in numbers and line not in repeated])
    return list(heads.values()), bodies


def _margin_lines(lines: list[Line], gap: float) -> list[Line]:
    """The top and bottom rows of a page, where they stand apart from the rest."""
    found = []
    for sign in (-1, 1):
        ordered = sorted(lines, key=lambda line: sign * line.y)
        row = [line for line in ordered if abs(line.y - ordered[0].y) < line.height / 2]
        if 0 < len(row) < len(ordered) and abs(_step(row[0], ordered[len(row)])) > gap:
            found += row
    return found


def _shape(line: Line) -> str:
    """The same for lines that differ in a page number at either end."""
    return re.sub(r"^\d+\b|\b\d+(?:\s*(?:of|de|/)\s*\d+)?$", "#", line.text)
