"""A document's sentences as passages: paragraphs, of a size that can be read as an answer."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from tripla.document import Sentence

_SHORTEST = 300  # characters; a heading or a short paragraph joins what follows
_LONGEST = 2000
_LONGEST_PARAGRAPH = 6000  # a longer one is text that has lost its line breaks
WIDEST_GAP = 100  # of white space between two sentences


@dataclass(slots=True)
class Stretch:
    """Neighbouring sentences of one document, and its text from the first of them to the last."""

    sentences: Sequence[Sentence]
    text: str

    @property
    def start(self) -> int:
        return self.sentences[0].start

    def slice(self, start: int, end: int) -> str:
        return self.text[start - self.start : end - self.start]

    def has_line_end(self, before: Sentence, after: Sentence) -> bool:
        return "\n" in self.slice(before.end, after.start)

    def part(self, sentences: Sequence[Sentence]) -> Stretch:
        return Stretch(sentences, self.slice(sentences[0].start, sentences[-1].end))


def filler(length: int) -> str:
    """Stands for white space that was not kept, so that offsets stay true."""
    return " " * length if length < 2 else "\n".ljust(length)


def rejoined(sentences: Sequence[Sentence]) -> Iterator[Stretch]:
    """Sentences whose document is not at hand. A stretch ends where text is missing."""
    first, parts = 0, []
    for index, sentence in enumerate(sentences):
        parts.append(sentence.text)
        gap = sentences[index + 1].start - sentence.end if index + 1 < len(sentences) else -1
        if 0 <= gap <= WIDEST_GAP:
            parts.append(filler(gap))
        else:
            yield Stretch(sentences[first : index + 1], "".join(parts))
            first, parts = index + 1, []


def passages(stretch: Stretch) -> Iterator[tuple[Stretch, Sentence]]:
    """Each passage, and the sentence that opens its paragraph."""
    for paragraph in _paragraphs(stretch):
        start, length = paragraph[0].start, paragraph[-1].end - paragraph[0].start
        size = max(1, length) / max(1, ceil(length / _LONGEST))
        parts: dict[int, list[Sentence]] = {}
        for sentence in paragraph:
            middle = (sentence.start + sentence.end) / 2 - start
            parts.setdefault(int(middle / size), []).append(sentence)
        for part in parts.values():
            yield stretch.part(part), paragraph[0] if length <= _LONGEST_PARAGRAPH else part[0]


def _paragraphs(stretch: Stretch) -> Iterator[list[Sentence]]:
    held: list[Sentence] = []
    for sentence in stretch.sentences:
        if held:
            last = held[-1]
            new_line = stretch.has_line_end(last, sentence)
            long_enough = last.end - held[0].start >= _SHORTEST
            if sentence.page != last.page or (new_line and long_enough):
                yield held
                held = []
        held.append(sentence)
    if held:
        yield held
