"""The paragraphs of a DOCX file, with tables, text boxes and notes, and changes accepted."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from typing import Any

from tripla.errors import InputError, require
from tripla.readers.streams import check_size

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_CHARACTERS = {f"{_W}tab": " ", f"{_W}br": "\n", f"{_W}cr": "\n", f"{_W}noBreakHyphen": "-"}
# Deleted text, the old place of moved text, settings, and a second copy of each text box.
_LEFT_OUT = (
    f"{_W}del",
    f"{_W}moveFrom",
    f"{_W}pPr",
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback",
)


def word_text(data: bytes, name: str) -> str:
    docx, etree = require("docx", "documents"), require("lxml.etree", "documents")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            check_size(sum(member.file_size for member in archive.infolist()), name)
        document = docx.Document(io.BytesIO(data))
        parts = [document.element] + [
            docx.oxml.parse_xml(link.target_part.blob)
            for link in document.part.rels.values()
            if link.reltype.endswith(("/footnotes", "/endnotes"))
        ]
    except (
        zipfile.BadZipFile,
        zlib.error,
        etree.LxmlError,
        AttributeError,
        EOFError,
        KeyError,
        RuntimeError,
        ValueError,
    ) as error:
        raise InputError(f"{name}: not a DOCX file, or damaged, or locked by a password") from error
    for part in parts:
        etree.strip_elements(part, *_LEFT_OUT)
    text = "\n\n".join(filter(None, (text for part in parts for text in _paragraphs(part))))
    if not text and next(document.element.iter(f"{_W}drawing", f"{_W}pict"), None) is not None:
        raise InputError(f"{name}: has pictures but no text; if it is a scan, run OCR on it first")
    return text


def _paragraphs(part: Any) -> Iterator[str]:
    for paragraph in part.iter(f"{_W}p"):
        yield "".join(
            _CHARACTERS.get(node.tag) or node.text or ""
            for node in paragraph.iter(f"{_W}t", *_CHARACTERS)
            if next(node.iterancestors(f"{_W}p")) is paragraph  # not in a text box
        ).strip()
