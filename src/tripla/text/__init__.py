"""Sentences and tokens, for any language."""
