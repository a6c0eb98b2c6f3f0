"""What the words of a text say of its language."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import islice
from math import inf, log

from tripla.lang import LANGUAGES, language
from tripla.lang.neighbours import FOREIGN_SPELLING, FOREIGN_WORDS

# Log likelihoods, but for a constant: one for each of LANGUAGES, then one for all other languages.
Scores = tuple[float, ...]

_NO_SIGN = (0.0,) * (len(LANGUAGES) + 1)
_READ = 1000  # characters of a text
_UNLISTED_RANK = 200_000  # by Zipf's law, a word's chance goes with one over its rank
_RARE = log(_UNLISTED_RANK / 15_000)
_OWN_SPELLING = 1.5
# How far a word puts the other languages ahead of the best of ours.
_FOREIGN, _UNLISTED, _SHARED, _UNSHARED = 5.0, 2.4, -0.3, -3.0
# Names travel: "Lula visited São Paulo" is English. A first word may or may not be one.
_NAME_WEIGHT, _FIRST_WEIGHT = 0.2, 0.6
_FUNCTION_WORDS, _SETTLED = 600, 20.0
_WORDS_AROUND = 3

_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*")
_PART = re.compile(r"['’-]")
_ADDRESS = re.compile(r"[@_\d]|\w[./]\w")
_FOREIGN_SPELLING = re.compile(FOREIGN_SPELLING)
_QUOTED = re.compile(r'["“«(][^"“”«»()]{0,300}["”»)]')
_NAME_WITH_PARTICLES = re.compile(
    r"(?<= )[A-ZÀ-Þ]\w{0,30}(?:(?: [a-z]{1,5}){1,2} [A-ZÀ-Þ]\w*)+| et al\b"
)
_NOT_LATIN = re.compile("[\u0400-\u1dff\u3000-\ud7ff]")
_OTHER_SCRIPT = re.compile(r"[^\W\d_\0-ɏḀ-ỿ]{2,}")


def evidence(text: str) -> Scores:
    """Of a sentence, or a sample of a longer text."""
    text = text[:_READ]
    # Most sentences are settled by two function words, at a fraction of the cost.
    distinct = set(text.split()) if text.isascii() or not _NOT_LATIN.search(text) else set()
    for own, contrary, scores in _function_words():
        if len(distinct & own) >= 2 and distinct.isdisjoint(contrary):
            return scores
    scores = _weighed(text)
    return _weighed(own_words(text)) if scores[-1] > max(scores[:-1]) else scores


def own_words(text: str) -> str:
    """Without foreign names and titles, which do not make the sentence around them foreign."""
    latin = _OTHER_SCRIPT.sub("", text)
    if 2 * sum(map(str.isalpha, latin)) > sum(map(str.isalpha, text)):
        text = latin
    around = _QUOTED.sub(" ", text)
    enough = sum(map(str.islower, around.split())) >= _WORDS_AROUND
    return _NAME_WITH_PARTICLES.sub(" ", around if enough else text)


def _weighed(text: str) -> Scores:
    first, *rest = (text.lower() if text.isupper() else text).split() or [""]
    return tuple(map(sum, zip(_scores(first, _FIRST_WEIGHT), *map(_scores, rest), strict=True)))


@lru_cache(maxsize=1 << 14)
def _scores(token: str, capital_weight: float = _NAME_WEIGHT) -> Scores:
    """`token` is all that stands between two spaces."""
    if not token.isascii():
        token = unicodedata.normalize("NFKC", token).replace("\xad", "")
        if letters := sum(map(len, _OTHER_SCRIPT.findall(token))):
            return (*_NO_SIGN[1:], float(letters))  # some scripts have no spaces
    found = _WORD.search(token)
    if not found or _ADDRESS.search(token):
        return _NO_SIGN
    word = found[0].lower()
    *own, lead = _word_scores(word)
    if found[0].islower():
        return (*own, max(own) + lead)
    # A capital counts for another language only in "El" or "Unha" at the start.
    if capital_weight == _NAME_WEIGHT or word not in FOREIGN_WORDS:
        lead = min(lead, 0)
    as_name = (_NAME_WEIGHT * _commonness(word.capitalize(), ranks) for ranks in _ranks())
    own = [max(capital_weight * score, name) for score, name in zip(own, as_name, strict=True)]
    return (*own, max(own) + capital_weight * lead)


def _word_scores(word: str) -> Scores:
    """A score for each of LANGUAGES, then the lead of other languages over the best of them."""
    parts = _PART.split(word)
    own = [sum(_commonness(part, ranks) for part in parts) for ranks in _ranks()]
    best = max(own)
    if word in FOREIGN_WORDS or ((best < _RARE or parts[1:]) and _FOREIGN_SPELLING.search(word)):
        return (*own, _FOREIGN)
    if not best:
        spelled = [bool(re.search(language(code).words.spelling, word)) for code in LANGUAGES]
        return (*(_OWN_SPELLING * sign for sign in spelled), _UNLISTED / (1 + any(spelled)))
    if re.search(language(LANGUAGES[own.index(best)]).words.unshared, word):
        return (*own, _UNSHARED)
    return (*own, _SHARED if best > _RARE else 0)


def _commonness(word: str, ranks: dict[str, int]) -> float:
    return log(_UNLISTED_RANK / ranks.get(word, _UNLISTED_RANK))


@cache
def _ranks() -> list[dict[str, int]]:
    lists = (language(code).words.read() for code in LANGUAGES)
    return [dict(zip(words, range(1, len(words) + 1), strict=True)) for words in lists]


@cache
def _function_words() -> list[tuple[frozenset[str], frozenset[str], Scores]]:
    """For each language: words that only it has, words that speak against it, and its scores."""
    common = [
        {
            word
            for word in islice(ranks, _FUNCTION_WORDS)
            if all(other is ranks or other.get(word, inf) > 5 * ranks[word] for other in _ranks())
        }
        for ranks in _ranks()
    ]
    return [
        (
            frozenset(
                filter(re.compile(language(code).words.unshared).search, filter(str.islower, own))
            ),
            FOREIGN_WORDS.union(*common) - own,
            tuple(_SETTLED * (other == code) for other in (*LANGUAGES, None)),
        )
        for code, own in zip(LANGUAGES, common, strict=True)
    ]
