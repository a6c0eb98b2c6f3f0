"""Finds the passages for a question: by its words and names, and then by hops along names."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tripla.store.index import Ids, Index
from tripla.store.profiles import Prominence
from tripla.store.question import Question
from tripla.store.ranking import Ranking, SearchWeights, shipped_weights
from tripla.store.signals import Candidate

MOST_PASSAGES = 1000
_ROLE_SHARES = np.array([1.15, 0.65, 0.15])  # of a name's weight, by `Prominence`
_SEEDS = 30
_HOPS = 2
_SOURCES_PER_HOP = 4
_TARGETS_PER_SOURCE = 8
_WORDS_PER_HOP = 32


class Search:
    """Gathers candidates by rough scores, which only decide who is read. `Ranking` orders them."""

    def __init__(
        self, index: Index, question: Question, weights: SearchWeights | None = None
    ) -> None:
        self._index, self._question = index, question
        self._weights = weights or shipped_weights()
        self._counts: dict[str, int] = {}  # of the passages that have a name
        self._bearers: dict[str, tuple[Ids, Ids]] = {}  # of the names that a hop has left by
        self._scores = np.zeros(index.last_passage() + 1, np.float32)
        for passages, weight in zip(question.postings, question.weight_list, strict=True):
            self._scores[passages] += weight
        self._rarest: list[int] = np.argsort(-question.weights)[:_WORDS_PER_HOP].tolist()
        self._has = np.zeros((len(self._rarest), len(self._scores)), bool)
        for row, column in zip(self._has, self._rarest, strict=True):
            row[question.postings[column]] = True
        for named in question.names.values():
            weight = (question.weights[named.columns].sum() + 0.1) * (1 if named.sure else 0.3)
            self._scores[named.passages] += weight * _ROLE_SHARES[named.roles]
        self._leaders = _best(self._scores, MOST_PASSAGES)

    def best(self, k: int) -> list[tuple[int, float, list[str]]]:
        """Each passage, its score, and the names that led to it."""
        ranking = self.ranking()
        found = ranking.best(k) if ranking else []
        if len(found) < k:  # far down the list, words alone decide
            ranked = {passage for passage, _, _ in found}
            found += [(p, 0.0, []) for p in self._leaders[:k].tolist() if p not in ranked]
        return found[:k]

    def ranking(self) -> Ranking | None:
        """None if no passage has a word of the question."""
        seeds = self._read(self._leaders[:_SEEDS].tolist(), [])
        if not seeds:
            return None
        ranking, left = self._ranked(seeds), set[int]()
        for _ in range(_HOPS):
            sources = [c for c in ranking.in_order() if c.passage not in left][:_SOURCES_PER_HOP]
            left.update(source.passage for source in sources)
            reached = (passage for source in sources for passage in self._hop(source))
            if new := self._read(reached, ranking.candidates):
                ranking = self._ranked(ranking.candidates + new)
        return ranking

    def _ranked(self, candidates: list[Candidate]) -> Ranking:
        return Ranking(candidates, self._question, self._weights, self._count)

    def _count(self, keys: list[str]) -> list[int]:
        self._counts |= self._index.count_names(key for key in keys if key not in self._counts)
        return [self._counts[key] for key in keys]

    def _read(self, passages: Iterable[int], known: list[Candidate]) -> list[Candidate]:
        new = sorted(set(passages) - {candidate.passage for candidate in known})
        profiles = self._index.profiles(new)
        return [Candidate(passage, profiles[passage], self._question) for passage in new]

    def _hop(self, source: Candidate) -> list[int]:
        """Passages that share a name with this one, or have the words that it lacks."""
        question = self._question
        lacking = question.weights[self._rarest] * [
            0.2 if c in source.match else 1 for c in self._rarest
        ]
        found: list[int] = self._leaders[_best(lacking @ self._has[:, self._leaders], 3)].tolist()
        self._bearers |= self._index.with_names(source.profile.names.keys() - self._bearers.keys())
        if names := {key: self._bearers[key] for key in source.profile.names}:
            sizes = np.array([len(passages) for passages, _ in names.values()])
            self._counts.update(zip(names, sizes.tolist(), strict=True))
            wanted = [source.side(key).near - question.has(key) for key in names]
            pull = np.repeat(1.5 * question.rarity(sizes) + 0.75 * np.array(wanted), sizes)
            passages, roles = map(np.concatenate, zip(*names.values(), strict=True))
            scores = lacking @ self._has[:, passages] + pull + 0.6 * (Prominence.MENTION - roles)
            ranked = dict.fromkeys(passages[_best(scores - scores.min() + 1, 100)].tolist())
            found += [*ranked][:_TARGETS_PER_SOURCE]
        return found


def _best(scores: NDArray[np.floating[Any]], count: int) -> Ids:
    found = np.flatnonzero(scores > 0)
    if len(found) > count:
        found = found[np.argpartition(-scores[found], count)[:count]]
    return found[np.lexsort((found, -scores[found]))]
