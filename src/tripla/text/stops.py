"""Which full stops, question marks and exclamation marks end a sentence."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from tripla.lang.tables.text import SentenceWords

_EMOJI = r"[\u2600-\u27bf\U0001f1e6-\U0001faff\ufe0f\u200d]"
# The marks, then what still belongs to their sentence: closing quotes and brackets (also set
# apart, as in tokenised text), footnote numbers and emoji.
STOP = re.compile(
    r"([.!?…。！？؟।][.!?…。！？]*+(?: \.(?!\w))*+)"
    r"((?:[\"'’”»)\]」』*_]| (?:''|[”»)\]])(?!\S)| ?\[\d{1,3}\])*+)"
    rf"(?: ?(?:{_EMOJI}|[:;]-?[()](?!\S)))*+"
)
# White space, opening signs, the next word, and the two characters after it.
_NEXT = re.compile(r"(\s*+)([^\w,;:]{0,6}+)(\w{0,30}+)(.{0,2})", re.DOTALL)
_WORD_BEFORE = re.compile(r"(?<![\w.'’])[\w.]++\Z")
_LONGEST_ABBREVIATION = 12
_DOTTED = re.compile(r"(?:[^\W\d_]{1,2}\.)+[^\W\d_]")
LABEL_NUMBER = r"\d{1,4}(?:\.\d{1,3})*(?:\.?[ºo°])?(?:-[A-Z])?"  # 4º, 1.234, 5.º-A
_ROMAN = re.compile(r"[IVXLC]{2,8}|[VX]")


class _Patterns(NamedTuple):
    enumerator: re.Pattern[str]  # all that stands before the stop of "Art. 4." or "II."
    labelled: re.Pattern[str]  # "vitamin C"
    speaker: re.Pattern[str]  # what follows the quotation in `"Why?" Ann asked.`


@cache
def _patterns(lexicon: SentenceWords) -> _Patterns:
    def any_of(words: frozenset[str]) -> str:
        return "|".join(map(re.escape, sorted(words))) or "(?!)"

    division = f"(?i:{any_of(lexicon.divisions)})"
    return _Patterns(
        re.compile(
            rf"(?:#+ )?(?:(?:{division}|§) ?{LABEL_NUMBER}"
            rf"|(?!\d{{4}}){LABEL_NUMBER}|(?:{division} )?[IVX]{{1,5}}|[a-zA-Z])"
        ),
        re.compile(rf"(?i:{any_of(lexicon.lettered)})\s.\Z"),
        re.compile(rf"\s+(?:[A-Z][\w.]{{0,20}}\s){{1,3}}(?:{any_of(lexicon.speech_verbs)})[.,]"),
    )


def sentence_ends(text: str, start: int, end: int, lexicon: SentenceWords) -> Iterator[int]:
    """Where sentences end inside this stretch, its own end apart."""
    for stop in STOP.finditer(text, start, end):
        cut = stop.end()
        if cut < end and ends_sentence(text, start, stop, lexicon):
            # In tokenised text a straight quote closes this sentence if one is open.
            if text[cut : cut + 3].rstrip() == ' "' and text.count('"', start, cut) % 2:
                cut += 2
            yield cut
            start = cut
            while start < end and text[start].isspace():
                start += 1


def ends_sentence(text: str, start: int, stop: re.Match[str], lexicon: SentenceWords) -> bool:
    """Whether this match of `STOP` ends the sentence that began at `start`."""
    marks, closers = stop.groups()
    if marks[-1] in "。！？":
        return True
    following = _NEXT.match(text, stop.end())
    assert following is not None  # every part is optional
    gap, signs, word, after = following.groups()
    starter = word.istitle() and word.lower() in lexicon.starters and after[:1] != "."
    if not gap:
        glued = starter and not signs and len(word) > 1 and after[:1] == " "
        return glued and text[max(start, stop.start() - 3) : stop.start()].islower()
    if not word and after[:1] in (",", ";", ":"):
        return False
    new_line = "\n" in gap or "\r" in gap
    lower = word.islower() and word.isalpha()
    before, patterns = "", _patterns(lexicon)
    if marks == ".":
        found = _WORD_BEFORE.search(
            text, max(start, stop.start() - _LONGEST_ABBREVIATION), stop.start()
        )
        before = found[0] if found else ""
        if not closers:
            if stop.start() - start < 16 and patterns.enumerator.fullmatch(
                text, start, stop.start()
            ):
                return False
            verdict = _after_abbreviation(before, following, starter, new_line, lexicon)
            if verdict is not None:
                near = max(start, stop.start() - 12)
                return verdict or (
                    not lower and bool(patterns.labelled.search(text, near, stop.start()))
                )
    if not lower:
        return not (closers and marks != "." and patterns.speaker.match(text, stop.end()))
    if closers or signs or marks[:2] in ("..", ". ", "…"):
        return False
    if marks[-1] == "?":
        return True
    # A short word may be an abbreviation that the table lacks, unless the writer uses no capitals.
    return new_line or text[start].islower() or (len(before) > 4 and before.islower())


def _after_abbreviation(
    before: str, following: re.Match[str], starter: bool, new_line: bool, lexicon: SentenceWords
) -> bool | None:
    """Whether a sentence ends after this abbreviation; None if the word is not one."""
    key, word = before.lower(), following[3]
    if key in lexicon.titles:
        return starter and "." not in key and following[4].strip().islower()
    if key in lexicon.closing or (new_line and key in lexicon.trailing):
        return word.istitle() and word.isalpha()
    if key in lexicon.numbering and (word[:1].isdigit() or _ROMAN.fullmatch(word)):
        return False
    if key in lexicon.trailing or (len(key) == 1 and key.isalpha()) or _DOTTED.fullmatch(key):
        return starter
    return None
