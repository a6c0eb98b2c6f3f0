"""The lines of a PDF's pages, with their places."""

import re
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from tripla.errors import InputError, require
from tripla.readers.files import OnError
from tripla.readers.reflow import Line, reflow
from tripla.readers.streams import check_size
from tripla.text.decoding import tidy

# PDFium marks a hyphen at a line's end with one of these two characters, and no line break.
_LINE = re.compile(r"[^\s\x02\ufffe][^\r\n\x02\ufffe]*[\x02\ufffe]?")
_PLAIN = str.maketrans(
    {"\x02": "-", "\ufffe": "-", "ﬀ": "ff", "ﬁ": "fi", "ﬂ": "fl", "ﬃ": "ffi", "ﬄ": "ffl"}
)


def pdf_text(data: bytes, name: str, on_error: OnError) -> tuple[str, tuple[int, ...]]:
    """The text, and where each page starts in it."""
    pdfium = require("pypdfium2", "documents")
    pages, scanned, size = [], [], 0
    try:
        with closing(pdfium.PdfDocument(data)) as document:
            for number, page in enumerate(document, 1):
                with closing(page):
                    pages.append(list(_lines(page, pdfium.raw)))
                    pictures = page.get_objects([pdfium.raw.FPDF_PAGEOBJ_IMAGE])
                    if not pages[-1] and next(pictures, None) is not None:
                        scanned.append(str(number))
                size += sum(len(line.text) for line in pages[-1])
                check_size(size, name)
    except pdfium.PdfiumError as error:
        raise InputError(f"{name}: not a PDF that can be read: {error}") from error
    if not size:
        raise InputError(f"{name}: has no text; if it is a scan, run OCR on it first")
    if scanned:
        on_error(
            InputError(f"{name}: only pictures on page {', '.join(scanned)}; a scan needs OCR")
        )
    return reflow(pages)


def _lines(page: Any, raw: Any) -> Iterator[Line]:
    with closing(page.get_textpage()) as characters:
        text = characters.get_text_range()
        done = units = 0
        for match in _LINE.finditer(text):
            units += len(text[done : match.start()].encode("utf-16-le")) // 2  # as PDFium counts
            done = match.start()
            index = max(0, raw.FPDFText_GetCharIndexFromTextIndex(characters, units))
            _, bottom, _, top = characters.get_charbox(index, loose=True)
            yield Line(tidy(match[0].translate(_PLAIN)).strip(), bottom, top - bottom)
