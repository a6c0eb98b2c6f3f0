"""A stream of text as sources of a bounded size."""

from collections.abc import Iterable, Iterator

from tripla.document import Source
from tripla.text.decoding import tidy
from tripla.text.sentences import safe_cut, sentence_spans

SOURCE_CHARACTERS = 200_000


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
    for piece in _pieces(blocks, lines):
        text = tidy(piece)
        yield Source(name, text, offset, pages, title, date)
        offset += len(text)


def _pieces(blocks: Iterable[str], lines: bool) -> Iterator[str]:
    held = ""
    for block in blocks:
        held += block
        start = 0
        # Cutting well before the end leaves a last piece long enough to tell its language.
        while len(held) - start >= 2 * SOURCE_CHARACTERS:
            window = held[start : start + 2 * SOURCE_CHARACTERS]
            cut = safe_cut(window, SOURCE_CHARACTERS, lines)
            yield window[:cut]
            start += cut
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
    # The last sentence is finished if a capital on the next line would start a new one.
    return sentence_spans(whole_lines + "The", "en")[-1][0]
