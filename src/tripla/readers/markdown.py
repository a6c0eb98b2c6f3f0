"""The prose of Markdown, by way of the HTML that it stands for."""

import re
from html import escape
from typing import Any

from tripla.errors import InputError, require
from tripla.lang.tables import word_set
from tripla.readers.dates import iso_date
from tripla.readers.html import html_prose
from tripla.readers.prose import Prose, real_title

MAX_MARKDOWN_CHARACTERS = 20_000_000
MAX_MARKDOWN_NESTING = 200

_FRONT_MATTER = re.compile(
    r"\s*(?:--- *\n(?=[\w-]+:)|\+\+\+ *\n).{0,10000}?\n(?:---|\.\.\.|\+\+\+)[ \t]*\n", re.DOTALL
)
_FIELD = re.compile(r"""^(title|date) *[:=] *(["']?)(\w.*)\2 *$""", re.MULTILINE | re.IGNORECASE)
_FOOTNOTE_MARK = re.compile(r"\[\^[^\s\[\]]+\]:?")
_TAG = re.compile(r"<(/?)([A-Za-z][\w-]*)[^<>]*?(/?)>")
_NEVER_CLOSED = word_set("br hr img wbr input source p li td th tr")
# Left open, these would hide all that follows, or take it for code.
_SWALLOWS = re.compile(
    r"<(!--|(?:script|style|pre|textarea|title|template|iframe|noscript|svg|xmp|plaintext|object"
    r"|video|audio|canvas|dialog|select|s|del|strike)\b)",
    re.IGNORECASE,
)


def markdown_prose(markdown: str, name: str) -> Prose:
    if len(markdown) > MAX_MARKDOWN_CHARACTERS:
        raise InputError(
            f"{name}: over the limit of {MAX_MARKDOWN_CHARACTERS:,} characters for Markdown; "
            "split it, or give --input-format text"
        )
    front = match[0] if (match := _FRONT_MATTER.match(markdown)) else ""
    fields = {key.lower(): value for key, _, value in _FIELD.findall(front)}
    html = _rendered(_FOOTNOTE_MARK.sub("", markdown[len(front) :]), name)
    prose = html_prose(f"<body>{html}", name, whole_page=True)
    title = real_title(fields.get("title")) or prose.title
    return Prose(prose.text, title, iso_date(fields.get("date")))


def _rendered(markdown: str, name: str, with_html: bool = True) -> str:
    options = {"maxNesting": MAX_MARKDOWN_NESTING, "html": with_html}
    parser = require("markdown_it", "documents").MarkdownIt("commonmark", options)
    parser.enable(["table", "strikethrough"])
    tokens = parser.parse(markdown)
    # The parser drops what lies deeper, and says nothing.
    if any(token.level >= MAX_MARKDOWN_NESTING - 1 for token in tokens):
        raise InputError(f"{name}: lists or quotations nest too deeply; give --input-format text")
    closed: set[str] = set()  # by the blocks of HTML further on
    for token in reversed(tokens):
        if token.type == "inline":
            _escape_loose_tags(token.children)
        elif token.type == "html_block":
            closed.update(tag.lower() for closes, tag, _ in _TAG.findall(token.content) if closes)
            closed.update(["!--"] * ("-->" in token.content))
            if not closed.issuperset(map(str.lower, _SWALLOWS.findall(token.content))):
                token.content = _rendered(token.content, name, with_html=False)
    html: str = parser.renderer.render(tokens, parser.options, {})
    return html


def _escape_loose_tags(tokens: list[Any]) -> None:
    """A tag that its paragraph does not close is being spoken of: "use a <script> tag"."""
    opened: dict[str, list[Any]] = {}
    for token in tokens:
        if token.type == "html_inline" and (tag := _TAG.match(token.content)):
            same = opened.setdefault(tag[2].lower(), [])
            if tag[1]:
                del same[-1:]
            elif tag[2].lower() not in _NEVER_CLOSED and (not tag[3] or _SWALLOWS.match(tag[0])):
                same.append(token)
    for token in (token for same in opened.values() for token in same):
        token.content = escape(token.content)
