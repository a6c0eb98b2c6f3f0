"""Tokens as slices of the source. Every character but white space lands in exactly one."""

import re

from tripla.document import Span

# Combining marks and the soft hyphen belong to the word around them.
_W = r"[^\W_]"
_RUN = rf"{_W}(?:{_W}|[\u0300-\u036f\u00ad])*"
_APOSTROPHE = "['’]"

_ABBREVIATIONS = {
    "en": "Mr Mrs Ms Dr Prof Sr Jr St Mt Ft Gen Gov Sen Rep Lt Col Sgt Capt Rev Hon Inc Corp Co "
    "Ltd Bros Ave Jan Feb Aug Sept Sep Oct Nov Dec Calif Fig vs etc",
    "pt": "Sr Sra Srs Dr Dra Prof Profa Eng Av Ltda Cia Exmo Exma Jr St Sta Sto Art art arts fls "
    "fl pág séc etc sr sra dr dra prof av",
}
_SHARED = (
    r"(?:https?://|www\.)[^\s<>\"]*[^\s<>\".,;:!?)\]'’”»]",
    r"\w[\w.+-]{0,63}@\w[\w-]{0,63}(?:\.\w[\w-]{0,63})+",
    r"(?:[^\W\d_]\.){2,}",
    r"[A-Z]\.(?= )",
)
_NUMBER = rf"\d+(?:[.,:/]\d+)+{_W}*"
_REST = (r"\.{2,}|-{2,}|``|''", r"\S[\ufe0f\U0001f3fb-\U0001f3ff]?(?:\u200d\S\ufe0f?)*")
_WORDS = {
    "en": (
        _NUMBER,
        rf"(?i:[a-z]{{1,6}}(?=n{_APOSTROPHE}t\b)|n{_APOSTROPHE}t\b|can(?=not\b))",
        rf"(?i:{_APOSTROPHE}(?:s|re|ve|ll|d|m)\b)",
        rf"{_RUN}(?:(?:&|{_APOSTROPHE}(?!(?i:s|re|ve|ll|d|m)\b)){_RUN})*",
    ),
    "pt": (r"[Nn]\.[º°]s?|[A-Z]{1,2}\$", _NUMBER, rf"{_RUN}(?:[-&'’]{_RUN})*"),
}


def _pattern(lang: str) -> re.Pattern[str]:
    abbreviation = "(?:" + "|".join(_ABBREVIATIONS[lang].split()) + r")\."
    # Most tokens are plain words before a space, so that case is tried first.
    plain = r"(?!(?i:cannot)\b)[^\W\d_]++(?!\S)" if lang == "en" else r"[^\W\d_]++(?!\S)"
    return re.compile("|".join((plain, *_SHARED, abbreviation, *_WORDS[lang], *_REST)))


_PATTERNS = {lang: _pattern(lang) for lang in _WORDS}


def token_spans(text: str, lang: str) -> list[Span]:
    """The start and end of each token of one sentence."""
    return [match.span() for match in _PATTERNS[lang].finditer(text)]


def tokenize(sentence: str, lang: str) -> tuple[list[str], list[int], list[int]]:
    """The tokens of one sentence, their starts and their ends."""
    spans = token_spans(sentence, lang)
    return [sentence[a:b] for a, b in spans], [a for a, _ in spans], [b for _, b in spans]
