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
from tripla.text.evidence import Scores, evidence, own_words

# Of the words' scores: another language must lead by this much before it is looked into.
OTHER_LANGUAGE_PRIOR = 2.5
_CONFIRMED = 9.0  # that lead and py3langid's together
_CONFIRMED_IN_ONE_CASE = 20.0  # where names look like other words
_HOPELESS = 12.0
_DEFAULT_PRIOR = 0.4
_SAMPLE_PIECES, _PIECE_LENGTH = 8, 100
_PIECE = re.compile(rf"[^\W\d_].{{0,{_PIECE_LENGTH}}}", re.DOTALL)
# The last three are too like a larger neighbour to be told from it in a sentence.
_LEFT_OUT = (*LANGUAGES, "an", "oc", "wa")


def detect_language(text: str) -> str:
    """An ISO 639-1 code: one of LANGUAGES, unless the text is clearly in another language.

    Text that gives no sign of any language, such as a number, counts as the default one.
    """
    scores = evidence(text := sample(text))
    if lead(scores) < OTHER_LANGUAGE_PRIOR:
        return likeliest(scores)
    return other_language(text, with_second_opinion(text, scores)) or likeliest(scores)


def likeliest(scores: Scores) -> str:
    """The best of the languages that have a model."""
    own = dict(zip(LANGUAGES, scores, strict=False))
    own[DEFAULT.code] += _DEFAULT_PRIOR
    return max(own, key=own.__getitem__)


def lead(scores: Scores) -> float:
    """How far the languages without a model are ahead of the best one that has one."""
    return scores[-1] - max(scores[:-1])


def with_second_opinion(text: str, scores: Scores) -> Scores:
    """The scores, with py3langid's view of whether the text is in a language without a model."""
    if lead(scores) < -_HOPELESS:
        return scores
    margin = _identify(text)[1]
    # Words alone never refuse a text.
    ahead = (lead(scores) if margin > 0 else min(lead(scores), 0)) + margin / 2
    return (*scores[:-1], max(scores[:-1]) + ahead)


def other_language(text: str, scores: Scores) -> str | None:
    """The code of a language without a model, if scores with a second opinion clearly show one."""
    needed = _CONFIRMED_IN_ONE_CASE if text.isupper() or text.islower() else _CONFIRMED
    return _identify(text)[0] if lead(scores) >= needed else None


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


def load_detectors() -> None:
    """Read now the word lists and the model that are otherwise read on first use."""
    evidence("")
    _identifier()


def sample(text: str) -> str:
    """About 800 characters, from end to end."""
    if len(text) <= _SAMPLE_PIECES * _PIECE_LENGTH:
        return text
    step = len(text) // _SAMPLE_PIECES + 1
    pieces = (_PIECE.search(text, start, start + step) for start in range(0, len(text), step))
    return " ".join(piece[0] for piece in pieces if piece)


def _identify(text: str) -> tuple[str, float]:
    """The likeliest language without a model, and its lead in py3langid's log likelihoods."""
    ranking: list[tuple[str, float]] = _identifier().rank(own_words(sample(text)))
    others = (row for row in ranking if len(row[0]) == 2 and row[0] not in _LEFT_OUT)
    best, score = next(others)
    return best, score - max(score for code, score in ranking if code in LANGUAGES)


@cache
def _identifier() -> Any:
    """py3langid, which takes over half a second and 76 MB to load."""
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    # An instance of our own, so that other users of the library keep their settings.
    return LanguageIdentifier.from_model_file(MODEL_FILE)
