"""The prose of HTML and Markdown: one paragraph for each block, and no markup."""

import re
from collections.abc import Mapping

from tripla.errors import InputError, require

MAX_MARKDOWN_CHARACTERS = 20_000_000
MAX_MARKDOWN_NESTING = 200

_NOT_PROSE = {"script", "style", "template", "svg", "math", "noscript", "iframe", "del", "rt"}
_BLOCKS = frozenset(
    "address article aside blockquote body button caption center dd details dialog div dl dt "  # noqa: SIM905
    "fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr legend li main menu nav "
    "ol option p pre section summary table td textarea th title tr ul".split()
)
_SPACES = re.compile(r"[ \t\n\r\f]+")
_FRONT_MATTER = re.compile(r"\A---\n(?=[\w-]+:).{0,10000}?\n(?:---|\.\.\.)\n", re.DOTALL)


class _Prose:
    """Takes the parser's events. With no tree, depth costs nothing."""

    def __init__(self) -> None:
        self.paragraphs: list[str] = []
        self.pieces: list[str] = []
        self.open: list[str] = []
        self.skipped = 0  # depth inside an element that is not prose
        self.preformatted = 0

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        parent = self.open[-1] if self.open else ""
        footnote_mark = parent == "sup" and attributes.get("href", "").startswith("#")
        listing = self.preformatted and tag == "code"
        if self.skipped or tag in _NOT_PROSE or "hidden" in attributes or footnote_mark or listing:
            self.skipped += 1
            return
        self.open.append(tag)
        self.preformatted += tag == "pre"
        if tag in _BLOCKS:
            self._end_paragraph()
        elif tag == "br":
            self.pieces.append("\n")

    def end(self, tag: str) -> None:
        if self.skipped:
            self.skipped -= 1
            return
        del self.open[-1:]
        self.preformatted -= tag == "pre"
        if tag in _BLOCKS:
            self._end_paragraph()

    def data(self, text: str) -> None:
        if not self.skipped:
            self.pieces.append(text if self.preformatted else _SPACES.sub(" ", text))

    def close(self) -> str:
        self._end_paragraph()
        return "\n\n".join(self.paragraphs)

    def _end_paragraph(self) -> None:
        lines = (_SPACES.sub(" ", line).strip() for line in "".join(self.pieces).split("\n"))
        if paragraph := "\n".join(lines).strip():
            self.paragraphs.append(paragraph)
        self.pieces.clear()


def html_text(html: str, name: str) -> str:
    etree = require("lxml.etree", "documents")
    parser = etree.HTMLParser(target=_Prose(), encoding="utf-8", huge_tree=True, no_network=True)
    text: str = etree.fromstring(html.encode(), parser) if html.strip() else ""
    for problem in parser.error_log.filter_from_fatals():
        raise InputError(f"{name}: line {problem.line}: {problem.message}")
    return text


def markdown_text(markdown: str, name: str) -> str:
    if len(markdown) > MAX_MARKDOWN_CHARACTERS:
        raise InputError(
            f"{name}: over the limit of {MAX_MARKDOWN_CHARACTERS:,} characters for Markdown; "
            "split it, or give --input-format text"
        )
    library = require("markdown_it", "documents")
    parser = library.MarkdownIt("commonmark", {"maxNesting": MAX_MARKDOWN_NESTING})
    parser.enable(["table", "strikethrough"])
    tokens = parser.parse(_FRONT_MATTER.sub("", markdown))
    # The parser drops what lies deeper, and says nothing.
    if any(token.level >= MAX_MARKDOWN_NESTING - 1 for token in tokens):
        raise InputError(f"{name}: lists or quotations nest too deeply; give --input-format text")
    return html_text(parser.renderer.render(tokens, parser.options, {}), name)
