"""Lemmas, from one table of edit rules per language. `recipes/lemmas.py` builds the tables."""

import gzip
import re
from functools import cache, lru_cache
from pathlib import Path

import msgspec

# Per part of speech, an ending and its lemma's ending. A key with WHOLE_WORD first is a word.
Rules = dict[str, str]
WHOLE_WORD = " "
LONGEST_ENDING = 12
# Names and signs keep their letter case.
CASED = frozenset({"PROPN", "X", "SYM", "PUNCT"})
# Codes, addresses and Roman numerals are not inflected.
_LABEL = re.compile(r"[\d./@]|\A[IVX]{2,}\Z")


def table_path(lang: str) -> Path:
    return Path(__file__).with_name(f"lemmas-{lang}.json.gz")


@cache
def _table(lang: str) -> dict[str, Rules]:
    return msgspec.json.decode(
        gzip.decompress(table_path(lang).read_bytes()), type=dict[str, Rules]
    )


@lru_cache(maxsize=50_000)
def lemma(word: str, upos: str, lang: str) -> str:
    """The dictionary form of a word, as in Bosque for "pt" and EWT for "en"."""
    table = _table(lang)
    key = word if upos in CASED else word.lower().replace("’", "'")
    rules = table.get(upos, {})
    if (known := rules.get(WHOLE_WORD + key)) is not None:
        return known
    if _LABEL.search(word):
        return word
    if upos == "AUX":
        return lemma(word, "VERB", lang)
    for cut in range(max(0, len(key) - LONGEST_ENDING), len(key)):
        if (ending := rules.get(key[cut:])) is not None:
            return key[:cut] + ending or key
    return key
