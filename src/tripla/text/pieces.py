"""Where a long text is cut. Every interface cuts at these places, so all give the same results."""

from collections.abc import Iterator

from tripla.document import Span
from tripla.text.sentences import safe_cut

# Large enough to hold many sentences of each length, small enough to keep memory low.
PIECE_CHARACTERS = 120_000
# The last piece is never so short that its language is hard to tell.
LONGEST_PIECE = 180_000


def piece_end(text: str, start: int, lines: bool) -> int:
    """The end of the piece that begins at `start`: the end of the text, if that is near.

    A stream has the same pieces as the whole if it waits for over `LONGEST_PIECE` characters.
    """
    if len(text) - start <= LONGEST_PIECE:
        return len(text)
    return start + safe_cut(text[start : start + LONGEST_PIECE], PIECE_CHARACTERS, lines)


def piece_spans(text: str, lines: bool) -> Iterator[Span]:
    """End to end they are the text. An empty text has one, and a piece is not cut again."""
    start = 0
    while (end := piece_end(text, start, lines)) < len(text):
        yield start, end
        start = end
    yield start, end
