"""The things that one document speaks of, and which of them each phrase means."""

import re

import msgspec

from tripla.document import Sentence
from tripla.graph.acronyms import definitions
from tripla.graph.vocabulary import GENERATIONS
from tripla.graph.wordings import (
    Kind,
    Wording,
    folded,
    is_title,
    read_wording,
    sex_of,
    vocabulary_of,
)

THING = "THING"
_TRAILING_BRACKETS = re.compile(r"(.+?) ?\( ?([^()]+?) ?\)?")
# A name that so many people of one document bear is ambiguous without a closer look.
_MOST_BEARERS = 50
_LONGEST_DESCRIPTION = 5  # words before a name: "the former Brazilian president"


class Referent(msgspec.Struct, gc=False, eq=False):
    key: str
    kind: Kind
    name: str
    label: str = THING
    sex: str | None = None
    wordings: dict[str, None] = {}  # an ordered set
    generic_lead: int = 0  # mentions without an article, less those with one
    same: "Referent | None" = None  # what a later sentence showed this to be

    def final(self) -> "Referent":
        return self.same.final() if self.same else self


class Referents:
    """Give it a document's sentences in order: `read` each, then `find` its phrases."""

    def __init__(self) -> None:
        self.names: dict[str, Referent] = {}
        self.nouns: dict[str, Referent] = {}
        self.short_forms: dict[str, Referent] = {}  # acronyms, and shortened full names
        self._bearers: dict[str, list[Referent]] = {}  # by each word of a full name
        self._lone: dict[tuple[str, str | None], Referent] = {}  # "Smith", by name and sex

    def read(self, sentence: Sentence) -> None:
        self._sentence, self._shouted = sentence, sentence.text.isupper()
        self._entities = {entity.end: entity for entity in sentence.entities}
        if "(" in sentence.text:
            for acronym, expansion in definitions(sentence.text, sentence.lang):
                self._define(acronym, expansion)

    def find(
        self, text: str, end: int, *, bound: bool = False, predicate: bool = False
    ) -> Referent:
        """What the phrase that ends at `end` means. A `predicate` follows a bare copula."""
        lang = self._sentence.lang
        label, core = self._entity_in(text, end)
        if "(" in core:
            core = self._without_definition(core)
        wording = read_wording(core, lang, label, self._shouted, bound)
        if wording.kind is Kind.PASSING:
            return Referent(f"{wording.key} {end}", Kind.PASSING, wording.name)
        if predicate and wording.indefinite:
            # "is a company" names a class, which is not "the company" of the next sentence.
            return Referent(wording.key, Kind.GENERIC, wording.name, wordings={text: None})
        if wording.key in self.short_forms and not wording.name.islower():
            referent = self.short_forms[wording.key]
        elif label == "PER" and wording.kind is Kind.NAME:
            referent = self._person(wording, text)
        else:
            referent = self._thing(wording, label)
        if label and referent.label == THING:
            referent.label = label
        referent.wordings[text] = None
        return referent

    def close(self) -> None:
        """Settle what only the whole document can tell."""
        for (word, sex), referent in self._lone.items():
            # A headline may give the surname before the text gives the full name.
            if len(bearers := self._bearers_of([word], sex)) == 1:
                referent.same = bearers[0]
            elif bearers:
                referent.kind = Kind.PARTICULAR
        for key, referent in self.nouns.items():
            if referent.generic_lead >= 0:
                referent.kind = Kind.GENERIC
            elif " " in key and key in self.names:
                referent.same = self.names[key]

    def _entity_in(self, text: str, end: int) -> tuple[str | None, str]:
        """The label and words of the entity that the phrase is: "the actor Tom Hanks"."""
        entity = self._entities.get(end)
        if entity is None:
            return None, text
        name = " ".join(entity.text.split())
        if name.endswith(text):  # a Portuguese date may include its preposition
            whole = name == text or entity.label in ("TIME", "VALUE")
            return entity.label if whole else None, text
        if not text.endswith(" " + name):
            return None, text
        table, before = vocabulary_of(self._sentence.lang), folded(text[: -len(name)])
        if len(before) == 1 and before[0] in table.definite:
            return entity.label, text
        describes = (
            entity.label in ("PER", "ORG")
            and not text[: -len(name)].endswith(", ")
            and len(before) <= _LONGEST_DESCRIPTION
            and all(word[:1].isalnum() for word in before)
            and before[0] not in table.quantifiers
            and before[0] not in table.indefinite
            and table.links.isdisjoint(before)
            and table.definite.isdisjoint(before[1:])
        )
        return (entity.label, name) if describes else (None, text)

    def _define(self, acronym: str, expansion: str) -> None:
        wording = read_wording(expansion, self._sentence.lang, "ORG", False, False)
        key = " ".join(folded(acronym))
        referent = self.names.setdefault(
            wording.key, Referent(wording.key, Kind.NAME, wording.name)
        )
        referent.wordings[acronym] = None
        self.short_forms[key] = referent
        for earlier in (self.names.get(key), self.nouns.pop(wording.key, None)):
            if earlier and earlier is not referent.final() and not earlier.same:
                earlier.same = referent

    def _without_definition(self, text: str) -> str:
        if parts := _TRAILING_BRACKETS.fullmatch(text):
            for part in parts[2], parts[1].rpartition(" ")[2]:
                if " ".join(folded(part)) in self.short_forms:
                    return part
        return text

    def _thing(self, wording: Wording, label: str | None) -> Referent:
        key = wording.key
        if wording.kind is not Kind.PARTICULAR or (" " in key and not wording.indefinite):
            if known := self.names.get(key):
                return known
            # The tagger may miss a surname that it has seen in a full name.
            if not label and wording.name.istitle() and key in self._bearers:
                return self._person(wording, wording.name)
        if wording.kind is Kind.NAME:
            referent = self.names[key] = Referent(key, Kind.NAME, wording.name)
            return referent
        if key not in self.nouns:
            self.nouns[key] = Referent(key, Kind.PARTICULAR, wording.name)
        self.nouns[key].generic_lead += 1 if wording.kind is Kind.GENERIC else -1
        return self.nouns[key]

    def _person(self, wording: Wording, text: str) -> Referent:
        lang, words = self._sentence.lang, wording.key.split()
        table, said = vocabulary_of(lang), folded(text)
        while len(words) > 1 and is_title(words[0], table):
            del words[0]
        key = " ".join(words)
        if known := self.names.get(key) if len(words) > 1 else None:
            return known
        # Of the words around the name only a title tells the sex: "Mrs. Smith".
        titles = [word for word in said[: -len(words)] if word in table.men or word in table.women]
        titled_sex = sex_of(titles, lang) if titles else None
        sex = titled_sex or sex_of(words, lang)
        if len(bearers := self._bearers_of(words, titled_sex)) == 1:
            if len(words) > 1:
                self.short_forms[key] = bearers[0]
            return bearers[0]
        if len(words) == 1:
            # "Dr. Matos" is a surname, whoever bears it elsewhere; "Aristotle" is a whole name.
            titled = any(word not in table.definite for word in said[:-1])
            lone = Referent(key, Kind.NAME, wording.name, "PER", sex)
            if titled:
                lone.kind, lone.key = Kind.PARTICULAR, f"{key} {titled_sex}"
                lone.name = text if titled_sex else lone.name
            return self._lone_person(lone, key, titled_sex)
        name = " ".join(wording.name.split()[-len(words) :])
        person = self.names[key] = Referent(key, Kind.NAME, name, "PER", sex)
        for word in {*words} - table.links - GENERATIONS:
            self._bearers.setdefault(word, []).append(person)
        return person

    def _lone_person(self, new: Referent, word: str, sex: str | None) -> Referent:
        """Mr. Smith and Mrs. Smith are two; "Smith" is whichever of them is alone."""
        known = {s: self._lone[word, s] for s in (None, "m", "f") if (word, s) in self._lone}
        if sex is None and len(known) == 1:
            return next(iter(known.values()))
        return self._lone.setdefault((word, sex), new)

    def _bearers_of(self, words: list[str], sex: str | None) -> list[Referent]:
        """The people whose full name has these words, in this order."""
        bearers = min((self._bearers.get(word, []) for word in (words[0], words[-1])), key=len)
        if len(bearers) > _MOST_BEARERS:
            return bearers
        return [
            person
            for person in bearers
            if _shortens(words, person.key.split()) and (sex is None or person.sex in (sex, None))
        ]


def _shortens(words: list[str], full: list[str]) -> bool:
    if len(words) > 1 and full[-1] in GENERATIONS:  # without "Jr." it may be the father
        return False
    rest = iter(full)
    return all(word in rest for word in words)
