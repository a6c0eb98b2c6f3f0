"""From a table's records to sources: which column has the text, and what each row is called."""

import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from tripla.document import Source
from tripla.errors import InputError
from tripla.readers.dates import date_order, is_ambiguous, iso_date
from tripla.readers.files import OnError
from tripla.readers.plain import text_sources
from tripla.text.decoding import tidy

# A record's place in its file ("line 7") and its cells. None means that a pipe has gone quiet.
Record = tuple[str, Mapping[str, object]] | None
Sample = Sequence[Mapping[str, object]]

TEXT_NAMES = ("text", "texto")
LIKELY_NAMES = (
    *TEXT_NAMES,
    *("body", "content", "contents", "page_content", "article", "sentence", "paragraph"),
    *("corpo", "conteúdo", "conteudo", "artigo", "frase", "sentença", "parágrafo"),
)
TITLE_NAMES = ("title", "headline", "título", "titulo", "manchete")
DATE_NAMES = ("date", "published", "published_at", "publication_date", "data", "data_publicacao")
PROSE_WORDS = 3  # a cell with fewer is a name, a number or a code
_SAMPLE_RECORDS = 200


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
        sample = [record[1] for record in head if record]
        if not sample:
            return
        text_key = _named(self.text, sample, name) if self.text else text_column(sample, name)
        id_key = _named(self.id, sample, name) if self.id else None
        title_key = _optional(self.title, TITLE_NAMES, sample, name, text_key)
        dates = _Dates(self, sample, name, text_key, on_error)
        number = 0
        for record in chain(head, records):
            if record is None:
                yield Source(name, "")
                continue
            number += 1
            place, cells = record
            text = _cell(cells, text_key)
            if not isinstance(text, str | int | float | None):
                on_error(InputError(f"{name}, {place}: has no text under {text_key!r}"))
            elif isinstance(text, str) and text.strip():
                yield from text_sources(
                    [text],
                    _label(cells, id_key) or f"{name}#{number}",
                    lines=lines,
                    title=" ".join(_label(cells, title_key).split()) or None,
                    date=dates.of(cells, place),
                )


class _Dates:
    """One table's dates. The first that cannot be read is named, and stands for the others."""

    def __init__(
        self, columns: Columns, sample: Sample, name: str, text_key: str, on_error: OnError
    ) -> None:
        self._key = _optional(columns.date, DATE_NAMES, sample, name, text_key)
        values = [_label(cells, self._key) for cells in sample]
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


def _optional(
    wanted: str | None, usual: Sequence[str], sample: Sample, name: str, text_key: str
) -> str | None:
    """The column that the user has named, or else one with a usual name."""
    if wanted:
        return _named(wanted, sample, name)
    keys = {plain_name(key): key for key in _keys(sample) if key != text_key}
    return next((keys[each] for each in usual if each in keys), None)


def _head(records: Iterator[Record]) -> list[Record]:
    """The first records, without waiting on a quiet pipe for more."""
    head: list[Record] = []
    for record in records:
        if record or head:
            head.append(record)
            if record is None or len(head) == _SAMPLE_RECORDS:
                break
    return head


def _keys(sample: Iterable[Mapping[str, object]]) -> list[str]:
    return list(dict.fromkeys(key for cells in sample for key in cells))


def _listed(keys: Iterable[str]) -> str:
    return ", ".join(repr(key[:40]) for key in keys)


def _named(wanted: str, sample: Sequence[Mapping[str, object]], name: str) -> str:
    keys = _keys(sample)
    for key in (wanted, *keys):
        if key in keys and plain_name(key) == plain_name(wanted):
            return key
    raise InputError(f"{name}: has no column {wanted!r}; it has {_listed(keys)}")


def text_column(sample: Sequence[Mapping[str, object]], name: str) -> str:
    """The column called `text`, or else the one that clearly holds the prose."""
    keys = _keys(sample)
    words = {key: mean_words([cells.get(key) for cells in sample]) for key in keys}
    prose = [key for key in keys if words[key] >= PROSE_WORDS]
    for candidates in (
        [key for key in keys if plain_name(key) in TEXT_NAMES][:1],
        [key for key in prose or keys if plain_name(key) in LIKELY_NAMES],
        [key for key in prose or keys if 3 * words[key] > max(words.values())],
    ):
        if len(candidates) == 1:
            return candidates[0]
    raise InputError(
        f"{name}: cannot tell which column has the text; "
        f"give --text-column one of {_listed(prose or keys)}"
    )


def mean_words(cells: Iterable[object]) -> float:
    """Numbers do not count, or "2 May 2024" would be prose."""
    texts = [cell for cell in cells if isinstance(cell, str) and cell.strip()]
    counts = [sum(not word[0].isdigit() for word in text[:10_000].split()) for text in texts]
    return sum(counts) / len(counts) if counts else 0
