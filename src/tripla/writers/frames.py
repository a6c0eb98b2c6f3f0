"""The flat rows as an Arrow table, a pandas frame and a Parquet file."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, BinaryIO

from tripla.document import Sentence
from tripla.errors import require
from tripla.writers.rows import (
    COLUMNS,
    LOSSLESS_COLUMNS,
    TYPES,
    Results,
    lossless_rows,
    rows,
    sentences_of,
)

Rows = list[tuple[Any, ...]]

_ROWS_IN_A_GROUP = 10_000  # all that is held in memory


def to_pandas(results: Results) -> Any:
    """A DataFrame with a row for each triple, from a document or from several."""
    frame = require("pandas", "pandas").DataFrame(rows(sentences_of(results)), columns=COLUMNS)
    types = {column: TYPES[column] for column in COLUMNS if column in TYPES}
    return frame.astype(types | {"page": "Int64"})


def to_arrow(results: Results) -> Any:
    """An Arrow table with the rows of the Parquet output."""
    return _table(list(lossless_rows(sentences_of(results))))


def _table(records: Rows) -> Any:
    arrow = require("pyarrow", "parquet")
    schema = arrow.schema([(name, TYPES.get(name, "string")) for name in LOSSLESS_COLUMNS])
    return arrow.table(list(zip(*records, strict=True)) or [()] * len(schema), schema=schema)


def parquet_block(sentences: Sequence[Sentence]) -> Rows:
    """Plain tuples, so that worker processes need not load Arrow."""
    return list(lossless_rows(sentences))


@contextmanager
def parquet_sink(file: BinaryIO) -> Iterator[Callable[[Rows], None]]:
    parquet = require("pyarrow.parquet", "parquet")
    held: Rows = []
    with parquet.ParquetWriter(file, _table([]).schema, compression="zstd") as writer:

        def add(records: Rows) -> None:
            held.extend(records)
            while len(held) >= _ROWS_IN_A_GROUP:
                writer.write_table(_table(held[:_ROWS_IN_A_GROUP]))
                del held[:_ROWS_IN_A_GROUP]

        yield add
        if held:
            writer.write_table(_table(held))
