"""Bytes to text, for every reader."""

import codecs
import io
import re
import unicodedata
import warnings
from collections.abc import Iterable, Iterator

from tripla.errors import InputError

# No detector tells one single-byte encoding from another in a text with few accents, so only
# the commonest is ever assumed.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
# Backspace, shifts, Ctrl-Z and Escape, for which chardet would call a short text binary.
_TYPED_CONTROLS = bytes.maketrans(b"\x07\x08\x0e\x0f\x1a\x1b", b"      ")
# How UTF-8, and the Mac, DOS and other code pages, look when taken for Windows-1252.
_UTF_8 = re.compile(rb"\xe2[\x80-\x82][\x80-\xbf]|\xef\xbb\xbf|(?<![A-Z\xc7])[\xc2\xc3][\x80-\xbf]")
_GARBLED = re.compile(
    r"[ƒ„‡ˆ‹›¤ÐÞ]|[a-z][À-ÖØ-ÝŽŸ]|[A-Za-z][‚†‰¢£¥¡³œ][a-z]|(?<!\S)(?:[ÒÔ][A-Za-z]|[Ž‚Ñ] )|[À-ÿ]{5}"
)
_MOST_GARBLED = 0.1  # share of the characters outside ASCII


def decode(data: bytes, name: str, encoding: str | None = None) -> str:
    """A whole file's text, tidied. `name` is for the error that a binary file gets."""
    return tidy("".join(decode_blocks([data], name, encoding)))


def tidy(text: str) -> str:
    """One spelling of line ends and of accents, whichever program saved the text."""
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def check_encoding(encoding: str) -> None:
    try:
        b"text".decode(encoding, "ignore")
    except (LookupError, ValueError) as error:
        raise InputError(f"there is no encoding {encoding!r}") from error


def decode_blocks(blocks: Iterable[bytes], name: str, encoding: str | None = None) -> Iterator[str]:
    """The text of each block of a stream, with `\\n` for line ends; accents are left alone."""
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    used = encoding or "ascii"
    decoder = codecs.getincrementaldecoder(used)()
    line, begun = 1, False
    try:
        for block in blocks:
            if block and not encoding and used == "ascii":  # the first accent may come late
                used = _detected(block, name, line)
                decoder = codecs.getincrementaldecoder(used)()
            elif not encoding and used == "cp1252":
                _refuse_a_mixture(block, name, line)
            text = newlines.decode(decoder.decode(block))
            yield text if begun else text.removeprefix("\ufeff")
            line, begun = line + text.count("\n"), begun or bool(text)
        if rest := newlines.decode(decoder.decode(b"", final=True), final=True):
            yield rest
    except UnicodeError as error:
        if isinstance(error, UnicodeDecodeError):
            line += error.object.count(b"\n", 0, error.start)
        cause = (
            f"not {used} text"
            if encoding
            else f"begins as {used} text, but is damaged or mixes encodings here"
        )
        raise InputError(f"{name}, line {line}: {cause}") from error


def _detected(data: bytes, name: str, line: int) -> str:
    import chardet  # slow to load, and `--text` has no need of it

    found = chardet.detect(
        data.translate(_TYPED_CONTROLS),
        include_encodings=_ENCODINGS,
        max_bytes=len(data) + 1,
        no_match_encoding=None,
        compat_names=False,
    )["encoding"]
    if found is None:
        if b"\0" not in data:
            _refuse_a_mixture(data, name, line)
        raise InputError(
            f"{name}: binary data, or text that is not in UTF-8, UTF-16 or Windows-1252; "
            "if it is text, give its --encoding"
        )
    if found == "cp1252":
        _refuse_a_mixture(data, name, line)
        _refuse_garble(data.decode(found), name)
        note = f"{name}: not UTF-8, so read as Windows-1252; if it is not, give --encoding"
        warnings.warn(note, stacklevel=2)
    return found


def _refuse_a_mixture(data: bytes, name: str, line: int) -> None:
    if _UTF_8.search(data):
        stray = re.match("[^\udc80-\udcff]*", data.decode(errors="surrogateescape"))
        line += stray[0].count("\n") if stray else 0
        raise InputError(
            f"{name}, line {line}: mixes encodings: some of the file is UTF-8, and some is not; "
            "mend it, or give --encoding"
        )


def _refuse_garble(text: str, name: str) -> None:
    found = list(_GARBLED.finditer(text))
    if len(found) > _MOST_GARBLED * (len(text) - len(text.encode("ascii", "ignore"))):
        example = text[max(0, found[0].start() - 8) : found[0].end() + 8]
        raise InputError(
            f"{name}: neither UTF-8 nor Windows-1252, which would give {example!r}; "
            "give its --encoding, such as mac_roman or cp850"
        )
