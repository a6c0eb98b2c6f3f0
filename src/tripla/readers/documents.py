"""Gives each file to the reader of its kind."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from tripla.document import Source
from tripla.errors import InputError, MissingExtraError
from tripla.readers.columns import Columns
from tripla.readers.files import STANDARD_INPUT, OnError, document_files, kind_of, stop
from tripla.readers.plain import text_sources
from tripla.readers.streams import name_of, text_blocks, whole_bytes
from tripla.text.decoding import decode


def read_paths(
    paths: Iterable[str | Path],
    *,
    kind: str | None = None,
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
    columns = Columns(text_column, id_column, title_column, date_column, date_order)
    for path in document_files(paths, kind=kind, on_error=on_error):
        try:
            if path == STANDARD_INPUT and not kind and (text_column or id_column):
                raise InputError("stdin: say what kind of table it is, with --input-format")
            yield from _read(path, kind or kind_of(path), columns, lines, on_error)
        except InputError as error:
            on_error(error)
        except MissingExtraError as error:
            on_error(InputError(f"{name_of(path)}: {error}"))


def _read(
    path: Path, kind: str, columns: Columns, lines: bool, on_error: OnError
) -> Iterator[Source]:
    # A reader is imported when its kind turns up: most need a library that is slow to load.
    name = name_of(path)
    match kind:
        case "text":
            return text_sources(text_blocks(path), name, lines=lines)
        case "csv" | "tsv":
            from tripla.readers.delimited import delimited_records

            records = delimited_records(path, "\t" if kind == "tsv" else ",", columns, on_error)
            return columns.sources(records, name, lines, on_error)
        case "jsonl":
            from tripla.readers.records import json_records

            return columns.sources(json_records(path, on_error), name, lines, on_error)
        case "parquet":
            from tripla.readers.records import parquet_records

            return columns.sources(parquet_records(path), name, lines, on_error)
        case "pdf":
            from tripla.readers.pdf import pdf_text

            text, pages = pdf_text(whole_bytes(path), name, on_error)
            return text_sources([text], name, lines=lines, pages=pages)
        case "docx":
            from tripla.readers.word import word_text

            return text_sources([word_text(whole_bytes(path), name)], name, lines=lines)
        case "html" | "markdown":
            from tripla.readers.markup import html_text, markdown_text

            prose = html_text if kind == "html" else markdown_text
            return text_sources([prose(decode(whole_bytes(path), name), name)], name, lines=lines)
    raise InputError(f"{name}: tripla has no reader for {kind!r}")
