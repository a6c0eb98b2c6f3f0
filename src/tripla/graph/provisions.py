"""The labels of a statute, contract or list, which say where a sentence stands."""

import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from tripla.document import Sentence
from tripla.lang import LANGUAGES, language

_NUMBER = r"\d{1,4}(?:\.\d{1,3})*(?:\.?[º°ª]|o\b)?(?:-[A-Z]\b)?"
_CAPITAL = r"(?=\s*(?:$|[A-ZÀ-Þ(“\"§]))"
# "MIAMI, Fla., May 3 (Reuters) -", "Lisboa, 3 mai (Lusa) —", or "CHICAGO —" without a second dash.
_DATELINE = re.compile(
    r"(?:(?:[A-ZÀ-Þ]{3}[\w .,'/-]{0,50}|[A-ZÀ-Þ][\w .]{2,25},[\w .,]{1,25}\d[\w .]{0,10})"
    r"\( ?[A-Z][\w /]{1,20}\) ?(?:--?|[–—_])"
    r"|[A-ZÀ-Þ][A-ZÀ-Þ .]{3,25}(?:, [A-Z][\w.]{1,15})? (?:--|[–—_])(?!.*(?:--|[–—_])))"
    r" *(?=[A-ZÀ-Þ\"“])"
)
_HEADINGS = ("article", "clause", "paragraph")  # these hold for the sentences after them too


class Place(NamedTuple):
    begin: int = 0  # where the sentence's own words start
    provision: str | None = None
    depth: int = 0  # how many labels it stands under
    item: bool = False  # it has a list item's label
    legal: bool = False  # it stands in a numbered article or clause


@cache
def _label() -> re.Pattern[str]:
    tables = [language(code).things.stance for code in LANGUAGES]
    articles = "|".join(table.articles for table in tables)
    paragraphs = "|".join(table.paragraphs for table in tables)
    return re.compile(
        rf"\s*(?:(?:(?P<article>(?i:{articles}) ?(?:{_NUMBER}|[IVXL]+\b))"
        rf"|(?P<paragraph>§ ?{_NUMBER}|(?i:{paragraphs}))"
        rf"|(?P<clause>\d\d?(?:\.\d\d?)+))(?:\s*[.:–—-](?!\S)|(?!\S){_CAPITAL})"
        r"|(?P<roman>[IVXL]{1,7}(?:-[A-Z])?)(?:\s+[–—-]|[–—.)-](?!\S))"
        r"|(?P<letter>\(?(?:[a-z]|[ivx]{2,5})\))(?!\S)"
        r"|(?P<capital>\([A-Z]\))(?!\S)"
        r"|(?P<number>\(\d\d?\)|\d\d?(?:\)|(?=\.)))\.?(?!\S)"
        r"|(?P<bullet>[•▪◦*-])(?!\S))\s*"
    )


def opens_article(text: str) -> bool:
    return (match := _label().match(text)) is not None and match.lastgroup == "article"


def places(sentences: Sequence[Sentence]) -> list[Place]:
    """Where each sentence stands."""
    found: list[Place] = []
    stack: dict[str, str] = {}
    waiting = False  # the last sentence was a label alone
    for sentence in sentences:
        begin, kind = 0, None
        while match := _label().match(sentence.text, begin):
            begin, kind = match.end(), match.lastgroup or ""
            _push(stack, kind, match[kind])
        if not begin and (dateline := _DATELINE.match(sentence.text)):
            begin = dateline.end()
        legal = any(heading in stack for heading in _HEADINGS)
        if kind is None and not waiting and not legal:
            stack.clear()
        elif kind is None and not waiting and next(iter(stack)) == "paragraph":
            stack = {"paragraph": ""}  # without articles, nothing shows where a paragraph ends
        item = found[-1].item if kind is None and waiting else kind not in (None, *_HEADINGS)
        waiting = begin == len(sentence.text)
        provision = ", ".join(label for name, label in stack.items() if label and name != "bullet")
        found.append(Place(begin, provision or None, len(stack), item, legal))
    return found


def _push(stack: dict[str, str], kind: str, label: str) -> None:
    if kind == "letter" and (letters := label.strip("()")).strip("ivx") == "":
        after = stack.get("letter", "").strip("()")  # (i) is a letter only after (h)
        if not (len(letters) == len(after) == 1 and ord(letters) == ord(after) + 1):
            kind = "small roman"
    if kind == "number" and label.isdecimal() and "clause" in stack:
        kind = "clause"  # "5." after "4.3"
        stack.clear()
    if kind == "article":
        stack.clear()
    while stack and (
        kind in stack or (kind in _HEADINGS and next(reversed(stack)) not in _HEADINGS)
    ):
        stack.popitem()
    stack[kind] = " ".join(label.split())
