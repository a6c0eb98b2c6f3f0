"""All that references need to know of a word, packed into one integer."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import lru_cache
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from tripla.lang import Language
from tripla.lang.tables.references import Pronoun

Longs = NDArray[np.int64]

# Entity labels, and the part of LOC that "the country" fits. A bit each, in this order.
CLASSES = ("PER", "ORG", "LOC", "COUNTRY", "WORK", "PRODUCT", "EVENT", "DISEASE", "CHEMICAL")
PER, ORG, LOC, COUNTRY, EVENT = (1 << CLASSES.index(own) for own in (*CLASSES[:4], "EVENT"))
CLASS_BITS = (1 << len(CLASSES)) - 1
_FLAGS = [1 << bit for bit in range(len(CLASSES), len(CLASSES) + 20)]
DEFINITE, DEMONSTRATIVE, INDEFINITE, NEGATIVE, CONTRASTING, GENITIVE = _FLAGS[:6]
MARK, COPULA, AND, SPEAKER, COMMA, QUOTE = _FLAGS[6:12]
OPENING, CLOSING, PROCLITIC, ENCLITIC, MAN, WOMAN = _FLAGS[12:18]
QUANTITY, WEATHER = _FLAGS[18:]
_PRONOUN_SHIFT, _KEY_SHIFT = 29, 34
KEY_BITS = 29
_ACCENTS = re.compile("[\u0300-\u036f]")


def key_of(text: str) -> int:
    """Stands for a word or a name, whatever its letter case and its accents."""
    key = text.lower()
    if not key.isascii():
        key = _ACCENTS.sub("", unicodedata.normalize("NFD", key))
    return crc32(key.encode("utf-8", "replace")) >> (32 - KEY_BITS)


def classes_of(codes: Longs) -> Longs:
    """The classes of name that each word describes."""
    return codes & CLASS_BITS


def keys_of(codes: Longs) -> Longs:
    return codes >> _KEY_SHIFT


def pronouns_of(codes: Longs) -> Longs:
    """Each word's row in `Lexicon.pronouns`, or 0."""
    return (codes >> _PRONOUN_SHIFT) & ((1 << (_KEY_SHIFT - _PRONOUN_SHIFT)) - 1)


class Lexicon:
    """A language's tables, and the given names that were learnt: True for a woman's."""

    def __init__(self, language: Language, given_names: Mapping[str, bool]) -> None:
        self.language, self.table = language, language.references
        table = self.table
        forms = [Pronoun(), *dict.fromkeys([*table.pronouns.values(), *table.enclitics.values()])]
        self.pronouns = np.array(forms, dtype=np.float32)
        self._enclitics = {
            word: forms.index(form, 1) << _PRONOUN_SHIFT | ENCLITIC
            for word, form in table.enclitics.items()
        }
        self._enclitics |= dict.fromkeys(table.speakers, SPEAKER)
        self._known = {word: WOMAN if woman else MAN for word, woman in given_names.items()}
        self._known |= dict.fromkeys(table.men | table.women, 0)
        flagged = {
            **{1 << CLASSES.index(label): nouns for label, nouns in table.descriptions.items()},
            DEFINITE: table.definite,
            DEMONSTRATIVE: table.demonstrative,
            INDEFINITE: table.indefinite,
            NEGATIVE: table.negative,
            CONTRASTING: table.contrasting,
            GENITIVE: language.syntax.genitive,
            MARK: table.possessive_marks,
            COPULA: table.copulas,
            AND: language.syntax.conjunction,
            SPEAKER: table.speakers,
            COMMA: ",",
            QUOTE: (*'"“”«»', "``", "''"),
            OPENING: "([",
            CLOSING: ")]",
            PROCLITIC: table.proclitics,
            QUANTITY: table.quantities,
            WEATHER: table.weather,
            MAN: table.men,
            WOMAN: table.women,
        }
        for flag, words in flagged.items():
            for word in words:
                self._known[word] = self._known.get(word, 0) | flag
        for word, form in table.pronouns.items():
            self._known[word] = self._known.get(word, 0) | forms.index(form, 1) << _PRONOUN_SHIFT
        self.vague = [key_of(noun) for noun in table.vague]
        self._code = lru_cache(maxsize=100_000)(self._pack)

    def codes(self, words: Sequence[str]) -> Longs:
        return np.fromiter(map(self._code, words), np.int64, len(words))

    def _pack(self, word: str) -> int:
        lower = word.lower()
        code = self._known.get(lower.rstrip("."), 0)
        if len(word) == 2 and word.isupper():  # "IT" and "US" are no pronouns
            code = 0
        if not code and "-" in lower[1:]:
            code = self._enclitics.get(lower.rpartition("-")[2], 0)
        return code | key_of(lower) << _KEY_SHIFT
