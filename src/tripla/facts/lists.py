"""Reads a clause once for each member of its lists: "exports olives and figs"."""

from dataclasses import dataclass

from tripla.document import Span
from tripla.facts.runs import Run
from tripla.tagging.schemes import LIST_TAGS, ROLE_TAGS

# Lists multiply. One that would take a clause past this many facts stays whole instead.
MAX_READINGS = 100

_FIRST, _NEXT, _PAIRED, _BOTH = map(LIST_TAGS.index, ("FIRST", "NEXT", "PAIRED", "BOTH"))
_SUBJECT, _BODY = ROLE_TAGS.index("SUBJECT"), ROLE_TAGS.index("BODY")
_DIVISIBLE = {_SUBJECT, _BODY, ROLE_TAGS.index("OBJECT"), ROLE_TAGS.index("BARE")}
_RELATION = ROLE_TAGS.index("RELATION")


@dataclass(slots=True)
class Coordination:
    """A list. It starts before its first member where "both" opens it."""

    start: int
    members: list[Span]
    paired: bool  # read in step with another list, as under "respectively"


def lists_of(runs: list[Run], entities: list[Run]) -> list[Coordination]:
    """The lists of a sentence. "Bosnia and Herzegovina" is one member."""
    lists: list[Coordination] = []
    opener = None
    for tag, start, end in runs:
        if tag in (_FIRST, _PAIRED):
            first = start if opener is None else opener
            lists.append(Coordination(first, [(start, end)], tag == _PAIRED))
        elif tag == _NEXT and lists:
            members = lists[-1].members
            if any(a < members[-1][1] and start < b for _, a, b in entities):
                members[-1] = (members[-1][0], end)
            else:
                members.append((start, end))
        opener = start if tag == _BOTH else None
    return [found for found in lists if len(found.members) > 1]


def readings(roles: list[Run], lists: list[Coordination], text: str) -> list[list[Run]]:
    """The clause's runs, once for each choice of members."""
    divided = [(found, present) for found in lists if (present := _present(roles, found))]
    if any(found.paired for found, _ in divided):
        # Without a partner of its own length, nothing says which member goes with what.
        size = len(next(present for found, present in divided if found.paired))
        partners = [(found, present) for found, present in divided if len(present) == size]
        results = [roles] * (size if len(partners) > 1 and size <= MAX_READINGS else 1)
        for found, present in partners if len(results) > 1 else ():
            results = [_keeping(r, m, found, text) for r, m in zip(results, present, strict=True)]
        return results
    results = [roles]
    for found, present in divided:
        if len(results) * len(present) <= MAX_READINGS:
            results = [_keeping(runs, m, found, text) for runs in results for m in present]
    return results


def _present(roles: list[Run], found: Coordination) -> list[Span]:
    """The members that the clause has, if it has several and all on one side of its verb."""
    start, end = found.start, found.members[-1][1]
    inside = [run for run in roles if run[1] < end and run[2] > start]
    if not inside or any(tag == _RELATION for tag, _, _ in inside):
        return []
    phrases = [run for run in inside if run[0] in _DIVISIBLE]
    present = [m for m in found.members if any(a < m[1] and b > m[0] for _, a, b in phrases)]
    one_side = len({tag == _SUBJECT for tag, _, _ in phrases}) == 1
    return present if len(present) > 1 and one_side else []


def _keeping(runs: list[Run], member: Span, found: Coordination, text: str) -> list[Run]:
    """The runs without the other members of the list."""
    start, end = found.start, found.members[-1][1]
    kept: list[Run] = []
    opening = None  # the tag of an argument whose first words were left out
    for run in runs:
        tag, a, b = run
        if b <= start or a >= end:
            kept.append(run)
            continue
        if tag in _DIVISIBLE and tag not in (_SUBJECT, _BODY):
            opening = tag
        for low, high in ((a, start), (max(a, member[0]), min(b, member[1])), (end, b)):
            if words := text[low:high].strip():
                low = text.index(words[0], low)
                first_tag = opening if opening is not None and tag in _DIVISIBLE else tag
                kept.append((first_tag, low, low + len(words)))
                opening, tag = None, _BODY if tag in _DIVISIBLE and tag != _SUBJECT else tag
    return kept
