"""Fits the weights of references to a model, and measures them."""
