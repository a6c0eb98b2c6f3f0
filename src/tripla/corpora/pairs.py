"""IberLEF task 2's layout: a sentence, two entities in it, and the words that relate them."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from tripla.corpora.lines import read_lines, tab_cells
from tripla.errors import InputError

COLUMNS = (
    "SENTENCE_ID",
    "RELATION_ID",
    "SENTENCE",
    "ARGUMENT_1",
    "ARGUMENT_1_CATEGORY",
    "RELATION",
    "ARGUMENT_2",
    "ARGUMENT_2_CATEGORY",
)
_QUESTION = tuple(name for name in COLUMNS if name != "RELATION")
_HEADER = re.compile(r"(?:^|[\t,;])[ \"]*SENTENCE[_ ]ID[ \"]*([\t,;]|$)", re.IGNORECASE)
_NO_ANSWER = "Não foi encontrada relacao"  # FactPyPort prints this in place of a row


@dataclass(slots=True)
class Pair:
    """One row. `relation` is empty where it is not known."""

    sentence_id: str
    relation_id: str
    sentence: str
    first: str
    first_label: str
    relation: str
    second: str
    second_label: str
    line: int = 0

    def cells(self) -> list[str]:
        """In the order of `COLUMNS`, each on one line."""
        cells = (
            *(self.sentence_id, self.relation_id, self.sentence),
            *(self.first, self.first_label, self.relation, self.second, self.second_label),
        )
        return [" ".join(cell.split()) for cell in cells]


def looks_like_pairs(lines: Sequence[str]) -> bool:
    return any(_HEADER.search(line) or line.strip().count("\t") >= 6 for line in lines[:10])


def read_pairs(path: Path, *, need_relations: bool = False) -> list[Pair]:
    pairs = parse_pairs(path, read_lines(path))
    if need_relations:
        if not pairs:
            raise InputError(f"{path}: there are no rows in it")
        if bare := next((pair for pair in pairs if not pair.relation), None):
            raise InputError(f"{path}, line {bare.line}: this row has no RELATION")
    return pairs


def parse_pairs(name: object, lines: Sequence[str]) -> list[Pair]:
    """Rows have eight columns, or seven without RELATION, whatever the header says."""
    header: list[str] = []
    pairs = []
    for number, cells in _rows(name, lines):
        names = [cell.upper().replace(" ", "_") for cell in cells]
        if "SENTENCE_ID" in names:
            header = names
        elif cells != [_NO_ANSWER]:
            layouts = ([header] if set(header) >= set(_QUESTION) else []) + [
                [*COLUMNS],
                [*_QUESTION],
            ]
            layout = next((layout for layout in layouts if len(layout) == len(cells)), [])
            row = dict(zip(layout, cells, strict=False))
            if not all(row.get(column) for column in ("SENTENCE", "ARGUMENT_1", "ARGUMENT_2")):
                raise InputError(
                    f"{name}, line {number}: expected the tab-separated columns "
                    f"{', '.join(COLUMNS)} (RELATION may be left out)"
                )
            a, b, c, d, e, f, g, h = (row.get(column, "") for column in COLUMNS)
            pairs.append(Pair(a, b, c, d, e, f, g, h, number))
    return pairs


def _rows(name: object, lines: Sequence[str]) -> Iterator[tuple[int, list[str]]]:
    """The filled rows from the header on, if a title stands above it."""
    start, separator = 0, "\t"
    for index, line in enumerate(lines[:10]):
        if heading := _HEADER.search(line):
            start, separator = index, heading[1] or heading[0][0]
            break
        if sum(map(bool, line.strip().split("\t"))) >= 6:
            break
    for number, line in enumerate(lines[start:], start + 1):
        try:
            cells = tab_cells(line) if separator not in ",;" else _csv_cells(line, separator)
        except csv.Error as error:
            raise InputError(f"{name}, line {number}: {error}") from error
        cells = [cell.strip() for cell in cells]
        while cells and not cells[-1] and (len(cells) > len(COLUMNS) or not any(cells)):
            cells.pop()
        if cells:
            yield number, cells


def _csv_cells(line: str, separator: str) -> list[str]:
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
