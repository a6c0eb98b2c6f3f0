"""What typed relations take from a shipped model: its states and its word vectors."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, count

import numpy as np

from tripla.lang import Language, language
from tripla.schemas.trees import affine
from tripla.tagging.crf import Floats, Ragged
from tripla.tagging.model import Model
from tripla.tagging.session import OnnxScorer


def encoded(model: Model, sentences: Sequence[Sequence[str]]) -> Floats:
    """The encoder's output for every token of these sentences."""
    batch = Ragged([len(words) for words in sentences])
    _, states = model.scorer.encode(sentences, batch, ["roles"])
    return model.scorer.context_vectors(states, np.arange(batch.ends[-1]))


@dataclass(frozen=True)
class WordVectors:
    """The embedder's vectors, whitened and of length 1."""

    model: Model
    whitening: Floats  # its last row is a bias

    @property
    def language(self) -> Language:
        return language(self.model.lang)

    def of(self, words: Sequence[str]) -> Floats:
        if not words:
            return np.zeros((0, self.whitening.shape[1]), np.float32)
        return _unit(affine(shipped_scorer(self.model).word_vectors(words), self.whitening))

    def topics(self, sentences: Sequence[Sequence[str]]) -> Floats:
        """A vector of length 1 for each sentence: the direction of its words' sum."""
        words = list(chain.from_iterable(sentences))
        places = dict(zip(dict.fromkeys(words), count()))
        starts = np.cumsum([0, *map(len, sentences[:-1])])
        return _unit(np.add.reduceat(self.of(list(places))[[places[w] for w in words]], starts))


def _unit(vectors: Floats) -> Floats:
    unit: Floats = vectors / np.sqrt((vectors**2).sum(1, keepdims=True) + 1e-9)
    return unit


def shipped_scorer(model: Model) -> OnnxScorer:
    assert isinstance(model.scorer, OnnxScorer)  # as every shipped model's is
    return model.scorer
