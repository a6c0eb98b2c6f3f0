"""Negations, hedges and question marks, which no fact may lose whatever the network says."""

import re
from dataclasses import dataclass

from tripla.document import Span, Status
from tripla.facts.runs import Run
from tripla.tagging.schemes import ROLE_TAGS

_SUBJECT, _RELATION, _CONTEXT, _OBJECT, _BARE, _ASIDE, _NEEDED = map(
    ROLE_TAGS.index, ("SUBJECT", "RELATION", "CONTEXT", "OBJECT", "BARE", "ASIDE", "NEEDED")
)


@dataclass(slots=True)
class Cues:
    """Those of one sentence. `openers` matches what may stand before a phrase's negation."""

    text: str
    negations: list[Span]
    closers: list[Span]  # words that negate only at the end of a phrase: em momento algum
    scarce: list[int]  # where words start that negate only as a subject's first: few
    hedges: list[tuple[Status, int, int]]
    openers: re.Pattern[str]

    def heeded(self, roles: list[Run], status: Status) -> tuple[list[Run], Status]:
        for start, end in self.negations:
            if (_ASIDE, start, end) in roles and len(roles) > 1:
                # An aside makes no triple, so there a negation is as good as lost.
                rest = [run for run in roles if run != (_ASIDE, start, end)]
                joined = self._with_negation(rest, start, end)
                roles = roles if joined is rest else joined
            elif not any(a < end and b > start for _, a, b in roles):
                roles = self._with_negation(roles, start, end)
        for hedged, start, end in self.hedges if status == "asserted" else ():
            if self.text[start] == "?" or self._is_at_relation(roles, start, end, gap=" ,"):
                kept = [run for run in roles if run[0] != _CONTEXT]
                return [*kept, (_CONTEXT, start, end)], hedged
        return roles, status

    def _is_at_relation(self, roles: list[Run], start: int, end: int, gap: str) -> bool:
        """Whether a word stands inside the relation or beside it, or opens the whole clause."""
        words = [run for run in roles if run[0] == _RELATION]
        if not words:
            return False
        before, after = self.text[end : words[0][1]], self.text[words[-1][2] : start]
        opens = start < roles[0][1] and not self.text[end : roles[0][1]].strip(gap)
        return opens or not (before + after).strip(gap)

    def _with_negation(self, roles: list[Run], start: int, end: int) -> list[Run]:
        """Give a loose negation to the phrase that it stands before, or in."""
        later = next((i for i, run in enumerate(roles) if run[1] >= end), len(roles))
        touches = later < len(roles) and not self.text[end : roles[later][1]].strip()
        if touches and roles[later][0] in (_SUBJECT, _RELATION, _OBJECT):
            return [*roles[:later], (roles[later][0], start, roles[later][2]), *roles[later + 1 :]]
        verb = roles[later - 1]
        if touches and verb[0] == _RELATION and verb[2] + 1 == start and later == len(roles) - 2:
            # Between the verb and its only argument: weighs nowhere near a ton.
            return [*roles[: later - 1], (_RELATION, verb[1], end), *roles[later:]]
        if 0 < later < len(roles) and roles[later - 1][0] == _RELATION == roles[later][0]:
            near = self.text[roles[later - 1][2] : start].count(" ") < 3
            return [*roles[:later], (_RELATION, start, end), *roles[later:]] if near else roles
        return roles

    def negate(self, subject: list[Run], relation: list[Run], arguments: list[list[Run]]) -> bool:
        """Whether a negation is in the relation, or opens or closes the subject or an argument."""
        for start in self.scarce if subject else ():
            _, a, b = subject[0]
            if a <= start < b and self.openers.fullmatch(self.text, a, start):
                return True
        openings = subject[:1]
        for argument in arguments:
            if argument[0][0] <= _BARE:
                openings.append(argument[0])
            elif argument[0][0] >= _NEEDED:
                openings += argument[:2]
        closing = (*self.negations, *self.closers)
        if any(a < start and end == b for start, end in closing for _, a, b in openings):
            return True
        return any(
            any(a <= start < b for _, a, b in relation)
            or any(
                a <= start < b and self.openers.fullmatch(self.text, a, start)
                for _, a, b in openings
            )
            for start, _ in self.negations
        )
