"""The words inside a token: Portuguese contractions and clitics, opened as Bosque opens them."""

import re
import unicodedata
from functools import lru_cache
from pathlib import Path

from tripla.document import Word
from tripla.lang.lemmas import Lemmatizer

LEMMAS = Lemmatizer(Path(__file__).with_name("lemmas.json.gz"))

_FLORESTA = {
    "NOUN": "n", "PROPN": "prop", "ADP": "prp", "VERB": "v", "AUX": "v", "ADJ": "adj",
    "ADV": "adv", "PART": "adv", "PRON": "pron", "DET": "pron", "CCONJ": "conj", "SCONJ": "conj",
    "NUM": "num", "PUNCT": "punc", "INTJ": "in",
}  # fmt: skip
_ARTICLES = ["o", "a", "os", "as"]
_INDEFINITE = ["um", "uma", "uns", "umas"]
_DISTANT = ["aquele", "aquela", "aqueles", "aquelas"]
_DETERMINERS = [
    *_ARTICLES, *_INDEFINITE, *_DISTANT,
    *(stem + end for stem in ("est", "ess") for end in ("e", "a", "es", "as")),
    *("outr" + end for end in _ARTICLES), *("alg" + end for end in _INDEFINITE),
]  # fmt: skip
_PRONOUNS = ["ele", "ela", "eles", "elas", "isto", "isso", "aquilo"]
_ADVERBS = ["aqui", "aí", "ali", "onde"]
# Bosque tags a preposition before a clause as SCONJ; Floresta keeps it a preposition.
_PREPOSITIONS = {"a", "após", "até", "com", "de", "desde", "em", "para", "por", "sem", "sobre"}

CONTRACTIONS = {
    **{"d" + word: ("de", word) for word in _DETERMINERS + _PRONOUNS + _ADVERBS},
    **{"n" + word: ("em", word) for word in _DETERMINERS + _PRONOUNS},
    **{"pel" + word: ("por", word) for word in _ARTICLES},
    **{"pr" + word: ("para", word) for word in _ARTICLES},
    **{"à" + word[1:]: ("a", word) for word in ("a", "as", "aquilo", *_DISTANT)},
    "ao": ("a", "o"), "aos": ("a", "os"), "comigo": ("com", "mim"), "contigo": ("com", "ti"),
    "consigo": ("com", "si"), "conosco": ("com", "nós"), "connosco": ("com", "nós"),
    "convosco": ("com", "vós"),
}  # fmt: skip
# Contractions that are also plain words, and the tags under which they stay whole.
_WHOLE_AS = {
    "nos": {"PRON"},
    **dict.fromkeys(("consigo", "deste", "destes", "desse", "desses"), frozenset({"VERB", "AUX"})),
    **dict.fromkeys(("pelo", "pelos"), frozenset({"NOUN"})),
    **dict.fromkeys(("pra", "pro", "pros"), frozenset(_FLORESTA)),
}

_CLITIC = r"-(?:[mts]e|lhes?|[nv]os|(?:lh|[lnmt])?[oa]s?)"
_WITH_CLITICS = re.compile(
    rf"(.*?\w\w|[éêiI])((?:{_CLITIC}){{1,2}})(?:-(ei|ás?|emos|eis|ão|ias?|íamos|íeis|iam))?",
    re.IGNORECASE,
)
# Before -lo a verb loses its last letter: fazê-lo is fazer + o, fê-lo is fez + o.
_IRREGULAR_STEMS = {
    "fê": "fez", "fi": "fiz", "fá": "faz", "di": "diz", "trá": "traz", "qui": "quis", "pu": "pus",
}  # fmt: skip
_INFINITIVE_ENDINGS = {"á": "ar", "ê": "er", "i": "ir", "í": "ir", "ô": "or"}
_CLITIC_LEMMAS = {
    "me": "eu", "te": "tu", "se": "se", "nos": "nós", "vos": "vós", "lhe": "ele", "lhes": "eles",
    "o": "ele", "a": "ela", "os": "eles", "as": "elas",
}  # fmt: skip


@lru_cache(maxsize=1 << 14)
def open_token(form: str, pos: str) -> tuple[Word, ...]:
    """`do` with the tag `ADP+DET` gives the words `de` and `o`."""
    tags = pos.split("+")
    composed = unicodedata.normalize("NFC", form)
    return (
        _contraction(composed, tags)
        or _verb_and_clitics(composed, tags)
        or (_word(form, tags[0], composed),)
    )


def _word(form: str, upos: str, look_up: str, known_lemma: str = "") -> Word:
    base = known_lemma or LEMMAS.lemma(look_up, upos)
    if upos == "DET" and base in ("o", "um"):
        return Word(form, base, upos, "art")
    if upos == "SCONJ" and base in _PREPOSITIONS:
        return Word(form, base, upos, "prp")
    return Word(form, base, upos, _FLORESTA.get(upos, "n"))


def _contraction(form: str, tags: list[str]) -> tuple[Word, ...]:
    key = form.lower()
    if key not in CONTRACTIONS:
        return ()
    # A capitalised name, such as the acronym DAS, is no contraction.
    if len(tags) == 1 and (
        tags[0] in _WHOLE_AS.get(key, ()) or (tags == ["PROPN"] and key != form)
    ):
        return ()
    first, second = CONTRACTIONS[key]
    if second in _ADVERBS:
        upos = "ADV"
    elif second in _DETERMINERS:
        upos = tags[1] if tags[1:] in (["PRON"], ["NUM"]) else "DET"
    else:
        upos = "PRON"
    base = "o" if second in _ARTICLES else ""
    if len(form) > 1 and form.isupper():
        first, second = first.upper(), second.upper()
    elif form[0].isupper():
        first = first.capitalize()
    preposition = _word(first, "SCONJ" if tags[0] == "SCONJ" else "ADP", first, first.lower())
    return preposition, _word(second, upos, second, base)


def _verb_and_clitics(form: str, tags: list[str]) -> tuple[Word, ...]:
    found = _WITH_CLITICS.fullmatch(form) if "-" in form else None
    if not found:
        return ()
    verb, clitics, tense = found[1], found[2].split("-")[1:], found[3]
    # Whatever the tag, only a verb ends in -se or -lhe. "Louva-a" and "bem-te" need the tag.
    sure = tense or clitics[0].lower() in ("se", "lhe", "lhes", "lo", "la", "los", "las")
    if not (len(tags) > 1 or tags[0] in ("VERB", "AUX") or (sure and found[2].islower())):
        return ()
    full = verb.lower()
    if clitics[0].lower() in ("lo", "la", "los", "las"):
        irregular = None if tense else _IRREGULAR_STEMS.get(full)
        full = irregular or _with_lost_letter(full)
    elif full.endswith("mo"):
        full += "s"
    if tense:
        full += tense.lower()
        verb = full.upper() if form.isupper() else verb[0] + full[1:]
    words = [_word(verb, "AUX" if tags[0] == "AUX" else "VERB", full)]
    for clitic in clitics:
        key = clitic.lower()
        # After a nasal, -nos is "them" rather than "us": chamam-nos.
        them = key == "nos" and full.endswith(("m", "ão", "õe")) and not tense
        base = _CLITIC_LEMMAS[
            "os" if them else key if key in _CLITIC_LEMMAS else key.lstrip("lhnmt")
        ]
        words.append(_word(clitic, "PRON", clitic, base))
    return tuple(words)


def _with_lost_letter(stem: str) -> str:
    if stem == "pô":
        return "pôr"
    if stem[-1] in _INFINITIVE_ENDINGS:
        return stem[:-1] + _INFINITIVE_ENDINGS[stem[-1]]
    return stem + "s"
