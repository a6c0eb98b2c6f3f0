"""Whether a hyphen at the end of a line is the printer's or the word's own."""

from functools import cache

from tripla.lang import Language

_UNKNOWN = 1 << 30
# The rarer words of a list include loose syllables, such as "tion".
_COMMON = 30_000


def is_break_hyphen(left: str, right: str, language: Language) -> bool:
    """Takes the letters on either side. True for com-pany, and false for well-known."""
    if right[:1].isupper() and not (left + right).isupper():
        return False
    left, right, ranks = left.lower(), right.lower(), _ranks(language)
    if left + right in ranks:
        return True
    if right in language.tokens.enclitics or right in language.sentences.conjunctions:
        return False

    def is_word(part: str) -> bool:
        return ranks.get(part, _UNKNOWN) < (_COMMON if len(part) > 3 else _COMMON // 10)

    first = left in language.tokens.prefixes or (len(left) > 2 and is_word(left))
    return not (first and len(right) > 1 and is_word(right))


@cache
def _ranks(language: Language) -> dict[str, int]:
    ranked = reversed(list(enumerate(language.words.read())))
    return {word.lower(): rank for rank, word in ranked}
