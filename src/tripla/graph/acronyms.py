"""Acronyms that a sentence defines: "World Health Organization (WHO)", or the reverse."""

import re
import unicodedata
from collections.abc import Iterator

from tripla.graph.wordings import vocabulary_of

_BRACKETS = re.compile(r"\( ?([^()]{2,120}?) ?\)")
_WORD = re.compile(r"[^\W_][\w'’]*")
_MOST_LETTERS = 10


def definitions(text: str, lang: str) -> Iterator[tuple[str, str]]:
    """Each acronym of the sentence, with the words that it stands for."""
    for brackets in _BRACKETS.finditer(text):
        inside = brackets[1].strip('"“”«»')
        before = text[max(0, brackets.start() - 160) : brackets.start()].rstrip()
        if " " not in inside:
            if expansion := _expansion(inside, before, lang):
                yield inside, expansion
        elif expansion := _expansion(acronym := before.rpartition(" ")[2], inside, lang):
            yield acronym, expansion


def _expansion(acronym: str, text: str, lang: str) -> str | None:
    """The last words of `text`, if they spell the acronym; whole initials are preferred."""
    letters = _plain(acronym.replace(".", "").replace("&", ""))
    if not (2 <= len(letters) <= _MOST_LETTERS and letters.isalnum()) or acronym.islower():
        return None
    table = vocabulary_of(lang)
    words = list(_WORD.finditer(text))[-2 * len(letters) :]
    initials, best = "", None
    for word in reversed(words):
        if (form := word[0].casefold()) in table.links or form in table.definite:
            continue
        initials, expansion = _plain(form)[0] + initials, text[word.start() :]
        if initials == letters:
            return expansion
        # "deoxyribonucleic acid (DNA)", "Empresa Brasileira de Aeronáutica (Embraer)"
        loose = len(initials) > 1 and initials[0] == letters[0] and _within(initials, letters)
        if loose and _within(letters, _plain(expansion)):
            best = expansion
    return best


def _plain(text: str) -> str:
    decomposed = unicodedata.normalize("NFD", text.casefold())
    return "".join(c for c in decomposed if not unicodedata.combining(c))


def _within(letters: str, text: str) -> bool:
    rest = iter(text)
    return all(letter in rest for letter in letters)
