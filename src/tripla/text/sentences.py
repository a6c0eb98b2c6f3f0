"""Sentences with exact offsets, for text as people write it."""

import re
from collections.abc import Iterable, Iterator

from tripla.document import Span
from tripla.lang import LANGUAGES, language, language_or_default
from tripla.lang.tables.text import SentenceWords
from tripla.text.line_breaks import LINE, line_groups, passages
from tripla.text.spelling import Respelled, has_odd_characters
from tripla.text.stops import sentence_ends
from tripla.text.tokens import tokenize

MAX_TOKENS = 200
_SHORTEST_PIECE = 40  # tokens, when a run-on is cut
# Counts too many tokens rather than too few, at a fraction of the tokeniser's cost.
_MAYBE_RUN_ON = re.compile(rf"(?:\s*+(?:[^\W\d_]{{1,5}}+|\S)){{{MAX_TOKENS + 1}}}+")
_BREAK_AFTER = {
    **dict.fromkeys(".!?…;；", 6),
    **dict.fromkeys((":", "--", "—", "–", "|", "•"), 4),
    **dict.fromkeys(",，、)]", 2),
}
_NOT_SPACE = re.compile(r"\S")
_LAST_PARAGRAPH_BREAK = re.compile(r".*\n[^\S\n]*+\n", re.DOTALL)
_LAST_LINE_BREAK = re.compile(r".*[\r\n]", re.DOTALL)
_LAST_SPACE = re.compile(r".*\s", re.DOTALL)
_LOOK_BACK, _LOOK_AHEAD = 20_000, 100  # characters around a cut


def sentence_spans(text: str, lang: str, lines: bool = False) -> list[Span]:
    """Each sentence's start and end. Together they cover all of the text that is visible.

    With `lines`, each line that is not blank is one sentence. Either way, one of more than
    about `MAX_TOKENS` tokens is cut into several.
    """
    if not has_odd_characters(text):
        return _spans(text, lang, lines)
    plain = Respelled(text)
    return [plain.source_span(*span) for span in _spans(plain.text, lang, lines)]


def _spans(text: str, lang: str, lines: bool) -> list[Span]:
    whole = (
        (line.span() for line in LINE.finditer(text))
        if lines
        else _sentences(text, language_or_default(lang).sentences)
    )
    spans: list[Span] = []
    for start, end in whole:
        if end - start > MAX_TOKENS and _MAYBE_RUN_ON.match(text, start, end):
            spans += _cut_run_on(text, start, end, lang)
        else:
            spans.append((start, end))
    return spans


def _sentences(text: str, lexicon: SentenceWords) -> Iterator[Span]:
    for start, end in passages(text, lexicon):
        for cut in (*sentence_ends(text, start, end, lexicon), end):
            if first := _NOT_SPACE.search(text, start, cut):
                yield first.start(), cut
            start = cut


def _cut_run_on(text: str, start: int, end: int, lang: str) -> Iterator[Span]:
    piece = text[start:end]
    words, starts, ends = tokenize(piece, lang)
    conjunctions = language_or_default(lang).sentences.conjunctions

    def merit(index: int) -> int:
        """Of a cut before this token."""
        gap = piece[ends[index - 1] : starts[index]]
        clause = _BREAK_AFTER.get(words[index - 1], 0) + (words[index].lower() in conjunctions)
        return clause + bool(gap) + 2 * ("\n" in gap)

    first = 0
    while len(words) - first > MAX_TOKENS:
        latest = min(first + MAX_TOKENS, len(words) - _SHORTEST_PIECE)
        cut = max(range(latest, first + _SHORTEST_PIECE, -1), key=merit)
        yield start + starts[first], start + ends[cut - 1]
        first = cut
    yield start + starts[first], end


def safe_cut(text: str, near: int, lines: bool = False) -> int:
    """A place at or before `near`, and above 0 if `near` is, to cut a long text in two.

    The halves have the same sentences as the whole if there is a paragraph break or a line that
    ends a sentence within reach. Failing those it is a sentence end, then a line end, then a
    space. With `lines`, any line end comes first.
    """
    near = max(0, min(near, len(text)))
    start, end = max(0, near - _LOOK_BACK), min(len(text), near + _LOOK_AHEAD)
    if found := (_LAST_LINE_BREAK if lines else _LAST_PARAGRAPH_BREAK).match(text, start, near):
        return found.end()

    def line_starts(lexicon: SentenceWords) -> Iterable[int]:
        return [group[0].start() for group in line_groups(text, start, end, lexicon)][1:]

    def stops(lexicon: SentenceWords) -> Iterable[int]:
        return sentence_ends(text, start, end, lexicon)

    for places in (line_starts, stops):
        # The language is not known yet, so all must agree.
        agreed = set.intersection(*(set(places(language(code).sentences)) for code in LANGUAGES))
        # The text may go on past its end, where too little is known of what follows.
        for limit in (min(near, len(text) - _LOOK_AHEAD), near):
            if cut := max((place for place in agreed if place <= limit), default=0):
                return cut
    found = _LAST_LINE_BREAK.match(text, start, near) or _LAST_SPACE.match(text, start, near)
    return found.end() if found else near
