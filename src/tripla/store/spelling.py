"""From a misspelt word to a word of some node's name."""

import sqlite3
from difflib import get_close_matches
from string import ascii_lowercase

from tripla.store.database import as_json
from tripla.store.hashes import word_hash, word_range
from tripla.store.nodes import NODE_NAMES, node_names

_SLACK = 2  # letters that a misspelt word may lack, or have too many
_LONGEST_REST = 8  # letters that may be left off a word's end
_LONGEST_MENDED = 30


def is_known(db: sqlite3.Connection, word: str) -> bool:
    return bool(
        db.execute("SELECT 1 FROM node_words WHERE word = ?", (word_hash(word),)).fetchone()
    )


def mended(db: sqlite3.Connection, word: str) -> str | None:
    """The commonest word that differs by one wrong, missing, extra or swapped letter."""
    edits = set()
    for cut in range(len(word) + 1) if 1 < len(word) <= _LONGEST_MENDED else ():
        head, tail = word[:cut], word[cut:]
        edits |= {head + tail[1:], head + tail[1::-1] + tail[2:]}
        edits |= {head + letter + rest for letter in ascii_lowercase for rest in (tail, tail[1:])}
    hashes = {word_hash(edit): edit for edit in edits - {word}}
    found = db.execute(
        """SELECT word FROM json_each(?) CROSS JOIN node_words ON word = value
           GROUP BY word ORDER BY count(*) DESC, word LIMIT 1""",
        (as_json(hashes),),
    ).fetchone()
    return hashes[found[0]] if found else None


def nearest(db: sqlite3.Connection, word: str) -> str | None:
    """Slower and less strict than `mended`. It also completes the start of a word."""
    # The index has only hashes, so each word is read from one node that has it.
    rows = db.execute(
        f"""SELECT {NODE_NAMES} FROM nodes WHERE number IN (
                SELECT min(node) FROM node_words WHERE word BETWEEN ? AND ? GROUP BY word)""",
        word_range(word, _SLACK, _LONGEST_REST),
    )
    known = {each for (data,) in rows for each in node_names(data).words() if each[0] == word[0]}
    longer = sorted((each for each in known if each.startswith(word)), key=lambda w: (len(w), w))
    return next(iter(longer or get_close_matches(word, known, 1, 0.7)), None)
