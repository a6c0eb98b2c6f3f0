"""Keeps the sentences of test splits out of training."""

import re
from collections.abc import Iterable

_BLOCK = 20


def letters_and_digits(text: str) -> str:
    return re.sub(r"[\W_]+", "", text).lower()


class HeldOut:
    """Knows a test sentence again, also where it was cut, tokenised or spelled a little apart."""

    def __init__(self, texts: Iterable[str]) -> None:
        self.keys = {letters_and_digits(text) for text in texts}
        self.blocks = {
            key[i : i + _BLOCK] for key in self.keys for i in range(len(key) - _BLOCK + 1)
        }

    def __contains__(self, sentence: str) -> bool:
        key = letters_and_digits(sentence)
        blocks = [key[i : i + _BLOCK] for i in range(0, len(key) - _BLOCK + 1, _BLOCK)]
        return key in self.keys or 2 * sum(block in self.blocks for block in blocks) > len(blocks)
