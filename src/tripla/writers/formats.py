"""The output formats, each in two halves: encoding, which workers can share, and writing."""

import gzip
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple, cast

from tripla.document import Sentence
from tripla.errors import InputError
from tripla.writers import frames, lines
from tripla.writers.atomic import whole_file
from tripla.writers.rows import Results, sentences_of

Sink = Callable[[Any], None]  # takes what `encode` gave for one block of sentences


class Format(NamedTuple):
    encode: Callable[[Sequence[Sentence]], Any]
    sink: Callable[[BinaryIO], AbstractContextManager[Sink]]
    endings: tuple[str, ...] = ()


@contextmanager
def _bytes_sink(file: BinaryIO, header: bytes = b"") -> Iterator[Sink]:
    def add(block: bytes) -> None:
        nonlocal header
        file.writelines((header, block))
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
def open_sink(name: str, path: Path | None) -> Iterator[Sink]:
    """Writes to standard output, or to a file that appears only if all goes well."""
    with ExitStack() as stack:
        file = sys.stdout.buffer
        if path:
            file = stack.enter_context(stack.enter_context(whole_file(path)).open("wb"))
            if path.suffix.lower() == ".gz":
                packer = gzip.GzipFile(fileobj=file, mode="wb", compresslevel=3, mtime=0)
                file = cast(BinaryIO, stack.enter_context(packer))
        yield stack.enter_context(FORMATS[name].sink(file))


def write(results: Results, path: str | Path, format: str | None = None) -> None:
    """Save a document, or a stream of them, in the format that the file's ending names."""
    name = format or format_of(Path(path))
    if name not in FORMATS:
        raise InputError(f"there is no format {name!r}; choose from {', '.join(FORMATS)}")
    sentences = sentences_of(results)
    with open_sink(name, Path(path)) as sink:
        while block := list(islice(sentences, 1000)):
            sink(FORMATS[name].encode(block))
