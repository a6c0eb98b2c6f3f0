"""The search index: which passages have a term, and which have a name."""

import sqlite3
from collections.abc import Collection, Iterable

import msgspec
import numpy as np
from numpy.typing import NDArray

from tripla.store.database import as_json
from tripla.store.profiles import Profile

Ids = NDArray[np.int64]

# FTS5 forgets a removed passage's words only when it rewrites a whole table. So each table
# holds a bounded range of passages, and a removal costs the same in a store of any size.
_SHARD_PASSAGES = 1 << 15
MOST_BEARERS = 500  # a name in more passages than this leads nowhere in particular

_PROFILE = msgspec.msgpack.Decoder(Profile)


class Index:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._made: set[str] = set()
        self._stale: set[str] = set()

    def add(self, passage: int, profile: Profile) -> None:
        table = _shard(passage)
        if table not in self._made:
            self._made.add(table)
            self._db.execute(
                f"CREATE VIRTUAL TABLE IF NOT EXISTS {table} USING "
                "fts5(terms, content='', detail=none, columnsize=0, tokenize=ascii)"
            )
        self._db.execute(
            f"INSERT INTO {table} (rowid, terms) VALUES (?, ?)", (passage, _text(profile))
        )
        self._db.execute(
            "INSERT INTO profiles VALUES (?, ?)", (passage, msgspec.msgpack.encode(profile))
        )
        self._db.executemany(
            "INSERT INTO names VALUES (?, ?, ?)",
            [(key, int(name.role), passage) for key, name in profile.names.items()],
        )

    def remove(self, passage: int) -> None:
        """Its words stay in the file until `purge`."""
        profile, table = self.profiles([passage])[passage], _shard(passage)
        self._stale.add(table)
        self._db.execute(
            f"INSERT INTO {table} ({table}, rowid, terms) VALUES ('delete', ?, ?)",
            (passage, _text(profile)),
        )
        self._db.execute("DELETE FROM profiles WHERE passage = ?", (passage,))
        self._db.executemany(
            "DELETE FROM names WHERE key = ? AND role = ? AND passage = ?",
            [(key, int(name.role), passage) for key, name in profile.names.items()],
        )

    def purge(self) -> None:
        while self._stale:
            table = self._stale.pop()
            self._db.execute(f"INSERT INTO {table} ({table}) VALUES ('optimize')")

    def profiles(self, passages: Iterable[int]) -> dict[int, Profile]:
        rows = self._db.execute(
            "SELECT passage, profile FROM json_each(?) JOIN profiles ON passage = value",
            (as_json(passages),),
        )
        return {passage: _PROFILE.decode(profile) for passage, profile in rows}

    def last_passage(self) -> int:
        return int(self._db.execute("SELECT max(passage) FROM profiles").fetchone()[0] or 0)

    def with_terms(self, choices: Iterable[Collection[str]]) -> list[Ids]:
        """For each choice of terms, the passages that have one of them."""
        tables = self._db.execute(
            "SELECT name FROM sqlite_master WHERE name GLOB 'words_*[0-9]'"
        ).fetchall()
        found = []
        for terms in choices:
            query = " OR ".join(f'"{term}"' for term in terms)  # terms hold no quotation marks
            lists = (
                self._db.execute(
                    f"SELECT group_concat(rowid) FROM {table}(?)", (query,)
                ).fetchone()[0]
                for (table,) in tables
            )
            found.append(_numbers(",".join(filter(None, lists))))
        return found

    def with_names(self, keys: Iterable[str]) -> dict[str, tuple[Ids, Ids]]:
        """The passages of each name that is known, and its role in each. Subjects come first."""
        rows = self._db.execute(
            """SELECT value, (SELECT group_concat(passage * 4 + role) FROM (
                   SELECT passage, role FROM names WHERE key = value ORDER BY role LIMIT ?))
               FROM json_each(?) AS wanted""",
            (MOST_BEARERS, as_json(keys)),
        )
        return {key: np.divmod(_numbers(listed), 4) for key, listed in rows if listed}

    def count_names(self, keys: Iterable[str]) -> dict[str, int]:
        rows = self._db.execute(
            """SELECT value, (SELECT count(*) FROM (SELECT 1 FROM names WHERE key = value LIMIT ?))
               FROM json_each(?) AS wanted""",
            (MOST_BEARERS, as_json(keys)),
        )
        return dict(rows)


def _shard(passage: int) -> str:
    return f"words_{passage // _SHARD_PASSAGES}"


def _text(profile: Profile) -> str:
    return " ".join(dict.fromkeys(profile.terms + profile.heading + profile.implied))


def _numbers(listed: str) -> Ids:
    return np.fromstring(listed, np.int64, sep=",")
