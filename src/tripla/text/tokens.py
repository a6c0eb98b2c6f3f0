"""Tokens with their places in the source. Every visible character lands in exactly one.

An alternative below either has a bounded length or reads no further than the token that is
taken in the end, which keeps the time linear on any input.
"""

import re
from collections.abc import Iterable
from functools import cache
from itertools import accumulate

from tripla.document import Span
from tripla.lang import Language, language_or_default
from tripla.lang.tables.text import LETTER
from tripla.text.spelling import Respelled, may_be_respelled

_SHARED = (
    r"(?:https?://|www\.)[^\s<>\"]*[^\s<>\".,;:!?)\]'’”»]",
    r"\w[\w.+-]{0,63}+@\w[\w-]{0,63}+(?:\.\w[\w-]{0,63}+)+",
    r"(?:\w{2,40}+\.){1,4}(?:com|org|net|edu|gov|io|pt|br|uk|pdf|docx?|html?|txt|jpg)\b",
    rf"(?:{LETTER}\.){{2,}}+",
    r"[A-ZÀ-Ý]\.(?=\s)",
    r"\w{1,8}+[⁺⁻][⁰¹²³⁴-⁹]{1,4}+",  # 10⁻³
)
_SIGNS = (
    r"\.{2,}+|-{2,}+|[!?]{2,}+|\*{2,}+|={2,}+|_{2,}+|``|''",
    r"(?<!\S)[:;]-?[()](?!\S)",
    r"[\U0001f1e6-\U0001f1ff]{2}",  # a flag
    r"\S[\ufe0f\U0001f3fb-\U0001f3ff]?(?:\u200d\S[\ufe0f\U0001f3fb-\U0001f3ff]?)*+",
)


def _any_of(words: Iterable[str]) -> str:
    return "(?i:" + "|".join(map(re.escape, sorted(words))) + ")"


@cache
def _pattern(language: Language) -> re.Pattern[str]:
    lexicon, rules = language.sentences, language.tokens
    # Most tokens are a comma or a plain word, so those are tried first.
    plain = r"[a-zA-ZÀ-ÖØ-öø-ÿ]++(?![^\s,])" + (
        f"(?<!{rules.split_words})" if rules.split_words else ""
    )
    abbreviation = (
        rf"(?={LETTER}{{1,6}}+\.)(?:{_any_of(lexicon.abbreviations)}\.(?!\.)[ºª]?"
        rf"|{_any_of(lexicon.numbering)}\.(?=\s\d))"
    )
    choices = (plain, r",|\.\Z", *_SHARED, abbreviation, *rules.words, *_SIGNS)
    return re.compile(r"(?=\S)(" + "|".join(choices) + ")")


def tokenize(sentence: str, lang: str) -> tuple[list[str], list[int], list[int]]:
    """The words of one sentence, their starts and ends. A third language is cut as English.

    A word is its slice of the sentence, but for what `Respelled` mends: "didn´t" gives "did" and
    "n't". Take text for output from the offsets, and never add a word's length to its start.
    """
    language = language_or_default(lang)
    if may_be_respelled(sentence):
        plain = Respelled(sentence, language)
        words, starts, ends = _split(plain.text, language)
        if words:
            spans = list(map(plain.source_span, starts, ends, strict=True))
            return words, [start for start, _ in spans], [end for _, end in spans]
    return _split(sentence, language)


def _split(sentence: str, language: Language) -> tuple[list[str], list[int], list[int]]:
    # Gaps and tokens alternate, so their running length gives the offsets without a Python loop.
    parts = _pattern(language).split(sentence)
    offsets = list(accumulate(map(len, parts)))
    return parts[1::2], offsets[:-1:2], offsets[1::2]


def token_spans(sentence: str, lang: str) -> list[Span]:
    """The start and end of each token of one sentence."""
    _, starts, ends = tokenize(sentence, lang)
    return list(zip(starts, ends, strict=True))
