"""What the readers of formatted documents give, and how they spell what is raised or unseen."""

import re
from typing import NamedTuple

from tripla.lang import LANGUAGES, language
from tripla.text.decoding import tidy


class Prose(NamedTuple):
    text: str  # with a blank line between paragraphs
    title: str | None = None
    date: str | None = None
    pages: tuple[int, ...] = ()


RAISE, LOWER = "\x0e", "\x0f"  # a reader puts these around raised text, for `as_seen`

_WORDS = [language(code).documents for code in LANGUAGES]
_ORDINALS = {letters: mark for words in _WORDS for letters, mark in words.ordinal_marks.items()}
_UNTITLED = {title for words in _WORDS for title in words.untitled}
_FILE_NAME = re.compile(r"Microsoft Word - .*|.*\.(?:docx?|pdf|odt|html?|dvi|tex|indd|qx[dp]|rtf)")
_UNSEEN = re.compile("[\xad\u200b\u2060\ufeff]")
_RAISED = re.compile(f"{RAISE}([^{RAISE}{LOWER}]*){LOWER}")
_SUPERSCRIPTS = str.maketrans("0123456789+-−–=()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁿ")
_POWER = re.compile(r"[-+−–]?\d{1,3}|n")
_SIGNED = re.compile(r"[-+−–]\d+(?:\.\d+)?|\d?[-+−–](?:/[-+−–])?")
# What takes a power: ten, one digit, one letter, a bracketed sum, or a unit. Or a price's cents.
_BASE = re.compile(
    r"(?:(?<![\w.,])(?:10|\d)|[x×]10|(?<![\w'’.])[^\W\d_]|(?<![^\W\d_])(?:[kcdmnµμ]?m|ft|yd|mi|sec)"
    r"|\([^()]*[+=][^()]*\)|\dmc|= ?mc|\$\d+)\Z"
)
_ISOTOPE = re.compile(r"[A-Z][a-z]?(?![a-z])")
_NOTE_MARK = re.compile(r"\[.*\]|(?:[\s(),;*†‡§¶#–-]|\d|\b(?:[a-z]|[ivx]+)\b)*")


def as_seen(text: str) -> str:
    """Without soft hyphens or footnote marks, and with powers in raised digits: 10⁶."""
    if not text.isascii():
        text = _UNSEEN.sub("", text)
    if RAISE in text or LOWER in text:
        text = _RAISED.sub(_raised, text.replace(LOWER + RAISE, ""))
        text = text.replace(RAISE, "").replace(LOWER, "")
    return text


def superscript(text: str) -> str:
    return text.translate(_SUPERSCRIPTS) if re.fullmatch(r"[-+−–=()n\d]+", text) else f"^{text}"


def _raised(match: re.Match[str]) -> str:
    mark = match[1].strip()
    before = match.string[max(0, match.start() - 30) : match.start()]
    after = match.string[match.end() : match.end() + 3]
    space = " " * match[1][-1:].isspace()
    if mark in _ORDINALS and re.search(r"(?:\d|\b[Nn])\.?\Z|\b[A-Z][a-z]{1,3}\.\Z", before):
        return _ORDINALS[mark] + space
    if mark.isdecimal() and after[:1] in ("/", "⁄"):  # a fraction
        return " " * before[-1:].isdecimal() + mark
    isotope = mark.isdecimal() and before[-1:] in (" ", "[", "(") and _ISOTOPE.match(after)
    if isotope or _SIGNED.fullmatch(mark) or (_POWER.fullmatch(mark) and _BASE.search(before)):
        return superscript(mark) + space
    if re.fullmatch(r"\d\.\d+", mark) and _BASE.search(before):
        return superscript(mark) + space
    if _NOTE_MARK.fullmatch(mark):
        return space or " " * (bool(before.strip()) and before[-1] != " " and after[:1].isalnum())
    return "™" + space if mark == "TM" else " " * (before[-1:] + mark[0]).isdecimal() + match[1]


def real_title(given: str | None) -> str | None:
    """On one line. None for what a program put there in place of a title."""
    title = " ".join(tidy(as_seen(given or "")).split())
    unreal = not title or title.casefold() in _UNTITLED or _FILE_NAME.fullmatch(title)
    return None if unreal else title
