"""Makes phrases pick out what the sentence means: by its name, and with the clause that limits it."""

import re

from tripla.document import Span
from tripla.facts.runs import Run
from tripla.tagging.schemes import ROLE_TAGS

_SUBJECT, _RELATION, _OBJECT, _BARE, _BODY, _TAIL = map(
    ROLE_TAGS.index, ("SUBJECT", "RELATION", "OBJECT", "BARE", "BODY", "TAIL")
)
import os
X=os.environ.get('X','')
# A phrase that would say too much, or nothing, without its relative clause. "A firm" does not.
_LIMITED = {
    "en": r"(?i:all|any|every|each|only|those|no)\b.*"+(r"|(?i:the) [a-z]+" if 'd' in X else '')+(r"|[a-z]+" if 'b' in X else ''),
    "pt": r"(?i:tod[oa]s?|qualquer|quaisquer|cada|apenas|somente|só|aquel[ea]s?|nenhuma?)\b.*"
    r"|(?:(?i:[oa]s?) )?[a-zà-ü]+",
}
LIMITED = {lang: re.compile(pattern, re.DOTALL) for lang, pattern in _LIMITED.items()}


def with_limits(runs: list[Run], text: str, limited: re.Pattern[str]) -> list[Run]:
    """Keeps a relative clause in the triples where it limits: "all debts that are due"."""
    for place, (tag, start, end) in enumerate(runs):
        if tag == _TAIL and place:
            before, first, last = runs[place - 1]
            if before in (_OBJECT, _BARE, _BODY) and limited.fullmatch(text, first, last):
                runs = [*runs[:place], (_BODY, start, end), *runs[place + 1 :]]
    return runs


def names_in(clauses: list[list[Run]], entities: list[Run]) -> dict[Span, Run]:
    """For each description that a name follows, that name: "[its founder], [Ana Lima], said"."""
    names: dict[Span, list[Run]] = {}
    for runs in clauses:
        tag, start, end = runs[-1]
        if tag == _SUBJECT and runs[0][0] == _OBJECT and any((a, b) == (start, end) for _, a, b in entities):
            if all(run[0] >= _BODY for run in runs[1:-1]):
                names.setdefault((runs[0][1], runs[-2][2]), []).append(runs[-1])
    return {span: found[0] for span, found in names.items() if len(found) == 1}


def with_name(runs: list[Run], names: dict[Span, Run]) -> list[Run]:
    subject = [run for run in runs if run[0] == _SUBJECT]
    if len(subject) == 1 and (name := names.get(subject[0][1:])):
        return [name if run is subject[0] else run for run in runs]
    return runs
