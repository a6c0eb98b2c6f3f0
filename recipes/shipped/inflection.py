"""Verb forms for composed sentences: regular endings, and the irregular forms that text shows."""

import re

from tripla.training.labels.tree import Node

VERB_FORMS = {"inf": "Inf", "part": "Part", "ger": "Ger"}  # all others are finite

# By conjugation (-ar, -er, -ir), the singular and the plural.
_PORTUGUESE = {
    "pres": ("a am", "e em", "e em"),
    "past": ("ou aram", "eu eram", "iu iram"),
    "fut": ("ará arão", "erá erão", "irá irão"),
    "cond": ("aria ariam", "eria eriam", "iria iriam"),
    "subj": ("e em", "a am", "a am"),
    "futsubj": ("ar arem", "er erem", "ir irem"),
    "pastsubj": ("asse assem", "esse essem", "isse issem"),
    "inf": ("ar ar", "er er", "ir ir"),
    "part": ("ado ado", "ido ido", "ido ido"),
    "ger": ("ando ando", "endo endo", "indo indo"),
}
_SPELLING = {"ce": "que", "ge": "gue", "çe": "ce", "ca": "ça", "ga": "ja"}  # in the subjunctive
_IRREGULAR = re.compile(
    r"(?:^|con|man|ob|de|re|pre|inter|pro|sus|abs|entre)(?:ter|ver|vir|ler|crer|ser|ir|rir|dar)$"
    r"|(?:estar|fazer|dizer|trazer|poder|saber|querer|haver|caber|perder|valer|ear|uir|air|zir|oer)$"
)


class Inflector:
    def __init__(self, lang: str) -> None:
        self._regular = _english if lang == "en" else _portuguese
        self._seen: dict[tuple[str, str], str] = {}
        self._past_is_one_form = lang == "en"

    def see(self, verb: Node) -> None:
        if not verb.word.isalpha():
            return
        present = verb.word == verb.lemma or verb.word.endswith("s")
        if verb.verb_form == "Ger":
            self._seen[verb.lemma, "ger"] = verb.word
        elif verb.verb_form == "Part" and verb.having("aux") and not verb.having("aux:pass"):
            self._seen[verb.lemma, "part"] = verb.word
        elif self._past_is_one_form and verb.verb_form == "Fin" and not present:
            self._seen[verb.lemma, "past"] = verb.word

    def form(self, lemma: str, name: str, plural: bool) -> str | None:
        """In the third person. None where it is not known."""
        return self._seen.get((lemma, name)) or self._regular(lemma, name, plural)


def _english(lemma: str, name: str, plural: bool) -> str:
    if name == "inf" or (name == "pres" and plural):
        return lemma
    if name == "ger":
        return re.sub("(?<!e)e$", "", lemma) + "ing"
    stem = re.sub("(?<![aeiou])y$", "ie", lemma)
    if name == "pres":
        return "has" if lemma == "have" else re.sub("(s|x|z|ch|sh|o)$", r"\1e", stem) + "s"
    return stem.removesuffix("e") + "ed"


def _portuguese(lemma: str, name: str, plural: bool) -> str | None:
    if name == "inf":
        return lemma
    if lemma[-2:] not in ("ar", "er", "ir") or _IRREGULAR.search(lemma):
        return None
    stem, conjugation = lemma[:-2], "aei".index(lemma[-2])
    ending = _PORTUGUESE[name][conjugation].split()[plural]
    if name != "subj":
        return stem + ending
    if lemma.endswith("ir") and re.search("[eo][^aeiou]+$", stem):
        return None  # the stem changes: sugerir, sugira
    joint = stem[-1:] + ending[0]
    return stem[:-1] + _SPELLING.get(joint, joint) + ending[1:]
