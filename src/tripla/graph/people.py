"""Whether two folded names may be one person's."""

from tripla.graph.keys import GENERATIONS, PARTICLES
from tripla.lang.given_names import NICKNAMES

MOST_BEARERS = 50  # a word that more full names share is ambiguous without a closer look


def formal_name(given: str) -> str:
    return NICKNAMES.get(given, given)


def differ_by_initials(short: str, full: str) -> bool:
    """Whether `full` only adds middle initials, or spells them or a nickname out."""
    (first, *middle, last), (other_first, *other_middle, other_last) = short.split(), full.split()
    if last != other_last or other_first not in (first, formal_name(first)):
        return False
    if len(short) >= len(full):
        return False
    if middle == other_middle:
        return True
    if not middle:
        return all(len(word) <= 2 for word in other_middle)
    return all(len(word) <= 2 for word in middle) and _letters(middle) == _letters(other_middle)


def shortens(short: str, full: str) -> bool:
    """Whether a document that has named `full` may call that person `short`."""
    words, others = short.split(), full.split()
    if len(short) >= len(full) or (others[-1] in GENERATIONS and words[-1] != others[-1]):
        return False  # without "Jr." it may be the father
    if differ_by_initials(short, full):
        return True
    if any(len(word) <= 2 and word not in PARTICLES for word in words[1:-1]):
        return False  # George W. Bush is not George H. W. Bush
    if len(words[0]) <= 2 and words[1:] == others[len(words[0]) :]:
        return words[0] == _letters(others[: len(words[0])])  # J. Smith
    rest = iter(others)
    return all(word in rest for word in words)


def _letters(words: list[str]) -> str:
    return "".join(w if len(w) <= 2 else w[0] for w in words if w not in PARTICLES)
