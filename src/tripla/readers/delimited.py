"""CSV and TSV as people save them: any usual separator, titles above the header, empty rows."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice, repeat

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
from tripla.readers.streams import MAX_RECORD_CHARACTERS

_SEPARATORS = ",;\t|"
_SAMPLE_LINES = 500
_MOST_TITLE_ROWS = 20
_FEWEST_FITTING = 0.3  # share of rows
_ONE_COLUMN = ("\t", 1)  # read as TSV, where commas and stray quotation marks are text
_DIGITS = re.compile(r"\d+(?:[.,]\d+)*")

Row = tuple[int, list[str]]  # the line where it starts, and its cells


def delimited_records(
    lines: Iterator[str], name: str, usual_separator: str, columns: Columns, on_error: OnError
) -> Iterator[Record]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_RECORD_CHARACTERS))
    lines = filter(None, lines)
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
    if not is_header:  # nothing shows that the rows above are titles
        first = next(i for i, (_, cells) in enumerate(head) if i == first or not _is_title(cells))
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

    def feed(first: list[str]) -> Iterator[str]:
        size = 0
        for line in chain(first, lines):
            size = size + len(line) if taken else 0
            taken.append(line)
            if size > MAX_RECORD_CHARACTERS:
                raise csv.Error
            yield line

    number = 1
    again: list[str] = []
    while True:
        try:
            for cells in _reader(feed(again), separator):
                if len(taken) > 1 and _are_rows(taken, len(cells), separator):
                    raise csv.Error
                if any(map(str.strip, cells)):
                    yield number, cells
                number += len(taken)
                taken.clear()
            return
        except csv.Error:
            # A quoted cell ends the run of a stray mark, so only the last line can begin one.
            again = taken[1:][-1:]
            for line in taken[: len(taken) - len(again)]:
                if (alone := _alone(line, separator)) is None:
                    broken(number)
                elif any(map(str.strip, alone)):
                    yield number, alone
                number += 1
            taken.clear()


def _reader(lines: Iterable[str], separator: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=separator, strict=True, skipinitialspace=True)


def _alone(line: str, separator: str) -> list[str] | None:
    try:
        return next(_reader([line], separator))
    except csv.Error:  # many programs write TSV with no quoting at all
        return line.rstrip("\n").split("\t") if separator == "\t" else None


def _are_rows(lines: list[str], width: int, separator: str) -> bool:
    """Whether lines that two loose quotation marks make one record are each a row."""
    rows = [line.strip("\n").split(separator) for line in lines if line.strip()]
    if width < 2 or any(len(cells) < width for cells in rows):
        return False
    if separator == "\t" and all(len(c) == width and any(map(_is_prose, c)) for c in rows):
        return True
    # Commas are common in prose, so the lines must also begin, or end, with like codes.
    ends = ({_shape(cells[end]) for cells in rows} for end in (0, -1))
    return any(len(shapes) == 1 and _is_code(min(shapes)) for shapes in ends)


def _shape(cell: str) -> str:
    return _DIGITS.sub("0", cell.strip())


def _is_code(shape: str) -> bool:
    """Whether cells of this shape are numbers, dates or keys."""
    return "0" in shape and len(shape) < 30 and mean_words([shape]) <= 1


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
            on_top = index <= first and not any(map(_is_sentence, cells))
            if on_top or columns.text or _words(rows[index + 1 :], column) >= PROSE_WORDS:
                return index, True
    return first, _is_header(rows[first], rows[first + 1 :])


def _is_header(top: list[str], below: list[list[str]]) -> bool:
    """Whether the cells of `top` are unlike those under them. In doubt, the row is kept as data."""
    columns = [
        (cell.strip(), [cells[at] for cells in below if "".join(cells[at : at + 1]).strip()])
        for at, cell in enumerate(top)
    ]
    coded = [
        _is_code(_shape(cell)) and _shape(cell) in map(_shape, under)
        for cell, under in columns
        if cell and under and all(_is_code(_shape(each)) for each in under)
    ]
    if coded:
        return not any(coded)
    for cell, under in columns:
        asks = cell.endswith(("?", ":")) and not any(each.endswith(cell[-1]) for each in under)
        short = len(cell.split()) < PROSE_WORDS or 2 * len(cell.split()) < mean_words(under)
        if _is_sentence(cell) or not (short or (asks and under)):
            return False
    return True


def _is_prose(cell: str) -> bool:
    return _is_sentence(cell) or mean_words([cell]) >= PROSE_WORDS


def _is_sentence(cell: str) -> bool:
    return " " in cell.strip() and cell.rstrip(' "”').endswith((".", "!"))


def _is_title(cells: list[str]) -> bool:
    return not any(map(_is_sentence, cells))


def _words(rows: list[list[str]], column: int) -> float:
    return mean_words(cells[column] for cells in rows if column < len(cells))


def _distinct(cells: list[str]) -> list[str]:
    names: dict[str, None] = {}
    for number, cell in enumerate(cells, 1):
        names[f"{cell}.{number}" if cell in names else cell] = None
    return list(names)
