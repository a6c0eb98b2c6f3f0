"""Acronyms that a sentence defines: "World Health Organization (WHO)", or the reverse."""

import re
from collections.abc import Iterator

from tripla.graph.keys import PARTICLES, folded, has_legal_form

_BRACKETS = re.compile(r"[(\[] ?([^()\[\]]{2,120}?) ?(?:[)\]]|[,;] )")
_WORD = re.compile(r"[^\W_][\w'’]*")
_OWNS = re.compile("['’]s$")
_MOST_LETTERS = 10


def definitions(text: str) -> Iterator[tuple[str, str]]:
    """Each acronym of the sentence, with the words that it stands for."""
    for brackets in _BRACKETS.finditer(text):
        inside = brackets[1].strip('"“”«»')
        before = _OWNS.sub("", text[max(0, brackets.start() - 160) : brackets.start()].rstrip())
        if " " not in inside:
            firm = before.rpartition(" ")[0].rstrip(",") if has_legal_form(before[-20:]) else ""
            if expansion := _expansion(inside, before) or _expansion(inside, firm):
                yield inside, expansion
        elif expansion := _expansion(acronym := before.rpartition(" ")[2], inside):
            yield acronym, expansion


def _expansion(acronym: str, text: str) -> str | None:
    """The last words of `text`, if they spell the acronym; whole initials are preferred."""
    letters = _plain(acronym)
    if not (2 <= len(letters) <= _MOST_LETTERS and letters.isalnum()) or acronym.islower():
        return None
    words = list(_WORD.finditer(text))[-2 * len(letters) :]
    initials, best = "", None
    for word in reversed(words):
        if word[0].lower() in PARTICLES or not (form := _plain(word[0])):
            continue
        initials, expansion = form[0] + initials, text[word.start() :]
        if initials == letters:
            return expansion
        # "doxorubicin (DOX)", "Empresa Brasileira de Aeronáutica (Embraer)"
        loose = (
            (len(initials) > 1 or len(form) > 2 * len(letters))
            and initials[0] == letters[0]
            and _within(initials, letters)
        )
        if loose and _within(letters, _plain(expansion)):
            best = expansion
    return best


def _plain(text: str) -> str:
    return "".join(folded(text))


def _within(letters: str, text: str) -> bool:
    rest = iter(text)
    return all(letter in rest for letter in letters)
