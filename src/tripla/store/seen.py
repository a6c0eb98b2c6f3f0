"""The documents that one call of `add` has met, kept on disk so that memory stays flat."""

import sqlite3

from tripla.store.hashes import hashed


class Seen:
    """Its file is SQLite's own temporary one, and holds only hashes."""

    def __init__(self) -> None:
        self._db = sqlite3.connect("")
        self._db.execute("CREATE TABLE seen (name INTEGER PRIMARY KEY, digest TEXT, old INTEGER)")

    def close(self) -> None:
        self._db.close()

    def get(self, name: str) -> tuple[str, bool] | None:
        """Its digest, and whether it was earlier output."""
        query = "SELECT digest, old FROM seen WHERE name = ?"
        row = self._db.execute(query, (hashed(name),)).fetchone()
        return (row[0], bool(row[1])) if row else None

    def note(self, name: str, digest: str, old: bool) -> None:
        self._db.execute("INSERT INTO seen VALUES (?, ?, ?)", (hashed(name), digest, old))
