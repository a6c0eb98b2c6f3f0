"""Languages, sentences, tokens and words."""

LANGUAGES = ("en", "pt")
