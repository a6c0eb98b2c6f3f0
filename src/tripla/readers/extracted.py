"""tripla's own earlier output, JSON Lines or Parquet, read back as sentences."""

from collections.abc import Iterator
from pathlib import Path

import msgspec

from tripla.document import Sentence
from tripla.errors import InputError
from tripla.readers.files import JOB_FILE, document_files, ending_of, kind_of
from tripla.readers.records import parquet_rows
from tripla.readers.streams import name_of, text_blocks, text_lines
from tripla.writers.rows import REQUIRED_COLUMNS, sentences_from

_DECODER = msgspec.json.Decoder(Sentence)


def is_extracted(path: str | Path) -> bool:
    """Whether this file, or every document in this folder, was written by `tripla extract`."""
    path = Path(path)
    if path.is_dir():
        if (path / JOB_FILE).exists():
            return True
        files = document_files([path], kind="any", on_error=lambda error: None)
        return bool(files) and all(map(is_extracted, files))
    if not path.is_file():  # a look into a pipe would use it up
        return False
    try:
        if kind_of(path) == "parquet":
            return set(REQUIRED_COLUMNS) <= next(parquet_rows(path), {}).keys()
        if ending_of(path) in (".csv", ".tsv", ".pdf", ".docx"):
            return False
        return next(_json_sentences(path), None) is not None
    except InputError:
        return False


def read_extracted(path: str | Path) -> Iterator[Sentence]:
    """The sentences of a file, or of a folder's files in order of name."""
    for file in document_files([path]):
        if kind_of(file) != "parquet":
            yield from _json_sentences(file)
            continue
        try:
            yield from sentences_from(parquet_rows(file))
        except (KeyError, TypeError, msgspec.DecodeError) as error:
            raise InputError(
                f"{name_of(file)}: not as `tripla extract` writes it: {error} is missing or wrong"
            ) from error


def _json_sentences(path: Path) -> Iterator[Sentence]:
    name = name_of(path)
    for number, line in enumerate(filter(None, text_lines(text_blocks(path), name)), 1):
        try:
            if not line.isspace():
                yield _DECODER.decode(line)
        except (msgspec.DecodeError, RecursionError) as error:
            raise InputError(
                f"{name}, line {number}: not as `tripla extract` writes it: {error}"
            ) from error
