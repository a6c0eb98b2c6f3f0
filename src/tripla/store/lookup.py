"""From what a user types to the nodes of a store."""

import sqlite3
from collections.abc import Iterable

from tripla.document import standard_label
from tripla.graph import blocks_named, name_key
from tripla.graph.keys import initials
from tripla.store.database import as_json
from tripla.store.hashes import hashed, word_hash
from tripla.store.nodes import NODE_NAMES, node_names, stored_aliases
from tripla.store.results import NodeSummary, UnclearNameError
from tripla.store.spelling import is_known, mended, nearest
from tripla.store.words import folded_words

Wanted = str | NodeSummary  # a name, a node's id, or the node

_COLUMNS = f"nodes.id, {NODE_NAMES}, nodes.type, nodes.named, mentions"
_SHOWN = 8
_MOST_WORDS = 30  # of a name


def summaries(db: sqlite3.Connection, rest: str, *values: object) -> list[NodeSummary]:
    """The nodes of a query, of which `rest` is all after FROM."""
    found = []
    for id_, data, type_, named, mentions in db.execute(f"SELECT {_COLUMNS} FROM {rest}", values):
        own = node_names(data)
        found.append(NodeSummary(id_, own.name, type_, own.aliases, bool(named), own.doc, mentions))
    return found


def by_ids(db: sqlite3.Connection, ids: Iterable[str]) -> dict[str, NodeSummary]:
    found = summaries(db, "json_each(?) CROSS JOIN nodes ON nodes.id = value", as_json(set(ids)))
    return {node.id: node for node in found}


def ranked(db: sqlite3.Connection, type_: str | None, limit: int, offset: int) -> list[NodeSummary]:
    order = "ORDER BY mentions DESC, id LIMIT ? OFFSET ?"
    if type_ is None:
        return summaries(db, f"nodes WHERE named {order}", limit, offset)
    return summaries(db, f"nodes WHERE type = ? {order}", type_, limit, offset)


def number_of(db: sqlite3.Connection, wanted: Wanted) -> int:
    row = db.execute("SELECT number FROM nodes WHERE id = ?", (one(db, wanted).id,)).fetchone()
    return int(row[0])


def one(db: sqlite3.Connection, wanted: Wanted) -> NodeSummary:
    """Raises UnclearNameError, with the near matches, unless exactly one thing is meant."""
    text = (
        wanted.id if isinstance(wanted, NodeSummary) else wanted.encode(errors="replace").decode()
    )
    found = summaries(db, "nodes WHERE id = ?", text) or _meant(bearers(db, text), text)
    if len(found) == 1:
        return found[0]
    shown = text if len(text) < 80 else text[:80] + "…"
    if found:
        cause = f"{len(found)} things are called {shown!r}; give a full name or an id"
    else:
        found = find(db, text, _SHOWN) or _abbreviated(db, text) or _near(db, text)
        cause = f"nothing is called {shown!r}" + ("; the nearest are" if found else "")
    listed = ", ".join(f"{node.name} ({node.type}, {node.id})" for node in found[:_SHOWN])
    raise UnclearNameError(f"{cause}: {listed}" if found else cause, found)


def bearers(db: sqlite3.Connection, text: str) -> list[NodeSummary]:
    """The nodes that have this name or alias, the most mentioned first."""
    words, key = folded_words(text), name_key(text)
    if not words or len(words) > _MOST_WORDS:
        return []
    blocks = as_json(map(hashed, blocks_named(text, stored_aliases(db))))
    near = summaries(db, "json_each(?) CROSS JOIN nodes ON block = value", blocks)
    found = {node.id: node for node in near + _with_words(db, words, 2000)}.values()
    exact = [
        node
        for node in found
        if any(folded_words(name) == words or name_key(name) == key for name in _names(node))
    ]
    return sorted(exact, key=lambda node: (-node.mentions, node.id))


def find(db: sqlite3.Connection, text: str, limit: int) -> list[NodeSummary]:
    """Bearers of the name, and then what has all its words."""
    words = folded_words(text)
    if not words or len(words) > _MOST_WORDS:
        return []
    exact = sorted(bearers(db, text), key=lambda node: not node.named)
    return list({node.id: node for node in exact + _with_words(db, words, limit)}.values())[:limit]


def namesakes(db: sqlite3.Connection, node: NodeSummary, limit: int) -> list[NodeSummary]:
    """Other bearers of its names, and people of its surname."""
    found = [other for name in _names(node)[:5] for other in bearers(db, name)]
    if standard_label(node.type) == "PER" and (surname := folded_words(node.name)[-1:]):
        people = (other for other in _with_words(db, surname, 500) if other.type == node.type)
        found += [other for other in people if folded_words(other.name)[-1:] == surname]
    return list({other.id: other for other in found if other.id != node.id}.values())[:limit]


def _names(node: NodeSummary) -> tuple[str, ...]:
    return node.name, *node.aliases


def _meant(found: list[NodeSummary], text: str) -> list[NodeSummary]:
    """Capitals tell "Turkey" from "turkey". Without any, a name still wins where it is alone."""
    spelt = [node for node in found if text in _names(node) and node.named != text.islower()]
    found = spelt or [node for node in found if node.named] or found
    found = [node for node in found if node.doc is None] or found
    # Paris is the city, although a Paris Moss is called so too, as long as it is the better known.
    own = found[1:] and name_key(found[0].name) == name_key(text)
    rivals = found[1:] if own and all(node.name != found[0].name for node in found[1:]) else []
    return found[:1] if rivals and found[0].mentions > sum(n.mentions for n in rivals) else found


def _with_words(db: sqlite3.Connection, words: list[str], limit: int) -> list[NodeSummary]:
    distinct = sorted(set(map(word_hash, words)))
    having = " INTERSECT ".join(["SELECT node FROM node_words WHERE word = ?"] * len(distinct))
    return summaries(
        db,
        f"nodes WHERE number IN ({having}) ORDER BY named DESC, mentions DESC, id LIMIT ?",
        *distinct,
        limit,
    )


def _abbreviated(db: sqlite3.Connection, text: str) -> list[NodeSummary]:
    """Names that have these initials."""
    key = name_key(text)
    found = summaries(db, "nodes WHERE block = ? AND named ORDER BY mentions DESC, id", hashed(key))
    return [node for node in found if initials(name_key(node.name)) == key][:_SHOWN]


def _near(db: sqlite3.Connection, text: str) -> list[NodeSummary]:
    """Names with the words respelt, or else with some of them."""
    words = [close for word in folded_words(text)[:6] if (close := _respelt(db, word))]
    found = _with_words(db, words, _SHOWN) if words else []
    for word in () if found else sorted(words, key=len, reverse=True):
        found += _with_words(db, [word], _SHOWN // 2)
    return list({node.id: node for node in found}.values())[:_SHOWN]


def _respelt(db: sqlite3.Connection, word: str) -> str | None:
    return word if is_known(db, word) else mended(db, word) or nearest(db, word)
