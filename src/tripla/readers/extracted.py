"""tripla's own earlier output, JSON Lines or Parquet, read back as sentences."""

import re
import warnings
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import msgspec

from tripla.document import Sentence
from tripla.errors import InputError, MissingExtraError
from tripla.readers.files import JOB_FILE, document_files, ending_of, kind_of
from tripla.readers.records import parquet_rows
from tripla.readers.streams import byte_blocks, name_of, text_blocks, text_lines
from tripla.writers.rows import COLUMNS, REQUIRED_COLUMNS, sentences_from

_DECODER = msgspec.json.Decoder(Sentence)
# How the flat tables, and a graph's JSON, CSV and page, begin.
_OWN_START = re.compile(
    rb"(?:\xef\xbb\xbf)?"
    + "[,\t]".join(COLUMNS).encode()
    + rb"|(?:id)?:ID,:LABEL,(?:name,aliases|text,subjects):"
    rb'|:START_ID,:END_ID,:TYPE,relation|\{"directed":true,"multigraph":true'
    rb'|<!doctype html>.*<meta name="generator" content="tripla">',
    re.DOTALL,
)


def without_own_output(files: list[Path], keep_extracted: bool = False) -> list[Path]:
    """A folder's files, less what tripla wrote beside them: its sentences would count twice."""
    own = {
        file: None
        for file in files
        if _begins_as_own(file) or (not keep_extracted and _may_be(file) and is_extracted(file))
    }
    if len(own) == len(files):
        return files
    for file in own:
        warnings.warn(f"{name_of(file)}: passed over, as it is tripla's own output", stacklevel=2)
    return [file for file in files if file not in own]


def _may_be(file: Path) -> bool:
    return ending_of(file) in (".jsonl", ".ndjson", ".json", ".parquet")


def _begins_as_own(file: Path) -> bool:
    if ending_of(file) not in (".csv", ".tsv", ".json", ".html"):
        return False
    try:
        with closing(byte_blocks(file)) as blocks:
            return bool(_OWN_START.match(next(blocks, b"")[:1000]))
    except InputError:
        return False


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
        with closing(byte_blocks(path)) as blocks:
            if b'"facts"' not in next(blocks, b"").replace(b"\0", b""):
                return False
        return next(_json_sentences(path), None) is not None
    except InputError, MissingExtraError:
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
