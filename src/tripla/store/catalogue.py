"""Which documents a store has, and their names, titles and dates."""

import os
import re
import sqlite3
from collections.abc import Iterator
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
    file: str | None = None  # that it was read from


_HEADING = msgspec.msgpack.Decoder(Heading)


def heading(bytes_: bytes) -> Heading:
    return _HEADING.decode(content(bytes_))


def named_file(name: str) -> str:
    """The file that a document's name shows: the whole name, or the table of `FILE#7`."""
    return row[1] if (row := _ROW.fullmatch(name)) else name


def file_hash(name: str, file: str | None) -> int | None:
    """By which `Catalogue.names_from` finds a document that is not called as its file is."""
    shown = named_file(name)
    return hashed(shown) if shown != name else hashed(file) if file else None


class Catalogue:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    @cached_property
    def all(self) -> list[tuple[Heading, int]]:
        """Each document with its row, in order of name, as when this was first asked."""
        found = self._db.execute(f"SELECT {HEADING}, id FROM documents")
        return sorted(((heading(data), row) for data, row in found), key=lambda own: own[0].name)

    def digest_of(self, name: str) -> str | None:
        query = "SELECT digest FROM documents WHERE name = ?"
        row = self._db.execute(query, (hashed(name),)).fetchone()
        return row[0] if row else None

    def names_from(self, file: str) -> Iterator[str]:
        """The document of this name, and the rows of a table of this name."""
        query = f"SELECT {HEADING} FROM documents WHERE name = ?1 OR file = ?1"
        return (heading(row[0]).name for row in self._db.execute(query, (hashed(file),)))

    def names_meant(self, doc: str) -> list[str]:
        """The documents of this name, or of the file or folder that it is a path to."""
        if self.digest_of(doc):
            return [doc]
        paths = list(map(str, spellings(Path(doc)))) if doc else []
        names = {name for path in paths for name in self.names_from(path)}
        names.update(name for path in paths for name in self._by_file.get(path, ()))
        folders = tuple(path + os.sep for path in paths)
        return sorted(names) or [
            own.name
            for own, _ in self.all
            if own.name.startswith(folders) or (own.file or "").startswith(folders)
        ]

    @cached_property
    def _by_file(self) -> dict[str | None, list[str]]:
        found: dict[str | None, list[str]] = {}
        for own, _ in self.all:
            found.setdefault(own.file, []).append(own.name)
        return found
