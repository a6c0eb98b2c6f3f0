"""The stretches of a sentence that lie under a report, a doubt or a condition."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tripla.document import Span, Status
from tripla.facts.frame_words import FrameWords
from tripla.facts.runs import Run
from tripla.tagging.schemes import ROLE_TAGS

_SUBJECT, _RELATION, _OBJECT, _CLAUSE = map(
    ROLE_TAGS.index, ("SUBJECT", "RELATION", "OBJECT", "CLAUSE")
)
# How sure the network must be to assert a relation in a scope that the words leave no doubt
# about, in a likely one, and in one that may well have ended by then.
FIRM, LIKELY, LOOSE = 2.0, 0.995, 0.97
_NEEDS_CLAUSE = ("says", "reports", "doubts")

_QUOTES = tuple('"“”«»')
_EDGES = "".join(_QUOTES) + "'‘’ \n.—–-"
# One set of characters comes first, which lets the search skip the rest quickly.
_BREAK = re.compile(r"[,;:()—–-](?:(?<=[,;:])(?!\d)|(?<=[()—])|(?<=\s.)\s|(?<=-)-)")
_QUOTE = re.compile("|".join(_QUOTES))
_SPEECH = re.compile(r'\s*[,:]\s+["“«][^"”»]*')


class Scope(NamedTuple):
    """A verb in it takes its status and context, unless asserted with a probability of `bar`."""

    start: int
    end: int
    status: Status
    context: list[Span]
    bar: float
    # Where a scope's end is a guess, a verb of saying in it more likely reports the whole.
    spares_frames: bool = True


class Place(NamedTuple):
    """A word, its part (between commas or the like) and its statement (between semicolons)."""

    start: int
    end: int
    first: int
    last: int
    low: int
    high: int


def is_quoted(text: str) -> bool:
    return text[0] in _QUOTES or text[-2:].rstrip(".").endswith(_QUOTES)


def scopes_in(
    text: str,
    tokens: Sequence[str],
    ends: Sequence[int],
    clauses: list[list[Run]],
    words: FrameWords,
) -> list[Scope]:
    """In the order of their cues, so that an inner scope mostly comes after the outer."""
    finder, forms = _Finder(text, clauses, words), words.forms
    scopes = list(finder.of_quotation()) if is_quoted(text) else []
    for index in [index for index, token in enumerate(tokens) if token in forms]:
        scopes += finder.around(tokens[index], ends[index])
    return scopes


class _Finder:
    """Reads one sentence, whose relations are `clauses`."""

    def __init__(self, text: str, clauses: list[list[Run]], words: FrameWords) -> None:
        self.text, self.clauses, self.words = text, clauses, words

    def around(self, word: str, end: int) -> Iterator[Scope]:
        text, words, kind, start = self.text, self.words, self.words.kinds[word], end - len(word)
        frame = self._frame(end)
        if kind in _NEEDS_CLAUSE and not frame and not words.that.match(text, end):
            # A plain noun, as most are, unless the network took a closing frame for one.
            if kind == "says" and len(text) - end < 2 and (tail := words.tail.search(text, 0, end)):
                yield Scope(0, tail.start(), "attributed", [tail.span(1)], FIRM, False)
            return
        low, high = text.rfind(";", 0, start) + 1, (text + ";").find(";", end)
        first, last = self._part(start)
        place = Place(start, end, first, last, low, high)
        opens = not text[low:first].strip(_EDGES)
        if words.source.match(text, first, last):
            if not opens:
                yield Scope(self._part(first - 3)[0], first, "attributed", [(first, last)], FIRM)
            yield Scope(last, high, "attributed", [(first, last)], FIRM if opens else LOOSE)
        elif condition := words.condition.match(text, first, last):
            mark = [(first, first + len(condition[0].split()[0]))]
            yield Scope(low, first, "hypothetical", [(first, last)], LOOSE)
            yield Scope(first, last, "hypothetical", mark, FIRM if opens else LIKELY)
            yield Scope(last, high, "hypothetical", [(first, last)], FIRM if opens else LOOSE)
        elif kind == "whether":
            yield Scope(end, last, "hypothetical", [(start, end)], LIKELY)
            # The first verb is the question's own. A later one may not be: whether it pays varies.
            verbs = (b for c in self.clauses for t, a, b in c if t == _RELATION and end < a < last)
            yield Scope(end, min(verbs, default=end), "hypothetical", [(start, end)], FIRM)
        elif kind == "opens" and words.source.match(text, start, last):
            # With no comma, the phrase may as well give a manner: sorted according to age.
            yield Scope(low, start, "attributed", [(start, last)], LOOSE)
        elif kind == "speaker":
            if start == 0 and text[end : end + 1] == ":":
                yield Scope(end, high, "attributed", [(start, end)], FIRM, spares_frames=False)
        elif kind != "opens":
            if that := words.that.search(text, end, last):
                status: Status = "hypothetical" if kind == "doubts" else "attributed"
                yield from self._of_complement(place, frame, that, status)
            elif frame:
                yield from self._of_bare_frame(place, frame, kind == "says")

    def of_quotation(self) -> Iterator[Scope]:
        """Quoted words at either end of the sentence. The speaker may be named in another."""
        text = self.text
        marks = [found.span() for found in _QUOTE.finditer(text)]
        if marks[0][0] == 0:
            end = marks[1][0] if len(marks) > 1 else len(text)
            yield Scope(0, end, "attributed", marks[:1], FIRM, spares_frames=False)
        elif len(marks) == 1 and not text[marks[0][0] - 1].isdigit():  # not a mark for inches
            yield Scope(0, len(text), "attributed", marks, FIRM, spares_frames=False)

    def _of_complement(
        self, place: Place, frame: list[Run], that: re.Match[str], status: Status
    ) -> Iterator[Scope]:
        text, words, context = self.text, self.words, _context(frame, place)
        if that.start() == place.end and frame:
            # What follows "and" may be the frame's sibling, unless it repeats the "that".
            joints = words.joint.finditer(text, place.end, place.last)
            ends = (j.start() for j in joints if not words.that.match(text, j.end()))
            yield Scope(place.end, next(ends, place.last), status, context, FIRM, False)
        if that.start() == place.end or frame:
            # After a noun, or further off, "that" may open a relative clause.
            bar = LIKELY if frame and that.start() == place.end else LOOSE
            yield Scope(that.start(), place.last, status, context, bar)
            if not words.not_aside.match(text, place.first):
                yield Scope(place.last, place.high, status, context, LOOSE)

    def _of_bare_frame(self, place: Place, frame: list[Run], says: bool) -> Iterator[Scope]:
        text, context = self.text, _context(frame, place)
        _, end, first, last, low, high = place
        if speech := _SPEECH.match(text, last):
            yield Scope(last, speech.end(), "attributed", context, FIRM, spares_frames=False)
        if any(tag == _CLAUSE and a >= end for tag, a, _ in frame):
            if not self.words.inverts and not self.words.not_aside.match(text, first):
                yield Scope(end, high, "attributed", context, LOOSE)
        elif text[last : last + 1] == ":" and last - end < 30:
            yield Scope(last, high, "attributed", context, LIKELY)
        elif says and text[low:first].strip(_EDGES) and self._is_aside(place, frame):
            if len(context) < 2 or context[0][0] < first:
                context = [(first, last)]
            yield Scope(low, first, "attributed", context, FIRM, spares_frames=False)
            # Set between a subject and its verb, it reports what follows just as surely.
            yield Scope(last, high, "attributed", context, FIRM if self._is_early(place) else LOOSE)

    def _frame(self, end: int) -> list[Run]:
        """The clause with the word that ends here in its relation, if any."""
        for clause in self.clauses:
            for tag, a, b in clause:
                if tag == _RELATION and a < end <= b:
                    return clause
        return []

    def _part(self, place: int) -> Span:
        text, first, last = self.text, 0, len(self.text)
        for found in _BREAK.finditer(text):
            if found.start() > place:
                last = found.start()
                break
            first = found.end()
        part = text[first:last].rstrip(_EDGES)
        return first + len(part) - len(part.lstrip(_EDGES)), first + len(part)

    def _is_aside(self, place: Place, frame: list[Run]) -> bool:
        """Whether a verb of saying has no complement but the clause around it: "…, he said"."""
        text, words, (verb, end, first, last, _, high) = self.text, self.words, place
        if words.not_aside.search(text, first, end):
            return False
        if any(t == _CLAUSE and a <= verb < b for c in self.clauses for t, a, b in c if c != frame):
            return False
        if any(tag == _CLAUSE and a < first for tag, a, _ in frame):
            return True
        speaker = any(tag == _SUBJECT and first <= a < last for tag, a, _ in frame)
        if speaker and any(tag == _OBJECT and verb < a < last for tag, a, _ in frame):
            return False
        subjects = [c[0][1] for c in self.clauses if c is not frame and self._is_main(c, place)]
        if speaker:
            return bool(subjects)
        # The network often takes a speaker after the verb for an object. Then the sentence's
        # subject has one verb too many, with no "and" to join them.
        opens = any(not text[:start].strip(_EDGES) for start in subjects)
        joined = not self._is_early(place) and (
            words.joint.search(text, verb, high) or words.dangling.search(text, 0, verb)
        )
        reflexive = "-" in text[verb:end] and end < last
        return opens and words.inverts and verb == first and not (joined or reflexive)

    def _is_early(self, place: Place) -> bool:
        """Whether no verb stands before this part."""
        return not any(t == _RELATION and a < place.first for c in self.clauses for t, a, _ in c)

    def _is_main(self, clause: list[Run], aside: Place) -> bool:
        """Whether a subject opens an earlier part, with at most the aside before its verb."""
        if len(clause) < 2 or (clause[0][0], clause[1][0]) != (_SUBJECT, _RELATION):
            return False
        (_, start, end), verb = clause[0], clause[1][1]
        gap = self.text[end:verb].replace(self.text[aside.first : aside.last], "").strip(_EDGES)
        opens = start < aside.first and start <= self._part(start)[0]
        return opens and gap.replace(" ", "") in ("", ",,")


def _context(frame: list[Run], place: Place) -> list[Span]:
    """The frame's subject and relation, or the bare word where it is no verb."""
    spans = [(a, b) for tag, a, b in frame if tag in (_SUBJECT, _RELATION)]
    return spans or [(place.start, place.end)]
