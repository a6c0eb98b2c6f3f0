"""What the ranker knows about a candidate phrase, in the letters of `phrases`."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from tripla.classic.gaps import Gap
from tripla.classic.phrases import letters_of
from tripla.document import standard_label
from tripla.lang import language

_REACH = 40  # words before and after a phrase
_MINOR = str.maketrans("", "", "djrt'9o")
# What is left before and after a phrase, by the first pattern that fits.
_BEFORE = {
    "nothing": r"'*",
    "marks": r"[,(')d]*",
    "helpers": r"[,(')&]*[osXrp]*X[r]*|[,(')&]*[osr]+",
    "verb": r".*V[rpos]*",
    "new clause": r".*V.*[,&os][Xrod]*",
    "in clause": r".*V.*",
    "aside": r".*[,)&][osXrd]*",
}
_AFTER = {
    "nothing": r"[d']*",
    "title": r"[d']*[Njr9]+['E,]*",
    "verb": r".*V.*",
    "list": r".*[,&]p?[d']*",
    "preposition": r".*p.*",
}
# What grammar says before any example does.
GRAMMAR = {
    "after nothing": 1.0,
    "after list": 0.5,
    "after verb": -1.0,
    "before verb": -0.5,
    "first V": 0.5,
    "first N": 0.5,
    "first &": -2.0,
    "first d": -1.0,
    "first o": -1.0,
    "first r": -1.0,
    "last d": -2.0,
    "last p": 1.0,
    "holds E": -2.0,
    "holds &": -1.0,
    "holds t": -1.0,
    "ends V|p": -1.0,
    "ends N|p": -1.0,
    "skips to the link": -1.0,
}


class Outline(NamedTuple):
    """All that the ranker sees of a gap. Gaps with one outline have one answer."""

    letters: str
    details: tuple[str, ...]  # a preposition's spelling, a verb's form, and nothing for the rest
    first_label: str
    second_label: str
    agent: frozenset[str]  # the prepositions of a passive's agent


def outline_of(gap: Gap) -> Outline:
    letters = letters_of(gap)
    words = language(gap.lang).relations
    details = [
        _detail(letter, word.form.lower(), words.verb_forms)
        for letter, word in zip(letters, gap.words, strict=True)
    ]
    labels = standard_label(gap.first_label), standard_label(gap.second_label)
    return Outline(letters, tuple(details), *labels, words.agent)


def _detail(letter: str, form: str, verb_forms: Mapping[str, str]) -> str:
    if letter == "V":
        return next((name for name, end in verb_forms.items() if re.search(end, form)), "finite")
    return form if letter == "p" else ""


def describe(outline: Outline, places: tuple[int, ...]) -> list[str]:
    """The features of one candidate. Only prepositions are named by their spelling."""
    letters, details, source, target, agent = outline
    start, end = places[0], places[-1] + 1
    own = "".join([letters[index] for index in places])
    skipped = "".join([letters[index] for index in range(start, end) if index not in places])
    kind = _kind(own)
    before, previous, lead = _before(letters[:start][-_REACH:])
    after, following, rest = _after(letters[end:][:_REACH])
    last = details[end - 1] if own[-1] == "p" else own[-1]
    left_out = letters[:start] + letters[end:]
    verbs = [details[index] for index in places if letters[index] == "V"]

    found = [
        *_of_phrase(own, skipped),
        *(f"starts {previous}|{own[0]}", f"ends {own[-1]}|{following}"),
        *(f"before {before}", f"before {before}|{kind}", f"before {before}|first {own[0]}"),
        *(f"after {after}", f"after {after}|{kind}", f"between {before}|{after}"),
        *(f"lead {lead}|{own[0]}", f"rest {own[-1]}|{rest}"),
        *(f"last {last}|{kind}|to {target}", f"from {source}|{kind}"),
        f"from {source}|to {target}|{kind}",
        *[f"leaves {letter}|{kind}" for letter in "VXNp" if letter in left_out],
        *[f"verb {form}" for form in verbs],
    ]
    if own[-1] == "p":
        found.append(f"same as the link {last == details[letters.rfind('p')]}")
        found.append(f"preposition {last}|{own[-2:-1]}|{'far' if _core(skipped) else 'near'}")
        found += [f"participle {form == 'participle'}|agent {last in agent}" for form in verbs]
    return found


@lru_cache(maxsize=4096)
def _of_phrase(own: str, skipped: str) -> tuple[str, ...]:
    def features() -> Iterator[str]:
        yield from (f"kind {_kind(own)}", f"shape {_squeezed(own)}", f"core {_core(own)}")
        yield from (f"length {min(len(own), 6)}", f"first {own[0]}", f"last {own[-1]}")
        yield from (f"holds {letter}" for letter in sorted(set(own)))
        yield from ("verbs",) * max(0, own.count("V") - 1)
        yield from ("prepositions",) * max(0, own.count("p") - 1)
        yield f"skipped {_core(own)[-2:]}|{_core(skipped)[:4]}"
        if skipped:
            yield "skips modifiers" if set(skipped) <= set("jo'tr9") else "skips to the link"
            yield from (f"skips {letter}" for letter in sorted(set(skipped)))

    return tuple(features())


@lru_cache(maxsize=4096)
def _before(letters: str) -> tuple[str, str, str]:
    """What the words before a phrase amount to, the nearest of them, and how their core ends."""
    letters = letters.replace("t", "")
    return _first_fit(letters, _BEFORE), letters.rstrip("'")[-1:], _core(letters)[-2:]


@lru_cache(maxsize=4096)
def _after(letters: str) -> tuple[str, str, str]:
    letters = letters.replace("t", "")
    return _first_fit(letters, _AFTER), letters.lstrip("'")[:1], _core(letters)[:4]


def _first_fit(letters: str, patterns: dict[str, str]) -> str:
    return next((name for name, p in patterns.items() if re.fullmatch(p, letters)), "other")


def _kind(own: str) -> str:
    return "verb" if "V" in own or "X" in own else "noun" if "N" in own else own[:2]


def _core(letters: str) -> str:
    """Without modifiers: `VtdjNp` is `VNp`."""
    return _squeezed(letters.translate(_MINOR))


def _squeezed(letters: str) -> str:
    return "".join([letter for letter, _ in groupby(letters)])
