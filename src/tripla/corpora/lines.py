"""The text of a corpus file, plain or gzipped."""

import gzip
import re
import zlib
from pathlib import Path

from tripla.errors import InputError
from tripla.text.decoding import decode


def read_bytes(path: Path) -> bytes:
    try:
        data = path.read_bytes()
        return gzip.decompress(data) if path.suffix.lower() == ".gz" else data
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"{path}: {getattr(error, 'strerror', None) or error}") from error


def read_text(path: Path) -> str:
    return decode(read_bytes(path), str(path))


def read_lines(path: Path) -> list[str]:
    """Lines without their endings; line N of the file is item N - 1."""
    return read_text(path).split("\n")


def read_rows(path: Path) -> list[tuple[int, list[str]]]:
    """Each filled line's number and its tab-separated cells, without the empty ones at its end."""
    return [
        (number, [cell.strip() for cell in tab_cells(line.rstrip())])
        for number, line in enumerate(read_lines(path), 1)
        if line.strip()
    ]


def tab_cells(line: str) -> list[str]:
    # The benchmarks' files quote nothing, so a lone quote is text. Spreadsheets quote whole cells.
    return [
        cell[1:-1].replace('""', '"') if re.fullmatch(r'"(?:[^"]|"")*+"', cell) else cell
        for cell in line.split("\t")
    ]
