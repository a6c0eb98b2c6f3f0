"""Names folded for comparison, and the blocks that they fall into.

Texts of every language share their names, so these functions read all languages' tables.
"""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import groupby

from tripla.lang import DEFAULT, LANGUAGES, language
from tripla.text.accents import unaccented

_TABLES = [language(code).things for code in LANGUAGES]
_ARTICLES = frozenset[str]().union(*(table.articles for table in _TABLES))
_LEGAL_FORMS = frozenset[str]().union(*(table.names.legal_forms for table in _TABLES))
_TRADES = frozenset[str]().union(*(table.names.trades for table in _TABLES))
_ORGANS = frozenset[str]().union(*(table.names.organs for table in _TABLES))
_SPELLINGS = {word: one for table in _TABLES for word, one in table.names.spellings.items()}
_CONJUNCTIONS = frozenset[str]().union(*(language(c).sentences.conjunctions for c in LANGUAGES))
PARTICLES = frozenset[str]().union(*(table.names.particles for table in _TABLES))
GENERATIONS = frozenset[str]().union(*(table.names.generations for table in _TABLES))

_PLAIN = re.compile(
    r"[A-Z][a-z]++(?: [A-Z][a-z]++)*+"
)  # most names, which need no more than `lower`
_WORD = re.compile(r"[^\W_]+[+#]*")
_DROPPED = re.compile("['’]")
# Other territories' initials stand for too much else: NC, SA, PM.
KNOWN_BY_INITIALS = ("US", "GB", "EU", "UN", "AE", "NZ")
COUNTRY = "country:"  # starts the key of a country, before its code


def folded(text: str) -> list[str]:
    """The words, without case, accents or punctuation. "J. K." and "U.S." are one word each."""
    if _PLAIN.fullmatch(text):
        return text.lower().split()
    if not text.isascii():
        text = unaccented(text)
    words: list[str] = []
    found = [w for w in _WORD.findall(_DROPPED.sub("", text)) if w not in _CONJUNCTIONS]
    if 1 not in map(len, found):
        return " ".join(found).casefold().split()
    for single, run in groupby(found, lambda word: len(word) == 1 and word.isupper()):
        words += ("" if single else " ").join(run).split()
    return [word.casefold() for word in words]


@lru_cache(maxsize=1 << 13)
def name_key(text: str) -> str:
    """A name without case, accents, punctuation, article or legal form."""
    first, _, rest = text.strip().partition(" ")
    words = folded(rest if rest and first[0].lower() + first[1:] in _ARTICLES else text)
    while len(words) > 1 and words[-1] in _LEGAL_FORMS and words[-2] not in PARTICLES:
        words.pop()
    if len(words) > 1 and len(words[0]) == 2:  # the US Congress is the United States Congress
        words[0] = _spelled_out().get(words[0], words[0])
    return " ".join([_SPELLINGS.get(word, word) for word in words]) or text.casefold()


@lru_cache(maxsize=1 << 12)
def has_legal_form(text: str) -> bool:
    return " " in text and (words := folded(text))[1:] != [] and words[-1] in _LEGAL_FORMS


def without_trade(key: str) -> str:
    """A company's key as people shorten it: "ford motor" gives "ford"."""
    while (parts := key.rpartition(" "))[0] and parts[2] in _TRADES:
        key = parts[0]
    return key


def without_country(key: str) -> str:
    """A body's key as it is called at home: "united states congress" gives "congress"."""
    if key.rpartition(" ")[2] in _ORGANS:
        for name in _spelled_out().values():
            key = key.removeprefix(name + " ") if key.count(" ") <= name.count(" ") + 2 else key
    return key


def initials(key: str) -> str:
    return "".join([word[0] for word in key.split() if word not in PARTICLES])


def is_acronym(wording: str) -> bool:
    return (
        " " not in wording
        and not wording[1:].islower()
        and sum(map(str.isupper, wording)) * 2 > len(wording.replace(".", "")) > 1
    )


@lru_cache(maxsize=1 << 13)
def block_key(key: str, person: bool = False) -> str:
    """What every wording of one thing shares: the initials of a long name, or else a last word."""
    if key.startswith(COUNTRY):
        return key
    words = (key if person else without_trade(without_country(key))).split() or [key]
    if not person and len(letters := initials(" ".join(words))) > 2:
        return letters
    # A number or a "Jr." is shared by too many, and is left out of short forms.
    last = words[-1]
    return words[-2] if len(words) > 1 and (last in GENERATIONS or last.isdigit()) else last


def territories(lang: str) -> Mapping[str, str]:
    """Names by territory code."""
    from babel import Locale, localedata  # slow to load

    return Locale(lang).territories if localedata.exists(lang) else {}


@cache
def _spelled_out() -> dict[str, str]:
    names = (" ".join(folded(territories(DEFAULT.code)[code])) for code in KNOWN_BY_INITIALS)
    return {initials(name): name for name in names}
