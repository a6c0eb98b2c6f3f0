"""Precision, recall and their harmonic mean, and a table to show them in."""

from collections.abc import Sequence

import msgspec

from tripla.writers.escaping import for_terminal


class Score(msgspec.Struct, frozen=True):
    """Each from 0 to 1."""

    precision: float
    recall: float
    f1: float

    @classmethod
    def of(cls, precision: float, recall: float) -> Score:
        total = precision + recall
        return cls(precision, recall, 2 * precision * recall / total if total else 0.0)

    @classmethod
    def from_counts(cls, right: float, predicted: int, gold: int) -> Score:
        return cls.of(right / predicted if predicted else 0.0, right / gold if gold else 0.0)

    def percentages(self) -> list[str]:
        return [f"{100 * value:.1f}" for value in (self.precision, self.recall, self.f1)]


def table(rows: Sequence[Sequence[object]]) -> str:
    """Aligned columns: names to the left, figures to the right."""
    cells = [[for_terminal(str(cell)) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join(
        "  ".join(
            [row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:], strict=False)]
        ).rstrip()
        for row in cells
    )
