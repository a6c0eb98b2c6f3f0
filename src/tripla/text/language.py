"""Which language a text is in.

Lists of common words decide between the languages that have a model. Only where those fit badly
is py3langid loaded, which takes longer than all else at the start, to confirm and name another.
"""

import re
import warnings
from collections.abc import Iterable
from functools import cache
from typing import Any

from tripla.lang import DEFAULT, LANGUAGES, language
from tripla.text.evidence import Scores, evidence

# Of the words' scores: another language must lead by this much before it is looked into.
OTHER_LANGUAGE_PRIOR = 2.5
_CONFIRMED = 9.0  # that lead and py3langid's together
_CONFIRMED_IN_ONE_CASE = 20.0  # where names look like other words
_DEFAULT_PRIOR = 0.4
_SAMPLE_PIECES, _PIECE_LENGTH = 8, 100
_PIECE = re.compile(rf"[^\W\d_].{{0,{_PIECE_LENGTH}}}", re.DOTALL)
# Too like a larger neighbour to be told from it in a sentence or two.
_LEFT_OUT = ("an", "oc", "wa")


def detect_language(text: str) -> str:
    """An ISO 639-1 code: one of LANGUAGES, unless the text is clearly in another language.

    Text that gives no sign of any language, such as a number, counts as the default one.
    """
    scores = evidence(text := sample(text))
    return other_language(text, scores) or likeliest(scores)


def likeliest(scores: Scores) -> str:
    """The best of the languages that have a model."""
    own = dict(zip(LANGUAGES, scores, strict=False))
    own[DEFAULT.code] += _DEFAULT_PRIOR
    return max(own, key=own.__getitem__)


def other_language(text: str, scores: Scores) -> str | None:
    """The code of a language without a model, if the text and its scores show one clearly."""
    lead = scores[-1] - max(scores[:-1])
    if lead < OTHER_LANGUAGE_PRIOR:
        return None
    ranking: list[tuple[str, float]] = _identifier().rank(sample(text))
    best, score = next(row for row in ranking if len(row[0]) == 2 and row[0] not in _LEFT_OUT)
    margin = score - max(score for code, score in ranking if code in LANGUAGES)
    needed = _CONFIRMED_IN_ONE_CASE if text.isupper() or text.islower() else _CONFIRMED
    return best if margin > 0 and lead + margin / 2 >= needed else None


def no_model(name: str, lang: str) -> str:
    """The message for a document with text in a language that has no model."""
    known = " and ".join(language(code).name for code in LANGUAGES)
    return (
        f"{name}: has text in another language ({lang}), and tripla reads only {known}; "
        f"if {lang!r} is wrong, name the language"
    )


def warn_of_other_languages(name: str, langs: Iterable[str]) -> None:
    for lang in sorted(set(langs).difference(LANGUAGES)):
        warnings.warn(no_model(name, lang), stacklevel=3)


def sample(text: str) -> str:
    """About 800 characters, from end to end."""
    if len(text) <= _SAMPLE_PIECES * _PIECE_LENGTH:
        return text
    step = len(text) // _SAMPLE_PIECES + 1
    pieces = (_PIECE.search(text, start, start + step) for start in range(0, len(text), step))
    return " ".join(piece[0] for piece in pieces if piece)


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    # An instance of our own, so that other users of the library keep their settings.
    return LanguageIdentifier.from_model_file(MODEL_FILE)
