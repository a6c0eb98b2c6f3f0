"""The documents' own words: passages, excerpts, and the sentences that mention a thing."""

import sqlite3
from collections.abc import Iterator
from itertools import pairwise

import msgspec

from tripla.document import Sentence
from tripla.errors import InputError
from tripla.store.catalogue import HEADING, Catalogue, heading
from tripla.store.hashes import hashed
from tripla.store.heap import content, held
from tripla.store.incoming import unpacked
from tripla.store.passages import filler
from tripla.store.results import Excerpt, Hit, Naming

_LONGEST_FILLER = 1_000_000
_TEXT = held("text_slot")


def hit(db: sqlite3.Connection, passage: int, score: float, via: list[str]) -> Hit:
    document, start, end, text, page = db.execute(
        f"""SELECT {HEADING}, start, stop, {_TEXT}, page
           FROM passages JOIN documents ON documents.id = document WHERE passages.id = ?""",
        (passage,),
    ).fetchone()
    doc = heading(document)
    return Hit(doc.name, start, end, _text(text), score, via, page, doc.title, doc.date)


def namings(db: sqlite3.Connection, node: int, limit: int, offset: int) -> list[Naming]:
    rows = db.execute(
        f"""SELECT {HEADING}, page, {_TEXT}, passages.start, first, last, spans FROM (
               SELECT passage, sentence_start AS first, sentence_stop AS last, json_group_array(
                   json_array(start - sentence_start, stop - sentence_start)) AS spans
               FROM mentions WHERE thing IN (SELECT thing FROM members WHERE node = ?)
               GROUP BY passage, first ORDER BY passage, first LIMIT ? OFFSET ?)
           CROSS JOIN passages ON passages.id = passage
           CROSS JOIN documents ON documents.id = document""",
        (node, limit, offset),
    )
    found = []
    for doc, page, text, start, first, last, listed in rows:
        spans = sorted(msgspec.json.decode(listed, type=set[tuple[int, int]]))
        sentence = _text(text)[first - start : last - start]
        found.append(Naming(heading(doc).name, page, sentence, first, last, spans))
    return found


def excerpt(db: sqlite3.Connection, doc: str, start: int, end: int) -> Excerpt:
    query = f"SELECT id, {HEADING} FROM documents WHERE name = ?"
    document = db.execute(query, (hashed(doc),)).fetchone()
    if document is None:
        raise InputError(f"the store has no document called {doc!r}")
    row, own = document[0], heading(document[1])
    start, end = (min(max(0, offset), 1 << 62) for offset in (start, end))
    rows = db.execute(
        f"""SELECT start, stop, {_TEXT} FROM passages
           WHERE document = ?1 AND start < ?3 AND stop > ?2
           AND start >= coalesce(
               (SELECT max(start) FROM passages WHERE document = ?1 AND start <= ?2), 0)
           ORDER BY start""",
        (row, start, max(end, start + 1)),
    ).fetchall()
    text = ""
    if rows:
        start, end = rows[0][0], rows[-1][1]
        rest = (filler(min(b[0] - a[1], _LONGEST_FILLER)) + _text(b[2]) for a, b in pairwise(rows))
        text = _text(rows[0][2]) + "".join(rest)
    else:
        end = start
    before, after = db.execute(
        """SELECT EXISTS (SELECT 1 FROM passages WHERE document = ?1 AND start < ?2),
                  EXISTS (SELECT 1 FROM passages WHERE document = ?1 AND start >= ?3)""",
        (row, start, end),
    ).fetchone()
    return Excerpt(doc, own.title, own.date, start, end, text, bool(before), bool(after))


def sentences(db: sqlite3.Connection) -> Iterator[Sentence]:
    """Document by document, in order of name."""
    query = f"SELECT {held('pieces.slot')} FROM pieces WHERE document = ? ORDER BY id"
    for _, document in Catalogue(db).all:
        for (piece,) in db.execute(query, (document,)):
            yield from unpacked(content(piece))


def _text(bytes_: bytes) -> str:
    return content(bytes_).decode()
