"""The search index: which passages have a term, and which have a name."""

import sqlite3
from collections.abc import Collection, Iterable
from functools import cached_property
from itertools import accumulate, groupby, pairwise
from typing import Any

import msgspec
import numpy as np
from numpy.typing import NDArray

from tripla.store.database import as_json
from tripla.store.hashes import hashed, token
from tripla.store.heap import content, held
from tripla.store.profiles import Profile
from tripla.store.spelling import mended

Ids = NDArray[np.int64]

# FTS5 forgets a removed passage's tokens only when it rewrites a whole table. So each table
# holds a bounded range of passages, and a removal costs the same in a store of any size.
_SHARD_PASSAGES = 1 << 15
MOST_BEARERS = 500  # a name in more passages than this leads nowhere in particular

_PROFILE = msgspec.msgpack.Decoder(Profile)


class Index:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._stale: set[str] = set()

    def add_tokens(self, passages: Iterable[tuple[int, str]]) -> None:
        """Each passage, in order, with its `tokens`."""
        for table, rows in groupby(passages, lambda row: _shard(row[0])):
            self._db.execute(
                f"CREATE VIRTUAL TABLE IF NOT EXISTS {table} USING "
                "fts5(terms, content='', detail=none, columnsize=0, tokenize=ascii)"
            )
            self._db.executemany(f"INSERT INTO {table} (rowid, terms) VALUES (?, ?)", rows)

    def remove(self, passage: int) -> None:
        """Its tokens stay in the file until `purge`."""
        profile, table = self.profiles([passage])[passage], _shard(passage)
        self._stale.add(table)
        self._db.execute(
            f"INSERT INTO {table} ({table}, rowid, terms) VALUES ('delete', ?, ?)",
            (passage, tokens(profile)),
        )
        self._db.executemany(
            "DELETE FROM names WHERE key = ? AND role = ? AND passage = ?",
            [(*entry, passage) for entry in name_entries(profile)],
        )

    def purge(self) -> None:
        while self._stale:
            table = self._stale.pop()
            self._db.execute(f"INSERT INTO {table} ({table}) VALUES ('optimize')")

    def profiles(self, passages: Iterable[int]) -> dict[int, Profile]:
        rows = self._db.execute(
            f"""SELECT value, {held("profile_slot")}
                FROM json_each(?) CROSS JOIN passages ON passages.id = value""",
            (as_json(passages),),
        )
        return {passage: _PROFILE.decode(content(profile)) for passage, profile in rows}

    def last_passage(self) -> int:
        return int(self._db.execute("SELECT max(id) FROM passages").fetchone()[0] or 0)

    def with_terms(self, choices: Iterable[Collection[str]]) -> list[Ids]:
        """For each choice of terms, the passages that have one of them."""
        found = []
        for terms in choices:
            query = _any_of(terms)
            lists = (
                self._db.execute(
                    f"SELECT group_concat(rowid) FROM {table}(?)", (query,)
                ).fetchone()[0]
                for table in self._tables
            )
            found.append(_numbers(",".join(filter(None, lists))))
        return found

    def has_any(self, terms: Collection[str]) -> bool:
        query = _any_of(terms)
        found = (self._db.execute(f"SELECT 1 FROM {t}(?) LIMIT 1", (query,)) for t in self._tables)
        return any(rows.fetchall() for rows in found)

    def mended(self, word: str) -> str:
        """The word of a name or noun that this is a slip for, or else itself."""
        return mended(self._db, word) or word

    @cached_property
    def _tables(self) -> list[str]:
        query = "SELECT name FROM sqlite_master WHERE name GLOB 'words_*[0-9]'"
        return [name for (name,) in self._db.execute(query)]

    def with_names(self, keys: Iterable[str]) -> dict[str, tuple[Ids, Ids]]:
        """The passages of each name that is known, and its role in each. Subjects come first."""
        rows = self._of_names(
            """SELECT group_concat(passage * 4 + role) FROM (
                   SELECT passage, role FROM names WHERE key = value ORDER BY role LIMIT ?)""",
            keys,
        )
        known = {key: listed for key, listed in rows.items() if listed}
        passages, roles = np.divmod(_numbers(",".join(known.values())), 4)
        ends = pairwise(accumulate((own.count(",") + 1 for own in known.values()), initial=0))
        return {key: (passages[a:b], roles[a:b]) for key, (a, b) in zip(known, ends, strict=True)}

    def count_names(self, keys: Iterable[str]) -> dict[str, int]:
        query = "SELECT count(*) FROM (SELECT 1 FROM names WHERE key = value LIMIT ?)"
        return self._of_names(query, keys)

    def _of_names(self, query: str, keys: Iterable[str]) -> dict[str, Any]:
        """The one result of a query for each key, whose hash it knows as `value`."""
        wanted = {hashed(key): key for key in keys}
        rows = self._db.execute(
            f"SELECT value, ({query}) FROM json_each(?) AS wanted",
            (MOST_BEARERS, as_json(sorted(wanted))),
        )
        return {wanted[key]: result for key, result in rows}


def tokens(profile: Profile) -> str:
    return " ".join(map(token, {*profile.terms, *profile.heading, *profile.implied}))


def name_entries(profile: Profile) -> list[tuple[int, int]]:
    return [(hashed(key), name.role.value) for key, name in profile.names.items()]


def _any_of(terms: Iterable[str]) -> str:
    return " OR ".join(map(token, terms))


def _shard(passage: int) -> str:
    return f"words_{passage // _SHARD_PASSAGES}"


def _numbers(listed: str) -> Ids:
    return np.fromstring(listed, np.int64, sep=",")
