"""A linear layer over a link's features, for a user's relations or for the shipped network."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, count, repeat
from typing import NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from tripla.schemas.features import SLOTS, features_of
from tripla.schemas.pairs import Link
from tripla.schemas.states import WordVectors
from tripla.schemas.trees import product
from tripla.tagging.crf import Floats, Ints


class Matrix(msgspec.Struct, frozen=True):
    """An array as it is stored."""

    shape: tuple[int, ...]
    halves: bytes

    @classmethod
    def of(cls, array: NDArray[np.floating]) -> Matrix:
        return cls(array.shape, array.astype("<f2").tobytes())

    def array(self) -> Floats:
        return np.frombuffer(self.halves, "<f2").astype(np.float32).reshape(self.shape)


class Rows(NamedTuple):
    """Links, ready to be scored. Link `owners[i]` has the vector `words[i]` in `slots[i]`."""

    features: list[list[str]]
    owners: Ints
    words: Ints
    slots: Ints
    weights: Floats
    vectors: Floats

    @classmethod
    def of(cls, links: Sequence[Link], vectors: WordVectors) -> Rows:
        described = [features_of(link, vectors.language) for link in links]
        entries = [entry for _, own in described for entry in own]
        slots, words, weights = zip(*entries, strict=True) if entries else ((), (), ())
        place = dict(zip(dict.fromkeys(words), count()))
        return cls(
            [features for features, _ in described],
            np.arange(len(links)).repeat([len(own) for _, own in described]),
            np.array([place[word] for word in words], np.intp),
            np.array(slots, np.intp),
            np.array(weights, np.float32),
            vectors.of(list(place)),
        )


class Weights(msgspec.Struct, frozen=True):
    """Each matrix has a column for each of `relations`, or for each of the network's inputs."""

    relations: tuple[str, ...]
    features: tuple[str, ...]
    of_features: Matrix
    of_vectors: Matrix  # (width, SLOTS, relations)
    of_opinions: Matrix  # of the shipped network, which a user's own builds on


@dataclass(frozen=True)
class Classifier:
    weights: Weights

    @cached_property
    def _tables(self) -> tuple[dict[str, int], Floats, Floats, Floats]:
        stored = self.weights
        of_vectors = stored.of_vectors.array()
        return (
            dict(zip(stored.features, count(1))),
            np.pad(stored.of_features.array(), ((1, 0), (0, 0))),  # a row for unknown features
            of_vectors.reshape(len(of_vectors), -1),
            stored.of_opinions.array(),
        )

    def scores(self, rows: Rows, opinions: Floats | None = None) -> Floats:
        """(links, relations), as log odds. There must be a link."""
        numbers, of_features, of_vectors, of_opinions = self._tables
        sizes = np.fromiter(map(len, rows.features), np.intp)
        known = np.fromiter(
            map(numbers.get, chain.from_iterable(rows.features), repeat(0)), np.intp
        )
        scores: Floats = np.add.reduceat(of_features.take(known, 0), sizes.cumsum() - sizes)
        by_word = product(rows.vectors, of_vectors).reshape(-1, SLOTS, scores.shape[1])
        owners, firsts = np.unique(rows.owners, return_index=True)
        if len(owners):
            entries = by_word[rows.words, rows.slots] * rows.weights[:, None]
            scores[owners] += np.add.reduceat(entries, firsts)
        return scores if opinions is None else scores + product(opinions, of_opinions)


def chances(scores: Floats) -> Floats:
    result: Floats = 1 / (1 + np.exp(-scores.clip(-30, 30)))
    return result
