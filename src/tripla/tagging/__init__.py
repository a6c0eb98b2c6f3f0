"""Runs a model folder: words in, tags out."""
