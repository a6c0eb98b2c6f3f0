"""What a phrase's own words say: the key it merges by, and how far that key holds."""

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache

import msgspec

from tripla.graph.vocabulary import (
    ENGLISH,
    FEMALE_NAMES,
    LEGAL_FORMS,
    MALE_NAMES,
    VOCABULARIES,
    Vocabulary,
)

_DOT = re.compile(r"(?<=[^\W\d])\.(?!\w\w)|,(?= |$)|[\"“”«»\u00ad]")
_YEAR = re.compile(r"\b(?:1\d|20)\d\d\b")


class Kind(Enum):
    NAME = auto()  # "Embraer", "the capital of Portugal", "May 2019": the same everywhere
    GENERIC = auto()  # "insulin", "olives": the same everywhere
    PARTICULAR = auto()  # "the company", "a mill", "Monday": the same within a document
    PASSING = auto()  # "we", "its oven", "no passenger": holds for this mention only


class Wording(msgspec.Struct, frozen=True, gc=False):
    key: str
    name: str  # the phrase without its article
    kind: Kind
    indefinite: bool = False


def vocabulary_of(lang: str) -> Vocabulary:
    return VOCABULARIES.get(lang, ENGLISH)


def folded(text: str) -> list[str]:
    """The words, without case, quotes, commas or the dots of abbreviations."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).replace("’", "'")
    plain = text if text.replace(" ", "").isalnum() else _DOT.sub("", text)
    return plain.casefold().split() or [text]


@lru_cache(maxsize=1 << 15)
def read_wording(text: str, lang: str, label: str | None, shouted: bool, bound: bool) -> Wording:
    """`shouted`: the sentence is in capitals. `bound`: its article is in the relation (`ao`)."""
    table, words, name = vocabulary_of(lang), folded(text), " ".join(text.split())
    article = words[0]
    indefinite = article in table.indefinite
    if len(words) > 1 and (indefinite or article in table.definite) and label != "VALUE":
        words, name, bound = words[1:], name.partition(" ")[2] or name, True
    if len(words) > 1 and words[-1] in LEGAL_FORMS and not name.islower():
        words = words[:-1]
    capitals = not shouted and any(map(str.isupper, name if bound else name[1:]))
    if _is_passing(words, table, label, acronym=capitals and name.isupper()):
        return Wording(" ".join(words), " ".join(text.split()), Kind.PASSING)
    if label in ("TIME", "VALUE"):
        kind = Kind.NAME if label == "TIME" and _YEAR.search(text) else Kind.PARTICULAR
    elif len(words) == 1 and words[0] in table.roles:
        kind = Kind.PARTICULAR
    elif label:
        kind = Kind.NAME
    elif indefinite or words[0] in table.numbers or words[0][:1].isdigit():
        kind = Kind.NAME if _YEAR.fullmatch(text) else Kind.PARTICULAR
    elif capitals:
        kind = Kind.NAME
    else:
        kind = Kind.PARTICULAR if bound else Kind.GENERIC
    return Wording(" ".join(words), name, kind, indefinite)


def _is_passing(words: list[str], table: Vocabulary, label: str | None, acronym: bool) -> bool:
    if len(words) == 1 and words[0] in table.pronouns:
        return not acronym  # "US", "WHO"
    if label in ("PER", "ORG", "LOC"):
        return False
    return words[0] in table.quantifiers or not table.relative.isdisjoint(words)


def sex_of(words: list[str], lang: str) -> str | None:
    """ "m" or "f", if a title or the given name of a person tells."""
    table = vocabulary_of(lang)
    for word in words[:-1] or words:
        if word in table.men or word in MALE_NAMES:
            return "m"
        if word in table.women or word in FEMALE_NAMES:
            return "f"
    # A surname alone tells nothing: Silva, Obama.
    name = [word for word in words if word not in table.people]
    return {"a": "f", "o": "m"}.get(name[0][-1:]) if len(name) > 1 else None


def is_title(word: str, table: Vocabulary) -> bool:
    return word in table.people or word in table.men or word in table.women


def title_before(text: str, start: int, lang: str) -> str:
    """The title, with its space, of the name that starts here: "Mrs. ". Empty if it has none."""
    before = text[max(0, start - 16) : start]
    word = before.removesuffix(" ").rpartition(" ")[2]
    titled = before.endswith(" ") and is_title(word.rstrip(".").lower(), vocabulary_of(lang))
    return word + " " if titled else ""
