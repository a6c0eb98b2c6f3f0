"""Entity corpora with a token a line: CoNLL-2003, Universal NER, LeNER-Br, IberLEF task 1."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

from tripla.corpora.entity_types import SECOND_HAREM, EntityDocument, entities_in
from tripla.errors import InputError

_PREFIXED = re.compile(r"[BIESLU]-\S+", re.IGNORECASE)
_MARKERS = ("-DOCSTART-", SECOND_HAREM)
Row = tuple[int, list[str]]


@dataclass(slots=True)
class _Layout:
    width: int
    token: int
    tag: int | None  # None in a file of bare tokens
    tags: dict[str, str]  # each cell that is a tag, and its spelling with a prefix

    def fits(self, cells: list[str]) -> bool:
        return len(cells) == self.width and (self.tag is None or cells[self.tag] in self.tags)


def parse_conll(path: Path, lines: Sequence[str], *, need_tags: bool) -> list[EntityDocument]:
    """Finds the columns by their content. Classes keep the names that the file gives them."""
    rows = [(number, _cells(line)) for number, line in enumerate(lines, 1)]
    layout = _layout(path, rows, need_tags)
    rows = [row for row in rows if not _is_comment(row[1], layout)]
    groups: list[tuple[str, list[list[Row]]]] = [("", [])]
    for kind, block in groupby(rows, key=lambda row: _kind(row[1])):
        if kind in _MARKERS:
            groups.append((kind, []))
        elif kind:
            groups[-1][1].append(list(block))
    documents = [_document(path, layout, *group) for group in groups if any(group)]
    if any(document.marker == SECOND_HAREM for document in documents):
        below = False
        for document in documents:
            document.values_only = below = below or document.marker == SECOND_HAREM
    return documents


def _cells(line: str) -> list[str]:
    line = line.strip(" \t\r")
    cells = line.split("\t") if "\t" in line else re.split(" +", line)
    return [cell.strip(" ") for cell in cells] if line.strip() else []


def _kind(cells: list[str]) -> str:
    return "" if not cells else cells[0] if cells[0] in _MARKERS else "token"


def _is_comment(cells: list[str], layout: _Layout) -> bool:
    # `#` and `#hashtag` are also tokens, and then the rest of the row fits.
    return bool(cells) and cells[0].startswith("#") and not layout.fits(cells)


def _layout(path: Path, rows: list[Row], need_tags: bool) -> _Layout:
    filled = [cells for _, cells in rows if _kind(cells) == "token"]
    plain = [cells for cells in filled if not cells[0].startswith("#")]
    if not plain:
        raise InputError(f"{path}: there are no tokens in it")
    width = Counter(map(len, plain)).most_common(1)[0][0]
    if width == 1 and not need_tags:
        return _Layout(1, 0, None, {})
    columns = [Counter(c) for c in zip(*(r for r in plain if len(r) == width), strict=True)]
    token = int(width > 2 and all(cell.isdigit() for cell in columns[0]))
    # After a numbered token come its tag and then notes. Otherwise the entity tag comes last.
    for index in range(2, width) if token else range(width - 1, 0, -1):
        column = columns[index]
        prefixed = [r[index] for r in filled if len(r) == width and _PREFIXED.fullmatch(r[index])]
        if 2 * (column["O"] + column["o"] + len(prefixed)) > column.total() or (
            not prefixed and 10 * column["O"] > column.total()  # IO with bare classes: PER, O
        ):
            return _Layout(width, token, index, _spellings(prefixed or list(column), not prefixed))
    raise InputError(
        f"{path}: found no column of entity tags; expected a token a line and its tag "
        "(O, B-PER, I-PER), separated by a space or a tab"
    )


def _spellings(cells: list[str], bare: bool) -> dict[str, str]:
    """A class written in several letter cases is one class, with its first spelling."""
    tags, labels = {"O": "O", "o": "O"}, dict[str, str]()
    for cell in dict.fromkeys(cells):
        if cell not in tags:
            prefix, label = ("I", cell) if bare else (cell[0].upper(), cell[2:])
            tags[cell] = f"{prefix}-{labels.setdefault(label.upper(), label)}"
    return tags


def _document(path: Path, layout: _Layout, marker: str, blocks: list[list[Row]]) -> EntityDocument:
    document, lines, at = EntityDocument(marker=marker), [], 0
    for block in blocks:
        words, tags, spans = [], [], []
        for number, cells in block:
            if not layout.fits(cells) or not cells[layout.token]:
                raise InputError(f"{path}, line {number}: {_complaint(cells, layout)}")
            words.append(cells[layout.token])
            tags.append("O" if layout.tag is None else layout.tags[cells[layout.tag]])
            spans.append((at, at + len(words[-1])))
            at += len(words[-1]) + 1
        lines.append(" ".join(words))
        document.sentences.append(spans)
        document.entities += [
            (spans[first][0], spans[end - 1][1], label) for first, end, label in entities_in(tags)
        ]
    document.text = "\n".join(lines)
    return document


def _complaint(cells: list[str], layout: _Layout) -> str:
    if len(cells) != layout.width:
        return f"expected {layout.width} columns as in the other lines, found {len(cells)}"
    if layout.tag is None or not cells[layout.token]:
        return "the token is missing"
    return f"{cells[layout.tag][:40]!r} is not an entity tag such as O, B-PER or I-PER"
