"""Bytes to text, for every reader."""

import codecs
import io
import unicodedata
from collections.abc import Iterable, Iterator

from tripla.errors import InputError

# What English and Portuguese are saved in. With more candidates, short texts are misread.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def decode(data: bytes, name: str) -> str:
    """A whole file's text, tidied. `name` is for the error that a binary file gets."""
    return tidy("".join(decode_blocks([data], name)))


def tidy(text: str) -> str:
    """One spelling of line ends and of accents, whichever program saved the text."""
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def decode_blocks(blocks: Iterable[bytes], name: str) -> Iterator[str]:
    """The text of each block of a stream, with `\\n` for line ends; accents are left alone."""
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    encoding = "ascii"
    decoder = codecs.getincrementaldecoder(encoding)()
    try:
        for block in blocks:
            if block and encoding == "ascii":  # the first accent may come late
                encoding = _encoding(block, name)
                decoder = codecs.getincrementaldecoder(encoding)()
            yield newlines.decode(decoder.decode(block))
        if rest := newlines.decode(decoder.decode(b"", final=True), final=True):
            yield rest
    except UnicodeError as error:
        raise InputError(
            f"{name}: begins as {encoding} text but is damaged, or mixes encodings, further on"
        ) from error


def _encoding(data: bytes, name: str) -> str:
    import chardet  # slow to load, and `--text` has no need of it

    found = chardet.detect(
        data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1, no_match_encoding=None
    )["encoding"]
    if found is None:
        raise InputError(f"{name}: binary data, not text in UTF-8, UTF-16 or Windows-1252")
    return found
