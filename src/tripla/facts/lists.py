"""Reads a clause once for each member of its lists: "exports olives and figs"."""

from dataclasses import dataclass

from tripla.document import Span
from tripla.facts.runs import Run, TaggedSpan
from tripla.tagging.schemes import BODY, NOUN_PHRASES, RELATION, SUBJECT

# Lists multiply. One that would take a clause past this many facts stays whole instead.
MAX_READINGS = 100

_DIVISIBLE = NOUN_PHRASES | {SUBJECT, BODY}


@dataclass(slots=True)
class Coordination:
    """A list. It starts before its first member where "both" opens it."""

    start: int
    members: list[Span]
    paired: bool  # read in step with another list, as under "respectively"


def lists_of(spans: list[TaggedSpan], entities: list[TaggedSpan]) -> list[Coordination]:
    """The lists of a sentence. "Bosnia and Herzegovina" is one member, if it is one entity."""
    lists: list[Coordination] = []
    opener = None
    for span in spans:
        tag, start, end = span.tag, span.start, span.end
        if tag in ("FIRST", "PAIRED"):
            first = start if opener is None else opener
            lists.append(Coordination(first, [(start, end)], tag == "PAIRED"))
        elif tag == "NEXT" and lists:
            members = lists[-1].members
            if any(e.start < members[-1][1] and start < e.end for e in entities):
                members[-1] = (members[-1][0], end)
            else:
                members.append((start, end))
        opener = start if tag == "BOTH" else None
    return [found for found in lists if len(found.members) > 1]


def readings(runs: list[Run], lists: list[Coordination], text: str) -> list[list[Run]]:
    """The clause's runs, once for each choice of members."""
    divided = [(found, present) for found in lists if (present := _present(runs, found))]
    results = [runs]
    if paired := [present for found, present in divided if found.paired]:
        # Without a partner of its own length, nothing says which member goes with what.
        size = len(paired[0])
        partners = [(found, present) for found, present in divided if len(present) == size]
        if len(partners) > 1 and size <= MAX_READINGS:
            results *= size
            for found, present in partners:
                results = [_with(r, m, found, text) for r, m in zip(results, present, strict=True)]
        return results
    for found, present in divided:
        if len(results) * len(present) <= MAX_READINGS:
            results = [_with(r, member, found, text) for r in results for member in present]
    return results


def _present(runs: list[Run], found: Coordination) -> list[Span]:
    """The members that the clause has, if it has several and all on one side of its verb."""
    start, end = found.start, found.members[-1][1]
    inside = [run for run in runs if run.start < end and run.end > start]
    if not inside or any(run.role is RELATION for run in inside):
        return []
    phrases = [run for run in inside if run.role in _DIVISIBLE]
    present = [(a, b) for a, b in found.members if any(r.start < b and r.end > a for r in phrases)]
    one_side = len({run.role is SUBJECT for run in phrases}) == 1
    return present if len(present) > 1 and one_side else []


def _with(runs: list[Run], member: Span, found: Coordination, text: str) -> list[Run]:
    """The runs with this member of the list, and without the others."""
    start, end = found.start, found.members[-1][1]
    kept: list[Run] = []
    opening = None  # the role of an argument whose first words were left out
    for run in runs:
        role, a, b = run.role, run.start, run.end
        if b <= start or a >= end:
            kept.append(run)
            continue
        if role in NOUN_PHRASES:
            opening = role
        for low, high in ((a, start), (max(a, member[0]), min(b, member[1])), (end, b)):
            if words := text[low:high].strip():
                low = text.index(words[0], low)
                own = opening if opening is not None and role in _DIVISIBLE else role
                kept.append(Run(own, low, low + len(words)))
                opening, role = None, BODY if role in NOUN_PHRASES else role
    return kept
