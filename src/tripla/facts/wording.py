"""The few words that building a fact needs to know, per language."""

import re
from collections.abc import Sequence

from tripla.document import Span


class Wording:
    """Negation is read from the words, not predicted: a rare negative must never be missed."""

    def __init__(self, copula: str, negations: str, negatives: str, idle: str, almost: str) -> None:
        self.copula = copula
        self.negations = frozenset(negations.split())
        self.negatives = frozenset(negatives.split())
        self.words = self.negations | self.negatives
        spellings = self.words | {word.replace("'", "’") for word in self.words}
        self._forms = frozenset(f for w in spellings for f in (w, w.upper(), w.capitalize()))
        self._idle = re.compile(rf"-\w|\.\s*\d|\s+(?:{idle})\b", re.IGNORECASE)
        self._almost = re.compile(rf"\W*(?:(?:{almost})\W+)?", re.IGNORECASE)

    def negations_in(
        self, text: str, words: Sequence[str], starts: Sequence[int], ends: Sequence[int]
    ) -> list[Span]:
        """The tokens that negate: not those of "not only", "no-fly" or "No. 5"."""
        if self._forms.isdisjoint(words):
            return []
        return [
            (start, end)
            for word, start, end in zip(words, starts, ends, strict=True)
            if word in self._forms and not self._idle.match(text, end)
        ]

    def opens(self, before: str) -> bool:
        """Whether a negation after these words still opens its phrase: "almost no one"."""
        return self._almost.fullmatch(before) is not None


WORDING = {
    "en": Wording(
        copula="is",
        negations="not n't never neither nor dont doesnt didnt isnt wasnt cant hardly scarcely",
        negatives="no none nobody nothing nowhere",
        idle="only|just|merely|least|doubt|(?:less|fewer|more|later) than",
        almost="almost|virtually|practically|absolutely|nearly|essentially|still|also|at|in|by",
    ),
    "pt": Wording(
        copula="é",
        negations="não nao nunca jamais nem tampouco",
        negatives="nenhum nenhuma nenhuns nenhumas ninguém nada",
        idle="só|apenas|somente|obstante|menos",
        almost="quase|praticamente|absolutamente|ainda|já|também|mais|em|de",
    ),
}
