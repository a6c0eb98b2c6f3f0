"""Puts whole documents into a store and takes them out, in transactions."""

import os
import sqlite3
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

import msgspec

from tripla.document import Sentence
from tripla.errors import TriplaError
from tripla.graph import Aliases, block_of, records
from tripla.graph.record import Record
from tripla.store import nodes
from tripla.store.database import as_json, is_small
from tripla.store.facts import kind_of, relation_terms, stored_facts
from tripla.store.full_names import add_full_names
from tripla.store.incoming import spellings, unpacked
from tripla.store.index import Index
from tripla.store.ready import Ready, ReadyPassage

_encode = msgspec.msgpack.Encoder().encode


class Writer:
    """A transaction starts with the first change, and ends with `commit`."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db, self._index = db, Index(db)
        self.file: str = os.path.realpath(
            db.execute("SELECT file FROM pragma_database_list").fetchone()[0]
        )
        self._aliases: Aliases | None = None
        self._changed: set[str] = set()  # blocks
        self._has_removed = False

    def digest_of(self, name: str) -> str | None:
        row = self._db.execute("SELECT digest FROM documents WHERE name = ?", (name,)).fetchone()
        return row[0] if row else None

    def names_from(self, file: str, limit: int = -1) -> list[str]:
        """The document of this name, and the rows of a table of this name: `FILE#7`."""
        rows = self._db.execute(
            """SELECT name FROM documents WHERE name = ?1 UNION ALL
               SELECT name FROM documents WHERE name >= ?1 || '#0' AND name < ?1 || '#:'
               AND rtrim(name, '0123456789') = ?1 || '#' LIMIT ?2""",
            (file, limit),
        )
        return [name for (name,) in rows]

    def names_meant(self, doc: str) -> list[str]:
        """The documents of this name, or of the file or folder that it is a path to."""
        if self.digest_of(doc):
            return [doc]
        names = []
        for path in map(str, spellings(Path(doc))) if doc else ():
            rows = self._db.execute(
                "SELECT name FROM documents WHERE name > ?1 AND name < ?1 || char(1114111)",
                (path + os.sep,),
            )
            names += self.names_from(path) + [name for (name,) in rows]
        return names

    def set_aliases(self, aliases: Aliases) -> None:
        self._begin()
        nodes.change_aliases(self._db, self._aliases, aliases)
        self.commit()

    def add(self, first: Ready, pieces: Iterable[Ready]) -> bool:
        """`pieces` are all those of one document. True if it replaces one of that name."""
        replaced = self.remove(first.name)
        row = self._db.execute(
            "INSERT INTO documents VALUES (NULL, ?, ?, ?, ?, '')",
            (first.name, first.digest, first.title, first.date),
        ).lastrowid
        assert row is not None
        document = _DocumentWriter(self._db, self._index, row)
        for record in records(document.write_pieces(pieces)):
            blocks = [block_of(thing, self._aliases) for thing in record.things]
            document.write_record(record, blocks)
            self._changed.update(blocks)
        totals = msgspec.json.encode(document.totals).decode()
        self._db.execute("UPDATE documents SET totals = ? WHERE id = ?", (totals, row))
        self._count(document.totals, 1)
        return replaced

    def remove(self, name: str) -> bool:
        """False if there is no such document."""
        self._begin()
        db = self._db
        found = db.execute("SELECT id, totals FROM documents WHERE name = ?", (name,)).fetchone()
        if found is None:
            return False
        self._has_removed = True
        self._count(msgspec.json.decode(found[1]), -1)
        self._remove_from_graph(found[0])
        for (passage,) in db.execute("SELECT id FROM passages WHERE document = ?", found[:1]):
            self._index.remove(passage)
        for table in ("passages", "pieces", "uses"):
            db.execute(f"DELETE FROM {table} WHERE document = ?", found[:1])
        db.execute("DELETE FROM documents WHERE id = ?", found[:1])
        return True

    def commit(self) -> None:
        if self._db.in_transaction:
            nodes.merge_blocks(self._db, self._changed, self._aliases)
            self._changed.clear()
            self._index.purge()
            self._db.commit()

    def finish(self, compact: bool = False) -> None:
        """Commit, and leave no copy of what was removed in the file or in SQLite's log."""
        self.commit()
        if not (self._has_removed or compact):
            return
        if compact or is_small(self._db):
            self._db.execute("PRAGMA temp_store = DEFAULT")
            self._db.execute("VACUUM")
        if self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
            raise TriplaError(
                "the change is made, but another program is still using the store: "
                "the old text stays in the file until that program closes it"
            )

    def _begin(self) -> None:
        if not self._db.in_transaction:
            self._db.execute("BEGIN IMMEDIATE")
            self._aliases = nodes.stored_aliases(self._db)

    def _count(self, totals: dict[str, int], sign: int) -> None:
        self._db.executemany(
            "INSERT INTO totals VALUES (?1, ?2) ON CONFLICT DO UPDATE SET count = count + ?2",
            [(name, sign * count) for name, count in totals.items()],
        )

    def _remove_from_graph(self, document: int) -> None:
        """A document's passages are numbered without gaps, and so are its facts."""
        db = self._db
        passages = db.execute(
            "SELECT min(id), max(id) FROM passages WHERE document = ?", (document,)
        ).fetchone()
        facts = db.execute(
            "SELECT min(id), max(id) FROM facts WHERE passage BETWEEN ? AND ?", passages
        ).fetchone()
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
        db.execute("DELETE FROM facts WHERE id BETWEEN ? AND ?", facts)
        uses = db.execute("SELECT count, mentions, thing FROM uses WHERE document = ?", (document,))
        for use in uses:
            block, left = db.execute(
                """UPDATE things SET count = count - ?, mentions = mentions - ? WHERE id = ?
                   RETURNING block, count""",
                use,
            ).fetchone()
            self._changed.add(block)
            if not left:
                db.execute("DELETE FROM things WHERE id = ?", use[2:])
                db.execute("DELETE FROM members WHERE thing = ?", use[2:])


class _DocumentWriter:
    def __init__(self, db: sqlite3.Connection, index: Index, row: int) -> None:
        self._db, self._index, self._row = db, index, row
        self._starts: list[int] = []  # of its passages
        self._waiting: list[ReadyPassage] = []  # for the record that completes their names
        self._first_passage = index.last_passage() + 1
        self.totals = Counter(documents=1)

    def write_pieces(self, pieces: Iterable[Ready]) -> Iterator[Record | Sentence]:
        """Write the text, and pass on what the graph is made from."""
        for piece in pieces:
            self._db.execute("INSERT INTO pieces VALUES (NULL, ?, ?)", (self._row, piece.sentences))
            for passage in piece.passages:
                number = self._first_passage + len(self._starts)
                self._db.execute(
                    "INSERT INTO passages VALUES (?, ?, ?, ?, ?, ?)",
                    (number, self._row, passage.start, passage.end, passage.page, passage.text),
                )
                self._waiting.append(passage)
                self._starts.append(passage.start)
            self.totals.update({f"sentences in {lang}": n for lang, n in piece.langs.items()})
            self.totals["passages"] += len(piece.passages)
            yield from unpacked(piece.sentences) if piece.records is None else piece.records

    def write_record(self, record: Record, blocks: list[str]) -> None:
        self._write_index(record)
        rows = self._write_things(record, blocks)
        places = [(self._passage_at(s.start), s.start, s.end) for s in record.sentences]
        self._db.executemany(
            """INSERT OR IGNORE INTO mentions (thing, start, stop, passage, sentence_start,
               sentence_stop) VALUES (?, ?, ?, ?, ?, ?)""",
            [(rows[m.thing], m.start, m.end, *places[m.sentence]) for m in record.mentions],
        )
        last = self._db.execute("SELECT max(id) FROM facts").fetchone()[0] or 0
        facts, roles, links = [], [], []
        for row, fact in enumerate(stored_facts(record, rows), last + 1):
            claim = fact.claim
            marks = kind_of(claim.status, claim.negated), claim.confidence, claim.time, claim.until
            words = {claim.relation, claim.lemma, *(link.relation for link in fact.links)}
            terms = sorted({term for each in words for term in relation_terms(each, fact.lang)})
            passage = self._passage_at(fact.start)
            listed = f" {' '.join(terms)} ", as_json(fact.things)
            facts.append((row, passage, *marks, *listed, _encode(fact)))
            roles += [(thing, row, part, *marks) for thing, part in fact.parts().items()]
            for link in fact.links:
                source, target = fact.things[link.source], fact.things[link.target]
                links += [(source, row, target, *marks[:2]), (target, row, source, *marks[:2])]
        self._db.executemany("INSERT INTO facts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", facts)
        self._db.executemany("INSERT INTO roles VALUES (?, ?, ?, ?, ?, ?, ?)", roles)
        self._db.executemany("INSERT OR IGNORE INTO links VALUES (?, ?, ?, ?, ?)", links)
        self.totals["facts"] += len(facts)

    def _write_index(self, record: Record) -> None:
        add_full_names(record, self._waiting)
        done = [passage for passage in self._waiting if passage.end <= record.sentences[-1].end]
        del self._waiting[: len(done)]
        for passage in done:
            self._index.add(self._passage_at(passage.start), passage.profile)

    def _write_things(self, record: Record, blocks: list[str]) -> list[int]:
        """Gives the row of each of the record's things."""
        counts = record.counted_things()
        mentions = Counter(record.things[mention.thing] for mention in record.mentions)
        rows = {}
        for thing, block in dict(zip(record.things, blocks, strict=True)).items():
            (rows[thing],) = self._db.execute(
                """INSERT INTO things VALUES (NULL, ?1, ?2, ?3, ?4) ON CONFLICT
                   DO UPDATE SET count = count + ?3, mentions = mentions + ?4 RETURNING id""",
                (block, _encode(thing), counts[thing], mentions[thing]),
            ).fetchone()
        self._db.executemany(
            """INSERT INTO uses VALUES (?1, ?2, ?3, ?4) ON CONFLICT
               DO UPDATE SET count = count + ?3, mentions = mentions + ?4""",
            [(self._row, row, counts[thing], mentions[thing]) for thing, row in rows.items()],
        )
        return [rows[thing] for thing in record.things]

    def _passage_at(self, offset: int) -> int:
        return self._first_passage + bisect_right(self._starts, offset) - 1
