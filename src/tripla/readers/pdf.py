"""The lines of a PDF's pages, with their places, as a reader sees them."""

import ctypes
import math
import re
import threading
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from typing import Any, NamedTuple

from tripla.errors import InputError, require
from tripla.readers.dates import iso_date
from tripla.readers.files import OnError
from tripla.readers.prose import LOWER, RAISE, Prose, as_seen, real_title
from tripla.readers.reflow import Line, reflow
from tripla.readers.streams import check_size
from tripla.text.decoding import tidy

_PDFIUM = threading.Lock()  # it crashes under two threads, even on two files
# PDFium marks a hyphen at a line's end with one of these two characters, and no line break.
_LINE = re.compile(r"[^\s\x02\ufffe][^\r\n\x02\ufffe]*[\x02\ufffe]?")
_PLAIN = {"\x02": "-", "\ufffe": "-", "ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"}
_NOT_PLAIN = re.compile(f"[{''.join(_PLAIN)}]")
# To measure every character would take too long. These are the ends of numbers and of marks.
_MAYBE_RAISED = re.compile(r"\d[\d+*†‡]*+(?:[a-z]\b)?|[*†‡\]\r]|o(?= \d)")
_ASTRAL = re.compile("[\U00010000-\U0010ffff]")
_MARGIN = 0.15  # of the page's height
_THIN = 3  # points


class _Box(NamedTuple):
    """On the page turned so that its text is upright."""

    left: float
    bottom: float
    right: float
    top: float

    @property
    def height(self) -> float:
        return self.top - self.bottom


def pdf_prose(data: bytes, name: str, on_error: OnError) -> Prose:
    pdfium = require("pypdfium2", "documents")
    pages, scanned, size = [], [], 0
    try:
        with _PDFIUM, closing(pdfium.PdfDocument(data)) as document:
            title, made = map(document.get_metadata_value, ("Title", "CreationDate"))
            for number, page in enumerate(document, 1):
                with closing(page):
                    pages.append(_Page(page, pdfium.raw).lines())
                    if not pages[-1] and any(page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE])):
                        scanned.append(str(number))
                size += sum(len(line.text) for line in pages[-1])
                check_size(size, name)
    except (pdfium.PdfiumError, UnicodeError) as error:
        raise InputError(f"{name}: not a PDF that can be read: {error}") from error
    if not size:
        raise InputError(f"{name}: has no text; if it is a scan, run OCR on it first")
    if scanned:
        on_error(
            InputError(f"{name}: only pictures on page {', '.join(scanned)}; a scan needs OCR")
        )
    text, starts = reflow(pages)
    return Prose(text, real_title(title), iso_date(made.removeprefix("D:")[:8]), starts)


class _Page:
    def __init__(self, page: Any, raw: Any) -> None:
        self._page, self._raw, self._rectangle = page, raw, raw.FS_RECTF()
        self._characters = page.get_textpage()  # closed with its page
        self._turns = self._quarter_turns()
        if page.get_rotation() != 90 * self._turns:  # PDFium orders lines by the page as shown
            self._characters.close()
            page.set_rotation(90 * self._turns)
            self._characters = page.get_textpage()
        self._handle = self._characters.raw
        self._text: str = self._characters.get_text_range()
        self._wide = [match.start() for match in _ASTRAL.finditer(self._text)]

    def lines(self) -> list[Line]:
        sheet, rules = self._upright(*self._page.get_bbox()), sorted(self._rules(), key=_middle)
        lines = []
        for start, end, box in self._rows():
            text = self._marked(start, end, box, rules and _crossing(rules, box))
            text = text[:-1] + "-" if text.endswith("\xad") else text
            text = tidy(as_seen(_NOT_PLAIN.sub(lambda match: _PLAIN[match[0]], text))).strip()
            share = (box.bottom - sheet.bottom) / max(sheet.height, 1)
            if text:
                lines.append(Line(text, box.bottom, box.height, abs(share - 0.5) > 0.5 - _MARGIN))
        return lines

    def _rows(self) -> list[tuple[int, int, _Box]]:
        """Each line's start, end and first full-sized box. PDFium breaks lines at raised text."""
        rows: list[tuple[int, int, _Box]] = []
        for match in _LINE.finditer(self._text):
            start, box = match.start(), self._box(match.start())
            if rows and self._runs_on(rows[-1], box):
                start, _, first = rows.pop()
                box = box if 0.85 * box.height > first.height else first
            elif match[0][0].isdigit():  # maybe a footnote's own number
                middle = self._box((start + match.end()) // 2)
                box = middle if 0.85 * middle.height > box.height else box
            rows.append((start, match.end(), box))
        return rows

    def _runs_on(self, row: tuple[int, int, _Box], box: _Box) -> bool:
        start, end, first = row
        if box.top < first.bottom or box.left <= first.left:
            return False
        height = max(first.height, box.height)
        if abs(box.bottom - first.bottom) > 0.65 * height:
            return False
        last = self._box(start + len(self._text[start:end].rstrip()) - 1)
        return abs(box.left - last.right) < height

    def _marked(self, start: int, end: int, box: _Box, rules: list[_Box]) -> str:
        """A line's text, without what is struck out, and with raised numbers marked."""
        text, changes = self._text, {}
        for match in _MAYBE_RAISED.finditer(text, start, end):
            at = match.end() - 1 - (match[0] == "\r")
            while at >= start and at not in changes and self._is_raised(at, box):
                changes[at] = RAISE + text[at] + LOWER
                at -= 1
                while at > start and text[at] in "\r\n":
                    at -= 1
        for at in range(start, end) if rules else ():
            own = self._box(at)
            middle = (own.left + own.right) / 2
            if any(rule.left < middle < rule.right for rule in _crossing(rules, own)):
                changes[at] = " " * text[at].isspace()
        line = text[start:end]
        if changes:
            line = "".join(changes.get(at, text[at]) for at in range(start, end))
        line = line.replace("\r\n", "")
        return " ".join(line.split()) if rules else line

    def _is_raised(self, at: int, line: _Box) -> bool:
        own = self._box(at)
        lifted = 0.2 * line.height < own.bottom - line.bottom < 0.8 * line.height
        return lifted and 0 < own.height < 1.05 * line.height and not self._text[at].isspace()

    def _box(self, at: int) -> _Box:
        units = at + bisect_left(self._wide, at) if self._wide else at  # as PDFium counts
        index = max(0, self._raw.FPDFText_GetCharIndexFromTextIndex(self._handle, units))
        self._raw.FPDFText_GetLooseCharBox(self._handle, index, found := self._rectangle)
        box = _Box(found.left, found.bottom, found.right, found.top)
        return self._upright(*box) if self._turns else box

    def _upright(self, left: float, bottom: float, right: float, top: float) -> _Box:
        for _ in range(self._turns):
            left, bottom, right, top = bottom, -right, top, -left
        return _Box(left, bottom, right, top)

    def _quarter_turns(self) -> int:
        """How often the page must be turned clockwise for most of its text to be upright."""
        count, handle = self._characters.count_chars(), self._characters.raw
        places = range(0, count, count // 9 + 1)
        angles = (
            self._raw.FPDFText_GetCharAngle(handle, at)
            for at in places
            if not self._raw.FPDFText_IsGenerated(handle, at)
        )
        turns = Counter(-round(2 * angle / math.pi) % 4 for angle in angles)
        return max(turns, key=turns.__getitem__, default=0)

    def _rules(self) -> Iterator[_Box]:
        """Thin level lines, drawn on the page or added to it as strike-out annotations."""
        raw, page = self._raw, self._page.raw
        edges = [ctypes.c_float() for _ in range(4)]
        for index in range(raw.FPDFPage_CountObjects(page)):
            item = raw.FPDFPage_GetObject(page, index)
            if raw.FPDFPageObj_GetType(item) == raw.FPDF_PAGEOBJ_PATH:
                raw.FPDFPageObj_GetBounds(item, *edges)
                box = self._upright(*(edge.value for edge in edges))
                if box.height < _THIN < box.right - box.left:
                    yield box
        for index in range(raw.FPDFPage_GetAnnotCount(page)):
            note, corners = raw.FPDFPage_GetAnnot(page, index), raw.FS_QUADPOINTSF()
            if raw.FPDFAnnot_GetSubtype(note) == raw.FPDF_ANNOT_STRIKEOUT:
                for number in range(raw.FPDFAnnot_CountAttachmentPoints(note)):
                    raw.FPDFAnnot_GetAttachmentPoints(note, number, corners)
                    xs, ys = ([getattr(corners, f"{axis}{n}") for n in "1234"] for axis in "xy")
                    yield self._upright(min(xs), min(ys), max(xs), max(ys))
            raw.FPDFPage_CloseAnnot(note)


def _middle(box: _Box) -> float:
    return (box.bottom + box.top) / 2


def _crossing(rules: list[_Box], line: _Box) -> list[_Box]:
    """Those of the sorted rules that run through a line's letters, not under or over them."""
    low, high = (line.bottom + share * line.height for share in (0.3, 0.62))
    return rules[bisect_left(rules, low, key=_middle) : bisect_left(rules, high, key=_middle)]
