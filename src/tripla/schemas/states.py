"""What typed relations take from a shipped model: its states and its word vectors."""

from collections.abc import Sequence
from dataclasses import dataclass
from zlib import crc32

import numpy as np

from tripla.lang import Language, language
from tripla.schemas.trees import product
from tripla.tagging.crf import Floats, Ragged
from tripla.tagging.folder import ENCODER, SHIPPED
from tripla.tagging.model import Model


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
        vectors = product(word_vectors(self.model, words), self.whitening[:-1]) + self.whitening[-1]
        unit: Floats = vectors / np.sqrt((vectors**2).sum(1, keepdims=True))
        return unit


def word_vectors(model: Model, words: Sequence[str]) -> Floats:
    from tripla.tagging.session import OnnxScorer

    assert isinstance(model.scorer, OnnxScorer)  # as every shipped model's is
    return model.scorer.word_vectors(words)


def fingerprint(lang: str) -> str:
    """Changes with the shipped encoder, and so with the states and the vectors."""
    return f"{crc32((SHIPPED / lang / ENCODER).read_bytes()):08x}"
