"""A question as the index sees it: its terms, how rare they are, and the names in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice, pairwise

import numpy as np
from numpy.typing import NDArray

from tripla.errors import InputError
from tripla.store.index import Ids, Index
from tripla.store.profiles import SURNAME, Prominence
from tripla.store.spotting import LONGEST_NAME
from tripla.store.words import WORD, Analyzer, folded, vocabulary

Floats = NDArray[np.float64]

MOST_WORDS = 2000
_SHORTEST_MENDED = 6  # letters; a shorter word is one slip away from too many others
_MOST_MENDED = 4


@dataclass(slots=True)
class Named:
    """Words of the question that are a name in the store."""

    columns: list[int]  # its terms
    sure: bool  # it has a capital, and is no part of a longer name
    passages: Ids
    roles: Ids


class Question:
    """Each distinct word is a column, which stands for its stems in the store's languages."""

    def __init__(self, text: str, index: Index, langs: Sequence[str], n_passages: int) -> None:
        written = WORD.findall(text)
        if len(written) > MOST_WORDS:
            raise InputError(f"a question may have {MOST_WORDS:,} words, not {len(written):,}")
        words = [folded(word) for word in written]
        vocabularies = [vocabulary(lang) for lang in langs]
        own = min(vocabularies, key=lambda one: len(one.terms(words)))  # by its stop words
        _mend(words, vocabularies, index)
        self.columns: dict[str, int] = {}
        choices: list[set[str]] = []
        placed: list[int | None] = []
        for word in words:
            kept = word not in own.words.stop_words
            if kept and own.stem(word) not in self.columns:
                choices.append({one.stem(word) for one in vocabularies} - self.columns.keys())
                self.columns |= dict.fromkeys(choices[-1], len(choices) - 1)
            placed.append(self.columns[own.stem(word)] if kept else None)
        self._n_passages, self._words = n_passages, set(words)
        self.postings = index.with_terms(choices)
        self.pairs = set(pairwise(column for column in placed if column is not None))
        self.names = _names(written, words, placed, index)
        for named in self.names.values():
            if not named.columns:  # "The Who" has only stop words, and counts as one word
                named.columns.append(len(self.postings))
                self.postings.append(named.passages)
        self.weights = self.rarity(np.array([len(ids) for ids in self.postings]))
        self.weight_list: list[float] = self.weights.tolist()

    def has(self, key: str) -> bool:
        return key in self.names or (key[0] == SURNAME and key[1:] in self._words)

    def rarity(self, counts: Ids) -> Floats:
        """Inverse document frequency, from near 0 to near 1 in a store of any size."""
        total = self._n_passages + 10
        rarity: Floats = np.log((total + 1) / (counts + 0.5)) / np.log(total)
        return rarity


def _mend(words: list[str], vocabularies: Sequence[Analyzer], index: Index) -> None:
    """Respell, in place, the first words that no passage has."""
    unknown = (
        word
        for word in dict.fromkeys(words)
        if len(word) >= _SHORTEST_MENDED
        and word.isalpha()
        and not any(word in one.words.stop_words for one in vocabularies)
        and not index.has_any({one.stem(word) for one in vocabularies})
    )
    spellings = {word: index.mended(word) for word in islice(unknown, _MOST_MENDED)}
    words[:] = [spellings.get(word, word) for word in words]


def _names(
    written: list[str], words: list[str], placed: list[int | None], index: Index
) -> dict[str, Named]:
    """No model reads the question: its names are those runs of words that the index knows."""
    runs = {
        (first, end): " ".join(words[first:end])
        for first in range(len(words))
        for end in range(first + 1, min(len(words), first + LONGEST_NAME) + 1)
    }
    known = index.with_names(set(runs.values()))
    found = [run for run, key in runs.items() if key in known]
    cased = any(word[0].isupper() for word in written[1:])
    proper = {run for run in found if not cased or not written[run[0]][0].islower()}
    inner = {
        (start, stop)
        for first, end in proper
        if known[runs[first, end]][1].min() < Prominence.MENTION
        for start in range(first, end)
        for stop in range(start + 1, end + 1)
        if stop - start < end - first
    }
    names: dict[str, Named] = {}
    for first, end in found:
        key, sure = runs[first, end], (first, end) in proper and (first, end) not in inner
        columns = [column for column in placed[first:end] if column is not None]
        marked = written[first].isupper() or (end > first + 1 and written[end - 1][0].isupper())
        if (columns or marked) and (sure or key not in names):
            names[key] = Named(columns, sure, *known[key])
    return names
