"""Gathers new rows, and inserts them many at a time and in the order of their keys."""

import sqlite3
from collections import Counter, defaultdict
from typing import Any

from tripla.graph import Aliases, block_of
from tripla.store.hashes import hashed
from tripla.store.heap import Heap
from tripla.store.index import Index
from tripla.store.nodes import THING
from tripla.store.ready import FactRow, PassageRow, RecordRows, ThingRow

_MOST_ROWS = 40_000  # held in memory
_INSERTS = {
    "passages": "INSERT INTO passages VALUES (?, ?, ?, ?, ?, ?, ?)",
    "names": "INSERT INTO names VALUES (?, ?, ?)",
    "things": "INSERT INTO things VALUES (?, ?, ?, ?, 0, 0)",
    "uses": """INSERT INTO uses VALUES (?1, ?2, ?3, ?4) ON CONFLICT
               DO UPDATE SET count = count + ?3, mentions = mentions + ?4""",
    "mentions": "INSERT OR IGNORE INTO mentions VALUES (?, ?, ?, ?, ?, ?)",
    "facts": "INSERT INTO facts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
    "roles": "INSERT INTO roles VALUES (?, ?, ?, ?, ?, ?, ?)",
    "links": "INSERT OR IGNORE INTO links VALUES (?, ?, ?, ?, ?)",
}


class Inserter:
    """For one transaction. A document's passages are numbered without gaps, and so are its facts.

    `blocks` has those whose things have changed.
    """

    def __init__(self, db: sqlite3.Connection, heap: Heap, aliases: Aliases | None) -> None:
        self._db, self._heap, self._aliases = db, heap, aliases
        self.next_passage, self.next_fact, self._next_thing = (
            int(db.execute(f"SELECT coalesce(max(id), 0) + 1 FROM {table}").fetchone()[0])
            for table in ("passages", "facts", "things")
        )
        self.blocks: set[int] = set()
        self._rows: dict[str, list[tuple[Any, ...]]] = defaultdict(list)
        self._tokens: list[tuple[int, str]] = []
        self._things: dict[int, int] = {}  # the row of each hash that has been met

    def add(self, rows: RecordRows, document: int, first_passage: int) -> None:
        for passage in rows.passages:
            self._add_passage(passage, document)
        things = [self._row_of(thing) for thing in rows.things]
        self._rows["uses"] += [
            (document, row, thing.count, thing.mentions)
            for row, thing in zip(things, rows.things, strict=True)
        ]
        self._rows["mentions"] += [
            (things[thing], first_passage + passage, start, end, first, last)
            for thing, passage, start, end, first, last in rows.mentions
        ]
        self._add_facts(rows.facts, things, first_passage)
        if sum(map(len, self._rows.values())) > _MOST_ROWS:
            self.flush()

    def flush(self) -> None:
        counts, mentions = Counter[int](), Counter[int]()
        for _, thing, count, mentioned in self._rows["uses"]:
            counts[thing] += count
            mentions[thing] += mentioned
        for table, rows in self._rows.items():
            self._db.executemany(_INSERTS[table], sorted(rows))
        self._db.executemany(
            "UPDATE things SET count = count + ?, mentions = mentions + ? WHERE id = ?",
            [(counts[thing], mentions[thing], thing) for thing in sorted(counts)],
        )
        Index(self._db).add_tokens(self._tokens)
        for held in (self._rows, self._tokens, self._things):
            held.clear()

    def _add_passage(self, passage: PassageRow, document: int) -> None:
        row, put = self.next_passage, self._heap.put
        self.next_passage += 1
        place, slots = (passage.start, passage.end), (put(passage.text), put(passage.profile))
        self._rows["passages"].append((row, document, *place, passage.page, *slots))
        self._rows["names"] += [(key, role, row) for key, role in passage.names]
        self._tokens.append((row, passage.tokens))

    def _row_of(self, thing: ThingRow) -> int:
        if row := self._things.get(thing.hash):
            return row
        block = thing.block
        if self._aliases:
            block = hashed(block_of(THING.decode(thing.thing), self._aliases))
        self.blocks.add(block)
        query = "SELECT id FROM things WHERE block = ? AND hash = ?"
        if found := self._db.execute(query, (block, thing.hash)).fetchone():
            row = int(found[0])
        else:
            row, self._next_thing = self._next_thing, self._next_thing + 1
            self._rows["things"].append((row, block, thing.hash, self._heap.put(thing.thing)))
        self._things[thing.hash] = row
        return row

    def _add_facts(self, facts: list[FactRow], things: list[int], first_passage: int) -> None:
        rows, roles, links = (self._rows[table] for table in ("facts", "roles", "links"))
        for row, fact in enumerate(facts, self.next_fact):
            listed, slot = str([things[thing] for thing in fact.things]), self._heap.put(fact.fact)
            rows.append((row, first_passage + fact.passage, *fact.marks, fact.terms, listed, slot))
            for thing, part in fact.parts.items():
                roles.append((things[thing], row, part, *fact.marks))
            for source, target in fact.links:
                links.append((things[source], row, things[target], *fact.marks[:2]))
                links.append((things[target], row, things[source], *fact.marks[:2]))
        self.next_fact += len(facts)
