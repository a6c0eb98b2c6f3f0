"""Pronouns, possessives, descriptions and dropped subjects, and the names that they stand for."""

from collections.abc import Sequence

from tripla.document import Sentence
from tripla.facts.assemble import Tokens
from tripla.tagging.model import Analysis, Model


def add_references(
    sentences: Sequence[Sentence], tokens: Sequence[Tokens], analysis: Analysis, model: Model
) -> None:
    """Fill in `references`. No model has weights for them yet, so all stay open."""
