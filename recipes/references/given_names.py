"""The sex that goes with each given name, counted in raw text and in GAP's training rows."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from tripla.lang.given_names import GIVEN_NAMES

_NAME = r"[A-ZÀ-Ý][a-zà-ÿ]{2,}"
# A full name, and then a pronoun before any other name.
_ENGLISH = re.compile(
    rf"\b({_NAME}) (?:[A-Z]\. )?{_NAME}(?:[^A-Z\n]{{0,100}}?|[^A-Z\n]{{0,200}}?\. )"
    r"\b([Hh]e|[Hh]is|[Ss]he|[Hh]er)\b"
)
# The opening of a biography.
_PORTUGUESE = re.compile(
    rf"^({_NAME}) {_NAME}[^(\n]{{0,80}}\([^)\n]{{0,120}}\d{{4}}\),? (?:é|foi) (uma?|[oa]) ", re.M
)
_FEMININE = ("she", "her", "uma", "a")


def _gap_votes(rows: Iterable[dict[str, Any]]) -> Iterator[tuple[str, bool]]:
    """Both candidates of a row were chosen to have the pronoun's gender."""
    for row in rows:
        for candidate in row["candidates"]:
            if " " in candidate["name"]:
                yield candidate["name"].split()[0], row["pronoun"].lower().startswith(("s", "her"))


def given_names(english: str, portuguese: str, gap: Iterable[dict[str, Any]]) -> dict[str, bool]:
    """True for a woman's. A name that both sexes bear is left out, and so is a common word."""
    found = _ENGLISH.findall(english) + _PORTUGUESE.findall(portuguese)
    votes = Counter((name, sign.lower() in _FEMININE) for name, sign in found)
    votes.update(_gap_votes(gap))
    uses = Counter(english.split()) + Counter(portuguese.split())
    names = {}
    for name in sorted({name for name, _ in votes}):
        # Far more of the pronouns are masculine, so one of them says less.
        men, women = votes[name, False], 2 * votes[name, True]
        if uses[name.lower()] <= uses[name] / 4 and max(men, women) >= 3 * min(men, women) + 1:
            names[name.lower()] = women > men
    return names | {name: sex == "f" for name, sex in GIVEN_NAMES.items()}
