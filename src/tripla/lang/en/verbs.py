"""The lemma by which English relations merge: "has bought" and "buys" are both `buy`."""

import re
from collections.abc import Callable

from tripla.lang.tables import word_set

PREPOSITIONS = word_set(
    "of in on at to for from by with without about into onto over under between against near like "
    "as after before during than through throughout across along around among amongst within "
    "outside inside behind beyond toward towards upon via per since until despite including "
    "alongside above below beside amid off regarding concerning following versus except"
)
DEFINITE = word_set("the this that these those")
ADVERBS = word_set(
    "not never also still then now later first just already often always once again even soon "
    "no longer neither nor yet ever"
)
_PLAIN_PARTICIPLES = word_set("become come run set put cut")
_SHORT = re.compile(r"\b(?:can'?t|cannot|won't|(?:ca|wo) n't)\b|n't\b|'(?:ve|re|m|ll)\b")
_LONG = {"n't": "not", "'ve": "have", "'re": "are", "'m": "am", "'ll": "will"}
_BE = word_set("be am is are was were been being")
_TENSE = word_set("do does did have has had having")
_MODALS = word_set("will would can could may might must shall should")
_LY_VERBS = word_set("apply comply fly imply multiply rally rely reply supply")
_PARTICIPLE = re.compile(r"(?:ed|en|wn|[^s]t|ade|aid|[eo]ld|ound|one|un|ung|orn|ome|ood|ad|ard)$")


def relation_lemma(words: list[str], verb: Callable[[str], str]) -> list[str]:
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
            if _only_marks_tense(word, following, rest, verb):
                continue
            lemmas.append("be" if word in _BE else verb(word))
            if word in _BE and _PARTICIPLE.search(following) and following not in PREPOSITIONS:
                continue
        else:
            lemmas.append(word if word in PREPOSITIONS else verb(word))
        return lemmas + [later for later in rest if later not in ("the", "a", "an")]
    return lemmas or words


def _spelled_out(match: re.Match[str]) -> str:
    return " " + _LONG.get(match[0], "can not" if match[0][0] == "c" else "will not")


def _is_adverb(word: str) -> bool:
    return word in ADVERBS or (word.endswith("ly") and word not in _LY_VERBS)


def _only_marks_tense(
    word: str, following: str, rest: list[str], verb: Callable[[str], str]
) -> bool:
    if not following or following in PREPOSITIONS or following in DEFINITE:
        return False
    if word in _BE:  # "is selling" is "sells"; "was founded by" is "founded by"
        passive = _PARTICIPLE.search(following) and rest[-2:] == [following, "by"]
        return bool(passive) or (following.endswith("ing") and verb(following) != following)
    if word.startswith("d"):
        return "not" in rest
    inflected = verb(following) != following or following in _PLAIN_PARTICIPLES
    return following in _BE or bool(_PARTICIPLE.search(following) and inflected)
