"""Which paragraphs of a web page are its article, and which are menus, adverts and the like."""

import re
import warnings
from collections.abc import Iterable
from typing import Any, NamedTuple

from tripla.errors import require
from tripla.text.decoding import tidy

_MENU_LINKS = 8  # a page with fewer paragraphs that are links is a plain document
_TELLING_LENGTH = 50  # a shorter text may also stand in a menu
_KEY_LENGTH = 30
_NOT_LETTERS = re.compile(r"[\W\d_]+")


class Paragraph(NamedTuple):
    text: str
    block: str  # the tag of the element that holds it
    template: int  # the same for paragraphs under the same tags and classes
    furniture: bool  # inside a menu, side box or footer, by the page's own markup
    is_link: bool


def article(paragraphs: list[Paragraph], tree: Any, title: str | None) -> list[Paragraph]:
    """Those that belong to the article. This takes the scripts and styles out of `tree`.

    trafilatura finds the article, but its own text has struck-out words, and at times lacks
    paragraphs and lists. So it only points at ours, and all that are set like them stay too.
    """
    body = [paragraph for paragraph in paragraphs if not paragraph.furniture]
    has_menus = sum(paragraph.is_link for paragraph in paragraphs) >= _MENU_LINKS
    if not has_menus and 2 * _length(body) >= _length(paragraphs):
        return _under_headline(body, paragraphs, title)
    chosen = _chosen(paragraphs, tree)
    # A menu that is never closed, or a class that misleads, may hold the article itself.
    if 2 * _length(each for each in body if id(each) in chosen) < _length(chosen.values()):
        body = paragraphs
    sure = [at for at, each in enumerate(body) if id(each) in chosen and _is_telling(each)]
    if not sure:
        return _under_headline(body, paragraphs, title) if body else paragraphs
    templates = {body[at].template for at in sure}
    first = next((at for at in range(sure[0]) if body[at].text == title), sure[0])
    kept: list[Paragraph] = []
    for at, each in enumerate(body):
        before = kept[-1] if kept and kept[-1] is body[at - 1] else None
        # What follows a lead-in is its list.
        listed = before and (before.text.endswith(":") or before.template == each.template)
        alike = each.template in templates or (listed and each.block in ("li", "dd", "td"))
        near = before or first <= at <= sure[-1]
        if (id(each) in chosen and near) or (alike and not each.is_link):
            kept.append(each)
    return _under_headline(kept, paragraphs, title)


def _chosen(paragraphs: list[Paragraph], tree: Any) -> dict[int, Paragraph]:
    """Those that trafilatura's text has, by their `id`."""
    tree.strip_tags(["script", "style", "svg", "noscript", "del", "s", "strike"], recursive=True)
    warnings.filterwarnings("ignore", "SOCKS support")  # on import; nothing is downloaded here
    trafilatura = require("trafilatura", "documents")
    found = trafilatura.extract(tree.html, fast=True, include_comments=False) or ""
    keys = _keys(tidy(found).replace("|", "\n"))
    chosen = {}
    quoted: set[str] = set()  # readers' comments repeat the article
    for paragraph in paragraphs:
        if (own := _keys(paragraph.text) & keys) - quoted:
            chosen[id(paragraph)] = paragraph
            quoted |= own if _is_telling(paragraph) and not paragraph.furniture else set()
    return chosen


def _under_headline(
    kept: list[Paragraph], paragraphs: list[Paragraph], title: str | None
) -> list[Paragraph]:
    headline = [paragraph for paragraph in paragraphs if paragraph.text == title][:1]
    return kept if any(paragraph.text == title for paragraph in kept) else headline + kept


def _is_telling(paragraph: Paragraph) -> bool:
    return len(paragraph.text) >= _TELLING_LENGTH and not paragraph.is_link


def _length(paragraphs: Iterable[Paragraph]) -> int:
    return sum(len(paragraph.text) for paragraph in paragraphs if not paragraph.is_link)


def _keys(text: str) -> set[str]:
    """The first and last letters of each line, which survive changes of marks and spacing."""
    lines = (_NOT_LETTERS.sub("", line) for line in text.split("\n"))
    return {end for line in lines if line for end in (line[:_KEY_LENGTH], line[-_KEY_LENGTH:])}
