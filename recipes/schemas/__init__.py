"""Fits the weights that typed relations ship with. See docs/schemas.md."""
