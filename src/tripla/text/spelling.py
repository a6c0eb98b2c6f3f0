"""One spelling for what a reader sees as one word, with the way back to the source's offsets."""

import re
import unicodedata
from array import array
from bisect import bisect_left, bisect_right

from tripla.document import Span
from tripla.lang import Language, language_or_default
from tripla.lang.tables.text import LETTER
from tripla.text.hyphens import is_break_hyphen

_ACCENTS = r"\u0300-\u036f"
_INVISIBLE = r"\xad\u034f\u200b\u200c\u200e\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069\ufeff"
_APOSTROPHES = r"`´\u02b9\u02bb\u02bc\u2018\u201b\u2032\uff07\x92"
_HYPHENS = r"\u2010\u2011"
_IN_WORD = rf"(?<=[^\W\d_]|[{_ACCENTS}])"

_ODD_CHARACTERS = rf"{_ACCENTS}{_INVISIBLE}{_APOSTROPHES}{_HYPHENS}\u200d"
_ODD_CHARACTER = re.compile(f"[{_ODD_CHARACTERS}]")
_ODD = (
    rf"(?P<apostrophe>{_IN_WORD}(?:[{_APOSTROPHES}](?={LETTER})|(?<=[sS])[´\u02bc\x92]))"
    rf"|(?P<accented>{LETTER}[{_ACCENTS}]{{1,4}}+)"
    rf"|(?P<hyphen>[{_HYPHENS}])"
    # The zero-width joiner stays between signs, where it makes one emoji of several.
    rf"|[{_INVISIBLE}]++|(?<![\u2190-\u2bff\ufe0f\U0001f000-\U0001faff])\u200d"
)
# Portuguese print repeats a word's own hyphen at the start of the next line.
_LINE_END = rf"{_IN_WORD}[-\xad{_HYPHENS}][ \t]*+(?:\r\n?|\n)[ \t]*+-?(?={LETTER})"
_SUSPECT = re.compile(rf"[{_ODD_CHARACTERS}-]")
_CHANGE = re.compile(rf"(?P<line_end>{_LINE_END})|{_ODD}")
_WORD_BEFORE = re.compile(rf"(?:{LETTER}|[{_ACCENTS}\xad])++\Z")
_WORD_AFTER = re.compile(rf"(?:{LETTER}|[{_ACCENTS}\xad]){{1,40}}+")


class Respelled:
    """`text` is the source with composed accents, plain apostrophes and nothing invisible.

    Given a language, words that a hyphen breaks over two lines are joined too.
    """

    def __init__(self, source: str, language: Language | None = None) -> None:
        # Where each change starts and ends in `text`, and how far `text` has then fallen behind.
        self._starts, self._ends, self._shifts = array("q"), array("q"), array("q", [0])
        pieces: list[str] = []
        done = 0
        # Looking for single characters first is much faster than looking for the changes.
        for suspect in (_SUSPECT if language else _ODD_CHARACTER).finditer(source):
            place = suspect.start() - (unicodedata.combining(suspect[0]) > 0)
            odd = _CHANGE.match(source, place) if place >= done else None
            if odd is None or (new := _replacement(odd, language)) is None:
                continue
            start = odd.start() - self._shifts[-1]
            self._starts.append(start)
            self._ends.append(start + len(new))
            self._shifts.append(odd.end() - start - len(new))
            pieces += source[done : odd.start()], new
            done = odd.end()
        self.text = "".join(pieces) + source[done:]

    def source_span(self, start: int, end: int) -> Span:
        """Where `text[start:end]` stands in the source."""
        return (
            start + self._shifts[bisect_right(self._ends, start)],
            end + self._shifts[bisect_left(self._starts, end)],
        )


def has_odd_characters(text: str) -> bool:
    """A quick test. If it fails, `Respelled(text)` changes nothing."""
    return "`" in text if text.isascii() else _ODD_CHARACTER.search(text) is not None


def may_be_respelled(text: str) -> bool:
    """A quick test. If it fails, `Respelled(text, language)` changes nothing."""
    return (("\n" in text or "\r" in text) and "-" in text) or has_odd_characters(text)


def respell(text: str, lang: str) -> str:
    """A slice of a document as its tokens spell it: "com-\\npany" gives "company"."""
    return Respelled(text, language_or_default(lang)).text if may_be_respelled(text) else text


def _replacement(odd: re.Match[str], language: Language | None) -> str | None:
    """One character or none, so that no token can end inside it. None leaves the text as it is."""
    match odd.lastgroup:
        case "apostrophe":
            return "'"
        case "hyphen":
            return "-"
        case "accented":
            composed = unicodedata.normalize("NFC", odd[0])
            return composed if len(composed) == 1 else None
        case "line_end":
            return _at_line_end(odd, language) if language else None
    return ""


def _at_line_end(odd: re.Match[str], language: Language) -> str | None:
    if odd[0].startswith("\xad"):
        return ""
    if odd[0].endswith("-"):
        return "-"
    before = _WORD_BEFORE.search(odd.string, max(0, odd.start() - 40), odd.start())
    after = _WORD_AFTER.match(odd.string, odd.end())
    assert before is not None and after is not None  # the pattern has seen a letter on each side
    left, right = Respelled(before[0]).text, Respelled(after[0]).text
    if is_break_hyphen(left, right, language):
        return ""
    # "pre- and post-war" keeps its gap.
    return None if right in language.sentences.conjunctions else "-"
