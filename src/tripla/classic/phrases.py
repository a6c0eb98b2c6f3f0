"""The phrases of a gap that could be its relation, and what the ranker knows about each."""

import re
from collections.abc import Iterator
from itertools import groupby

from tripla.classic.gaps import Gap, Unit
from tripla.corpora.entity_types import standard_label

_LONGEST, _LONGEST_HEAD = 8, 5
# A gap is read as a string with a letter per word, so that patterns can describe it.
_LETTERS = {
    "VERB": "V",
    "AUX": "X",
    "NOUN": "N",
    "PROPN": "E",
    "ADJ": "j",
    "ADV": "r",
    "ADP": "p",
    "DET": "d",
    "PRON": "o",
    "CCONJ": "&",
    "SCONJ": "s",
    "NUM": "9",
}
_MARKS = {"(": "(", "[": "(", ")": ")", "]": ")"} | dict.fromkeys(",;:-–—/", ",")
# A noun's adjectives, a verb's clitic, and quotation marks.
_TRIMMINGS = re.compile("(?<=N)j+|(?<=d)j(?=N)|(?<=V)o|'")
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
# What grammar says before any example does. Learning pulls the weights towards these, not to zero.
PRIOR = {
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
    "ends V|p": -1.0,
    "ends N|p": -1.0,
    "skips to the link": -1.0,
}


def letters_of(gap: Gap) -> str:
    letters = "".join(map(_letter, gap.words))
    # With no noun or verb to belong to, an adjective is a title: ", químico de".
    return re.sub(r"^([,(]?d?)j(?=j*p)", r"\1N", letters)


def _letter(word: Unit) -> str:
    return _MARKS.get(word.form) or ("'" if word.upos == "PUNCT" else _LETTERS.get(word.upos, "N"))


def candidates(letters: str) -> list[tuple[int, ...]]:
    """Every short run of words; the same without its modifiers; or with a later preposition."""
    link = letters.rfind("p")
    trimmings = {i for match in _TRIMMINGS.finditer(letters) for i in range(*match.span())}
    found: dict[tuple[int, ...], None] = {}
    for start in range(len(letters)):
        for end in range(start + 1, min(start + _LONGEST, len(letters)) + 1):
            run = tuple(range(start, end))
            if len(run) > 1 and re.search("[,()]", letters[start:end]):
                break
            found[run] = None
            if re.search("[VN]", letters[start:end]):
                found[tuple(i for i in run if i not in trimmings)] = None
                if end < link and len(run) <= _LONGEST_HEAD and letters[end - 1] in "VN":
                    found[(*run, link)] = None
    return list(found)


def describe(gap: Gap, letters: str, places: tuple[int, ...]) -> Iterator[str]:
    """The features of one candidate. Only prepositions and marks are named by their spelling."""
    start, end = places[0], places[-1] + 1
    own = "".join(letters[index] for index in places)
    before, after = _kind(letters[:start][-40:], _BEFORE), _kind(letters[end:][:40], _AFTER)
    kind = "verb" if "V" in own or "X" in own else "noun" if "N" in own else own[:2]
    last = gap.words[end - 1].form.lower() if own[-1] == "p" else own[-1]
    previous, following = letters[:start].rstrip("'")[-1:], letters[end:].lstrip("'")[:1]
    left_out = letters[:start] + letters[end:]

    yield from (f"kind {kind}", f"shape {''.join(letter for letter, _ in groupby(own))}")
    yield from (f"length {min(len(own), 6)}", f"first {own[0]}", f"last {own[-1]}")
    yield from (f"starts {previous}|{own[0]}", f"ends {own[-1]}|{following}")
    yield from (f"before {before}", f"before {before}|{kind}", f"before {before}|first {own[0]}")
    yield from (f"after {after}", f"after {after}|{kind}", f"between {before}|{after}")
    yield from (f"holds {letter}" for letter in sorted(set(own)))
    yield from (f"leaves {letter}|{kind}" for letter in "VXNp" if letter in left_out)
    yield f"last {last}|{kind}|to {standard_label(gap.second_label)}"
    yield f"from {standard_label(gap.first_label)}|{kind}"
    yield from ("verbs",) * max(0, own.count("V") - 1)
    yield from ("prepositions",) * max(0, own.count("p") - 1)
    if skipped := {letters[i] for i in range(start, end) if i not in places}:
        yield "skips modifiers" if skipped <= set("jo'") else "skips to the link"
        yield from (f"skips {letter}" for letter in sorted(skipped))


def _kind(letters: str, patterns: dict[str, str]) -> str:
    return next((name for name, p in patterns.items() if re.fullmatch(p, letters)), "other")
