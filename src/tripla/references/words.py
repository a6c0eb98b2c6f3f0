"""All that references need to know of a word, packed into one integer."""

from collections.abc import Mapping, Sequence
from itertools import filterfalse
from zlib import crc32

import numpy as np

from tripla.lang import Language
from tripla.lang.tables.references import Pronoun
from tripla.references.arrays import Longs
from tripla.text.accents import unaccented

# Entity labels, and the part of LOC that "the country" fits. A bit each, in this order.
CLASSES = ("PER", "ORG", "LOC", "COUNTRY", "WORK", "PRODUCT", "EVENT", "DISEASE", "CHEMICAL")
PER, ORG, LOC, COUNTRY, EVENT = (1 << CLASSES.index(own) for own in (*CLASSES[:4], "EVENT"))
CLASS_BITS = (1 << len(CLASSES)) - 1
_FLAGS = [1 << bit for bit in range(len(CLASSES), len(CLASSES) + 21)]
DEFINITE, DEMONSTRATIVE, INDEFINITE, NEGATIVE, CONTRASTING, GENITIVE = _FLAGS[:6]
MARK, COPULA, AND, SPEAKER, COMMA, QUOTE = _FLAGS[6:12]
OPENING, CLOSING, PROCLITIC, ENCLITIC, MAN, WOMAN = _FLAGS[12:18]
QUANTITY, WEATHER, VAGUE = _FLAGS[18:]
_PRONOUN_SHIFT, _KEY_SHIFT = 30, 35
KEY_BITS = 28
_REMEMBERED = 25_000  # words
ANY_PRONOUN = (1 << _KEY_SHIFT) - (1 << _PRONOUN_SHIFT)


def key_of(text: str) -> int:
    """Stands for a word or a name, whatever its letter case and its accents."""
    return crc32(unaccented(text.lower()).encode("utf-8", "replace")) >> (32 - KEY_BITS)


def classes_of(codes: Longs) -> Longs:
    """The classes of name that each word describes."""
    return codes & CLASS_BITS


def keys_of(codes: Longs) -> Longs:
    return codes >> _KEY_SHIFT


def pronouns_of(codes: Longs) -> Longs:
    """Each word's row in `Lexicon.pronouns`, or 0."""
    return (codes & ANY_PRONOUN) >> _PRONOUN_SHIFT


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
            VAGUE: table.vague,
            MAN: table.men,
            WOMAN: table.women,
        }
        for flag, words in flagged.items():
            for word in words:
                self._known[word] = self._known.get(word, 0) | flag
        for word, form in table.pronouns.items():
            self._known[word] = self._known.get(word, 0) | forms.index(form, 1) << _PRONOUN_SHIFT
        self._codes: dict[str, int] = {}

    def codes(self, words: Sequence[str]) -> Longs:
        known = self._codes  # a thread that starts a new one leaves this whole
        known.update({word: self._pack(word) for word in filterfalse(known.__contains__, words)})
        if len(known) > _REMEMBERED:
            self._codes = {}
        return np.fromiter(map(known.__getitem__, words), np.int64, len(words))

    def _pack(self, word: str) -> int:
        lower = word.lower()
        code = self._known.get(lower.rstrip("."), 0)
        if len(word) == 2 and word.isupper():  # "IT" and "US" are no pronouns
            code = 0
        if not code and "-" in lower[1:]:
            code = self._enclitics.get(lower.rpartition("-")[2], 0)
        return code | key_of(lower) << _KEY_SHIFT
