"""Keeps the nodes up to date: each block whose things have changed is merged again."""

import sqlite3
from collections import Counter
from collections.abc import Iterable
from typing import Any

import msgspec

from tripla.graph import Aliases, block_of, merge_block
from tripla.graph.model import Node
from tripla.graph.record import Thing
from tripla.store.database import as_json
from tripla.store.words import folded_words

THING = msgspec.msgpack.Decoder(Thing)


def stored_aliases(db: sqlite3.Connection) -> Aliases | None:
    row = db.execute("SELECT value FROM settings WHERE name = 'aliases'").fetchone()
    return Aliases.parse(row[0]) if row and row[0] else None


def change_aliases(db: sqlite3.Connection, old: Aliases | None, new: Aliases) -> None:
    """Move things to their new blocks, and merge all blocks again."""
    if new.text == (old.text if old else ""):
        return
    db.execute("REPLACE INTO settings VALUES ('aliases', ?)", (new.text,))
    blocks, moves = set(), []
    for row, block, thing in db.execute("SELECT id, block, thing FROM things"):
        blocks |= {block, moved := block_of(THING.decode(thing), new)}
        moves += [(moved, row)] if moved != block else []
    db.executemany("UPDATE things SET block = ? WHERE id = ?", moves)
    for table in ("nodes", "node_words", "members"):
        db.execute(f"DELETE FROM {table}")
    merge_blocks(db, blocks, new)


def merge_blocks(db: sqlite3.Connection, blocks: Iterable[str], aliases: Aliases | None) -> None:
    for block in sorted(blocks):
        _merge(db, block, aliases)


def _merge(db: sqlite3.Connection, block: str, aliases: Aliases | None) -> None:
    rows = db.execute(
        """SELECT id, things.thing, count, mentions, node, named
           FROM things LEFT JOIN members ON members.thing = id WHERE block = ?""",
        (block,),
    ).fetchall()
    things = [THING.decode(row[1]) for row in rows]
    counts = {thing: row[2] for thing, row in zip(things, rows, strict=True)}
    merged = merge_block(counts, aliases) if rows else {}
    mentions: Counter[str] = Counter()
    for thing, row in zip(things, rows, strict=True):
        mentions[merged[thing].id] += row[3]
    numbers = _replace_nodes(db, block, {node.id: node for node in merged.values()}, mentions)
    for thing, row in zip(things, rows, strict=True):
        node = merged[thing]
        if (member := (numbers[node.id], node.named)) != row[4:]:
            db.execute("REPLACE INTO members VALUES (?, ?, ?)", (row[0], *member))


def _replace_nodes(
    db: sqlite3.Connection, block: str, nodes: dict[str, Node], mentions: Counter[str]
) -> dict[str, int]:
    """Write only what has changed. Gives the row of each node."""
    rows = db.execute("SELECT * FROM nodes WHERE block = ?", (block,)).fetchall()
    old = {row[2]: row for row in rows}
    numbers: dict[str, int] = {}
    for id_ in dict.fromkeys([*old, *nodes]):
        before, node = old.get(id_), nodes.get(id_)
        number: Any = before[0] if before else None  # SQLite numbers a new row
        if node:
            names = node.name, node.type, as_json(node.aliases)
            row = (number, block, id_, *names, node.named, node.doc, mentions[id_])
            if row != before:
                number = db.execute("REPLACE INTO nodes VALUES (?,?,?,?,?,?,?,?,?)", row).lastrowid
            numbers[id_] = number
            if before and before[3:6] == names:
                continue
        else:
            db.execute("DELETE FROM nodes WHERE number = ?", (number,))
        had = _words(before[3], *msgspec.json.decode(before[5])) if before else set()
        has = _words(node.name, *node.aliases) if node else set()
        if gone := [(word, number) for word in had - has]:
            db.executemany("DELETE FROM node_words WHERE word = ? AND node = ?", gone)
        db.executemany("INSERT INTO node_words VALUES (?, ?)", [(w, number) for w in has - had])
    return numbers


def _words(*names: str) -> set[str]:
    return set(folded_words(" ".join(names)))
