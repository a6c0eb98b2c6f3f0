"""What search keeps of a passage: its terms, its names, and what it is about."""

import re
from collections.abc import Iterator
from enum import IntEnum
from itertools import accumulate, compress

import msgspec

from tripla.document import Sentence
from tripla.store.passages import Stretch
from tripla.store.spotting import LONGEST_NAME, Words
from tripla.store.words import folded_words, vocabulary

SURNAME = "~"  # starts the key of a surname, which joins "Bill Moss" to "William Moss"
_TITLE_PARTS = re.compile(r"[(,:|]| [-–—] ")


class Prominence(IntEnum):
    """What a name is to a passage."""

    SUBJECT = 0  # its title, or the name that it opens with
    VARIANT = 1  # a shorter or other form of that
    MENTION = 2


class Name(msgspec.Struct, array_like=True, gc=False):
    text: str
    role: Prominence
    entity: bool  # the model calls it a name; otherwise only capitals do
    places: list[tuple[int, int, int]]  # the sentence's number, and the range of terms

    @property
    def is_proper(self) -> bool:
        """False for a subject that only the start of its sentence gives a capital."""
        return self.entity or bool(self.places) or not self.text[1:].islower()


class Profile(msgspec.Struct, array_like=True, gc=False):
    terms: list[str]
    bounds: list[int]  # where each sentence starts in `terms`, and where the last one ends
    heading: list[str]  # the terms of its title and subject
    names: dict[str, Name]  # by key
    implied: list[str] = []  # its year, and the terms of names that it refers to or shortens


def profile(passage: Stretch, title: str | None, opening: Sentence) -> Profile:
    """`opening` starts the passage's paragraph, and so says what it is about."""
    sentences = passage.sentences
    own = vocabulary(opening.lang)
    found = Profile(own.terms(folded_words(title or "")), [], [], {})
    found.heading = found.terms.copy()
    found.implied = [opening.date[:4]] if opening.date else []
    words = [Words(sentence) for sentence in sentences]
    for number, each in enumerate(words):
        found.bounds.append(len(found.terms))
        _read(each, number, found)
    found.bounds.append(len(found.terms))
    first = words[0] if opening is sentences[0] else Words(opening)
    subjects = [*_title_names(title or ""), *_opening_names(first)]
    for before, each in zip(sentences, words[1:], strict=False):
        if passage.has_line_end(before, each.sentence):  # after a heading or a short paragraph
            subjects += [(mark, text, Prominence.VARIANT) for mark, text, _ in _opening_names(each)]
    for mark, text, role in subjects:
        parts = folded_words(text)
        if len(parts) <= LONGEST_NAME and (key := own.name_key(parts, text.isupper())):
            name = found.names.setdefault(mark + key, Name(text.strip(), role, False, []))
            name.role = min(name.role, role)
            found.heading += own.terms(parts) if role is Prominence.SUBJECT else ()
    found.heading = list(dict.fromkeys(found.heading))
    return found


def _read(words: Words, number: int, found: Profile) -> None:
    own, stop_words = words.vocabulary, words.vocabulary.words.stop_words
    kept = [word not in stop_words for word in words.folded]
    places = list(accumulate(kept, initial=len(found.terms)))  # of each word among the terms
    found.terms += map(own.stem, compress(words.folded, kept))

    def note(key: str, text: str, entity: bool, first: int, end: int) -> None:
        place = number, places[first], places[end]
        if (name := found.names.get(key)) is None:
            found.names[key] = Name(text, Prominence.MENTION, entity, [place])
            return
        name.entity |= entity
        if place != name.places[-1]:
            name.places.append(place)

    runs = dict.fromkeys(words.capitalised(), False) | dict.fromkeys(words.entities(), True)
    for (first, end), entity in runs.items():
        if 0 < end - first <= LONGEST_NAME:
            text = words.text(first, end)
            if key := own.name_key(words.folded[first:end], text.isupper()):
                note(key, text, entity, first, end)
    for run in words.people():
        forms, surname = words.short_forms(*run)
        for form in forms[:1] if run[1] - run[0] > 2 else ():
            note(" ".join(folded_words(form)), words.text(*run), True, *run)
        if surname:
            note(SURNAME + folded_words(surname)[0], words.text(*run), True, *run)


def _title_names(title: str) -> Iterator[tuple[str, str, Prominence]]:
    yield "", title, Prominence.SUBJECT
    yield "", title.partition("(")[0], Prominence.SUBJECT
    yield "", _TITLE_PARTS.split(title, 1)[0], Prominence.VARIANT


def _opening_names(words: Words) -> Iterator[tuple[str, str, Prominence]]:
    """What starts each name's key, its text, and its role."""
    main, others = words.subjects()
    people = words.people()
    yield from (("", words.text(*run), Prominence.SUBJECT) for run in main)
    for first, end in others:
        yield "", words.text(first, end), Prominence.VARIANT
        if (first, end) in people or ((first, end) == others[0] and words.capital[end - 1]):
            forms, surname = words.short_forms(first, end)
            forms += [words.text(first, first + 2)] if forms else []
            yield from (("", form, Prominence.VARIANT) for form in forms)
            if surname and any(first <= start < end for start, _ in people):
                yield SURNAME, surname, Prominence.VARIANT
