"""Finds the words of a phrase, given as text, among the tokens of its sentence."""

from collections.abc import Collection, Sequence
from itertools import accumulate

from tripla.tagging.features import word_key


class Aligner:
    """Blind to letter case and to spaces, so `do n't` is found in `don't` and the reverse."""

    def __init__(self, words: Sequence[str]) -> None:
        forms = [_plain(word) for word in words]
        self._letters = "".join(forms)
        self._token_at = {at: i for i, at in enumerate(accumulate(map(len, forms), initial=0))}

    def find(
        self, phrase: str, near: int | None, taken: Collection[int], optional: Collection[str] = ()
    ) -> list[int] | None:
        """The phrase in as few pieces as can be, each as close to the last as can be.

        None if a word is missing, unless it is `optional`.
        """
        words, found = phrase.split(), list[int]()
        while words:
            used = {*taken, *found}
            for size in range(len(words), 0, -1):
                if runs := [run for run in self.runs(words[:size]) if used.isdisjoint(run)]:
                    break
            # A lone "is" or "in" was supplied by the annotator unless it is right at hand.
            if size == 1 and word_key(words[0]) in optional:
                beside = self._beside(words[1:2], found, near if len(phrase.split()) == 1 else None)
                runs = [run for run in runs if any(abs(run[0] - place) <= 3 for place in beside)]
                if not runs:
                    words = words[1:]
                    continue
            if not runs:
                return None
            goal = found[-1] if found else self._goal(words[size:], near)
            found += min(runs, key=lambda run: min(abs(run[0] - goal), abs(run[-1] - goal)))
            words = words[size:]
        return sorted(found)

    def _beside(self, following: list[str], found: list[int], near: int | None) -> list[int]:
        places = [run[0] for run in self.runs(following)] + found[-1:]
        return places if near is None else [*places, near]

    def _goal(self, rest: list[str], near: int | None) -> int:
        """A phrase's first piece belongs with its next word, if that stands only once."""
        following = self.runs(rest[:1])
        return following[0][0] if len(following) == 1 else near or 0

    def runs(self, words: list[str]) -> list[range]:
        letters, runs, at = "".join(map(_plain, words)), [], -1
        while letters and (at := self._letters.find(letters, at + 1)) >= 0:
            if at in self._token_at and at + len(letters) in self._token_at:
                runs.append(range(self._token_at[at], self._token_at[at + len(letters)]))
        return runs


def _plain(word: str) -> str:
    return "".join(word.casefold().replace("’", "'").split())
