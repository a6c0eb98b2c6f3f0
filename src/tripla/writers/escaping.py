"""Users' text stays text, in a terminal and in a spreadsheet."""

import re

# Controls can move the cursor or retitle the window; the bidirectional ones reorder a line.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_FORMULA_STARTS = tuple("=+-@＝＋－＠")
_FORMULA_AFTER_SEMICOLON = re.compile(';(?="*[=+@-])')


def one_line(text: str) -> str:
    """With each run of white space, tabs and line ends included, as one space."""
    return " ".join(text.split())


def for_terminal(text: str) -> str:
    """On one line, with control characters spelled out."""
    return _CONTROLS.sub(lambda match: ascii(match[0])[1:-1], one_line(text))


def lines_for_terminal(lines: bytes) -> bytes:
    """Lines of JSON or of a table, with control characters spelled out as JSON does."""
    return _CONTROLS.sub(
        lambda match: match[0] if match[0] in "\t\r\n" else f"\\u{ord(match[0]):04x}",
        lines.decode(),
    ).encode()


def for_spreadsheet(text: str) -> str:
    """On one line, after an apostrophe if a spreadsheet would run it as a formula."""
    if not text.isprintable():
        text = one_line(text).replace("\0", "\ufffd")  # spreadsheets drop NUL and read on
    if ";" in text:  # where semicolons are the custom, a spreadsheet starts a cell at each
        text = _FORMULA_AFTER_SEMICOLON.sub(";'", text)
    return "'" + text if text.lstrip().startswith(_FORMULA_STARTS) else text
