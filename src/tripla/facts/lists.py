"""Reads a clause once for each member of its lists: "exports olives and figs"."""

from tripla.document import Span
from tripla.facts.runs import Run
from tripla.tagging.schemes import LIST_TAGS, ROLE_TAGS

# Lists multiply. One that would take a clause past this many facts stays whole instead.
MAX_READINGS = 100

_FIRST, _NEXT = LIST_TAGS.index("FIRST"), LIST_TAGS.index("NEXT")
_SUBJECT, _BODY = ROLE_TAGS.index("SUBJECT"), ROLE_TAGS.index("BODY")
_DIVISIBLE = {_SUBJECT, _BODY, ROLE_TAGS.index("OBJECT"), ROLE_TAGS.index("BARE")}
_RELATION = ROLE_TAGS.index("RELATION")
_PAIRING = (" both ", "Both ", " tanto ", "Tanto ")  # these belong to the list, and to no member


def lists_of(runs: list[Run], entities: list[Run]) -> list[list[Span]]:
    """The members of each list in a sentence. "Bosnia and Herzegovina" is one member."""
    lists: list[list[Span]] = []
    for tag, start, end in runs:
        if tag == _FIRST:
            lists.append([(start, end)])
        elif tag == _NEXT:
            last = lists[-1][-1]
            if any(a < last[1] and start < b for _, a, b in entities):
                lists[-1][-1] = (last[0], end)
            else:
                lists[-1].append((start, end))
    return [members for members in lists if len(members) > 1]


def readings(roles: list[Run], lists: list[list[Span]], text: str) -> list[list[Run]]:
    results = [roles]
    for members in lists:
        start, end = members[0][0], members[-1][1]
        if text.endswith(_PAIRING, 0, start):
            start = text.rfind(" ", 0, start - 1) + 1
        inside = [run for run in roles if run[1] < end and run[2] > start]
        if not inside or any(tag == _RELATION for tag, _, _ in inside):
            continue
        phrases = [run for run in inside if run[0] in _DIVISIBLE]
        present = [m for m in members if any(a < m[1] and b > m[0] for _, a, b in phrases)]
        one_side = len({tag == _SUBJECT for tag, _, _ in phrases}) == 1
        if len(present) > 1 and one_side and len(results) * len(present) <= MAX_READINGS:
            results = [
                _keeping(runs, member, start, end, text) for runs in results for member in present
            ]
    return results


def _keeping(runs: list[Run], member: Span, start: int, end: int, text: str) -> list[Run]:
    """The runs without the other members of the list that lies from `start` to `end`."""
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
