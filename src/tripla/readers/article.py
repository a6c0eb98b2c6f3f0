"""Which paragraphs of a web page are its article, and which are menus, adverts and the like."""

import re
import warnings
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
    if not any(not paragraph.is_link and paragraph.block != "h1" for paragraph in body):
        body = paragraphs  # a menu that is never closed holds the whole page
    has_menus = sum(paragraph.is_link for paragraph in paragraphs) >= _MENU_LINKS
    if not has_menus and not (tree.css_first("article, main") and len(body) < len(paragraphs)):
        return body
    tree.strip_tags(["script", "style", "svg", "noscript", "del", "s", "strike"], recursive=True)
    warnings.filterwarnings("ignore", "SOCKS support")  # on import; nothing is downloaded here
    trafilatura = require("trafilatura", "documents")
    found = trafilatura.extract(tree.html, fast=True, include_comments=False) or ""
    keys = {key for part in re.split(r"[\n|]", tidy(found)) for key in _keys(part)}
    chosen: list[bool] = []
    seen: set[str] = set()
    for paragraph in body:
        own = _keys(paragraph.text)
        chosen.append(bool((own & keys) - seen))
        if len(paragraph.text) >= _TELLING_LENGTH and not paragraph.is_link:
            seen |= own  # readers' comments quote the article
    sure = [at for at, each in enumerate(body) if chosen[at] and len(each.text) >= _TELLING_LENGTH]
    if not sure:
        return body
    templates = {body[at].template for at in sure if not body[at].is_link}
    kept: list[Paragraph] = []
    for at, paragraph in enumerate(body):
        inside = sure[0] <= at <= sure[-1] + 1
        # What follows a lead-in is its list.
        listed = paragraph.block == "li" and kept and kept[-1] is body[at - 1]
        listed = listed and (kept[-1].text.endswith(":") or kept[-1].template == paragraph.template)
        alike = paragraph.template in templates or listed
        if (chosen[at] and inside) or (alike and not paragraph.is_link):
            kept.append(paragraph)
    headline = [paragraph for paragraph in paragraphs if paragraph.text == title][:1]
    return kept if any(paragraph.text == title for paragraph in kept) else headline + kept


def _keys(text: str) -> set[str]:
    """The first and last letters of each line, which survive changes of marks and spacing."""
    lines = (_NOT_LETTERS.sub("", line) for line in text.split("\n"))
    return {end for line in lines if line for end in (line[:_KEY_LENGTH], line[-_KEY_LENGTH:])}
