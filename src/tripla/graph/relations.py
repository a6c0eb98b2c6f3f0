"""The lemma by which relations merge: "has bought" and "buys" are both `buy`."""

from functools import lru_cache

from tripla.lang import language


@lru_cache(maxsize=1 << 13)
def relation_lemma(relation: str, lang: str) -> str:
    """Tense, person and articles go. Negation, modals, voice and prepositions stay."""
    known = language(lang)
    words = [word.strip(',"“”«»') for word in relation.lower().replace("’", "'").split()]
    if not (words := [word for word in words if word]):
        return relation
    lemma = known.lemmas.lemma
    return " ".join(known.things.relation_lemma(words, lambda word: lemma(word, "VERB").lower()))
