"""Makes a phrase pick out what the sentence means: by name, or with the words that limit it."""

import re

from tripla.document import Span
from tripla.facts.runs import Run
from tripla.tagging.schemes import ROLE_TAGS

_SUBJECT, _RELATION, _OBJECT, _BARE, _NEEDED, _BODY, _TAIL = map(
    ROLE_TAGS.index, ("SUBJECT", "RELATION", "OBJECT", "BARE", "NEEDED", "BODY", "TAIL")
)
_FIGURE = re.compile(r"(?<=\()(?:Fig(?:ur[ae])?|Table|Tabela)s?\b")


class Reference:
    """`quantifiers`, `definite` and `rate` are patterns, and `sentential` lists words."""

    def __init__(self, quantifiers: str, definite: str, rate: str, sentential: str) -> None:
        # What says too much, or nothing, without its relative clause. "A firm" does not.
        self._limited = re.compile(
            rf"(?i:{quantifiers})\b.*|(?:(?i:{definite}) )?[a-zà-ü]+", re.DOTALL
        )
        self._rate = re.compile(rate)
        self._sentential = frozenset(sentential.split())

    def sharpened(self, runs: list[Run], text: str, names: dict[Span, Run]) -> list[Run]:
        sharp: list[Run] = []
        for run in runs:
            tag, start, end = run
            if tag == _SUBJECT:
                # In "…, o que atrasou a obra" the subject is a whole clause, which is no node.
                if text[start:end] not in self._sentential:
                    sharp.append(names.get((start, end), run))
            elif (
                _NEEDED <= tag <= _TAIL
                and tag != _BODY
                and sharp
                and self._limits(run, sharp[-1], text)
            ):
                sharp.append((_BODY, start, end))
            else:
                sharp.append(run)
        return sharp

    def _limits(self, run: Run, head: Run, text: str) -> bool:
        tag, start, end = head
        if tag not in (_OBJECT, _BARE, _BODY):
            return False
        if run[0] == _TAIL and self._limited.fullmatch(text, start, end):
            return True
        return run[1] == end + 1 and bool(self._rate.match(text, run[1]))  # 75 miles per hour


def as_apposition(runs: list[Run], text: str, entities: list[Run]) -> list[Run]:
    """A clause without a verb, mended. "(Figure 3, lane 1)" only points, and so gives no runs."""
    subject = None
    for run in runs:
        if run[0] == _RELATION:  # as in most clauses, and early on
            return runs
        if run[0] == _SUBJECT:
            subject = run
    if subject is None:
        return runs
    _, start, end = subject
    if _FIGURE.match(text, start):
        return []
    # In "Queen Anne's reign" the title is Anne's, but "McDonald's" is a name as it stands.
    if text.endswith(("'s", "’s"), start, end) and any(run[2] == end - 2 for run in entities):
        return [(_SUBJECT, start, end - 2) if run is subject else run for run in runs]
    return runs


def names_in(clauses: list[list[Run]], entities: list[Run]) -> dict[Span, Run]:
    """For each description that a name follows, that name: "[its founder], [Ana Lima], said"."""
    return {
        (runs[0][1], runs[-2][2]): runs[-1]
        for runs in clauses
        if runs[0][0] == _OBJECT
        and runs[-1][0] == _SUBJECT
        and all(tag >= _BODY for tag, _, _ in runs[1:-1])
        and any(entity[1:] == runs[-1][1:] for entity in entities)
    }


REFERENCE = {
    "en": Reference(
        quantifiers="all|any|every|each|only|those|no",
        definite="the",
        rate=r"per (?!(?:the|an?|his|her|their)\b)",
        sentential="which",
    ),
    "pt": Reference(
        quantifiers="tod[oa]s?|qualquer|quaisquer|cada|apenas|somente|só|aquel[ea]s?|nenhuma?",
        definite="[oa]s?",
        rate=r"por (?:cento|segundo|minuto|hora|dia|semana|mês|ano|pessoa|habitante|litro|km)\b",
        sentential="o",
    ),
}
