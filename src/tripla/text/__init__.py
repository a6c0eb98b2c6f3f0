"""Languages, sentences, tokens and words."""
