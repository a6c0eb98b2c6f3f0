"""Lemmas, from one table of edit rules per language. `recipes/lemmas.py` builds the tables."""

import gzip
import re
from functools import cached_property, lru_cache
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


class Lemmatizer:
    """Gives a word's dictionary form. The table is read on first use; None has no rules."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path
        self.lemma = lru_cache(maxsize=1 << 14)(self._lemma)

    @cached_property
    def _table(self) -> dict[str, Rules]:
        packed = gzip.decompress(self.path.read_bytes()) if self.path else b"{}"
        return msgspec.json.decode(packed, type=dict[str, Rules])

    def _lemma(self, word: str, upos: str) -> str:
        key = word if upos in CASED else word.lower().replace("’", "'")
        rules = self._table.get(upos, {})
        if (known := rules.get(WHOLE_WORD + key)) is not None:
            return known
        if _LABEL.search(word):
            return word
        if upos == "AUX":
            return self.lemma(word, "VERB")
        for cut in range(max(0, len(key) - LONGEST_ENDING), len(key)):
            if (ending := rules.get(key[cut:])) is not None:
                return key[:cut] + ending or key
        return key
