"""Scorers: how well a model, or another system, agrees with labelled data."""
