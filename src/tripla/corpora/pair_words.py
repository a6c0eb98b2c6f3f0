"""IberLEF task 2's normal form of a relation's words, and of a sentence."""

import re
import unicodedata

from tripla.corpora.pairs import Pair

_CONTRACTION = re.compile(r"\b(d|n|pel)([ao]s?)\b")
_PREPOSITIONS = {"d": "de", "n": "em", "pel": "por"}


def relation_words(relation: str) -> list[str]:
    """The task's normal form: no capitals, contractions, accents, or punctuation but `(`."""
    text = unicodedata.normalize("NFC", relation.lower())
    text = _CONTRACTION.sub(lambda match: f"{_PREPOSITIONS[match[1]]} {match[2]}", text)
    text = re.sub(r"[^\w\s(]|_", "", unicodedata.normalize("NFD", text))
    return text.replace("(", "( ").split()


def sentence_of(pair: Pair) -> str:
    return "".join(relation_words(pair.sentence.replace("_", " ")))
