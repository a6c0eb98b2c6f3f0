"""The file of a model folder that references need, and the ranker that it holds."""

from dataclasses import dataclass, fields
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tripla.references.arithmetic import INPUT_STEP, on_grid, product
from tripla.references.arrays import Longs
from tripla.references.candidates import WIDTH
from tripla.references.features import Features
from tripla.tagging import folder as files
from tripla.tagging.crf import Floats
from tripla.tagging.session import OnnxScorer

FILE = "references.npz"
# Raised when the features change, which makes all older files stale.
FEATURES_VERSION = "4"


@dataclass(frozen=True)
class RankerWeights:
    encoder: NDArray[np.str_]  # its fingerprint, and then FEATURES_VERSION
    men: NDArray[np.str_]  # given names
    women: NDArray[np.str_]
    countries: Longs
    # The probes for TRAITS, and then those that were learnt with the ranker.
    probes: Floats
    probe_scales: Floats
    # Learnt probes of an anaphor. The first ones are each matched with one of a candidate's.
    questions: Floats
    question_scales: Floats
    # The ranker's hidden layer reads three kinds of features. The anaphor's last row is a bias.
    mention: Floats
    anaphor: Floats
    pair: Floats
    output: Floats
    nothing: Floats  # stands for the mention and the pair in the choice of no antecedent

    def chances(self, features: Features, offers: Floats, questions: Floats) -> Floats:
        """(anaphors, WIDTH): how likely each candidate is. What a row lacks of 1 is for none.

        `offers` and `questions` are what the learnt probes say of the mentions and the anaphors.
        """
        offers, questions = on_grid(offers, INPUT_STEP), on_grid(questions, INPUT_STEP)
        matches = offers[features.antecedents] * questions[features.rows, : offers.shape[1]]
        asking = product(np.concatenate([features.anaphors, questions], 1), self.anaphor[:-1])
        asking += self.anaphor[-1]
        pairs = np.concatenate([features.pairs, on_grid(matches, INPUT_STEP)], 1)
        mentions = np.concatenate([features.mentions, offers], 1)
        hidden = product(pairs, self.pair)
        hidden += product(mentions, self.mention).take(features.antecedents, 0)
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


def read_weights(scorer: OnnxScorer) -> RankerWeights | None:
    """None if its folder has no weights, or if they were fitted to another encoder."""
    if not (path := scorer.folder / FILE).is_file():
        return None
    with files.reading(scorer.folder), np.load(path) as arrays:
        if str(arrays["encoder"]) != scorer.fingerprint + FEATURES_VERSION:
            return None
        return RankerWeights(**{field.name: arrays[field.name] for field in fields(RankerWeights)})
