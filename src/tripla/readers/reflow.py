"""Printed lines back into paragraphs: line breaks, hyphenation and running heads are mended."""

import re
from collections import Counter
from functools import cached_property
from itertools import islice, pairwise
from statistics import median_low
from typing import NamedTuple

from tripla.lang import LANGUAGES, Language, language
from tripla.text.hyphens import is_break_hyphen


class Line(NamedTuple):
    text: str
    y: float  # upwards from the foot of the page
    height: float
    in_margin: bool = True  # near the top or the foot of the page


_WIDE_GAP = 1.35  # times the usual distance between lines
_SHORT_LINE = 0.6  # of the usual length
_BULLET = re.compile(r"[•◦▪●■‣]|(?:[*–-]|\d{1,2}[.)]|[a-z]\))\s")
_PAGE_WORD = "|".join(word for code in LANGUAGES for word in language(code).documents.page_words)
_PAGE_NUMBER = re.compile(
    rf"\W*(?:(?:{_PAGE_WORD})\W*)?\d{{1,4}}(?:\W*(?:{_PAGE_WORD}|/)\W*\d+)?\W*"
)
_NUMBER = re.compile(r"\d{1,9}")


def reflow(pages: list[list[Line]]) -> tuple[str, tuple[int, ...]]:
    """The text of the pages, a blank line between paragraphs, and where each page starts."""
    steps = [_step(a, b) for lines in pages for a, b in pairwise(lines) if a.y > b.y]
    # Without many lines to go by, a wide gap could pass for the usual one.
    gap = _WIDE_GAP * min(median_low(steps or [1.2]), 2.2 if len(steps) > 10 else 1.5)
    heads, pages = _without_running_heads(pages, gap)
    spelling = _Spelling(pages)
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
            elif before and not (before.text[-1] == "-" and before.text[-2:-1].isalnum()):
                joint = " "
            elif before and spelling.is_break_hyphen(before.text, line.text):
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


class _Spelling:
    """How a document spells its words, worked out when a hyphen first asks."""

    def __init__(self, pages: list[list[Line]]) -> None:
        self._pages = pages

    @cached_property
    def _words(self) -> Counter[str]:
        text = " ".join(line.text for lines in self._pages for line in lines).lower()
        return Counter(word.strip('.,;:!?()“”"') for word in text.split())

    def _language(self, near: str) -> Language:
        """That of the lines at hand, or else of the whole."""

        def linking_words(known: Language) -> tuple[int, int]:
            linking = known.sentences.linking
            return len(linking.intersection(near.split())), sum(self._words[w] for w in linking)

        return max(map(language, LANGUAGES), key=linking_words)

    def is_break_hyphen(self, before: str, after: str) -> bool:
        """Whether the hyphen that ends `before` is the printer's and not the word's."""
        if after.startswith("-"):  # Portuguese repeats a word's own
            return True
        left, right = re.search(r"[^\W\d_]+(?=-$)", before[-60:]), re.match(r"[^\W\d_]+", after)
        if not left or not right:
            return False
        joined, hyphenated = (self._words[j.join((left[0], right[0])).lower()] for j in ("", "-"))
        if joined != hyphenated:
            return joined > hyphenated
        return is_break_hyphen(left[0], right[0], self._language(f"{before} {after}"))


def _without_running_heads(
    pages: list[list[Line]], gap: float
) -> tuple[list[str], list[list[Line]]]:
    """Each repeated head or foot once, and the pages without them or their numbers.

    Left in place, they would land inside each sentence that runs over the page.
    """
    margins = [
        {line: _shapes(line, number) for line in _margin_lines(lines, gap) if line.in_margin}
        for number, lines in enumerate(pages)
    ]
    counts = Counter(shape for margin in margins for shape in set().union(*margin.values()))
    heads: dict[str, str] = {}
    bodies = []
    for lines, margin in zip(pages, margins, strict=True):
        dropped = {line for line in margin if _PAGE_NUMBER.fullmatch(line.text.lower())}
        for line, shapes in margin.items():
            if line not in dropped and counts[shape := max(shapes, key=counts.__getitem__)] > 1:
                heads.setdefault(shape, line.text)
                dropped.add(line)
        bodies.append([line for line in lines if line not in dropped])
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


def _shapes(line: Line, page: int) -> list[str]:
    """One is the same for lines that differ only in a number that goes up with the page."""
    text = line.text
    return [text] + [
        f"{text[: number.start()]}<{int(number[0]) - page}>{text[number.end() :]}"
        for number in islice(_NUMBER.finditer(text), 10)
    ]
