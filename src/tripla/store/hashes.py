"""What stands for a text in the indexes, from which nothing can be wiped for sure."""

from functools import lru_cache
from hashlib import blake2b

_WORD_BITS = 48
_LENGTHS = 64
_INITIALS = 128


def hashed(text: str | bytes) -> int:
    """64 bits, signed as SQLite's integers are."""
    data = text.encode() if isinstance(text, str) else text
    return int.from_bytes(blake2b(data, digest_size=8).digest(), signed=True)


@lru_cache(1 << 14)
def token(term: str) -> str:
    """A term as FTS5 sees it."""
    return blake2b(term.encode(), digest_size=5).hexdigest()


def word_hash(word: str) -> int:
    """Words of one initial and length lie together, so that a misspelt one finds its like."""
    return _shelf(word, len(word)) | hashed(word) & ((1 << _WORD_BITS) - 1)


def word_range(word: str, shorter: int, longer: int) -> tuple[int, int]:
    """The first and last hash of the words that start like this, within these lengths of it."""
    last = _shelf(word, len(word) + longer) + (1 << _WORD_BITS) - 1
    return _shelf(word, max(0, len(word) - shorter)), last


def _shelf(word: str, length: int) -> int:
    return (ord(word[0]) % _INITIALS * _LENGTHS + min(length, _LENGTHS - 1)) << _WORD_BITS
