"""The entity CRF's features: those of section 2 of Ferreira et al., in a five-token window."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from tripla.text.words import open_token

_WINDOW = range(-2, 3)
_AFFIX_LENGTHS = range(1, 6)


def sentence_features(tokens: Sequence[str], pos: Sequence[str], lang: str) -> list[list[str]]:
    """Per token, the names of the features that hold, as in `-1:suffix2=as`."""
    own = [_in_each_place(token, tag, lang) for token, tag in zip(tokens, pos, strict=True)]
    rows = []
    for index in range(len(tokens)):
        row = ["bias"]
        for place, offset in enumerate(_WINDOW):
            inside = 0 <= index + offset < len(tokens)
            row += own[index + offset][place] if inside else [f"{offset}:edge"]
        rows.append(row)
    return rows


@lru_cache(maxsize=4096)
def _in_each_place(token: str, pos: str, lang: str) -> list[list[str]]:
    features = token_features(token, pos, lang)
    return [[f"{offset}:{feature}" for feature in features] for offset in _WINDOW]


def token_features(token: str, pos: str, lang: str) -> list[str]:
    words, lower = open_token(token, pos, lang), token.lower()
    flags = {
        "punctuation": all(unicodedata.category(c)[0] == "P" for c in token),
        "ascii": token.isascii(),
        "lowercase": token.islower(),
        "uppercase": token.isupper(),
        "alphabetic": token.isalpha(),
        "numeric": token.isdigit(),
        "alphanumeric": token.isalnum(),
        "capitalised": token[:1].isupper(),
        "ends-in-a": lower.endswith("a"),
        "ends-in-s": lower.endswith("s"),
    }
    lengths = _AFFIX_LENGTHS[: len(lower)]
    return [
        f"word={lower}",
        "lemma=" + "+".join(word.lemma for word in words),
        "pos=" + "+".join(word.xpos for word in words),
        f"upos={pos}",
        f"shape={shape(token)}",
        f"length={len(token)}",
        *(name for name, holds in flags.items() if holds),
        *(f"prefix{n}={lower[:n]}" for n in lengths),
        *(f"suffix{n}={lower[-n:]}" for n in lengths),
    ]


def shape(token: str) -> str:
    """`A` for a capital, `a` for another letter, `#` for a digit and `-` for the rest."""
    return "".join(
        "A" if c.isupper() else "a" if c.isalpha() else "#" if c.isdigit() else "-" for c in token
    )
