"""The recipe of the shipped models. `python -m recipes.shipped --help` runs it."""
