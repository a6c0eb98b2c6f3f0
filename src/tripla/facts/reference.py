"""Makes a phrase pick out what the sentence means: by name, or with the clause that limits it."""

import re

from tripla.document import Span
from tripla.facts.runs import Run
from tripla.tagging.schemes import ROLE_TAGS

_SUBJECT, _OBJECT, _BARE, _BODY, _TAIL = map(
    ROLE_TAGS.index, ("SUBJECT", "OBJECT", "BARE", "BODY", "TAIL")
)


class Reference:
    """`quantifiers` and `definite` are patterns, and `sentential` lists words."""

    def __init__(self, quantifiers: str, definite: str, sentential: str) -> None:
        # What says too much, or nothing, without its relative clause. "A firm" does not.
        self._limited = re.compile(
            rf"(?i:{quantifiers})\b.*|(?:(?i:{definite}) )?[a-zà-ü]+", re.DOTALL
        )
        self._sentential = frozenset(sentential.split())

    def sharpened(self, runs: list[Run], text: str, names: dict[Span, Run]) -> list[Run]:
        sharp: list[Run] = []
        for run in runs:
            tag, start, end = run
            if tag == _SUBJECT:
                # In "…, o que atrasou a obra" the subject is a whole clause, which is no node.
                if text[start:end] not in self._sentential:
                    sharp.append(names.get((start, end), run))
            elif tag == _TAIL and sharp and self._is_limited(sharp[-1], text):
                sharp.append((_BODY, start, end))
            else:
                sharp.append(run)
        return sharp

    def _is_limited(self, head: Run, text: str) -> bool:
        tag, start, end = head
        return tag in (_OBJECT, _BARE, _BODY) and bool(self._limited.fullmatch(text, start, end))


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
    "en": Reference("all|any|every|each|only|those|no", "the", "which"),
    "pt": Reference(
        "tod[oa]s?|qualquer|quaisquer|cada|apenas|somente|só|aquel[ea]s?|nenhuma?", "[oa]s?", "o"
    ),
}
