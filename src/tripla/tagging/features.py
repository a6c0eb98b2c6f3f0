"""The rows of the compact embedder's table that make up a word: itself, its shape, its affixes."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache
from struct import Struct
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

UNKNOWN = 0
SHAPE_ROWS, AFFIX_ROWS = 512, 12_000
FIRST_WORD = 1 + SHAPE_ROWS + AFFIX_ROWS
FEATURES = 6

_ROWS = Struct(f"={FEATURES}i")
_SAME = {
    **dict.fromkeys(("``", "''", "“", "”", "«", "»", "„"), '"'),
    **dict.fromkeys(("`", "‘"), "'"),
    **dict.fromkeys(("—", "–", "---"), "--"),
    "…": "...",
    "-lrb-": "(",
    "-rrb-": ")",
}
_PLAIN = str.maketrans("123456789’", "000000000'", "\u00ad")
_REPEATS = re.compile(r"(.)\1{2,}", re.DOTALL)


def word_key(word: str) -> str:
    """The form under which a word stands in the vocabulary."""
    key = word.lower()
    if key.isalpha() and key.isascii():
        return key
    return _SAME.get(key) or unicodedata.normalize("NFKC", key.translate(_PLAIN))


def _shape(word: str) -> str:
    if word.isalpha() and (word.islower() or word.istitle()):
        return "a" if word.islower() else "Aa" if len(word) > 1 else "A"
    classes = (
        "A" if c.isupper() else "a" if c.isalpha() else "0" if c.isdigit() else c
        for c in _SAME.get(word) or unicodedata.normalize("NFC", word[:24])
    )
    shape = _REPEATS.sub(r"\1\1", "".join(classes))
    return "Aa" if shape == "Aaa" else "a" if shape == "aa" else shape[:8]


def _hashed(text: str, rows: int) -> int:
    return crc32(text.encode("utf-8", "replace")) % rows


class Vocabulary:
    """Gives each word its rows in the table."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = words
        self._row_of = dict(zip(words, range(FIRST_WORD, FIRST_WORD + len(words)), strict=True))
        self._packed = lru_cache(maxsize=1 << 14)(self._pack)

    def __len__(self) -> int:
        """The number of rows in the table."""
        return FIRST_WORD + len(self.words)

    def rows(self, words: Iterable[str]) -> NDArray[np.int32]:
        """(words, FEATURES), with the word's own row first."""
        packed = b"".join(map(self._packed, words))
        return np.frombuffer(packed, dtype=np.int32).reshape(-1, FEATURES)

    def _pack(self, word: str) -> bytes:
        key, affixes = word_key(word), 1 + SHAPE_ROWS
        # "mudou-se" is known by its verb; its affixes tell the rest.
        row = self._row_of.get(key) or self._row_of.get(key.partition("-")[0], UNKNOWN)
        return _ROWS.pack(
            row,
            1 + _hashed(_shape(word), SHAPE_ROWS),
            affixes + _hashed("<" + key[:3], AFFIX_ROWS),
            affixes + _hashed("2" + key[-2:], AFFIX_ROWS),
            affixes + _hashed("3" + key[-3:], AFFIX_ROWS),
            affixes + _hashed("4" + key[-4:], AFFIX_ROWS),
        )
