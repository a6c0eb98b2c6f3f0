"""What search keeps of a passage: its terms, its names, and what it is about."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from enum import IntEnum

import msgspec

from tripla.document import Sentence, standard_label
from tripla.store.words import WORD, Vocabulary, folded, folded_words, vocabulary

LONGEST_NAME = 12  # words
_GAP_IN_NAME = re.compile(r"[\s.'’\"“”`&-]{1,4}")
_GAP_IN_OPENING = re.compile(r"[^()\[\];]*")
_TITLE_PARTS = re.compile(r"[(,:|]| [-–—] ")


class Role(IntEnum):
    """What a name is to a passage."""

    SUBJECT = 0  # its title, or the name that it opens with
    VARIANT = 1  # a shorter or other form of that
    MENTION = 2


class Name(msgspec.Struct, array_like=True, gc=False):
    text: str
    role: Role
    entity: bool  # the model calls it a name; otherwise only capitals do
    places: list[tuple[int, int, int]]  # the sentence's number, and the range of terms


class Profile(msgspec.Struct, array_like=True, gc=False):
    terms: list[str]
    bounds: list[int]  # where each sentence starts in `terms`, and where the last one ends
    heading: list[str]  # the terms of its title and subject
    names: dict[str, Name]  # by key
    implied: list[str] = []  # the terms of names that it only refers to, or shortens


def profile(sentences: Sequence[Sentence], title: str | None, opening: Sentence) -> Profile:
    """`opening` starts the passage's paragraph, and so says what it is about."""
    own = vocabulary(opening.lang)
    found = Profile(own.terms(folded_words(title or "")), [], [], {})
    found.heading = found.terms.copy()
    for number, sentence in enumerate(sentences):
        found.bounds.append(len(found.terms))
        _read(_Words(sentence), number, found)
    found.bounds.append(len(found.terms))
    for text, role in (*_title_names(title or ""), *_opening_names(_Words(opening))):
        words = folded_words(text)
        if len(words) <= LONGEST_NAME and (key := own.name_key(words)):
            name = found.names.setdefault(key, Name(text.strip(), role, False, []))
            name.role = min(name.role, role)
            found.heading += own.terms(words) if role is Role.SUBJECT else ()
    found.heading = list(dict.fromkeys(found.heading))
    return found


class _Words:
    """A sentence's words. A run is a range of them."""

    def __init__(self, sentence: Sentence) -> None:
        self.sentence, self.vocabulary = sentence, vocabulary(sentence.lang)
        matches = list(WORD.finditer(sentence.text))
        self.starts, self.ends = [m.start() for m in matches], [m.end() for m in matches]
        self.folded = [folded(match[0]) for match in matches]
        self.capital = [match[0][0].isupper() for match in matches]

    def text(self, first: int, end: int) -> str:
        return self.sentence.text[self.starts[first] : self.ends[end - 1]]

    def run(self, start: int, end: int) -> tuple[int, int]:
        """The words at these offsets of the document."""
        offset = self.sentence.start
        return bisect_left(self.starts, start - offset), bisect_left(self.starts, end - offset)

    def follows(self, index: int, gap: re.Pattern[str]) -> bool:
        return bool(gap.fullmatch(self.sentence.text, self.ends[index - 1], self.starts[index]))

    def is_link(self, index: int) -> bool:
        return self.folded[index] in self.vocabulary.words.name_links

    def entities(self) -> Iterator[tuple[int, int]]:
        for entity in self.sentence.entities:
            if standard_label(entity.label) not in ("TIME", "VALUE"):
                yield self.run(entity.start, entity.end)

    def capitalised(self) -> Iterator[tuple[int, int]]:
        """Runs of capitals, alone and joined by small words: "Bank of England" gives three."""
        joined: list[int] = []  # where the runs start that this one may belong to
        index, count = 0, len(self.folded)
        while index < count:
            if index and not self.follows(index, _GAP_IN_NAME):
                joined = []
            end = index + 1
            if self.capital[index] and (index or self.vocabulary.terms(self.folded[:1])):
                while end < count and self.capital[end] and self.follows(end, _GAP_IN_NAME):
                    end += 1
                joined = [*joined[-2:], index]
                yield from ((first, end) for first in joined)
            elif not self.is_link(index):
                joined = []
            index = end


def _read(words: _Words, number: int, found: Profile) -> None:
    own: Vocabulary = words.vocabulary
    places = []
    for word in words.folded:
        places.append(len(found.terms))
        if word not in own.words.stop_words:
            found.terms.append(own.stem(word))
    places.append(len(found.terms))
    runs = dict.fromkeys(words.capitalised(), False) | dict.fromkeys(words.entities(), True)
    for (first, end), entity in runs.items():
        if end - first <= LONGEST_NAME and (key := own.name_key(words.folded[first:end])):
            name = found.names.setdefault(
                key, Name(words.text(first, end), Role.MENTION, False, [])
            )
            name.entity |= entity
            name.places.append((number, places[first], places[end]))


def _title_names(title: str) -> Iterator[tuple[str, Role]]:
    yield title, Role.SUBJECT
    yield title.partition("(")[0], Role.SUBJECT
    yield _TITLE_PARTS.split(title, 1)[0], Role.VARIANT


def _opening_names(words: _Words) -> Iterator[tuple[str, Role]]:
    """The first sentence's subject, the capitals that it opens with, and their short forms."""
    sentence = words.sentence
    ends = _opening_ends(words)
    fact = next((f for f in sentence.facts if f.subject and f.relation.spans), None)
    subject = words.run(*fact.subject.spans[0]) if fact and fact.subject else None
    wholes = [(0, ends[-1])] if ends else []
    if subject and subject[0] < subject[1] and (not ends or subject[0] >= ends[-1]):
        wholes.append(subject)
    yield from ((words.text(*run), Role.SUBJECT) for run in wholes)
    yield from ((words.text(0, end), Role.VARIANT) for end in ends)
    verb = words.run(*fact.relation.spans[0])[0] if fact else 0
    people = {
        words.run(e.start, e.end) for e in sentence.entities if standard_label(e.label) == "PER"
    }
    for first, end in (*words.entities(), *((0, end) for end in ends[:1])):
        if first < end <= max([verb, *ends]):
            yield words.text(first, end), Role.VARIANT
            if 2 < end - first <= 6 and (first == 0 or (first, end) in people):
                surname = words.text(end - 1, end)
                for given in range(first, end - 1):
                    if words.capital[given]:
                        yield f"{words.text(given, given + 1)} {surname}", Role.VARIANT
                yield words.text(first, first + 2), Role.VARIANT


def _opening_ends(words: _Words) -> list[int]:
    """Where a name that opens the sentence may end: "Ann Lee", "Ann Lee, Countess of York"."""
    ends: list[int] = []
    for index, word in enumerate(words.folded[:LONGEST_NAME]):
        if index and not words.follows(index, _GAP_IN_OPENING):
            break
        if words.capital[index] or word[0].isdigit():
            if ends and ends[-1] == index and words.follows(index, _GAP_IN_NAME):
                ends.pop()
            if index or word not in words.vocabulary.words.stop_words:
                ends.append(index + 1)
        elif not words.is_link(index):
            break
    return ends
