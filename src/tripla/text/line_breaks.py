"""Which line breaks end a sentence, and which only wrap it."""

import re
from collections.abc import Iterator
from itertools import pairwise

from tripla.document import Span
from tripla.lang.tables.text import SentenceWords
from tripla.text.stops import LABEL_NUMBER, STOP, ends_sentence

# A line that is not blank, without the white space around it.
LINE = re.compile(r"\S(?:[^\r\n]*\S)?")

_BULLET = re.compile(r"[-*+–—]\s|[•◦▪‣●■·|]|#{1,6}\s")
_NUMBERED = re.compile(
    r"(?:\d{1,3}(?:\.\d{1,3}){0,5}[.)]|\(?(?:[a-z]|[ivx]{1,4}|\d{1,2})\)|\([A-Z]\)|[a-z]\."
    rf"|[IVXLC]{{1,8}}(?:-[A-Z])?(?:\.| [-–—])|(?:§ ?|Art\. ){LABEL_NUMBER}\.?)\s"
)
_RULE = re.compile(r"[-=*_~`#]{3}[-=*_~`# ]*+\Z")
_FIRST_WORD = re.compile(r"\W{0,6}+(\w*+)(.{0,2})")
_TAIL = 24  # the characters at a line's end that can hold its last word or its stop
# Without other signs of wrapping, a line and the next word must come to one of these lengths.
_USUAL_WIDTHS = range(35, 131)
_FULL = 0.8  # of the longest line: with proportional type, full lines differ in length


def passages(text: str, lexicon: SentenceWords) -> Iterator[Span]:
    """Stretches that no sentence crosses: paragraphs, headings, list items, lines of their own."""
    for lines in line_groups(text, 0, len(text), lexicon):
        start = lines[0].start()
        if len(lines) > 1:
            for line, following in _unwrapped(lines, lexicon):
                yield start, line.end()
                start = following.start()
        yield start, lines[-1].end()


def line_groups(
    text: str, start: int, end: int, lexicon: SentenceWords
) -> Iterator[list[re.Match[str]]]:
    """Lines, grouped between the breaks that two neighbouring lines are enough to settle."""
    group: list[re.Match[str]] = []
    for line in LINE.finditer(text, start, end):
        if group and _surely_breaks(text, group[-1], line, lexicon):
            yield group
            group = []
        group.append(line)
    if group:
        yield group


def _surely_breaks(
    text: str, line: re.Match[str], following: re.Match[str], lexicon: SentenceWords
) -> bool:
    start, end = line.span()
    gap = text[end : following.start()]
    if gap.count("\n") > 1 or gap.count("\r") > 1:
        return True
    for stop in STOP.finditer(text, max(start, end - _TAIL), end):
        if stop.end() == end and ends_sentence(text, start, stop, lexicon):
            return True
    above, below = line[0], following[0]
    if _BULLET.match(below) or _RULE.match(below) or _RULE.match(above):
        return True
    if above.startswith(("# ", "##", "|")) or ("\t" in above and "\t" in below):
        return True
    if _NUMBERED.match(below):
        # "... at the age of" may be followed by "45. Then ...".
        if "; " in above[-5:] or not _hangs(above, lexicon):
            return True
        # An item may end in "and" or a comma, but after "of" the label is a cross-reference.
        last = above[-_TAIL:].split()[-1]
        return bool(_NUMBERED.match(above)) and last not in lexicon.linking - lexicon.conjunctions
    return above[-1] in ":;" and below[0].isupper()


def _hangs(line: str, lexicon: SentenceWords) -> bool:
    """Whether the line ends in a way that asks for more."""
    last = line[-_TAIL:].split()[-1]
    if last[-1] == ".":
        return last[:-1].lower() in lexicon.titles or (len(last) == 2 and last.isupper())
    return last[-1] in ",-–—(&/" or (last.lower() if line.isupper() else last) in lexicon.linking


def _unwrapped(
    lines: list[re.Match[str]], lexicon: SentenceWords
) -> Iterator[tuple[re.Match[str], re.Match[str]]]:
    """The pairs of lines whose break was the writer's choice, not the margin's."""
    doubtful = []
    for line, following in pairwise(lines):
        first = _FIRST_WORD.match(following[0])
        assert first is not None  # every part is optional
        if not (first[1].islower() or _hangs(line[0], lexicon)):
            doubtful.append((line, following, first[1], first[2]))
    wrapped = len(doubtful) < len(lines) - 1
    width = max(len(line[0]) for line in lines)
    punctuated = STOP.search(lines[-1][0]) is not None
    for line, following, word, after in doubtful:
        above = line[0]
        reach = len(above) + 1 + len(word)
        full = reach >= _FULL * width
        starter = word.istitle() and word != "I" and word.lower() in lexicon.starters
        if wrapped:
            joined = full and not (starter and after.strip().islower())
        else:
            likely = punctuated and reach in _USUAL_WIDTHS and not above.istitle()
            joined = full and likely and not starter
        if not joined or (above.isupper() and not following[0].isupper()):
            yield line, following
