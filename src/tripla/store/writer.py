"""Puts whole documents into a store and takes them out, in transactions."""

import os
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator

import msgspec

from tripla.document import Sentence
from tripla.errors import TriplaError
from tripla.graph import Aliases, records
from tripla.store.catalogue import Catalogue, Heading, file_hash
from tripla.store.hashes import hashed
from tripla.store.heap import Heap
from tripla.store.incoming import unpacked
from tripla.store.index import Index
from tripla.store.inserting import Inserter
from tripla.store.nodes import NodeWriter, stored_aliases
from tripla.store.ready import Ready
from tripla.store.tabulating import Tabulator


class Writer:
    """A transaction starts with the first change, and ends with `commit`."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db, self.catalogue = db, Catalogue(db)
        self.file: str = os.path.realpath(
            db.execute("SELECT file FROM pragma_database_list").fetchone()[0]
        )
        self._open: _Transaction | None = None
        self._has_removed = False

    def set_aliases(self, aliases: Aliases) -> None:
        self.commit()
        self._begin().nodes.change_aliases(aliases)
        self.commit()

    def add(self, first: Ready, pieces: Iterable[Ready]) -> bool:
        """`pieces` are all those of one document. True if it replaces one of that name."""
        replaced = self.remove(first.name)
        self._begin().add(first, pieces)
        return replaced

    def remove(self, name: str) -> bool:
        """False if there is no such document."""
        found = self._begin().remove(name)
        self._has_removed |= found
        return found

    def commit(self) -> None:
        if self._open:
            self._open.commit()
            self._open = None

    def finish(self, compact: bool = False) -> None:
        """Commit, and leave no copy of what was removed in SQLite's log."""
        self.commit()
        if compact:
            self._db.execute("PRAGMA temp_store = DEFAULT")
            self._begin().heap.drop_free_slots()
            self.commit()
            self._db.execute("VACUUM")
        if self._has_removed or compact:
            (busy, _, _) = self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            if busy:
                raise TriplaError(
                    "the change is made, but another program is still using the store: "
                    "the old text stays in the file until that program closes it"
                )

    def _begin(self) -> _Transaction:
        self._open = self._open or _Transaction(self._db)
        return self._open


class _Transaction:
    def __init__(self, db: sqlite3.Connection) -> None:
        db.execute("BEGIN IMMEDIATE")
        aliases = stored_aliases(db)
        self._db, self._index, self.heap = db, Index(db), Heap(db)
        self._totals = Counter[str]()  # changes to them
        self._inserter = Inserter(db, self.heap, aliases)
        self.nodes = NodeWriter(db, self.heap, aliases, self._totals)

    def commit(self) -> None:
        self._inserter.flush()
        self.nodes.merge(self._inserter.blocks)
        self._index.purge()
        self._db.executemany(
            "INSERT INTO totals VALUES (?1, ?2) ON CONFLICT DO UPDATE SET count = count + ?2",
            self._totals.items(),
        )
        self._db.commit()

    def add(self, first: Ready, pieces: Iterable[Ready]) -> None:
        db, inserter = self._db, self._inserter
        first_passage, first_fact = inserter.next_passage, inserter.next_fact
        slot = self.heap.put(
            msgspec.msgpack.encode(Heading(first.name, first.title, first.date, first.file))
        )
        row = db.execute(
            "INSERT INTO documents VALUES (NULL, ?, ?, ?, ?, ?, '')",
            (hashed(first.name), file_hash(first.name, first.file), first.digest, slot, first_fact),
        ).lastrowid
        assert row is not None
        totals, tabulator = Counter(documents=1), Tabulator()

        def unresolved() -> Iterator[Sentence]:
            """A long document's records reach across its pieces, so no worker could make them."""
            for piece in pieces:
                slot = self.heap.put(piece.sentences)
                db.execute("INSERT INTO pieces VALUES (NULL, ?, ?)", (row, slot))
                totals.update({f"sentences in {lang}": n for lang, n in piece.langs.items()})
                for rows in piece.rows:
                    inserter.add(rows, row, first_passage)
                if piece.passages:
                    tabulator.take(piece.passages)
                    yield from unpacked(piece.sentences)

        for record in records(unresolved()):
            inserter.add(tabulator.rows(record), row, first_passage)
        totals["passages"] = inserter.next_passage - first_passage
        totals["facts"] = inserter.next_fact - first_fact
        listed = msgspec.json.encode(totals).decode()
        db.execute("UPDATE documents SET totals = ? WHERE id = ?", (listed, row))
        self._totals.update(totals)

    def remove(self, name: str) -> bool:
        db = self._db
        query = "SELECT id, first_fact, totals FROM documents WHERE name = ?"
        if (found := db.execute(query, (hashed(name),)).fetchone()) is None:
            return False
        self._inserter.flush()
        document, first_fact, totals = found[0], found[1], msgspec.json.decode(found[2])
        self._totals.subtract(totals)
        rows = db.execute("SELECT id FROM passages WHERE document = ? ORDER BY id", (document,))
        if passages := [passage for (passage,) in rows]:
            for passage in passages:
                self._index.remove(passage)
            facts = first_fact, first_fact + totals["facts"] - 1
            self._remove_from_graph(document, (passages[0], passages[-1]), facts)
        self._delete("passages", "text_slot, profile_slot", "document = ?", document)
        self._delete("pieces", "slot", "document = ?", document)
        self._delete("documents", "slot", "id = ?", document)
        return True

    def _remove_from_graph(
        self, document: int, passages: tuple[int, int], facts: tuple[int, int]
    ) -> None:
        db = self._db
        for table, column, ends in (
            ("mentions", "passage", passages),
            ("roles", "fact", facts),
            ("links", "fact", facts),
        ):
            db.execute(
                f"""DELETE FROM {table} WHERE {column} BETWEEN ? AND ?
                    AND thing IN (SELECT thing FROM uses WHERE document = ?)""",
                (*ends, document),
            )
        self._delete("facts", "slot", "id BETWEEN ? AND ?", *facts)
        query = "DELETE FROM uses WHERE document = ? RETURNING count, mentions, thing"
        for use in db.execute(query, (document,)).fetchall():
            block, left = db.execute(
                """UPDATE things SET count = count - ?, mentions = mentions - ? WHERE id = ?
                   RETURNING block, count""",
                use,
            ).fetchone()
            self._inserter.blocks.add(block)
            if not left:
                self._delete("things", "slot", "id = ?", use[2])
                db.execute("DELETE FROM members WHERE thing = ?", use[2:])

    def _delete(self, table: str, slots: str, test: str, *values: int) -> None:
        """Delete rows, and wipe the text that they point to."""
        rows = self._db.execute(f"DELETE FROM {table} WHERE {test} RETURNING {slots}", values)
        self.heap.wipe([slot for row in rows for slot in row])
