"""Pronouns, possessives, descriptions and dropped subjects, and the names that they stand for."""

from collections.abc import Sequence

from tripla.document import Sentence
from tripla.facts.assemble import Tokens
from tripla.references.resolver import resolver_for
from tripla.tagging.model import Analysis, Model


def add_references(
    sentences: Sequence[Sentence],
    tokens: Sequence[Tokens],
    analysis: Analysis,
    model: Model,
    firsts: Sequence[int],
) -> None:
    """Fill in `references` for sentences in reading order, which `model` has analysed.

    `firsts` has the number of each document's first sentence. No reference crosses one.
    """
    if resolver := resolver_for(model):
        resolver.resolve(sentences, tokens, analysis, model, firsts)
