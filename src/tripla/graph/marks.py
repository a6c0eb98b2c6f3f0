"""Where one sentence names things, refers to them, or gives a time or a value."""

import re
from functools import lru_cache
from operator import attrgetter
from typing import Literal

import msgspec

from tripla.document import Mention, Sentence, Span, standard_label
from tripla.graph.acronyms import definitions
from tripla.graph.countries import is_state, nationality_key
from tripla.graph.keys import PARTICLES, is_acronym
from tripla.graph.record import Occurrence
from tripla.graph.things import Things
from tripla.graph.usage import Usage, is_common_word
from tripla.lang import Language, language
from tripla.text.spelling import may_be_respelled, respell

_COMMON = ("DISEASE", "CHEMICAL")  # labels of common nouns
_EXTENT = attrgetter("start", "end")
_LONGEST_NAME = 14  # words
_EDGES = re.compile(r"""[\s"“”«»‘'(\[,;:–—*_-]*+(.*?)(?:['’]s|[\s"“”«»’'(\[,;:–—*_-])*+""", re.S)
SERIAL = re.compile(r"\d{7}")
_LETTER = re.compile(r"[^\W\d_]")
_OPENING = re.compile(r"""(?:\A\W*|[:.!?] ["“‘«(]?|["“«])\Z""")


def _bare_title(word: str) -> str:
    """ "Vice-President" gives "president", and "Dr.ª" "dr"."""
    return word.rstrip(".ª").rpartition("-")[2].lower()


@lru_cache(maxsize=1 << 13)
def _may_be_node(wording: str, role: str, lang: Language) -> bool:
    table, plain = lang.things, wording.lower()
    if len(wording) < 2 or not _LETTER.search(wording) or wording.count(" ") >= _LONGEST_NAME:
        return False
    if SERIAL.search(wording) and (role in ("PER", "ORG", "LOC") or wording.count(" ") > 2):
        return False
    first, *others = plain.replace(".", " ").split()
    if first in table.divisions and role != "PER" and all(len(word) < 5 for word in others):
        return False  # "Art. 4º"
    if "." in plain and plain.replace(".", "") in table.names.legal_forms:
        return False  # the end of "Sonae, S.A."
    common = plain in table.pronouns or plain in table.names.titles
    if (common or (role == "PER" and plain in table.relational)) and not is_acronym(wording):
        return False
    return role == "PER" or role in _COMMON or not nationality_key(wording, lang.code)


class Mark(msgspec.Struct, gc=False, eq=False):
    start: int  # in the sentence
    end: int
    kind: Literal["name", "reference", "time", "value", "origin"]
    things: tuple[Usage, ...] = ()


class MarkedSentence:
    """Offsets are indices into the sentence. Its text starts at `begin`, after any list label."""

    def __init__(self, sentence: Sentence, number: int, begin: int, things: Things) -> None:
        self.sentence, self.number, self.begin, self.things = sentence, number, begin, things
        self.text, self.lang = sentence.text, language(sentence.lang)
        self.marks: list[Mark] = []
        self.inner: list[Mark] = []  # names inside longer ones, and the origins
        self.origins: list[Mark] = []  # nationalities: "French"
        self.dropped: dict[int, tuple[Usage, ...]] = {}  # subjects, by their relation's start
        self.caseless = self.text.isupper() or self.text.islower()
        self.plain = (
            self.text.isprintable() and "  " not in self.text and not may_be_respelled(self.text)
        )
        self._mentions: dict[tuple[int, Usage], tuple[int, bool]] = {}

    def wording(self, start: int, end: int) -> str:
        return self.text[start:end] if self.plain else self.tidy(self.text[start:end])

    def tidy(self, words: str) -> str:
        """Words of this sentence, on one line and plainly spelled."""
        return words if self.plain else " ".join(respell(words, self.lang.code).split())

    def may_name(self, spans: tuple[Span, ...]) -> bool:
        """A quick test. If it fails, these words hold no name and no reference."""
        start, end = spans[0][0], spans[-1][1]
        for mark in self.marks + self.origins:
            if mark.start < end and start < mark.end and mark.things:
                return True
        words = self.text[start + (start <= self.begin + 1) : end]
        return not words.islower() and words.lower() != words

    def mark_at(self, spans: tuple[Span, ...]) -> Mark | None:
        """The name or reference that is all of these words."""
        for mark in self.marks if len(spans) == 1 else ():
            if (mark.start, mark.end) == spans[0] and mark.things:
                return mark
        return None

    def opens_sentence(self, start: int) -> bool:
        """Whether a capital here may be due to its place alone."""
        if (
            start > self.begin + 1
            and self.text[start - 2].isalnum()
            and self.text[start - 1] == " "
        ):
            return False
        return start <= self.begin or bool(_OPENING.search(self.text[max(start - 4, 0) : start]))

    def as_noun(self, start: int, end: int) -> str:
        """The wording, without a capital that only its place explains."""
        words = self.wording(start, end)
        if self.caseless or words[0].islower():
            return words.lower() if self.caseless else words
        if any(mark.start == start and mark.end < end and mark.things for mark in self.marks):
            return words
        first, *others = words.split(maxsplit=2)
        due = (
            first.istitle() and not (others and others[0].istitle()) and self.opens_sentence(start)
        )
        return words[0].lower() + words[1:] if due else words

    def note(self, usage: Usage, start: int, end: int, by_reference: bool = False) -> None:
        """Record a mention, once."""
        if (start, usage) not in self._mentions:
            self._mentions[start, usage] = end, by_reference
            usage.sentence = self.number if usage.sentence < 0 else usage.sentence
            if not by_reference:
                usage.count += 1
                usage.seen_inside = usage.seen_inside or not self.opens_sentence(start)

    def occurrences(self) -> list[Occurrence]:
        """The mentions of the things that are kept, in reading order."""
        offset = self.sentence.start
        found = [
            Occurrence(usage.number, self.number, offset + start, offset + end, by_reference)
            for (start, usage), (end, by_reference) in self._mentions.items()
            if usage.number >= 0
        ]
        return sorted(found, key=_EXTENT)

    def read_entities(self, named: dict[Span, Usage]) -> None:
        """The first pass. `named` gains each name, by its span in the document."""
        offset = self.sentence.start
        for entity in self.sentence.entities:
            start, end = max(entity.start - offset, self.begin), entity.end - offset
            end = min(end, len(self.text))
            role = standard_label(entity.label)
            if start >= end:
                continue
            if role in ("TIME", "VALUE"):
                self.marks.append(Mark(start, end, "time" if role == "TIME" else "value"))
            elif mark := self._entity(start, end, entity.label, role):
                self.add(mark)
                named[entity.start, entity.end] = mark.things[0]
        for acronym, expansion in (
            definitions(self.text) if "(" in self.text or "[" in self.text else ()
        ):
            self._define(acronym, expansion)

    def read_references(self, named: dict[Span, Usage]) -> None:
        """The second pass, when all the document's names are known."""
        offset = self.sentence.start
        for reference in self.sentence.references:
            start, end = reference.start - offset, reference.end - offset
            found = (named.get((to.start, to.end)) or self.unlabelled(to) for to in reference.to)
            if not (things := tuple(filter(None, found))):
                continue
            for usage in things:
                self.note(usage, start, end, by_reference=True)
            if start == end:
                self.dropped[start] = things
            else:
                self.marks = [mark for mark in self.marks if mark.end <= start or mark.start >= end]
                self.marks.append(Mark(start, end, "reference", things))
        self.marks.sort(key=_EXTENT)

    def add(self, mark: Mark) -> None:
        self.marks.append(mark)
        self.note(mark.things[0], mark.start, mark.end)

    def _entity(self, start: int, end: int, label: str, role: str) -> Mark | None:
        table = self.lang.things
        if not (self.text[start].isalnum() and self.text[end - 2 : end].isalnum()):
            inner = _EDGES.fullmatch(self.text, start, min(end, start + 300))
            start, end = inner.span(1) if inner else (start, end)
        tag = "-" in self.text[start:end] and re.match(table.names.party_tag, self.text[start:end])
        if tag and is_state(self.text[start + tag.end() : end], self.lang):
            start += tag.end()
            return Mark(start, end, "name", (self.things.place(self.text[start:end], self.lang),))
        title = ""
        while (gap := self.text.find(" ", start, end)) > 0:
            word = self.text[start:gap]
            if role == "PER" and (bare := _bare_title(word)) in table.names.titles:
                title = bare
            elif title and word in self.lang.syntax.genitive:
                return None  # "the President of Peru" is an office, and Peru is found later
            elif not (self._is_loose_article(word, start, role) or self._is_epithet(word, role)):
                break
            start = gap + 1
        wording = self.wording(start, end)
        wording = wording.replace('"', "") if wording.count('"') == 1 else wording
        if not _may_be_node(wording, role, self.lang):
            return None
        if role in _COMMON or (wording.islower() and not self.caseless):
            if role in ("PER", "ORG", "LOC"):
                return None
            usage = self.things.noun(self.as_noun(start, end), label, self.lang, shared=True)
        else:
            title = title or self._title_before(start) if role == "PER" else ""
            usage = self.things.name(wording, label, self.lang, title)
            before = self.text[max(start - 8, 0) : start].split()[-1:] if role != "PER" else []
            if before and before[0].istitle() and before[0].lower() in table.articles:
                usage.article = before[0]
            usage.placed = usage.placed or bool(before and before[0].lower() in table.inside)
        return Mark(start, end, "name", (usage,))

    def _is_loose_article(self, word: str, start: int, role: str) -> bool:
        if word in self.lang.contractions or word in self.lang.things.indefinite:
            return True
        if word.lower() not in self.lang.things.articles or is_acronym(word):
            return False
        return word.islower() or (role in ("ORG", "LOC", *_COMMON) and self.opens_sentence(start))

    def _is_epithet(self, word: str, role: str) -> bool:
        """A word in lower case opens no person's name, unless it is like "van"."""
        plain = word.isalpha() and word.islower() and word not in PARTICLES and len(word) > 3
        return role == "PER" and plain and not self.caseless

    def _title_before(self, start: int) -> str:
        before = self.text[max(0, start - 16) : start]
        word = _bare_title(before.removesuffix(" ").rpartition(" ")[2])
        return word if word in self.lang.things.names.titles else ""

    def _define(self, acronym: str, expansion: str) -> None:
        start = self.text.find(expansion)
        end, label = start + len(expansion), None
        inside = [mark for mark in self.marks if mark.start < end and mark.end > start]
        if (
            len(inside) == 1
            and inside[0].things
            and inside[0].start <= start < end <= inside[0].end
        ):
            usage = inside[0].things[0]
        else:
            words = self.wording(start, end)
            lone = " " not in words and self.opens_sentence(start)
            if lone or any(word.islower() and word not in PARTICLES for word in words.split()):
                usage = self.things.noun(self.as_noun(start, end), label, self.lang, shared=True)
            else:
                usage = self.things.name(words, label, self.lang)
            self.marks = [mark for mark in self.marks if mark not in inside]
            self.add(Mark(start, end, "name", (usage,)))
        self.things.define(acronym, usage)
        if acronym not in self.things.names:
            self.things.name(acronym, None, self.lang)

    def unlabelled(self, mention: Mention) -> Usage | None:
        """The thing of a mention that is no entity."""
        table, words = self.lang.things, respell(mention.text, self.lang.code).split()
        bound = len(words) > 1 and words[0].lower() in table.definite | table.indefinite
        words = words[bound:]
        if not 0 < len(words) <= 4 or not table.pronouns.isdisjoint(map(str.lower, words)):
            return None
        if len(mention.text) < 3 or not words[-1][0].isalpha():  # "Art. 5º"
            return None
        head = words[0 if table.head_first else -1]
        if not (words[0].islower() or words[-1].islower() or is_common_word(head, self.lang.code)):
            return self.things.name(" ".join(words), None, self.lang)
        if words[0].lower() in table.possessives | table.quantifiers | table.numbers:
            return None
        wording = " ".join(words)
        return self.things.noun(wording if bound else wording.lower(), None, self.lang, False)
