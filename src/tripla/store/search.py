"""Finds the passages for a question: by its words and names, and then by hops along names."""

from collections.abc import Iterable

import numpy as np

from tripla.store.index import Index
from tripla.store.profiles import Role
from tripla.store.question import Floats, Question
from tripla.store.ranking import Ranking, Weights, shipped_weights
from tripla.store.signals import Candidate

MOST_PASSAGES = 1000
_SEEDS = 30
_HOPS = 2
_SOURCES_PER_HOP = 4
_TARGETS_PER_SOURCE = 12


class Search:
    """Gathers candidates by rough scores, which only decide who is read. `Ranking` orders them."""

    def __init__(self, index: Index, question: Question, weights: Weights | None = None) -> None:
        self._index, self._question = index, question
        self._weights = weights or shipped_weights()
        self._size = index.last_passage() + 1
        self._counts: dict[str, int] = {}  # of the passages that have a name
        self._scores = self._word_scores(question.weights)
        for named in question.names.values():
            weight = (question.weights[named.columns].sum() + 0.1) * (1 if named.sure else 0.3)
            self._scores[named.passages] += weight * _ROLE_SHARES[named.roles]

    def best(self, k: int) -> list[tuple[int, float, list[str]]]:
        """Each passage, its score, and the names that led to it."""
        ranking = self.ranking()
        found = ranking.best(k) if ranking else []
        if len(found) < k:  # far down the list, words alone decide
            ranked = {passage for passage, _, _ in found}
            found += [(p, 0.0, []) for p in _best(self._scores, k) if p not in ranked]
        return found[:k]

    def ranking(self) -> Ranking | None:
        """None if no passage has a word of the question."""
        seeds = self._read(_best(self._scores, _SEEDS), [])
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

    def _word_scores(self, weights: Floats) -> Floats:
        scores = np.zeros(self._size)
        for passages, weight in zip(self._question.postings, weights, strict=True):
            scores[passages] += weight
        return scores

    def _read(self, passages: Iterable[int], known: list[Candidate]) -> list[Candidate]:
        new = sorted(set(passages) - {candidate.passage for candidate in known})
        profiles = self._index.profiles(new)
        return [Candidate(passage, profiles[passage], self._question) for passage in new]

    def _hop(self, source: Candidate) -> list[int]:
        """Passages that share a name with this one, or have the words that it lacks."""
        question = self._question
        lacking = self._word_scores(question.weights * np.where(source.match[:, 0], 0.2, 1))
        found = _best(lacking, 3)
        if names := self._index.with_names(source.profile.names):
            sizes = np.array([len(passages) for passages, _ in names.values()])
            self._counts.update(zip(names, sizes.tolist(), strict=True))
            wanted = [source.side(key).near - question.has(key) for key in names]
            pull = np.repeat(1.5 * question.rarity(sizes) + 0.75 * np.array(wanted), sizes)
            passages, roles = map(np.concatenate, zip(*names.values(), strict=True))
            scores = lacking[passages] + pull + 0.6 * (Role.MENTION - roles)
            ranked = dict.fromkeys(passages[np.argsort(-scores, kind="stable")[:100]].tolist())
            found += [*ranked][:_TARGETS_PER_SOURCE]
        return found


_ROLE_SHARES = np.array([1.15, 0.65, 0.15])  # of a name's weight, by `Role`


def _best(scores: Floats, count: int) -> list[int]:
    found = np.flatnonzero(scores > 0)
    if len(found) > count:
        found = found[np.argpartition(-scores[found], count)[:count]]
    best: list[int] = found[np.lexsort((found, -scores[found]))].tolist()
    return best
