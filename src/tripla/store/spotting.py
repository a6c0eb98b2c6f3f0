"""Where a sentence has names, and which of them it is about.

Capitals count beside the model's entities: search loses more by a missed name than by a false one.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate

from tripla.document import Sentence, standard_label
from tripla.graph.keys import GENERATIONS
from tripla.store.words import WORD, folded, vocabulary

Run = tuple[int, int]  # a range of a sentence's words

LONGEST_NAME = 12  # words
_LONGEST_PERSON = 6
_GAP_IN_NAME = re.compile(r"[\s.'’\"“”`&-]{1,4}")
_GAP_IN_OPENING = re.compile(r"[^()\[\];]*")


class Words:
    """A sentence's words."""

    def __init__(self, sentence: Sentence) -> None:
        self.sentence, self.vocabulary = sentence, vocabulary(sentence.lang)
        parts = WORD.split(sentence.text)  # gaps and words in turn
        written, offsets = parts[1::2], list(accumulate(map(len, parts)))
        self.starts, self.ends = offsets[:-1:2], offsets[1::2]
        self.folded = list(map(folded, written))
        self.capital = [word[0].isupper() for word in written]

    def text(self, first: int, end: int) -> str:
        return self.sentence.text[self.starts[first] : self.ends[end - 1]]

    def run(self, start: int, end: int) -> Run:
        """The words at these offsets of the document."""
        offset = self.sentence.start
        return bisect_left(self.starts, start - offset), bisect_left(self.starts, end - offset)

    def follows(self, index: int, gap: re.Pattern[str]) -> bool:
        return bool(gap.fullmatch(self.sentence.text, self.ends[index - 1], self.starts[index]))

    def is_link(self, index: int) -> bool:
        return self.folded[index] in self.vocabulary.words.name_links

    def entities(self) -> Iterator[Run]:
        for entity in self.sentence.entities:
            if standard_label(entity.label) not in ("TIME", "VALUE"):
                yield self.run(entity.start, entity.end)

    def capitalised(self) -> Iterator[Run]:
        """Runs of capitals, alone and joined by small words: "Bank of England" gives three."""
        joined: list[int] = []  # where the runs start that this one may belong to
        index, count = 0, len(self.folded)
        while index < count:
            if joined and not self.follows(index, _GAP_IN_NAME):
                joined = []
            end = index + 1
            if self.capital[index] and (index or self.vocabulary.terms(self.folded[:1])):
                while end < count and self.capital[end] and self.follows(end, _GAP_IN_NAME):
                    end += 1
                joined = [*joined[-2:], index]
                if end > 1:  # any sentence starts with one capital
                    yield from ((first, end) for first in joined)
                if end - index > 2:
                    yield index, index + 2  # "New York" of "New York Times"
            elif joined and not self.is_link(index):
                joined = []
            index = end

    def people(self) -> list[Run]:
        own = (entity for entity in self.sentence.entities if standard_label(entity.label) == "PER")
        return [self.run(entity.start, entity.end) for entity in own]

    def short_forms(self, first: int, end: int) -> tuple[list[str], str | None]:
        """Each given name of a person with the surname, and the surname alone."""
        end -= end > first and self.folded[end - 1] in GENERATIONS
        if not 1 < end - first <= _LONGEST_PERSON:
            return [], None
        surname = self.text(end - 1, end)
        given = (self.text(n, n + 1) for n in range(first, end - 1) if self.capital[n])
        return [f"{name} {surname}" for name in given], surname

    def subjects(self) -> tuple[list[Run], list[Run]]:
        """What the sentence may be about, and the other names that come before its verb."""
        ends = self._opening_ends()
        opening = ends[-1] if ends else 0
        main, verb = [(0, opening)], 0
        for fact in self.sentence.facts:
            if fact.subject and fact.subject.spans and fact.relation.spans:
                subject, verb = (
                    self.run(*fact.subject.spans[0]),
                    self.run(*fact.relation.spans[0])[0],
                )
                main += [subject] if subject[0] >= opening else []
                break
        # A title may have words in lower case: "La vie de château (1966) is a film".
        gaps = range(1, min(len(self.folded), LONGEST_NAME + 1))
        stop = next((n for n in gaps if n == verb or not self.follows(n, _GAP_IN_OPENING)), 0)
        others = [(0, end) for end in (*ends, stop)]
        others += [run for run in self.entities() if run[1] <= max(verb, opening)]
        return [run for run in main if run[0] < run[1]], [run for run in others if run[0] < run[1]]

    def _opening_ends(self) -> list[int]:
        """Where a name that opens the sentence may end: "Ann Lee", "Ann Lee, Countess of York"."""
        ends: list[int] = []
        for index, word in enumerate(self.folded[:LONGEST_NAME]):
            if index and not self.follows(index, _GAP_IN_OPENING):
                break
            if self.capital[index] or word[0].isdigit():
                if ends and ends[-1] == index and self.follows(index, _GAP_IN_NAME):
                    ends.pop()
                if index or word not in self.vocabulary.words.stop_words:
                    ends.append(index + 1)
            elif not self.is_link(index):
                break
        return ends
