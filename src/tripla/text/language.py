"""Which language a text is in, by the Efficient Language Detector."""

import re
import unicodedata

import eldc

from tripla.lang import LANGUAGES

eldc.init()
# An instance of our own, so that other users of the library keep their settings.
_DETECTOR = eldc.instance()
_DETECTOR.set_scores(20)

# The detector reads 1,000 bytes at most, so a long text is sampled from end to end.
_SAMPLE_PIECES, _PIECE_LENGTH = 8, 100
_PIECE = re.compile(rf"[^\W\d_].{{0,{_PIECE_LENGTH}}}", re.DOTALL)
# Leads in the detector's scores, which run from 0 to 1.
_SURE_LEAD, _THIRD_LANGUAGE_LEAD = 0.35, 0.1
# A short first word is capitalised for its place, and is seldom a name.
_NAME_OR_ADDRESS = re.compile(
    r"(?<!\S)(?!^\w{1,3} [a-zà-ÿ])(?:\S*?[@_\d]|\S*?\w[./]\w|[^\w\s]*+[A-ZÀ-Þ]\w)\S*"
)
_LATIN_LETTERS = re.compile(r"[A-Za-zÀ-ɏḀ-ỿ]+")
_OTHER_LETTERS = re.compile(r"[^\W\d_\0-ɏḀ-ỿ]{2,}")


def detect_language(text: str) -> str:
    """An ISO 639-1 code: "en" or "pt", unless the text is clearly in a third language.

    Text that gives no sign of any language, such as a number, counts as English. A script that
    the detector does not know gives "und".
    """
    sample = _sample(text)
    whole = _DETECTOR.detect_details(sample)
    best: str = whole.language
    en, pt = whole.scores.get("en", 0.0), whole.scores.get("pt", 0.0)
    if best in LANGUAGES and abs(en - pt) >= _SURE_LEAD:
        return best
    if best not in LANGUAGES and _count(_OTHER_LETTERS, sample) > _count(_LATIN_LETTERS, sample):
        return best

    # Names mislead: "Lula visited São Paulo" is English. The other words get a vote of their own.
    names_show = not (sample.isupper() or sample.islower() or sample.istitle())
    plain_words = _NAME_OR_ADDRESS.sub("", sample if names_show else sample.lower())
    plain = _DETECTOR.detect_details(plain_words).scores
    lead, plain_lead = _lead(whole.scores, best), _lead(plain, best)
    if whole.reliable and lead >= _THIRD_LANGUAGE_LEAD and plain_lead > 0:
        few_words = len(plain_words.split()) < (3 if names_show else 4)
        if not few_words or (names_show and min(lead, plain_lead) >= _SURE_LEAD):
            return best
    return "pt" if pt + plain.get("pt", 0.0) > en + plain.get("en", 0.0) else "en"


def _lead(scores: dict[str, float], lang: str) -> float:
    """How far a language is ahead of the better of English and Portuguese."""
    return scores.get(lang, 0.0) - max(scores.get("en", 0.0), scores.get("pt", 0.0))


def _count(letters: re.Pattern[str], text: str) -> int:
    return sum(map(len, letters.findall(text)))


def _sample(text: str) -> str:
    if len(text) > _SAMPLE_PIECES * _PIECE_LENGTH:
        step = len(text) // _SAMPLE_PIECES + 1
        pieces = (_PIECE.search(text, start, start + step) for start in range(0, len(text), step))
        text = " ".join(piece[0] for piece in pieces if piece)
    # The library takes a C string in UTF-8: no NUL and no lone surrogate.
    text = text.encode("utf-8", "replace").decode().replace("\0", " ")
    return unicodedata.normalize("NFKC", text)
