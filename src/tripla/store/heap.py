"""The one table that holds text, kept so that what is wiped from it leaves no copy.

When SQLite rebalances a b-tree it may leave the old bytes of a moved row in a page's unused space,
where `secure_delete` never looks. So no row here ever moves: a new one is appended, and an old one
is only overwritten in place, with zeros or with the next text that fits it.
"""

import sqlite3
from collections.abc import Iterable

_END = b"\x01"  # parts a slot's content from the zeros that fill it
_MOST_WASTE = 1.25  # a free slot's size, to that of a text which may take it


def held(slot: str) -> str:
    """SQL for the bytes in the slot of this column. `content` reads them."""
    return f"(SELECT bytes FROM heap WHERE heap.slot = {slot})"


def content(bytes_: bytes) -> bytes:
    return bytes_.rstrip(b"\0")[:-1]


class Heap:
    """For one transaction."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._unmatched: set[int] = set()  # sizes that no free slot fits

    def put(self, data: bytes) -> int:
        """Gives its slot."""
        data += _END
        if len(data) not in self._unmatched:
            if free := self._db.execute(
                "SELECT size, slot FROM free_slots WHERE size BETWEEN ? AND ? LIMIT 1",
                (len(data), int(_MOST_WASTE * len(data))),
            ).fetchone():
                self._db.execute("DELETE FROM free_slots WHERE size = ? AND slot = ?", free)
                with self._db.blobopen("heap", "bytes", free[1]) as blob:
                    blob.write(data)
                return int(free[1])
            self._unmatched.add(len(data))
        slot = self._db.execute("INSERT INTO heap VALUES (NULL, ?)", (data,)).lastrowid
        assert slot is not None
        return slot

    def wipe(self, slots: Iterable[int]) -> None:
        for slot in slots:
            with self._db.blobopen("heap", "bytes", slot) as blob:
                blob.write(bytes(size := len(blob)))
            self._db.execute("INSERT INTO free_slots VALUES (?, ?)", (size, slot))
            self._unmatched.clear()

    def drop_free_slots(self) -> None:
        """By way of a new table, since deleting rows would move their neighbours."""
        for statement in (
            "ALTER TABLE heap RENAME TO old_heap",
            "CREATE TABLE heap (slot INTEGER PRIMARY KEY, bytes BLOB NOT NULL)",
            """INSERT INTO heap SELECT * FROM old_heap
               WHERE slot NOT IN (SELECT slot FROM free_slots) ORDER BY slot""",
            "DROP TABLE old_heap",
            "DELETE FROM free_slots",
        ):
            self._db.execute(statement)
