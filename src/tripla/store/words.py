"""Words as search compares them: without case or accents, and as stems."""

import re
import threading
from collections.abc import Sequence
from functools import cache, lru_cache

import Stemmer

from tripla.lang import language_or_default
from tripla.text.accents import unaccented

# Combining marks belong to their word. Scripts without spaces are searched sign by sign.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_LETTER = rf"[^\W_{_UNSPACED}]"
_INITIALS = rf"[A-Z](?:\. ?[A-Z](?=\.))++|[A-Za-z](?:\.[A-Za-z](?!{_LETTER}))++"  # U.S. is US
_THOUSANDS = rf"[1-9][0-9]{{0,2}}+(?:[,.][0-9]{{3}}(?!{_LETTER}))++"  # 80,000 is 80000
_PLAIN = rf"{_LETTER}++(?:[\u0300-\u036f\u00ad]++{_LETTER}*+)*+"
WORD = re.compile(rf"((?=.[.,0-9])(?:{_INITIALS}|{_THOUSANDS})|{_PLAIN}|[{_UNSPACED}])")
_CACHED = 1 << 14  # words


@lru_cache(_CACHED)
def folded(word: str) -> str:
    """Letters and digits only, in lower case and without accents."""
    plain = unaccented(word).casefold()
    return plain if plain.isalnum() else "".join(filter(str.isalnum, plain)) or word


def folded_words(text: str) -> list[str]:
    return list(map(folded, WORD.findall(text)))


class Analyzer:
    """One language's way from folded words to the terms and names of the index."""

    def __init__(self, lang: str) -> None:
        self.words = words = language_or_default(lang).search
        self._stemmer = Stemmer.Stemmer(words.stemmer, 0) if words.stemmer else None
        self._lock = threading.Lock()  # a stemmer has state
        self._heads = {word: own.split()[0] for own in words.families for word in own.split()}
        self._endings = tuple(words.endings)
        self.stem = lru_cache(_CACHED)(self._stem)

    def _stem(self, word: str) -> str:
        word = self._heads.get(word, word)
        for ending, spelling in self.words.endings.items() if word.endswith(self._endings) else ():
            if word.endswith(ending) and len(word) > len(ending) + 1:
                word = word.removesuffix(ending) + spelling
                break
        with self._lock:
            return unaccented(self._stemmer.stemWord(word) if self._stemmer else word)

    def terms(self, words: Sequence[str]) -> list[str]:
        return [self.stem(word) for word in words if word not in self.words.stop_words]

    def name_key(self, words: Sequence[str], acronym: bool = False) -> str:
        """The same for "The Beatles'" and "Beatles". Empty for what cannot be a name."""
        if acronym and len(words) == 1 and len(words[0]) > 1:
            return words[0]  # the WHO
        if words and words[0] in self.words.articles and self.terms(words[1:]):
            words = words[1:]
        if len(words) > 1 and len(words[-1]) == 1 and words[-1] in self.words.name_links:
            words = words[:-1]
        if len(words) == 1 and (len(words[0]) == 1 or words[0] in self.words.stop_words):
            return ""
        return " ".join(words)


@cache
def vocabulary(lang: str) -> Analyzer:
    return Analyzer(lang)
