"""The lemma by which relations merge: "has bought" and "buys" are both `buy`."""

import re
from functools import lru_cache

from tripla.graph.vocabulary import ENGLISH, PORTUGUESE, word_set
from tripla.graph.wordings import folded
from tripla.text.words import lemma

_SHORT = re.compile(r"\b(?:can'?t|cannot|won't|(?:ca|wo) n't)\b|n't\b|'(?:ve|re|m|ll)\b")
_LONG = {"n't": "not", "'ve": "have", "'re": "are", "'m": "am", "'ll": "will"}
_BE = word_set("be am is are was were been being")
_TENSE = word_set("do does did have has had having")
_MODALS = word_set("will would can could may might must shall should")
_ADVERBS = word_set(
    "not never also still then now later first just already often always once again even soon "
    "no longer neither nor yet ever não nunca jamais nem também já ainda sempre só apenas depois"
)
_LY_VERBS = word_set("apply comply fly imply multiply rally rely reply supply")
_PARTICIPLE = re.compile(r"(?:ed|en|wn|[^s]t|ade|aid|[eo]ld|ound|one|un|ung|orn|ome|ood|ad|ard)$")

_CONTRACTED = {
    form: preposition
    for preposition, forms in {
        "de": "do da dos das dum duma",
        "em": "no na nos nas num numa",
        "a": "ao aos à às",
        "por": "pelo pela pelos pelas",
    }.items()
    for form in forms.split()
}
_CLITICS = word_set("se me te nos lhe lhes o a os as")
_SER_OR_IR = word_set("foi foram fui fomos fora fosse fossem")
_PERFECT = word_set("tem têm tinha tinham havia haviam")
_PARTICIPLE_PT = re.compile(r"(?:[aií]d|eit|crit|bert|post|vist|ntregu|pag|mort|pres)[oae]s?$")


@lru_cache(maxsize=1 << 16)
def relation_lemma(relation: str, lang: str) -> str:
    """Tense, person and articles go. Negation, modals, voice and prepositions stay."""
    return " ".join(_portuguese(folded(relation)) if lang == "pt" else _english(relation))


def ends_in_article(relation: str, lang: str) -> bool:
    """Whether the object's article is inside the relation's last word: "vendeu ao | governo"."""
    return lang == "pt" and relation.rpartition(" ")[2].lower() in _CONTRACTED


@lru_cache(maxsize=1 << 14)
def _verb(word: str, lang: str) -> str:
    return lemma(word, "VERB", lang).lower()


def _english(relation: str) -> list[str]:
    words = folded(relation)
    if "'" in (text := " ".join(words)) or "can" in text:
        words = _SHORT.sub(_spelled_out, text).split()
    lemmas: list[str] = []
    for index, word in enumerate(words):
        if word in _MODALS or _is_adverb(word):
            lemmas.append(word)
            continue
        rest = words[index + 1 :]
        following = next((later for later in rest if not _is_adverb(later)), "")
        if word in _BE or word in _TENSE:
            if _only_marks_tense(word, following, rest):
                continue
            lemmas.append("be" if word in _BE else _verb(word, "en"))
            if word in _BE and _PARTICIPLE.search(following) and following not in ENGLISH.links:
                continue
        else:
            lemmas.append(word if word in ENGLISH.links else _verb(word, "en"))
        return lemmas + [later for later in rest if later not in ("the", "a", "an")]
    return lemmas or words


def _spelled_out(match: re.Match[str]) -> str:
    return " " + _LONG.get(match[0], "can not" if match[0][0] == "c" else "will not")


def _is_adverb(word: str) -> bool:
    return word in _ADVERBS or (word.endswith(("ly", "mente")) and word not in _LY_VERBS)


def _only_marks_tense(word: str, following: str, rest: list[str]) -> bool:
    if not following or following in ENGLISH.links or following in ENGLISH.definite:
        return False
    if word in _BE:  # "is selling" is "sells"; "was founded by" is "founded by"
        passive = _PARTICIPLE.search(following) and rest[-2:] == [following, "by"]
        return bool(passive) or (following.endswith("ing") and _verb(following, "en") != following)
    if word.startswith("d"):
        return "not" in rest
    return following in _BE or bool(_PARTICIPLE.search(following) and _is_inflected(following))


def _is_inflected(word: str) -> bool:
    return _verb(word, "en") != word or word in ("become", "come", "run", "set", "put", "cut")


def _portuguese(words: list[str]) -> list[str]:
    before: list[str] = []
    clitics: list[str] = []
    while len(words) > 1 and (words[0] in _CLITICS or _is_adverb(words[0])):
        (clitics if words[0] in _CLITICS else before).append(words[0])
        words = words[1:]
    if len(words) > 1 and words[0] in _PERFECT and re.search(r"[aií]do$", words[1]):
        words = words[1:]
    verb, *rest = words
    stem, _, clitic = verb.rpartition("-")
    if stem and clitic in _CLITICS:  # "mudou-se" is "se mudou"
        verb, clitics = stem, [*clitics, clitic]
    rest = [_CONTRACTED.get(word, word) for word in rest]
    if verb in _SER_OR_IR:
        verb = "ir" if rest[:1] in (["a"], ["para"], ["até"]) else "ser"
    else:
        verb = verb if verb in PORTUGUESE.links else _verb(verb, "pt")
    if verb in ("ser", "estar", "ficar") and rest and _PARTICIPLE_PT.search(rest[0]):
        rest[0] = _verb(rest[0], "pt")
        if verb == "ser" and rest[1:] == ["por"]:
            verb = rest.pop(0)
    # The last "a" is a preposition; an earlier one is mostly an article.
    kept = [word for word in rest[:-1] if word not in ("o", "a", "os", "as", "um", "uma")]
    return [*before, verb, *clitics, *kept, *rest[-1:]]
