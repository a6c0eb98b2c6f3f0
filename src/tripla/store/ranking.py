"""Orders a question's candidates, and says by which names each was reached."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import msgspec
import numpy as np

from tripla.store.chains import best_chains
from tripla.store.profiles import Prominence
from tripla.store.question import Floats, Question
from tripla.store.signals import LINK_SIGNALS, MATCH_SIGNALS, N_OWN, Candidate, links, matches

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
WEIGHT_NAMES = {
    "match": MATCH_SIGNALS,
    "own": MATCH_SIGNALS[:N_OWN],
    "link": LINK_SIGNALS,
    "size": ("second", "third", "fourth"),
}


@dataclass(frozen=True)
class SearchWeights:
    """Of a log-linear model over sets of passages. `recipes/search.py` fits them."""

    match: Floats  # for the member that matches a word best
    own: Floats  # for every member
    link: Floats
    size: Floats  # for each member after the first


@cache
def shipped_weights() -> SearchWeights:
    found = msgspec.json.decode(WEIGHTS_FILE.read_bytes())
    return SearchWeights(
        *(np.array([found[k][name] for name in own]) for k, own in WEIGHT_NAMES.items())
    )


class Ranking:
    """`count` gives the number of the store's passages that have each name."""

    def __init__(
        self,
        candidates: list[Candidate],
        question: Question,
        weights: SearchWeights,
        count: Callable[[list[str]], list[int]],
    ) -> None:
        self.candidates, self._question = candidates, question
        self.links = found = links(candidates, question, count)
        self._strengths = found.signals @ weights.link
        self.link = np.zeros((len(candidates), len(candidates)))
        np.maximum.at(self.link, (found.sources, found.targets), self._strengths)
        self.signals = matches(candidates, question)
        match = self.signals @ weights.match
        own = self.signals[:, :, :N_OWN].sum(1) @ weights.own
        self.chains = best_chains(match, own, self.link, weights.size)
        self._shares, self._matches = self.chains.shares(len(candidates)), match.sum(1)
        self._order: list[int] = np.lexsort((-self._matches, -self._shares)).tolist()

    def in_order(self) -> list[Candidate]:
        return [self.candidates[number] for number in self._order]

    def best(self, k: int) -> list[tuple[int, float, list[str]]]:
        return [
            (
                self.candidates[number].passage,
                round(float(self._shares[number]), 4),
                self._via(number),
            )
            for number in self._order[:k]
        ]

    def _via(self, target: int) -> list[str]:
        """The way to a passage inside its best chain, from what the question itself leads to."""
        members = self.chains.best_with(target)
        starts = [member for member in members if self._asked(member, Prominence.VARIANT)]
        starts = starts or [max(members, key=self._matches.__getitem__)]
        ways = {
            start: self._asked(start, Prominence.SUBJECT) or self._asked(start) for start in starts
        }
        while target not in ways:
            steps = [(a, b) for a in ways for b in members if b not in ways]
            near, far = max(steps, key=lambda step: max(self.link[step], self.link[step[::-1]]))
            if (name := self._joining(near, far)) is None:
                return self._asked(target)
            ways[far] = [*ways[near], name]
        return list(dict.fromkeys(ways[target]))

    def _asked(self, number: int, least: Prominence = Prominence.MENTION) -> list[str]:
        """The names of the question that a candidate has."""
        names = self.candidates[number].profile.names
        asked = (key for key, named in self._question.names.items() if named.sure and key in names)
        keys = [key for key in asked if names[key].role <= least and names[key].is_proper]
        return [names[k].text for k in keys if not any(k != other and k in other for other in keys)]

    def _joining(self, first: int, second: int) -> str | None:
        found, pair = self.links, [first, second]
        rows = np.flatnonzero(np.isin(found.sources, pair) & np.isin(found.targets, pair))
        if not len(rows) or self._strengths[rows].max() <= 0:
            return None
        key = found.keys[found.names[rows[self._strengths[rows].argmax()]]]
        return self.candidates[second].profile.names[key].text
