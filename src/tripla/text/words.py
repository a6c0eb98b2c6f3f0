"""The words inside a token, and their lemmas."""

from tripla.document import Word
from tripla.lang import language


def lemma(word: str, upos: str, lang: str) -> str:
    """The dictionary form of a word, as the language's treebank gives it."""
    return language(lang).lemmas.lemma(word, upos)


def open_token(form: str, pos: str, lang: str) -> list[Word]:
    """The words of one token. `pos` is the model's tag for it, such as "NOUN" or "ADP+DET"."""
    if opener := language(lang).open_token:
        return list(opener(form, pos))
    upos = pos.partition("+")[0]
    return [Word(form, lemma(form, upos, lang), upos, "_")]
