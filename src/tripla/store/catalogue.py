"""Which documents a store has, and their names, titles and dates."""

import os
import re
import sqlite3
from functools import cached_property
from pathlib import Path

import msgspec

from tripla.store.hashes import hashed
from tripla.store.heap import content, held
from tripla.store.incoming import spellings

HEADING = held("documents.slot")
_ROW = re.compile(r"(.*)#[0-9]+", re.DOTALL)


class Heading(msgspec.Struct, array_like=True, gc=False):
    name: str
    title: str | None
    date: str | None


_HEADING = msgspec.msgpack.Decoder(Heading)


def heading(bytes_: bytes) -> Heading:
    return _HEADING.decode(content(bytes_))


def file_hash(name: str) -> int | None:
    """Of the table that a document named `FILE#7` is a row of."""
    return hashed(row[1]) if (row := _ROW.fullmatch(name)) else None


class Catalogue:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    @cached_property
    def rows(self) -> dict[str, int]:
        """The row of each document, in order of name, as it was when this was first asked."""
        found = self._db.execute(f"SELECT {HEADING}, id FROM documents")
        return dict(sorted((heading(bytes_).name, row) for bytes_, row in found))

    def digest_of(self, name: str) -> str | None:
        query = "SELECT digest FROM documents WHERE name = ?"
        row = self._db.execute(query, (hashed(name),)).fetchone()
        return row[0] if row else None

    def names_from(self, file: str, limit: int = -1) -> list[str]:
        """The document of this name, and the rows of a table of this name."""
        query = f"SELECT {HEADING} FROM documents WHERE name = ?1 OR file = ?1 LIMIT ?2"
        return [heading(row[0]).name for row in self._db.execute(query, (hashed(file), limit))]

    def names_meant(self, doc: str) -> list[str]:
        """The documents of this name, or of the file or folder that it is a path to."""
        if self.digest_of(doc):
            return [doc]
        paths = list(map(str, spellings(Path(doc)))) if doc else []
        names = sorted(name for path in paths for name in self.names_from(path))
        folders = tuple(path + os.sep for path in paths)
        return names or [name for name in self.rows if name.startswith(folders)]
