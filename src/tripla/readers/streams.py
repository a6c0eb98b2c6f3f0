"""A file's bytes and lines, unpacked if need be, within the stated limits."""

import gzip
import os
import select
import sys
import time
import zlib
from collections.abc import Generator, Iterable, Iterator
from contextlib import nullcontext
from io import BufferedIOBase
from pathlib import Path
from typing import cast

from tripla.errors import InputError
from tripla.readers.files import STANDARD_INPUT, is_gzipped
from tripla.text.decoding import decode_blocks

MB = 1_000_000
MAX_DOCUMENT_BYTES = 250 * MB  # for formats that are read whole, packed or unpacked
MAX_PACKING = 100  # past that size, for formats that stream; prose packs about 3 to 1
MAX_RECORD_CHARACTERS = 50 * MB  # one row of a table
_BLOCK_BYTES = 1 << 18
_PAUSE_SECONDS = 0.2


def name_of(path: Path) -> str:
    """As given, but for bytes that are not UTF-8: no output could hold those."""
    if path == STANDARD_INPUT:
        return "stdin"
    return os.fsencode(path).decode(errors="backslashreplace")


def byte_blocks(path: Path) -> Generator[bytes]:
    """The file, a block at a time. An empty block means that a pipe has gone quiet."""
    try:
        with nullcontext(sys.stdin.buffer) if path == STANDARD_INPUT else path.open("rb") as file:
            if is_gzipped(path):
                yield from _unpacked(gzip.GzipFile(fileobj=file), path)
            elif file.seekable() or os.name != "posix":
                yield from _blocks(cast(BufferedIOBase, file))
            else:
                yield from _arriving(cast(BufferedIOBase, file))
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{name_of(path)}: {getattr(error, 'strerror', None) or error}") from error


def _blocks(file: BufferedIOBase) -> Iterator[bytes]:
    # Ending on a line end keeps characters whole for the choice of encoding.
    while block := file.read(_BLOCK_BYTES):
        yield block + file.readline(_BLOCK_BYTES)


def _unpacked(file: BufferedIOBase, path: Path) -> Iterator[bytes]:
    allowed = max(MAX_DOCUMENT_BYTES, MAX_PACKING * path.stat().st_size)
    for block in _blocks(file):
        allowed -= len(block)
        if allowed < 0:
            raise InputError(
                f"{name_of(path)}: unpacks to over {MAX_DOCUMENT_BYTES // MB} MB and over "
                f"{MAX_PACKING} times its size; if that is right, unpack it first"
            )
        yield block


def _arriving(pipe: BufferedIOBase) -> Iterator[bytes]:
    """Full blocks from a quick pipe; from a slow one, the whole lines so far and a pause."""
    held, due = b"", None
    while piece := pipe.read1(_BLOCK_BYTES):
        held += piece
        due = due or time.monotonic() + _PAUSE_SECONDS
        full = len(held) >= _BLOCK_BYTES
        if not full and select.select([pipe], [], [], max(0, due - time.monotonic()))[0]:
            continue
        if end := held.rfind(b"\n") + 1 or (len(held) if full else 0):
            yield held[:end]
        if not full:
            yield b""
        held, due = held[end:], None
    if held:
        yield held


def whole_bytes(path: Path) -> bytes:
    """All of a file whose format cannot be read in pieces."""
    check_size(path.stat().st_size if path.is_file() else 0, name_of(path))
    blocks, size = [], 0
    for block in byte_blocks(path):
        size += len(block)
        check_size(size, name_of(path))
        blocks.append(block)
    return b"".join(blocks)


def check_size(size: int, name: str) -> None:
    if size > MAX_DOCUMENT_BYTES:
        raise InputError(
            f"{name}: over the limit of {MAX_DOCUMENT_BYTES // MB} MB, unpacked, for this format; "
            "split it, or save it as text"
        )


def text_blocks(path: Path, encoding: str | None = None) -> Iterator[str]:
    """The file's text, a block at a time. An empty block means that a pipe has gone quiet."""
    return decode_blocks(byte_blocks(path), name_of(path), encoding)


def text_lines(blocks: Iterable[str], name: str) -> Iterator[str]:
    """Lines with their ends. Empty blocks are passed on as empty strings."""
    begun: list[str] = []
    for block in blocks:
        *lines, rest = block.split("\n")
        if lines:
            lines[0], begun = "".join(begun) + lines[0], []
        yield from (line + "\n" for line in lines)
        if rest:
            begun.append(rest)
            if sum(map(len, begun)) > MAX_RECORD_CHARACTERS:
                raise InputError(f"{name}: a line is over {MAX_RECORD_CHARACTERS:,} characters")
        if not block:
            yield ""
    if begun:
        yield "".join(begun)
