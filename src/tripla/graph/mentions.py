"""A phrase that a later pronoun may point back to, and which pronouns would fit it."""

import re
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

import msgspec

from tripla.document import Span
from tripla.graph.referents import Referent
from tripla.graph.vocabulary import word_set
from tripla.graph.wordings import folded, sex_of, vocabulary_of

_PLURALS = word_set("people children men women police media cattle teeth feet mice both many few")
_SINGULAR_IN_S = re.compile(r"(?:ss|us|is|ics|news|series|'s)$")
_CORE_END = re.compile(r"[,(:;—–]")
_ARTICLES = {
    "m": word_set("o os um uns este estes esse esses aquele aqueles"),
    "f": word_set("a as uma umas esta estas essa essas aquela aquelas"),
}


class Mention(msgspec.Struct, gc=False):
    start: int
    end: int
    text: str
    referent: Referent
    subject: bool = False
    # For a pronoun that was resolved: the last phrase that named its referent.
    antecedent: Span | None = None
    pronoun: bool = False


class Agreement(NamedTuple):
    plural: bool
    person: bool
    gender: str | None  # in English a person's sex, in Portuguese any phrase's gender


@lru_cache(maxsize=1 << 14)
def agreement(text: str, label: str, lang: str) -> Agreement:
    """What the core of a phrase shows: "the old mills" of "the old mills of Leeds"."""
    table, words = vocabulary_of(lang), folded(_CORE_END.split(text)[0] or text)
    core = words[:1] + list(takewhile(lambda word: word not in table.links, words[1:]))
    named = label in ("PER", "ORG", "LOC")
    joined = not named and words[len(core) : len(core) + 1] in (["and"], ["e"])
    if lang == "pt":
        gender = next((g for g, articles in _ARTICLES.items() if core[0] in articles), None)
        counted = core[0] in table.numbers or (core[0].isdigit() and len(core) > 1)
        plural = joined or counted or (core[0].endswith("s") and (not named or bool(gender)))
        return Agreement(plural, label == "PER", None if joined else gender)
    head = core[-1]
    plural = head in _PLURALS or (head.endswith("s") and not _SINGULAR_IN_S.search(head))
    sex = None if named else sex_of([head], lang) if head.islower() else None
    person = label == "PER" or (not named and (bool(sex) or head in table.people))
    return Agreement(joined or (plural and not named), person, sex)
