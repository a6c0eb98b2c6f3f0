"""What a page's CSS does to its text: which elements are hidden, struck out or raised."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from tripla.errors import require

Style = Mapping[str, str]  # of the few properties that matter here

_DECLARATION = re.compile(
    r"(?:^|;)\s*(display|visibility|opacity|font-size|vertical-align|text-decoration|position|clip"
    r"|left|top|text-indent|overflow|height|max-height)(?:-line)?\s*:\s*([^;]*)"
)
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_RULE = re.compile(r"([^{}]*+)(?:\{([^{}]*+)\}|([{}])|\Z)")
_TELLING = re.compile(r"display|visibility|line-through|super|clip|-\d{4}|text-decoration")
_NAME = re.compile(r"[.#]([\w-]+)")
_NOT_NOW = re.compile(r"@(?!media|supports|layer)|print|max-(?:device-)?width|prefers-|portrait")
_ZERO = re.compile(r"0*\.?0+[a-z%]*")
_FAR_OFF = re.compile(r"-\d{4}|-999")
# The usual frameworks' names, for a page that was saved without its style sheets.
_USUAL_RULES = (
    ".sr-only,.visually-hidden,.visuallyhidden,.screen-reader-text,"
    '.hidden:not([class*=":"]),.d-none:not([class*="d-md-"],[class*="d-lg-"],[class*="d-sm-"])'
    "{display:none}.line-through,.text-decoration-line-through,.strike,.strikethrough"
    "{text-decoration:line-through}"
)


def is_unseen(style: Style) -> bool:
    get = style.get
    return bool(
        get("display") == "none"
        or get("visibility") in ("hidden", "collapse")
        or "line-through" in get("text-decoration", "")
        or _ZERO.fullmatch(get("opacity", ""))
        or get("clip", "").startswith(("rect(0", "rect(1px"))
        or any(_FAR_OFF.match(get(side, "")) for side in ("left", "top", "text-indent"))
        or (get("overflow") == "hidden" and _ZERO.fullmatch(get("max-height", get("height", ""))))
    )


def has_no_size(style: Style) -> bool | None:
    """None where the size is inherited: unlike hiding, an inner element can undo this."""
    return bool(_ZERO.fullmatch(style["font-size"])) if "font-size" in style else None


def is_raised(style: Style) -> bool:
    return style.get("vertical-align") == "super" or bool(
        style.get("position") == "relative" and re.match(r"-0?\.[3-6]\d*em", style.get("top", ""))
    )


def element_styles(tree: Any) -> dict[int, Style]:
    """By `mem_id`, from the page's own style sheets and `style` attributes, on a wide screen."""
    errors = require("selectolax.lexbor", "documents").SelectolaxError
    sheets = [
        node.text()
        for node in tree.css("style")
        if node.parent.tag != "noscript" and not _NOT_NOW.search(node.attrs.get("media") or "")
    ]
    names = _names(tree)
    rules = [
        (_weight(selector), selector, block)
        for sheet in (_USUAL_RULES, *sheets)
        for selector, block in _rules(sheet)
        if names.issuperset(_NAME.findall(selector.partition(":not(")[0]))
    ]
    styles: dict[int, dict[str, str]] = {}
    for _, selector, block in sorted(rules, key=lambda rule: rule[0]):
        with suppress(errors):  # such as `p::before`, which is no element
            for node in tree.css(selector):
                _apply(block, styles.setdefault(node.mem_id, {}))
    for node in tree.css("[style]"):
        _apply(node.attrs["style"] or "", styles.setdefault(node.mem_id, {}))
    return {
        node: {name: value.partition("!")[0].strip() for name, value in style.items()}
        for node, style in styles.items()
        if style
    }


def _names(tree: Any) -> set[str]:
    """The classes and ids in use. Most rules name others, and need not be tried."""
    found = (node.attributes for node in tree.css("[class],[id]"))
    return set(" ".join(f"{each.get('class')} {each.get('id')}" for each in found).split())


def _apply(block: str, style: dict[str, str]) -> None:
    for name, value in _declarations(block):
        if "!" in value or "!" not in style.get(name, ""):  # !important
            style[name] = value


@lru_cache(1024)
def _declarations(block: str) -> list[tuple[str, str]]:
    return _DECLARATION.findall(block.lower())


def _rules(sheet: str) -> Iterator[tuple[str, str]]:
    """Each selector, and its block, that could hide, show, strike or raise text."""
    applies = [True]
    for head, block, brace in _RULE.findall(_COMMENT.sub("", sheet).replace("<!--", "")):
        if brace == "{":
            applies.append(applies[-1] and "@" in head and not _NOT_NOW.search(head))
        elif brace and len(applies) > 1:
            applies.pop()
        elif applies[-1] and _TELLING.search(block.lower()):
            for selector in re.split(r",(?![^(]{,200}\))", head.rpartition(";")[2]):
                yield selector.strip(), block


def _weight(selector: str) -> tuple[int, int, int]:
    """CSS's specificity, near enough."""
    classes = sum(map(selector.count, ".[:"))
    return selector.count("#"), classes, len(re.findall(r"(?:^|[\s>+~])[A-Za-z]", selector))
