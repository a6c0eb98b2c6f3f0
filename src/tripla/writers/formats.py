"""The output formats, each in two halves: encoding, which workers can share, and writing."""

import gzip
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple, cast

from tripla.document import Sentence
from tripla.errors import InputError
from tripla.writers import frames, lines
from tripla.writers.atomic import descriptor_of, whole_file
from tripla.writers.escaping import lines_for_terminal
from tripla.writers.rows import Results, sentences_of

Sink = Callable[[Any], None]  # takes what `encode` gave for one block of sentences


class Format(NamedTuple):
    encode: Callable[[Sequence[Sentence]], Any]
    sink: Callable[[BinaryIO], AbstractContextManager[Sink]]
    endings: tuple[str, ...] = ()


@contextmanager
def _bytes_sink(file: BinaryIO, header: bytes = b"") -> Iterator[Sink]:
    terminal = file.isatty()

    def add(block: bytes) -> None:
        nonlocal header
        file.writelines((header, lines_for_terminal(block) if terminal else block))
        file.flush()
        header = b""

    yield add


def _table_sink(file: BinaryIO) -> AbstractContextManager[Sink]:
    from tripla.writers.terminal import TerminalTable  # rich is slow to load

    return nullcontext(TerminalTable(file))


FORMATS = {
    "table": Format(list, _table_sink),
    "jsonl": Format(lines.json_lines, _bytes_sink, (".jsonl", ".ndjson")),
    "tsv": Format(lines.tsv_lines, partial(_bytes_sink, header=lines.TSV_HEADER), (".tsv",)),
    "csv": Format(lines.csv_lines, partial(_bytes_sink, header=lines.CSV_HEADER), (".csv",)),
    "parquet": Format(frames.parquet_block, frames.parquet_sink, (".parquet",)),
    "carb": Format(lines.carb_lines, _bytes_sink, (".carb",)),
}


def format_of(path: Path) -> str:
    ending = Path(path.name.lower().removesuffix(".gz")).suffix
    for name, form in FORMATS.items():
        if ending in form.endings:
            return name
    endings = ", ".join(form.endings[0] for form in FORMATS.values() if form.endings)
    raise InputError(f"{path}: end the name with one of {endings}, or name the format (--format)")


@contextmanager
def open_output(path: Path | None) -> Iterator[BinaryIO]:
    """Standard output, or a file that appears only if all goes well. `.gz` packs it."""
    if path is None or descriptor_of(path) == 1:
        yield sys.stdout.buffer
        return
    with whole_file(path) as draft, draft.open("wb") as file:
        if path.suffix.lower() != ".gz":
            yield file
            return
        with gzip.GzipFile(fileobj=file, mode="wb", compresslevel=3, mtime=0) as packer:
            yield cast(BinaryIO, packer)


def write(results: Results, path: str | Path, format: str | None = None) -> None:
    """Save a document, or a stream of them, in the format that the file's ending names."""
    name = format or format_of(Path(path))
    if name not in FORMATS:
        raise InputError(f"there is no format {name!r}; choose from {', '.join(FORMATS)}")
    sentences = sentences_of(results)
    with open_output(Path(path)) as file, FORMATS[name].sink(file) as sink:
        while block := list(islice(sentences, 1000)):
            sink(FORMATS[name].encode(block))
