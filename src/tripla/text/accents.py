"""Text without its accents, as names and search terms are compared."""

import unicodedata

_COMBINING = dict.fromkeys(range(0x300, 0x370))
# Letters that Unicode does not decompose.
_PLAIN = dict(zip("øØłŁđĐıæÆœŒ", [*"oOlLdDi", "ae", "AE", "oe", "OE"], strict=True))
_TABLE = {**_COMBINING, **str.maketrans(_PLAIN)}


def unaccented(text: str) -> str:
    """Case is kept: "Łódź" gives "Lodz", and the ligature "ﬁ" its two letters."""
    return text if text.isascii() else unicodedata.normalize("NFKD", text).translate(_TABLE)
