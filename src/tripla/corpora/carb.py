"""Open IE tuples in CaRB's layouts: the gold, and a system's output."""

import math
from dataclasses import dataclass
from pathlib import Path

from tripla.corpora.lines import read_rows
from tripla.errors import InputError


@dataclass(slots=True)
class Extraction:
    """One tuple. The subject is the first of `arguments`."""

    sentence: str
    relation: str
    arguments: list[str]
    confidence: float = 1.0


def read_carb(path: Path) -> list[Extraction]:
    """Gold rows: sentence, relation, arguments. An argument keeps its `C: `, `L: ` or `T: `."""
    gold = []
    for number, cells in read_rows(path):
        if len(cells) < 3:
            raise InputError(
                f"{path}, line {number}: expected a sentence, a relation and its arguments, "
                "separated by tabs"
            )
        gold.append(Extraction(cells[0], cells[1], cells[2:]))
    if not gold:
        raise InputError(f"{path}: there are no tuples in it")
    if all(_confidence(row.relation) is not None for row in gold):
        raise InputError(f"{path}: its second column holds confidences, so it is not a gold file")
    return gold


def read_carb_output(path: Path) -> list[Extraction]:
    """A system's rows: sentence, confidence, relation, arguments."""
    extractions = []
    for number, cells in read_rows(path):
        if len(cells) < 2 or (confidence := _confidence(cells[1])) is None:
            raise InputError(
                f"{path}, line {number}: expected a sentence, a confidence, a relation and its "
                "arguments, separated by tabs"
            )
        extractions.append(Extraction(cells[0], "".join(cells[2:3]), cells[3:], confidence))
    return extractions


def _confidence(cell: str) -> float | None:
    try:
        value = float(cell)
    except ValueError:
        return None
    return value if math.isfinite(value) else None
