"""A few words in quotation marks are a title or a term, which no triple may take apart."""

import re
from typing import NamedTuple

from tripla.facts.runs import Run
from tripla.tagging.schemes import ROLE_TAGS

_RELATION, _OBJECT, _BARE, _BODY = map(ROLE_TAGS.index, ("RELATION", "OBJECT", "BARE", "BODY"))
_QUOTED = re.compile(r"""(?:["“«](?<!\w.)|`` ?)(\w[^"“”«»`]{0,70}?),? ?(?:["”»]|'')(?!\w)""")


class Title(NamedTuple):
    start: int
    end: int
    closed: int  # the end of its closing mark


def titles_in(text: str, clauses: list[list[Run]]) -> list[Title]:
    """Quoted words that hold a relation are speech instead."""
    found = [Title(*match.span(1), match.end()) for match in _QUOTED.finditer(text)]
    verbs = [run[1] for runs in clauses for run in runs if run[0] == _RELATION] if found else []
    return [title for title in found if not any(title.start <= a < title.end for a in verbs)]


def with_title(runs: list[Run], title: Title) -> list[Run]:
    """The runs with the title whole, and with both of its marks or neither."""
    places = [place for place, (_, a, b) in enumerate(runs) if a < title.end and b > title.start]
    if not places or any(runs[place][0] < _OBJECT for place in places):
        return runs
    (tag, first, _), last = runs[places[0]], runs[places[-1]][2]
    if tag not in (_OBJECT, _BARE, _BODY) or first > title.start:
        return runs
    if last <= title.closed:
        last = title.closed if first < title.start else title.end
    later = [run for run in runs[places[-1] + 1 :] if run[1] >= last]
    return [*runs[: places[0]], (tag, first, last), *later]
