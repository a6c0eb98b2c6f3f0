"""The prose of a web page as a reader sees it: one paragraph for each block, and no markup."""

import re
from collections import Counter
from typing import Any, NamedTuple

from tripla.errors import InputError, require
from tripla.lang.tables import word_set
from tripla.readers.article import Paragraph, article
from tripla.readers.dates import iso_date
from tripla.readers.prose import LOWER, RAISE, Prose, as_seen, real_title
from tripla.readers.styles import Style, element_styles, has_no_size, is_raised, is_unseen

MAX_OPEN_BLOCKS, MAX_OPEN_FORMATS = 20_000, 500

_NOT_PROSE = word_set(
    "head title script style template svg noscript iframe object video audio canvas datalist "
    "del s strike rt rp annotation annotation-xml -comment"
)
_BLOCKS = word_set(
    "address article aside blockquote body button caption center dd details dialog div dl dt "
    "fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main menu nav "
    "ol option p pre section summary table td textarea th tr ul"
)
_FURNITURE = word_set("nav aside footer navigation complementary contentinfo banner dialog")
# The classes and ids that sites give to such parts.
_FURNITURE_NAMES = word_set(
    "ad ads advert advertisement ad-container ad-slot ad-banner promo newsletter "
    "cookies cookie-banner cookie-notice cookie-consent sidebar footer site-footer menu nav navbar "
    "breadcrumb breadcrumbs comments related-articles related-posts share"
)
_FORMATS = word_set("b big code em font i nobr s small strike strong tt u")
_TAG = re.compile(
    r"<(/?)(div|span|section|blockquote|[uod]l|" + "|".join(_FORMATS) + r")\b([^<>]*)"
)
_SPACES = re.compile(r"[ \t\r\f]{2,}|[\t\r\f]")
_CODE = re.compile(r"\w\(|[{}=]|\w_\w")
_DATE_NAMES = (
    *("article:published_time", "datepublished", "citation_publication_date", "citation_date"),
    *("dc.date.issued", "dcterms.issued", "pubdate", "publishdate", "dc.date", "date", "created"),
)
_LINKED_DATE = re.compile(r'"datePublished"\s*:\s*"([^"]*)"')


class _Place(NamedTuple):
    """What an element hands down to all that is inside it."""

    block: str = ""
    template: int = 0
    furniture: bool = False
    link: bool = False
    preformatted: bool = False
    raised: bool = False
    sizeless: bool = False


def html_prose(html: str, name: str, whole_page: bool = False) -> Prose:
    """The page's article, or with `whole_page` all that it shows."""
    _check_depth(html, name)
    tree = require("selectolax.lexbor", "documents").LexborHTMLParser(html)
    paragraphs = _Walk(element_styles(tree)).paragraphs(tree.body) if tree.body else []
    named = {
        (found.get("property") or found.get("name") or found.get("itemprop") or "").lower(): content
        for found in (node.attributes for node in reversed(tree.css("meta")))
        if (content := found.get("content"))
    }
    tab = real_title(node.text()) if (node := tree.css_first("head > title")) else None
    title, date = _title(real_title(named.get("og:title")) or tab, paragraphs), _date(tree, named)
    kept = paragraphs if whole_page else article(paragraphs, tree, title)
    texts = [paragraph.text for paragraph in kept]
    headed = len(kept) < len(paragraphs) and any(paragraph.block == "h1" for paragraph in kept)
    if (
        tab
        and title
        and not headed
        and not any(title.split() == text.split() for text in texts if len(text) < 500)
    ):
        texts.insert(0, title)
    return Prose("\n\n".join(texts), title, date)


def _title(stated: str | None, paragraphs: list[Paragraph]) -> str | None:
    """The headline. A stated title often has the site's name around it."""
    if not stated:
        return next((real_title(each.text) for each in paragraphs if each.block == "h1"), None)
    headings = (each.text for each in paragraphs if each.block in ("h1", "h2", "h3"))
    within = [text for text in headings if text in stated and 3 * len(text) > len(stated)]
    return max(within, key=len, default=stated)


def _date(tree: Any, named: dict[str, str]) -> str | None:
    linked = "".join(node.text() for node in tree.css('script[type="application/ld+json"]'))
    times = tree.css("[itemprop=datePublished], time[pubdate], article header time, article > time")
    stated = [named.get(name) for name in _DATE_NAMES] + _LINKED_DATE.findall(linked)[:1]
    stated += [node.attrs.get("datetime") or node.text() for node in times[:1]]
    if len(times := tree.css("article time[datetime], main time[datetime]")) == 1:
        stated.append(times[0].attrs["datetime"])
    return next(filter(None, map(iso_date, filter(None, stated))), None)


def _check_depth(html: str, name: str) -> None:
    """The HTML standard's parser takes time in the square of the number of open elements."""
    if html.count("<") < 4 * MAX_OPEN_FORMATS:
        return
    opened: Counter[str] = Counter()
    formats: list[str] = []
    for closes, tag, attributes in _TAG.findall(html.lower()):
        opened[tag] = max(0, opened[tag] + (-1 if closes else 1))
        if tag in _FORMATS and closes:
            del formats[-1:]
        elif tag in _FORMATS and tag + attributes not in formats:
            formats.append(tag + attributes)
        if opened[tag] > MAX_OPEN_BLOCKS or len(formats) > MAX_OPEN_FORMATS:
            raise InputError(f"{name}: too many <{tag}> elements are open at once")


class _Walk:
    """Goes through a tree without recursion, so that depth costs nothing."""

    def __init__(self, styles: dict[int, Style]) -> None:
        self._styles = styles
        self._found: list[Paragraph] = []
        self._pieces: list[str] = []
        self._linked = 0

    def paragraphs(self, body: Any) -> list[Paragraph]:
        place, node = _Place(), body.first_child
        above: list[tuple[Any, _Place, bool]] = []
        while node is not None or above:
            if node is None:
                node, outer, block = above.pop()
                if block and self._pieces:
                    self._end_paragraph(place)
                place = outer
            elif (tag := node.tag) == "-text":
                self._add(node.text_content, place)
            elif inner := self._enter(node, tag, place):
                if (block := tag in _BLOCKS) and self._pieces:
                    self._end_paragraph(place)
                above.append((node, place, block))
                place, node = inner, node.first_child
                continue
            node = node.next
        self._end_paragraph(place)
        return self._found

    def _enter(self, node: Any, tag: str, place: _Place) -> _Place | None:
        """The place inside an element, or None if nothing in it is read."""
        if tag in _NOT_PROSE or tag is None or (tag == "code" and place.preformatted):
            if tag in ("s", "strike") and node.text() in ("º", "ª", "°"):
                return place  # old pages of law draw the bar under an ordinal so
            if tag in ("del", "s", "strike") and node.css_first("p, div, li"):
                self._end_paragraph(place)
            return None
        attributes = node.attributes
        if "hidden" in attributes or (tag == "dialog" and "open" not in attributes):
            return None
        raised = tag == "sup"
        if style := self._styles.get(node.mem_id):
            if is_unseen(style):
                return None
            raised = raised or is_raised(style)
            if (sizeless := has_no_size(style)) is not None:
                place = place._replace(sizeless=sizeless)
        if tag in _BLOCKS:
            furniture = tag != "main" and (place.furniture or _is_furniture(node, tag, attributes))
            template = hash((place.template, tag, attributes.get("class")))
            return _Place(
                tag, template, furniture, place.link, place.preformatted or tag == "pre", *place[5:]
            )
        if tag == "a" and "href" in attributes:
            return None if _is_note_link(node, attributes, place) else place._replace(link=True)
        if tag == "br":
            self._pieces.append("\n")
        elif node.parent.tag in ("msup", "mfrac") and node.prev and node.prev.text().strip():
            raised = node.parent.tag == "msup"
            self._pieces.append("" if raised else "/")
        return place._replace(raised=True) if raised else place

    def _add(self, text: str, place: _Place) -> None:
        if place.sizeless or (not self._pieces and text.isspace()):
            return
        if not place.preformatted:
            text = text.replace("\n", " ")
        if place.link:
            self._linked += len(text.strip())
        self._pieces.append(RAISE + text + LOWER if place.raised else text)

    def _end_paragraph(self, place: _Place) -> None:
        text, linked = "".join(self._pieces), self._linked
        self._pieces.clear()
        self._linked = 0
        if not text or text.isspace():
            return
        if place.preformatted and 5 * len(_CODE.findall(text)) > len(text.split()):
            return
        text = as_seen(text).strip()
        if "  " in text or not text.isprintable():
            text = "\n".join(_SPACES.sub(" ", line).strip() for line in text.split("\n"))
        if text:
            is_link = 2 * linked > len(text)
            self._found.append(
                Paragraph(text, place.block, place.template, place.furniture, is_link)
            )


def _is_furniture(node: Any, tag: str, attributes: dict[str, str | None]) -> bool:
    if not attributes:
        return tag in _FURNITURE
    if tag in _FURNITURE or attributes.get("role") in _FURNITURE:
        return True
    names = f"{attributes.get('class')} {attributes.get('id') if tag == 'div' else ''}".lower()
    # A layout may be called "sidebar" for having one beside the article.
    return not _FURNITURE_NAMES.isdisjoint(names.split()) and not _holds_article(node)


def _holds_article(node: Any) -> bool:
    return node.css_first("h1, main, [itemprop=articleBody]") is not None


def _is_note_link(link: Any, attributes: dict[str, str | None], place: _Place) -> bool:
    """A footnote's mark, or the arrow that leads back from the note."""
    if "#" not in (attributes["href"] or ""):
        return False
    text = link.text().strip()
    raised = place.raised or (link.first_child is not None and link.first_child.tag == "sup")
    return bool(re.fullmatch(r"\d+|\[.*\]" if raised else r"\[\d+\]|[↩↑¶^]\W*", text))
