"""The records of JSON Lines and Parquet files."""

from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Any

import msgspec

from tripla.errors import InputError, require
from tripla.readers.columns import Record
from tripla.readers.files import STANDARD_INPUT, OnError, is_gzipped
from tripla.readers.streams import check_size, name_of, whole_bytes

_BATCH_BYTES, _BATCH_ROWS = 1 << 20, 256


def json_records(lines: Iterator[str], name: str, on_error: OnError) -> Iterator[Record]:
    """One object, or one string, to a line. Any other JSON is read whole."""
    number, first = 0, True
    for line in lines:
        number += bool(line)
        if not line:
            yield None
        elif first and (line.lstrip().startswith("[") or line.rstrip().endswith(("{", "[", ","))):
            yield from _whole_json(chain([line], lines), name)
        elif not line.isspace():
            first = False
            try:
                yield f"line {number}", _cells(msgspec.json.decode(line))
            except (msgspec.DecodeError, RecursionError) as error:
                on_error(InputError(f"{name}, line {number}: not read: {error}"))


def _whole_json(lines: Iterator[str], name: str) -> Iterator[Record]:
    held, size = [], 0
    for line in lines:
        size += len(line)
        check_size(size, name)
        held.append(line)
    try:
        value = msgspec.json.decode("".join(held))
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"{name}: neither one JSON array nor an object a line: {error}") from error
    for number, item in enumerate(value if isinstance(value, list) else [value], 1):
        yield f"item {number}", _cells(item)


def _cells(value: object) -> dict[str, object]:
    return value if isinstance(value, dict) else {"text": value}


def parquet_records(path: Path) -> Iterator[Record]:
    return ((f"row {number}", row) for number, row in enumerate(parquet_rows(path), 1))


def parquet_rows(path: Path) -> Iterator[dict[str, Any]]:
    arrow, parquet = require("pyarrow", "parquet"), require("pyarrow.parquet", "parquet")
    seekable = path != STANDARD_INPUT and path.is_file() and not is_gzipped(path)
    source = path.open("rb") if seekable else arrow.BufferReader(whole_bytes(path))
    try:
        with source, parquet.ParquetFile(source, buffer_size=1 << 20, pre_buffer=False) as file:
            for batch in file.iter_batches(batch_size=_batch_rows(file), use_threads=False):
                yield from batch.to_pylist()
    except (arrow.ArrowException, OSError, ValueError) as error:
        raise InputError(f"{name_of(path)}: not a readable Parquet file: {error}") from error


def _batch_rows(file: Any) -> int:
    """Fewer rows at a time where they are large."""
    groups = map(file.metadata.row_group, range(file.metadata.num_row_groups))
    sizes = [group.total_byte_size // max(1, group.num_rows) for group in groups]
    # A value that repeats is stored once, so the stored sizes do not tell all.
    sizes += [row.nbytes for row in islice(file.iter_batches(1, use_threads=False), 1)]
    return max(1, min(_BATCH_ROWS, _BATCH_BYTES // max([1, *sizes])))
