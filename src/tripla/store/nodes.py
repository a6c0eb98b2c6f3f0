"""Keeps the nodes up to date: each block whose things have changed is merged again."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Collection
from typing import Any, NamedTuple

import msgspec

from tripla.graph import Aliases, block_of, merge_block
from tripla.graph.model import Node
from tripla.graph.record import Thing
from tripla.store.database import as_json
from tripla.store.hashes import hashed, word_hash
from tripla.store.heap import Heap, content, held
from tripla.store.words import folded_words

THING = msgspec.msgpack.Decoder(Thing)
OF_TYPE = "things of type "  # starts the name of a total
NODE_NAMES = held("nodes.slot")
_BLOCKS_AT_ONCE = 500


class NodeNames(msgspec.Struct, array_like=True, gc=False):
    """The part of a node that is text."""

    name: str
    aliases: tuple[str, ...]
    doc: str | None

    def words(self) -> set[str]:
        return set(folded_words(" ".join((self.name, *self.aliases))))


_NAMES = msgspec.msgpack.Decoder(NodeNames)


def node_names(bytes_: bytes) -> NodeNames:
    return _NAMES.decode(content(bytes_))


def stored_aliases(db: sqlite3.Connection) -> Aliases | None:
    query = f"SELECT {held('settings.slot')} FROM settings WHERE name = 'aliases'"
    row = db.execute(query).fetchone()
    return Aliases.parse(text) if row and (text := content(row[0]).decode()) else None


class _StoredNode(NamedTuple):
    number: int
    slot: int
    type: str
    named: int
    mentions: int
    names: bytes


class NodeWriter:
    """For one transaction. It writes only what has changed, and counts each type in `totals`."""

    def __init__(
        self, db: sqlite3.Connection, heap: Heap, aliases: Aliases | None, totals: Counter[str]
    ) -> None:
        self._db, self._heap, self._aliases, self._totals = db, heap, aliases, totals
        self._last: int = db.execute("SELECT coalesce(max(number), 0) FROM nodes").fetchone()[0]
        self._changes: dict[str, list[tuple[Any, ...]]] = defaultdict(list)  # by statement

    def change_aliases(self, new: Aliases) -> None:
        """Move things to their new blocks, and merge all blocks again."""
        db = self._db
        if new.text == (self._aliases.text if self._aliases else ""):
            return
        self._aliases = new
        old = db.execute("DELETE FROM settings WHERE name = 'aliases' RETURNING slot").fetchall()
        self._heap.wipe(slot for (slot,) in old)
        slot = self._heap.put(new.text.encode())
        db.execute("INSERT INTO settings VALUES ('aliases', ?)", (slot,))
        blocks, moves = set(), []
        for row, block, thing in db.execute(f"SELECT id, block, {held('things.slot')} FROM things"):
            blocks |= {block, moved := hashed(block_of(THING.decode(content(thing)), new))}
            moves += [(moved, row)] if moved != block else []
        db.executemany("UPDATE things SET block = ? WHERE id = ?", moves)
        self.merge(blocks)

    def merge(self, blocks: Collection[int]) -> None:
        ordered = sorted(blocks)
        for start in range(0, len(ordered), _BLOCKS_AT_ONCE):
            self._merge(as_json(ordered[start : start + _BLOCKS_AT_ONCE]))
            for statement, rows in self._changes.items():
                self._db.executemany(statement, rows)
            self._changes.clear()

    def _merge(self, blocks: str) -> None:
        things: dict[int, dict[Thing, Any]] = defaultdict(dict)
        for row in self._db.execute(
            f"""SELECT block, {held("things.slot")}, things.id, count, mentions, node, named
                FROM json_each(?) CROSS JOIN things ON block = value
                LEFT JOIN members ON thing = things.id""",
            (blocks,),
        ):
            things[row[0]][THING.decode(content(row[1]))] = row[2:]
        stored = {
            row[0]: _StoredNode._make(row[1:])
            for row in self._db.execute(
                f"""SELECT nodes.id, number, slot, nodes.type, named, mentions, {NODE_NAMES}
                    FROM json_each(?) CROSS JOIN nodes ON block = value""",
                (blocks,),
            )
        }
        for block, own in things.items():
            self._merge_block(block, own, stored)
        for gone in stored.values():
            self._changes["DELETE FROM nodes WHERE number = ?"].append((gone.number,))
            self._index_words(gone.number, node_names(gone.names).words(), set())
            self._totals[OF_TYPE + gone.type] -= 1
            self._heap.wipe([gone.slot])

    def _merge_block(
        self, block: int, things: dict[Thing, Any], stored: dict[str, _StoredNode]
    ) -> None:
        """Takes the nodes that are still there out of `stored`."""
        merged = merge_block({thing: row[1] for thing, row in things.items()}, self._aliases)
        mentions: dict[str, int] = {}
        for thing, row in things.items():
            id_ = merged[thing].id
            mentions[id_] = mentions.get(id_, 0) + row[2]
        numbers: dict[str, int] = {}
        for thing, row in things.items():
            node = merged[thing]
            if node.id not in numbers:
                before = stored.pop(node.id, None)
                numbers[node.id] = self._write(block, node, mentions[node.id], before)
            if (member := (numbers[node.id], node.named)) != row[3:]:
                self._changes["REPLACE INTO members VALUES (?, ?, ?)"].append((row[0], *member))

    def _write(self, block: int, node: Node, mentions: int, before: _StoredNode | None) -> int:
        """Gives the node's number."""
        names = NodeNames(node.name, node.aliases, node.doc)
        data, values = msgspec.msgpack.encode(names), (node.type, node.named, mentions)
        self._totals[OF_TYPE + node.type] += 1
        if before is None:
            self._last += 1
            row = (self._last, block, node.id, self._heap.put(data), *values)
            self._changes["INSERT INTO nodes VALUES (?, ?, ?, ?, ?, ?, ?)"].append(row)
            self._index_words(self._last, set(), names.words())
            return self._last
        self._totals[OF_TYPE + before.type] -= 1
        slot = before.slot
        if data != content(before.names):
            self._heap.wipe([slot])
            slot = self._heap.put(data)
            self._index_words(before.number, node_names(before.names).words(), names.words())
        if (slot, *values) != before[1:5]:
            update = (
                "UPDATE nodes SET (slot, type, named, mentions) = (?, ?, ?, ?) WHERE number = ?"
            )
            self._changes[update].append((slot, *values, before.number))
        return before.number

    def _index_words(self, number: int, had: set[str], has: set[str]) -> None:
        for word in had - has:
            delete = "DELETE FROM node_words WHERE word = ? AND node = ?"
            self._changes[delete].append((word_hash(word), number))
        for word in has - had:
            insert = "INSERT OR IGNORE INTO node_words VALUES (?, ?)"
            self._changes[insert].append((word_hash(word), number))
