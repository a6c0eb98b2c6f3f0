"""Nothing inside quotation marks is the writer's own, even sentences after they open.

The network sees one sentence at a time, so it cannot know this.
"""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tripla.document import Fact, Phrase, Sentence

# A mark that is still open after this many sentences is taken for a slip. One that is never
# closed, but is followed by another at the start of a sentence, may go on over paragraphs.
MOST_SENTENCES, _MOST_IN_PARAGRAPH = 30, 6

_CLOSER_OF = {"“": "”", "«": "»", '"': '"', "``": "''", "‘": "’"}
_ANY_MARK = re.compile("\"|“|”|«|»|‘|’|``|''")  # far quicker to search for than _MARK
_MARK = re.compile(
    r"""(?P<opens>[“«]|``|(?<![^\s(\[:—–-])(?:"(?=[^\s,.;:?!)])|‘(?=[^\W\d]))|^")"""
    r"""|(?:[”»]|''|(?<=\S)["’](?!\w)|"(?=\W*$))"""
)


class _Mark(NamedTuple):
    number: int  # of its sentence
    start: int  # in the document
    text: str


def attribute_quotations(document: Sequence[Sentence]) -> None:
    """Marks the asserted facts inside quotations as attributed. Sentences are in reading order."""
    frame, goes_on = None, -1
    for opener, closer in _quotations(document):
        own = document[opener.number : closer.number + 1]
        # In «"A," said Ana. "B."» the same speaker goes on.
        frame = _frame(own, opener, closer) or (frame if opener.start == goes_on else None)
        goes_on = own[-1].end + 1 if frame and frame.spans[0][0] > closer.start else -1
        mark = opener if opener.text else closer
        context = frame or Phrase(mark.text, [(mark.start, mark.start + len(mark.text))])
        for fact in _quoted(own, opener, closer):
            fact.status, fact.context = "attributed", context


def _quotations(document: Sequence[Sentence]) -> Iterator[tuple[_Mark, _Mark]]:
    """Each quotation's two ends. Where a mark is missing, the end of the sentence has no text."""
    opened: list[_Mark] = []  # the marks of one quotation's paragraphs

    def unclosed() -> Iterator[tuple[_Mark, _Mark]]:
        for mark in opened:
            yield mark, _Mark(mark.number, document[mark.number].end, "")
        opened.clear()

    for mark, opens in _marks(document):
        sentence = document[mark.number]
        if opened and mark.number - opened[-1].number >= MOST_SENTENCES:
            yield from unclosed()
        if opens and opened and mark.text == opened[0].text:
            near = mark.number - opened[-1].number <= _MOST_IN_PARAGRAPH
            if not (near and mark.start == sentence.start):
                yield from unclosed()
            opened.append(mark)
        elif opens and not opened:
            opened.append(mark)
        elif not opens and opened and _closes(mark, opened[0]):
            yield opened[0], mark
            opened.clear()
        elif not opens and not opened and mark.text != "’":  # else it is an apostrophe
            yield _Mark(mark.number, sentence.start, ""), mark
    yield from unclosed()


def _closes(mark: _Mark, opener: _Mark) -> bool:
    """Typists mix straight and curly marks."""
    return mark.text == _CLOSER_OF[opener.text] or {opener.text, mark.text} <= set('"“”')


def _marks(document: Sequence[Sentence]) -> Iterator[tuple[_Mark, bool]]:
    """Each quotation mark, and whether it opens."""
    for number, sentence in enumerate(document):
        text, opened = sentence.text, False
        for sign in _ANY_MARK.finditer(text):
            if not (found := _MARK.match(text, sign.start())):
                continue
            opens, place = found.lastgroup == "opens", found.start()
            inches = text[place - 1 : place].isdigit() and found.end() < len(text) - 1
            if opens or opened or not inches:
                yield _Mark(number, sentence.start + place, found[0]), opens
            opened = opens


def _quoted(sentences: Sequence[Sentence], opener: _Mark, closer: _Mark) -> list[Fact]:
    """The asserted facts between the marks."""

    def is_inside(phrase: Phrase) -> bool:
        return bool(phrase.spans) and opener.start <= phrase.spans[-1][0] < closer.start

    # A few quoted words in a sentence of the writer's are a term, unless they make a clause.
    is_speech = len(sentences) > 1 or opener.start == sentences[0].start or not closer.text
    return [
        fact
        for sentence in sentences
        for fact in sentence.facts
        if fact.status == "asserted"
        and (is_inside(fact.subject) if fact.subject else is_speech)
        and (is_inside(fact.relation) or (is_speech and not fact.relation.spans))
    ]


def _frame(sentences: Sequence[Sentence], opener: _Mark, closer: _Mark) -> Phrase | None:
    """The subject and verb of the fact that has the quoted words for its argument: "Ana said"."""
    start, end = opener.start, closer.start + len(closer.text)
    for fact in sentences[0].facts + (sentences[-1].facts if len(sentences) > 1 else []):
        quoted = [a for part in fact.arguments for a, b in part.spans if start <= a < b <= end]
        if not (quoted and fact.relation.spans):
            continue
        parts = [fact.subject, fact.relation] if fact.subject else [fact.relation]
        if not any(start <= a < end for phrase in parts for a, _ in phrase.spans):
            parts.sort(key=lambda phrase: phrase.spans)
            spans = [span for phrase in parts for span in phrase.spans]
            return Phrase(" ".join(phrase.text for phrase in parts), spans)
    return None
