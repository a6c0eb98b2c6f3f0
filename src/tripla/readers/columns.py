"""From a table's records to sources: which column has the text, and what each row is called."""

import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from tripla.document import Source
from tripla.errors import InputError
from tripla.lang import LANGUAGES, language
from tripla.readers.dates import date_order, is_ambiguous, iso_date
from tripla.readers.files import OnError
from tripla.readers.nesting import KeyPath, Leaf, leaves, rows_along
from tripla.readers.plain import text_sources
from tripla.text.decoding import tidy
from tripla.text.pieces import LONGEST_PIECE

# A record's place in its file ("line 7") and its cells. None means that a pipe has gone quiet.
Record = tuple[str, Mapping[str, object]] | None
Sample = Sequence[Mapping[str, object]]

_WORDS = [language(code).documents for code in LANGUAGES]
TEXT_NAMES = [name for words in _WORDS for name in words.text_columns]
LIKELY_NAMES = [*TEXT_NAMES, *(name for words in _WORDS for name in words.prose_columns)]
_TITLES = [name for words in _WORDS for name in words.title_columns]
_DATES = [name for words in _WORDS for name in words.date_columns]
PROSE_WORDS = 3  # a cell with fewer is a name, a number or a code
_SAMPLE_RECORDS, _SAMPLE_CHARACTERS = 200, 2_000_000


def plain_name(column: str) -> str:
    return tidy(column).strip().casefold()


@dataclass(frozen=True)
class Columns:
    """The columns that the user has named, if any."""

    text: str | None = None
    id: str | None = None
    title: str | None = None
    date: str | None = None
    date_order: str | None = None

    def sources(
        self, records: Iterator[Record], name: str, lines: bool, on_error: OnError
    ) -> Iterator[Source]:
        """A document for each row that has text, named by its id, or else `FILE#ROW`."""
        head = _head(records)
        whole = [record[1] for record in head if record]
        if not whole:
            return
        keys = self._keys(whole, name)
        dates = _Dates(keys.date, self, whole, name, on_error)
        number = 0
        for record in chain(head, records):
            if record is None:
                yield Source(name, "")
                continue
            place = record[0]
            for cells, label in keys.rows(record[1]):
                number += 1
                text = _cell(cells, keys.text)
                if isinstance(text, str) and text.strip():
                    title = keys.title and " ".join(_label(cells, keys.title).split())
                    date = keys.date and dates.of(cells, place)
                    label = label or f"{name}#{number}"
                    if len(text) <= LONGEST_PIECE:
                        yield Source(label, tidy(text), 0, (), title or None, date or None)
                    else:
                        yield from text_sources(
                            [text], label, lines=lines, title=title or None, date=date or None
                        )
                elif not isinstance(text, str | int | float | None):
                    on_error(InputError(f"{name}, {place}: has no text under {keys.text!r}"))

    def _keys(self, records: Sample, name: str) -> _Keys:
        found = [leaf for cells in records for leaf in leaves(cells)]
        paths = {key: path for key, path, _ in found}
        nested = {key for key, path in paths.items() if len(path) > 1}
        text = _named(self.text, [*paths], name) if self.text else _text_key(found, nested, name)
        path = paths[text]
        # A title or date must belong to the text, and not to some other part of the record.
        beside = [
            key for key, own in paths.items() if own[:-1] == path[: len(own) - 1] and own != path
        ]
        return _Keys(
            text,
            path,
            not nested and not any(isinstance(cells.get(text), list) for cells in records),
            _named(self.id, [*paths], name, path) if self.id else None,
            _named(self.title, [*paths], name, path) if self.title else _usual(_TITLES, beside),
            _named(self.date, [*paths], name, path) if self.date else _usual(_DATES, beside),
        )


@dataclass(frozen=True, slots=True)
class _Keys:
    """Where one file has its text, and what goes with it."""

    text: str
    path: KeyPath  # of the text
    flat: bool
    id: str | None
    title: str | None
    date: str | None

    def rows(self, record: Mapping[str, object]) -> Iterable[tuple[Mapping[str, object], str]]:
        """A record's rows, with their ids. Rows that share one are numbered."""
        if self.flat:
            return ((record, "" if self.id is None else _label(record, self.id)),)
        rows = list(rows_along(record, self.path))
        labels = [_label(cells, self.id) for cells in rows]
        if len(set(labels)) < len(rows):
            labels = [label and f"{label}#{number}" for number, label in enumerate(labels, 1)]
        return zip(rows, labels, strict=True)


class _Dates:
    """One table's dates. The first that cannot be read is named, and stands for the others."""

    def __init__(
        self, key: str | None, columns: Columns, sample: Sample, name: str, on_error: OnError
    ) -> None:
        self._key = key
        values = [v for cells in sample for own, _, v in leaves(cells) if own == key] if key else []
        if not columns.date and not any(map(iso_date, values)):  # "data" may be anything
            self._key = None
        self._order = columns.date_order or date_order(values)
        self._name, self._named = name, False
        # A column that nobody asked for must not fail the run.
        self._report: OnError = on_error if columns.date else _warn

    def of(self, cells: Mapping[str, object], place: str) -> str | None:
        if not (value := _label(cells, self._key)):
            return None
        date = iso_date(value, self._order)
        if not self._named and (not date or (not self._order and is_ambiguous(value))):
            self._named = True
            cause = (
                "has its day or its month first, so such dates keep only their year; "
                "give --date-order dmy or mdy"
                if date
                else "is not a date, so such rows have none"
            )
            self._report(InputError(f"{self._name}, {place}: {value[:40]!r} {cause}"))
        return date


def _warn(problem: InputError) -> None:
    warnings.warn(str(problem), stacklevel=2)


_ABSENT = object()


def _cell(cells: Mapping[str, object], key: str) -> object:
    if key in cells:
        return cells[key]
    return next((cell for k, cell in cells.items() if plain_name(k) == plain_name(key)), _ABSENT)


def _label(cells: Mapping[str, object], key: str | None) -> str:
    given = None if key is None else _cell(cells, key)
    return "" if given is None or given is _ABSENT else tidy(str(given)).strip()


def _usual(names: Sequence[str], keys: list[str]) -> str | None:
    """The innermost column with the first of these names that any has."""
    named = {_last_name(key): key for key in sorted(keys, key=len)}
    return next((named[name] for name in names if name in named), None)


def _last_name(key: str) -> str:
    return plain_name(key.rpartition(".")[2])


def _head(records: Iterator[Record]) -> list[Record]:
    """The first records, without waiting on a quiet pipe for more."""
    head: list[Record] = []
    size = 0
    for record in records:
        if record or head:
            head.append(record)
            if record is None or len(head) == _SAMPLE_RECORDS:
                break
            size += sum(len(cell) for cell in record[1].values() if isinstance(cell, str | bytes))
            if size > _SAMPLE_CHARACTERS:
                break
    return head


def _listed(keys: Sequence[str]) -> str:
    return ", ".join(repr(key[:40]) for key in keys[:30]) + " and more" * (len(keys) > 30)


def _named(wanted: str, keys: list[str], name: str, near: KeyPath = ()) -> str:
    """The column of this name. A nested one needs only its last name, if that is clear."""
    for key in (wanted, *keys):
        if key in keys and plain_name(key) == plain_name(wanted):
            return key
    found = [key for key in keys if plain_name(key).endswith("." + plain_name(wanted))]
    found = [key for key in found if key.rpartition(".")[0] == ".".join(near[:-1])] or found
    found = found or [key for key in keys if key.startswith(wanted + ".")]  # {"id": {"$oid": …}}
    if len(found) == 1:
        return found[0]
    raise InputError(f"{name}: has no column {wanted!r}; it has {_listed(found or keys)}")


def _text_key(found: list[Leaf], nested: set[str], name: str) -> str:
    """The column called `text`, or else the one that clearly holds the prose."""
    values: dict[str, list[object]] = {}
    for key, _, value in found:
        values.setdefault(key, []).append(value)
    for key in values:
        if plain_name(key) in TEXT_NAMES:
            return key
    if not values:
        raise InputError(f"{name}: its first records hold no text")
    words = {key: mean_words(cells) for key, cells in values.items()}
    prose = [key for key in words if words[key] >= PROSE_WORDS]
    keys = prose or list(words)
    for candidates in (
        [key for key in keys if plain_name(key) in LIKELY_NAMES],
        [key for key in keys if key in nested and _last_name(key) in TEXT_NAMES],
        [key for key in keys if key in nested and _last_name(key) in LIKELY_NAMES],
        [key for key in keys if 3 * words[key] > max(words.values())],
    ):
        if len(candidates) == 1:
            return candidates[0]
    raise InputError(
        f"{name}: cannot tell which column has the text; give --text-column one of {_listed(keys)}"
    )


def mean_words(cells: Iterable[object]) -> float:
    """Numbers do not count, or "2 May 2024" would be prose."""
    texts = [cell for cell in cells if isinstance(cell, str) and cell.strip()]
    counts = [sum(not word[0].isdigit() for word in text[:10_000].split()) for text in texts]
    return sum(counts) / len(counts) if counts else 0
