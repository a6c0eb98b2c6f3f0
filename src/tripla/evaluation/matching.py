"""Finds a system's sentences among the gold ones."""

import string

_IGNORED = str.maketrans("", "", string.punctuation)


def sentence_key(text: str) -> str:
    """CaRB's rule: a sentence is the same whatever its spaces and ASCII punctuation."""
    return "".join(text.split()).translate(_IGNORED)
