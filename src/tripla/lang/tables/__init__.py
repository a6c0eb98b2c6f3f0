"""The kinds of word table that a language has. Each language's folder fills them in."""


def word_set(text: str) -> frozenset[str]:
    """Words parted by spaces. An underscore joins the words of one expression."""
    return frozenset(word.replace("_", " ") for word in text.split())
