"""CSV and TSV as people save them: any usual separator, titles above the header, empty rows."""

import csv
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice, repeat
from pathlib import Path

from tripla.errors import InputError
from tripla.readers.columns import (
    LIKELY_NAMES,
    PROSE_WORDS,
    Columns,
    Record,
    mean_words,
    plain_name,
)
from tripla.readers.files import OnError
from tripla.readers.streams import MAX_RECORD_CHARACTERS, name_of, text_blocks, text_lines

_SEPARATORS = ",;\t|"
_SAMPLE_LINES = 500
_MOST_TITLE_ROWS = 20
_FEWEST_FITTING = 0.3  # share of rows
_ONE_COLUMN = ("\t", 1)  # read as TSV, where commas and stray quotation marks are text

Row = tuple[int, list[str]]  # the line where it starts, and its cells


def delimited_records(
    path: Path, usual_separator: str, columns: Columns, on_error: OnError
) -> Iterator[Record]:
    name = name_of(path)
    csv.field_size_limit(max(csv.field_size_limit(), MAX_RECORD_CHARACTERS))
    lines = filter(None, text_lines(text_blocks(path), name))
    sample = list(islice(lines, _SAMPLE_LINES))
    if sample and sample[0].lower().startswith("sep="):  # Excel's hint
        sample[0] = "\n"
    separator, width = _layout(sample, usual_separator, columns)

    def broken(line: int) -> None:
        on_error(InputError(f"{name}, line {line}: not read: its quotation marks do not pair up"))

    rows = _rows(chain(sample, lines), separator, broken)
    head = list(islice(rows, _MOST_TITLE_ROWS + 1))
    if not head:
        return
    first, is_header = _header([cells for _, cells in head], width, columns)
    top = head[first][1] if is_header else None
    header = _distinct(top) if top else [f"column {n + 1}" for n in range(width)]
    for line, cells in chain(head[first:], rows):
        if len(header) == 1:  # with one column there is nothing to separate
            cells = [separator.join(cells)]
        if any(cell.strip() for cell in cells[len(header) :]):
            on_error(
                InputError(
                    f"{name}, line {line}: not read: it has {len(cells)} cells under a header of "
                    f"{len(header)}; text with {separator!r} in it needs quotation marks"
                )
            )
        elif cells != top:  # files joined end to end repeat the header
            yield f"line {line}", dict(zip(header, chain(cells, repeat("")), strict=False))


def _rows(lines: Iterable[str], separator: str, broken: Callable[[int], None]) -> Iterator[Row]:
    """The rows that are not empty. A stray quotation mark costs its own row at most."""
    lines = iter(lines)
    taken: list[str] = []
    again: deque[str] = deque()

    def feed() -> Iterator[str]:
        while line := again.popleft() if again else next(lines, ""):
            taken.append(line)
            yield line

    number = 1
    while True:
        try:
            for cells in csv.reader(
                feed(), delimiter=separator, strict=True, skipinitialspace=True
            ):
                if any(map(str.strip, cells)):
                    yield number, cells
                number += len(taken)
                taken.clear()
        except csv.Error:
            if separator == "\t":  # many programs write TSV with no quoting at all
                yield number, taken[0].rstrip("\n").split("\t")
            else:
                broken(number)
            number += 1
            again.extendleft(reversed(taken[1:]))
            taken.clear()
        else:
            return


def _layout(sample: list[str], usual: str, columns: Columns) -> tuple[str, int]:
    """The separator that gives the most rows one width, and that width."""
    names = _names(columns)
    best, best_score = _ONE_COLUMN, (False, _FEWEST_FITTING)
    for separator in dict.fromkeys(usual + _SEPARATORS):
        rows = [cells for _, cells in _rows(sample, separator, lambda line: None)]
        if rows and len(rows[0]) == 1 and plain_name(rows[0][0]) in names:
            return _ONE_COLUMN
        top = rows[: _MOST_TITLE_ROWS + 1]
        named = any(len(cells) > 1 and names & set(map(plain_name, cells)) for cells in top)
        widths = Counter(len(cells) for cells in rows if len(cells) > 1)
        for width, count in widths.most_common(1):
            # With no header and a space after each, these are the commas of prose.
            spaced = not any(separator in line.replace(separator + " ", "") for line in sample[:20])
            if spaced and not _header(top, width, columns)[1]:
                continue
            if (score := (named, count / len(rows))) > best_score:
                best, best_score = (separator, width), score
    return best


def _names(columns: Columns) -> set[str]:
    return {plain_name(columns.text)} if columns.text else set(LIKELY_NAMES)


def _header(rows: list[list[str]], width: int, columns: Columns) -> tuple[int, bool]:
    """The index of the first row that is no title, and whether it is a header or already data."""
    names = _names(columns)
    first = next((i for i, cells in enumerate(rows) if 2 * sum(map(bool, cells)) > width), 0)
    for index, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            if plain_name(cell) not in names:
                continue
            # Further down, "body" may be a cell of data; then no prose stands under it.
            if index <= first or columns.text or _words(rows[index + 1 :], column) >= PROSE_WORDS:
                return index, True
    for column, cell in enumerate(rows[first]):
        words = len(cell.split())
        as_long_as_data = 2 * words >= _words(rows[first + 1 :], column)
        if words >= PROSE_WORDS and (cell.endswith(".") or as_long_as_data):
            return first, False
    return first, True


def _words(rows: list[list[str]], column: int) -> float:
    return mean_words(cells[column] for cells in rows if column < len(cells))


def _distinct(cells: list[str]) -> list[str]:
    names: dict[str, None] = {}
    for number, cell in enumerate(cells, 1):
        names[f"{cell}.{number}" if cell in names else cell] = None
    return list(names)
