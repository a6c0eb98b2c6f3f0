"""Word vectors in GloVe's text layout, and in word2vec's text and binary ones."""

import gzip
import re
import zlib
from collections.abc import Collection, Iterator
from io import BufferedIOBase
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tripla.errors import InputError

# These files list words by frequency. Google's has three million, which would take 3.6 GB.
MOST_WORDS = 400_000

_HEADER = re.compile(rb"\s*(\d{1,9}) +([1-9]\d{0,4})\s*")
_NUMBERS = re.compile(rb"(?:[ \t]+[-+]?[\d.]+(?:[eE][-+]?\d+)?)+\s*$")
_BOM = b"\xef\xbb\xbf"

Entry = tuple[str, bytes, bytes | list[bytes]]  # where it stands, the word, and its numbers


def read_vectors(
    path: Path, wanted: Collection[str] = (), most: int = MOST_WORDS
) -> tuple[list[str], NDArray[np.float32], int]:
    """The first `most` words and any later `wanted` ones, their vectors, and how many there are."""
    vectors: dict[str, NDArray[np.float32]] = {}
    count = 0
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            for count, (place, name, numbers) in enumerate(_entries(file, path), 1):
                # word2vec cuts long words short, even inside a character.
                word = name.decode("utf-8", "replace")
                if (count <= most or word in wanted) and word not in vectors:
                    vectors[word] = _vector(numbers, f"{path}, {place}")
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{path}: {getattr(error, 'strerror', None) or error}") from error
    if not vectors:
        raise InputError(f"{path}: there are no vectors in it")
    return list(vectors), np.stack(list(vectors.values())), count


def _vector(numbers: bytes | list[bytes], place: str) -> NDArray[np.float32]:
    try:
        is_binary = isinstance(numbers, bytes)
        vector = np.frombuffer(numbers, "<f4") if is_binary else np.array(numbers, np.float32)  # type: ignore[arg-type]
        if np.isfinite(vector).all():
            return vector
    except ValueError:
        pass
    raise InputError(f"{place}: expected a word and {len(numbers)} numbers")


def _entries(file: BufferedIOBase, path: Path) -> Iterator[Entry]:
    first = file.readline().removeprefix(_BOM)
    header = _HEADER.fullmatch(first)
    if header:
        count, width, start = int(header[1]), int(header[2]), file.tell()
        numbers = _NUMBERS.search(file.readline(100 * width + 1000))
        file.seek(start)
        if not numbers or len(numbers[0].split()) < width:
            yield from _binary_entries(file, path, count, width)
            return
    else:
        width = len(numbers[0].split()) if (numbers := _NUMBERS.search(first.strip())) else 0
    for number, line in enumerate(chain([b"" if header else first], file), 1):
        if line.strip():
            # The numbers are counted from the right, since a word may hold spaces.
            word, *cells = line.rsplit(None, width)
            if len(cells) != width or not width:
                many = width or "its"
                raise InputError(f"{path}, line {number}: expected a word and {many} numbers")
            yield f"line {number}", word, cells


def _binary_entries(file: BufferedIOBase, path: Path, count: int, width: int) -> Iterator[Entry]:
    for number in range(1, count + 1):
        word = bytearray()
        while (byte := file.read(1)) not in (b" ", b""):
            word += byte
        numbers = file.read(4 * width)
        if len(numbers) < 4 * width:
            raise InputError(f"{path}: ends after {number - 1} of its {count} vectors")
        yield f"vector {number}", bytes(word.lstrip(b"\n")), numbers
