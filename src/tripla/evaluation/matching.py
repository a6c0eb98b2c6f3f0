"""Finds a system's sentences among the gold ones."""

import string
from bisect import bisect_left
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from tripla.document import Sentence

_IGNORED = str.maketrans("", "", string.punctuation)


def sentence_key(text: str) -> str:
    """CaRB's rule: a sentence is the same whatever its spaces and ASCII punctuation."""
    return "".join(text.split()).translate(_IGNORED)


def joined(pieces: Sequence[Sentence]) -> Sentence:
    return replace(
        pieces[0],
        end=pieces[-1].end,
        text=" ".join(piece.text for piece in pieces),
        entities=[entity for piece in pieces for entity in piece.entities],
        facts=[fact for piece in pieces for fact in piece.facts],
    )


def rejoin(sentences: Sequence[Sentence], gold_texts: Iterable[str]) -> list[Sentence]:
    """The sentences, with each run that spells one gold sentence made into one."""
    keys = sorted(set(map(sentence_key, gold_texts)))
    whole, first = [], 0
    while first < len(sentences):
        key, end = "", first + 1
        for last in range(first, len(sentences)):
            key += sentence_key(sentences[last].text)
            at = bisect_left(keys, key)
            if at == len(keys) or not key or not keys[at].startswith(key):
                break
            if keys[at] == key:
                end = last + 1
        whole.append(joined(sentences[first:end]))
        first = end
    return whole
