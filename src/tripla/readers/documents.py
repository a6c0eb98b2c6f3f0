"""Gives each file to the reader of its kind."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from tripla.document import Source
from tripla.errors import InputError, MissingExtraError
from tripla.readers.columns import Columns, Record
from tripla.readers.dates import DATE_ORDERS
from tripla.readers.extracted import without_own_output
from tripla.readers.files import STANDARD_INPUT, OnError, document_files, kind_of, stop
from tripla.readers.plain import text_sources, without_terminal_codes
from tripla.readers.prose import Prose
from tripla.readers.records import json_records, parquet_records
from tripla.readers.streams import name_of, text_blocks, text_lines, whole_bytes
from tripla.text.decoding import check_encoding, decode


def read_paths(
    paths: Iterable[str | Path],
    *,
    kind: str | None = None,
    encoding: str | None = None,
    whole_page: bool = False,
    text_column: str | None = None,
    id_column: str | None = None,
    title_column: str | None = None,
    date_column: str | None = None,
    date_order: str | None = None,
    lines: bool = False,
    on_error: OnError = stop,
) -> Iterator[Source]:
    """The texts of files and folders (`-` is standard input), lazily and in order.

    A long text comes as several sources, cut between sentences, or between lines if `lines`.
    An empty source means that a pipe has gone quiet: it is time to show what there is.
    What cannot be read goes to `on_error`, which by default raises it.
    """
    check_encoding(encoding or "ascii")
    if date_order not in (None, *DATE_ORDERS):
        raise InputError(f"the date order must be {' or '.join(DATE_ORDERS)}, not {date_order!r}")
    columns = Columns(text_column, id_column, title_column, date_column, date_order)
    reader = _Reader(columns, encoding, whole_page, lines, on_error)
    for path in document_files(paths, kind=kind, on_error=on_error, choose=without_own_output):
        try:
            if path == STANDARD_INPUT and not kind and columns != Columns():
                raise InputError("stdin: say what kind of table it is, with --input-format")
            yield from reader.sources(path, kind or kind_of(path))
        except InputError as error:
            on_error(error)
        except MissingExtraError as error:
            on_error(InputError(f"{name_of(path)}: {error}"))
        except RecursionError:
            on_error(InputError(f"{name_of(path)}: its parts nest too deeply"))


@dataclass(frozen=True)
class _Reader:
    """A reader is imported when its kind turns up: most are slow to load."""

    columns: Columns
    encoding: str | None
    whole_page: bool
    lines: bool
    on_error: OnError

    def sources(self, path: Path, kind: str) -> Iterator[Source]:
        name = name_of(path)
        if kind == "text":
            return text_sources(self._blocks(path), name, lines=self.lines)
        if kind in ("csv", "tsv", "jsonl", "parquet"):
            records = self._records(path, kind, name)
            return self.columns.sources(records, name, self.lines, self.on_error)
        text, title, date, pages = self._prose(whole_bytes(path), kind, name)
        return text_sources([text], name, lines=self.lines, pages=pages, title=title, date=date)

    def _records(self, path: Path, kind: str, name: str) -> Iterator[Record]:
        if kind == "parquet":
            return parquet_records(path)
        lines = text_lines(self._blocks(path), name)
        if kind == "jsonl":
            return json_records(lines, name, self.on_error)
        from tripla.readers.delimited import delimited_records

        separator = "\t" if kind == "tsv" else ","
        return delimited_records(lines, name, separator, self.columns, self.on_error)

    def _prose(self, data: bytes, kind: str, name: str) -> Prose:
        match kind:
            case "pdf":
                from tripla.readers.pdf import pdf_prose

                return pdf_prose(data, name, self.on_error)
            case "docx":
                from tripla.readers.word import word_prose

                return word_prose(data, name, self.on_error)
            case "email":
                from tripla.readers.mail import mail_prose

                return mail_prose(data, name, self.encoding, self.on_error)
            case "html":
                from tripla.readers.html import html_prose

                return html_prose(self._text(data, name), name, self.whole_page)
            case "markdown":
                from tripla.readers.markdown import markdown_prose

                return markdown_prose(self._text(data, name), name)
            case "subtitles":
                from tripla.readers.subtitles import subtitles_prose

                return subtitles_prose(self._text(data, name), name)
        raise InputError(f"{name}: tripla has no reader for {kind!r}")

    def _text(self, data: bytes, name: str) -> str:
        return without_terminal_codes(decode(data, name, self.encoding))

    def _blocks(self, path: Path) -> Iterator[str]:
        return map(without_terminal_codes, text_blocks(path, self.encoding))
