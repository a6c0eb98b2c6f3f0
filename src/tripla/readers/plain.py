"""A stream of text as sources of a bounded size."""

import re
from collections.abc import Iterable, Iterator

from tripla.document import Source
from tripla.lang import LANGUAGES, language
from tripla.text.decoding import tidy
from tripla.text.pieces import LONGEST_PIECE, piece_end
from tripla.text.sentences import sentence_spans

_SEAM = 4  # characters
# A terminal's colours, and the Ctrl-Z with which DOS ends a file.
_TERMINAL_CODES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|\x1b\(B|\x1a")
_FINISHED = re.compile(r"""(?:(?<!\.\.)[.!?]["'”’»)\]]*|\n[^\S\n]*\n)\s*\Z""")


def without_terminal_codes(text: str) -> str:
    """With spaces in their place, so that offsets stay those of the file."""
    if "\x1b" not in text and "\x1a" not in text:
        return text
    return _TERMINAL_CODES.sub(lambda code: " " * len(code[0]), text)


def text_sources(
    blocks: Iterable[str],
    name: str,
    *,
    lines: bool = False,
    pages: tuple[int, ...] = (),
    title: str | None = None,
    date: str | None = None,
) -> Iterator[Source]:
    """Sources that, end to end, are the tidied text. An empty block gives an empty source."""
    offset = 0
    for text in _pieces(blocks, lines):
        yield Source(name, text, offset, pages, title, date)
        offset += len(text)


def _pieces(blocks: Iterable[str], lines: bool) -> Iterator[str]:
    held = ""
    for block in blocks:
        # An accent may come in the block after its letter.
        held, start = held[:-_SEAM] + tidy(held[-_SEAM:] + block), 0
        while len(held) - start > LONGEST_PIECE:
            end = piece_end(held, start, lines)
            yield held[start:end]
            start = end
        held = held[start:]
        if not block:
            if cut := _settled(held, lines):
                yield held[:cut]
                held = held[cut:]
            yield ""
    if held:
        yield held


def _settled(text: str, lines: bool) -> int:
    """How much of the text is finished sentences, whatever follows."""
    whole_lines = text[: text.rfind("\n") + 1]
    if lines or not whole_lines.strip():
        return len(whole_lines)
    # A sentence is finished if it has its stop, and a capital on the next line would start a new
    # one. The language is not known yet, so all must agree.
    starts = set.intersection(*(_starts(whole_lines, code) for code in LANGUAGES))
    return max((at for at in starts if _FINISHED.search(text, max(0, at - 200), at)), default=0)


def _starts(text: str, code: str) -> set[int]:
    capital = min(language(code).sentences.starters).capitalize()
    return {start for start, _ in sentence_spans(text + capital, code)}
