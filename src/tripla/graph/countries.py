"""One key for a country's names, abbreviations and adjectives, from the Unicode locale data."""

import re
from functools import cache, lru_cache

from tripla.graph.keys import (
    COUNTRY,
    KNOWN_BY_INITIALS,
    folded,
    initials,
    is_acronym,
    name_key,
    territories,
)
from tripla.lang import LANGUAGES, Language, language
from tripla.lang.given_names import GIVEN_NAMES
from tripla.text.accents import unaccented

_SHORTEST_STEM = 4  # letters
_VARIANTS = re.compile(r" \((?=\w+\)$)|\)$")  # "Myanmar (Burma)"
_REGION = re.compile(r",? (?:SAR|RAE) .*")  # "Hong Kong SAR China"
_CONTINENTS = ("Africa", "America", "Asia", "Australia", "Europe")
_CONTESTED = ("CN", "CG", "IE")  # the Republic of China is not China


@lru_cache(maxsize=1 << 13)
def country_key(wording: str, lang: str) -> str | None:
    """The same in all languages. None for what is no country's name or abbreviation."""
    names, letters = _countries(lang)
    form = name_key(wording)
    code = names.get(form) or (letters.get(form) if is_acronym(wording.split()[-1]) else None)
    code = code or (_officially(form, lang) if " " in form else None)
    return COUNTRY + code if code else None


@cache
def first_words(lang: str) -> frozenset[str]:
    """Those of the countries' names and adjectives, for a quick test."""
    names, letters = _countries(lang)
    return frozenset(name.partition(" ")[0] for name in (*names, *letters, *nationalities(lang)))


def country_name(key: str, lang: str) -> str:
    return _names(territories(lang)[key.removeprefix(COUNTRY)])[0]


def nationality_key(wording: str, lang: str) -> str | None:
    """The country of an adjective: "French", "sul-africana"."""
    code = nationalities(lang).get(unaccented(wording).lower().replace("-", " "))
    if code is None or (wording[0].isupper() and country_key(wording, lang)):  # "Argentina"
        return None
    return COUNTRY + code


@cache
def cities() -> frozenset[str]:
    """The large cities that time zones are called after, without those that are given names."""
    from babel.core import get_global

    zones = (zone.split("/") for zone in get_global("zone_territories"))
    names = {zone[1] for zone in zones if len(zone) == 2 and zone[0] in _CONTINENTS}
    return frozenset(name for name in names if name.isalpha() and name.lower() not in GIVEN_NAMES)


def is_state(wording: str, lang: Language) -> bool:
    """Whether it is a state of a federation, in full or as news agencies shorten it."""
    places, form = lang.things.names.places, name_key(wording)
    return form in places or form in places.values()


def is_nationality(wording: str) -> bool:
    return any(nationality_key(wording, code) for code in LANGUAGES)


@cache
def nationalities(lang: str) -> dict[str, str]:
    """Territory codes by folded adjective. Most are a country's name with a regular ending."""
    table = language(lang).things.names
    stems = [
        (stem, code)
        for name, code in _countries(lang)[0].items()
        for stem in {name, name[:-1] if name[-1] in "aeiouy" else name, name.rstrip("aeiou")}
        if len(stem) >= _SHORTEST_STEM
    ]
    stems.sort(key=lambda pair: (len(pair[0]), pair))  # Nigerians are from Nigeria, not Niger
    found = {stem + ending: code for stem, code in stems for ending in table.national_endings}
    found |= {" ".join(folded(word)): code for word, code in table.nationalities.items()}
    found |= {
        word.removesuffix(ending) + other: code
        for ending, other in table.inflections
        for word, code in found.items()
        if word.endswith(ending)
    }
    return found


def _officially(form: str, lang: str) -> str | None:
    """The code of "the Islamic Republic of Iran" and of "the Russian Federation"."""
    known, words = language(lang), form.split()
    if (states := known.things.names.states).isdisjoint(words):
        return None
    if len(words) == 2:
        return next(filter(None, map(nationalities(lang).get, words)), None)
    cut = next((n for n, word in enumerate(words) if word in known.syntax.genitive), 0)
    if not cut or words[0 if known.things.head_first else cut - 1] not in states:
        return None
    if words[cut - 1] in known.things.names.namesakes and cut > 1:
        return None  # the Islamic State of Iraq is not Iraq
    code = _countries(lang)[0].get(name_key(" ".join(words[cut + 1 :])))
    return None if code in _CONTESTED else code


def _names(name: str) -> list[str]:
    return list(filter(None, _VARIANTS.split(_REGION.sub("", name))))


@cache
def _countries(lang: str) -> tuple[dict[str, str], dict[str, str]]:
    """Territory codes by name, and by abbreviation."""
    from babel.core import get_global

    names = {
        name_key(name): code
        for code, listed in territories(lang).items()
        if code.isalpha()
        for name in _names(listed)
    }
    letters = {initials(name): code for name, code in names.items() if code in KNOWN_BY_INITIALS}
    for alias, codes in get_global("territory_aliases").items():
        if alias.isalpha() and len(codes) == 1 and codes[0] in KNOWN_BY_INITIALS:
            letters[alias.lower()] = codes[0]
    others = language(lang).things.names.countries
    return names | {name_key(name): code for name, code in others.items()}, letters
