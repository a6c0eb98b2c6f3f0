"""The file of a model folder that references need, and the ranker that it holds."""

import hashlib
from dataclasses import dataclass, fields
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tripla.references.arithmetic import product
from tripla.references.candidates import WIDTH
from tripla.references.features import Features
from tripla.references.words import Longs
from tripla.tagging import folder as files
from tripla.tagging.crf import Floats

FILE = "references.npz"
# Raised when the features change, which makes all older files stale.
_FEATURES_VERSION = b"3"


def fingerprint(folder: Path) -> str:
    """Changes with the encoder whose states the probes read."""
    return hashlib.sha256(_FEATURES_VERSION + (folder / files.ENCODER).read_bytes()).hexdigest()


@dataclass(frozen=True)
class RankerWeights:
    encoder: NDArray[np.str_]  # its fingerprint
    men: NDArray[np.str_]  # given names
    women: NDArray[np.str_]
    countries: Longs
    probes: Floats
    probe_scales: Floats
    cues: Floats
    cue_scales: Floats
    # The ranker's hidden layer reads three kinds of features. The anaphor's last row is a bias.
    mention: Floats
    anaphor: Floats
    pair: Floats
    output: Floats
    nothing: Floats  # stands for the mention and the pair in the choice of no antecedent

    def chances(self, features: Features) -> Floats:
        """(anaphors, WIDTH): how likely each candidate is. What a row lacks of 1 is for none."""
        asking = product(features.anaphors, self.anaphor[:-1]) + self.anaphor[-1]
        hidden = product(features.pairs, self.pair)
        hidden += product(features.mentions, self.mention).take(features.antecedents, 0)
        hidden += asking.take(features.rows, 0)
        scores = np.full((len(asking), WIDTH + 1), -np.inf, np.float32)
        scores[features.rows, features.columns] = self._scores(hidden)
        scores[:, -1] = self._scores(asking + self.nothing)
        odds = np.exp(scores - scores.max(1, keepdims=True))
        chances: Floats = odds[:, :-1] / odds.sum(1, keepdims=True)
        return chances

    def _scores(self, hidden: Floats) -> Floats:
        scores: Floats = np.einsum("ij,j->i", np.maximum(hidden, 0, out=hidden), self.output)
        return scores

    def write(self, folder: Path) -> None:
        np.savez_compressed(folder / FILE, **{f.name: getattr(self, f.name) for f in fields(self)})


def read_weights(folder: Path) -> RankerWeights | None:
    """None if the folder has no weights, or if they were fitted to another encoder."""
    if not (folder / FILE).is_file():
        return None
    with files.reading(folder), np.load(folder / FILE) as arrays:
        if str(arrays["encoder"]) != fingerprint(folder):
            return None
        return RankerWeights(**{field.name: arrays[field.name] for field in fields(RankerWeights)})
