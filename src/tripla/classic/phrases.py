"""The phrases of a gap that could be its relation."""

import re
from functools import cache

from tripla.classic.gaps import Gap, Unit
from tripla.lang import language

_LONGEST, _LONGEST_UNTRIMMED, _LONGEST_HEAD = 8, 11, 5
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
# A noun's adjectives, a verb's clitic, quotation marks, and words that say when.
_TRIMMINGS = re.compile("(?<=N)j+|j(?=N)|(?<=V)o|['t]")


@cache
def _when(lang: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\S)(?:{language(lang).relations.when})(?!\S)")


def letters_of(gap: Gap) -> str:
    letters = "".join(map(_letter, gap.words))
    text = " ".join(word.form.lower().replace(" ", "_") for word in gap.words)
    for match in _when(gap.lang).finditer(text):
        start, length = text.count(" ", 0, match.start()), match[0].count(" ") + 1
        letters = letters[:start] + "t" * length + letters[start + length :]
    letters = re.sub(r"(?<=X)(r?)j(?=p)", r"\1V", letters)  # "está presente em" works as a verb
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
        for end in range(start + 1, min(start + _LONGEST_UNTRIMMED, len(letters)) + 1):
            run = tuple(range(start, end))
            if len(run) > 1 and re.search("[,()]", letters[start:end]):
                break
            found[run] = None
            if re.search("[VN]", letters[start:end]):
                trimmed = tuple(i for i in run if i not in trimmings)
                found[trimmed] = None
                if end < link and len(trimmed) <= _LONGEST_HEAD and letters[end - 1] in "VN":
                    found[(*trimmed, link)] = None
    return [places for places in found if len(places) <= _LONGEST]
