"""A wording as one document uses it, and what the word lists know of it."""

from functools import cache, lru_cache

import msgspec

from tripla.graph import keys
from tripla.graph.record import Kind
from tripla.lang import Language, language


class Usage(msgspec.Struct, gc=False, eq=False):
    """A wording with one label, while its document is being read."""

    wording: str
    form: str
    key: str
    kind: Kind
    lang: str
    label: str | None = None
    role: str | None = None  # the label, as tripla calls it
    title_sex: str | None = None
    title: str = ""
    article: str | None = None  # a capitalised one before it, which in a title is part of the name
    sex: str | None = None
    described: str | None = None
    count: int = 0
    sentence: int = -1  # the first that has it
    seen_inside: bool = False  # not only at a sentence's start, where capitals tell nothing
    placed: bool = False  # it has followed "in" or "at"
    block: str | None = None
    number: int = -1  # its place among the things that are kept

    @property
    def specific(self) -> bool:
        """Whether it is a name, or a noun that the tagger knows: a drug, a disease."""
        return self.kind != "own" and (self.label is not None or self.kind != "noun")

    @property
    def named(self) -> bool:
        """As `specific`, or a body whose name holds in its document alone: "the Senate"."""
        if self.kind == "own" and self.role == "ORG":  # but not "Secretary of State"
            return language(self.lang).things.names.kinds.get(self.form) != "LOC"
        return self.specific


@lru_cache(maxsize=1 << 13)
def noun_key(wording: str, lang: str) -> str:
    """In lower case and in the singular."""
    lemma = language(lang).lemmas.lemma
    words = wording.replace("-", " ").replace("’", "'").split()
    return " ".join(w.lower() if keys.is_acronym(w) else lemma(w, "NOUN").lower() for w in words)


def head_of(form: str, lang: Language) -> str:
    """The word that says what a name is: "street" in Bestwood Street, "bank" in Bank of Japan."""
    words, table = form.split(), lang.things
    end = next((n for n, word in enumerate(words) if word in table.prepositions), 0)
    return words[0 if table.head_first else end - 1]


def is_common_word(word: str, lang: str) -> bool:
    """Whether texts have it in lower case more often than not."""
    return word.lower() in known_words(lang)


@cache
def known_words(lang: str) -> frozenset[str]:
    return frozenset(language(lang).words.read())
