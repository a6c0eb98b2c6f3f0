"""Precision, recall and their harmonic mean."""

import msgspec


class Score(msgspec.Struct, frozen=True):
    """Each from 0 to 1."""

    precision: float
    recall: float
    f1: float

    @classmethod
    def of(cls, precision: float, recall: float) -> "Score":
        total = precision + recall
        return cls(precision, recall, 2 * precision * recall / total if total else 0.0)

    @classmethod
    def from_counts(cls, right: float, predicted: int, gold: int) -> "Score":
        return cls.of(right / predicted if predicted else 0.0, right / gold if gold else 0.0)
