"""Chooses facts: by the things in them, their relation, their status and their time."""

import re
import sqlite3
from collections.abc import Sequence
from typing import TypedDict

from tripla.document import Status, standard_label
from tripla.errors import InputError
from tripla.store.database import as_json
from tripla.store.facts import STATUSES, FactPart, condition, date_number, relation_tokens
from tripla.store.lookup import Wanted, number_of
from tripla.store.results import FactFilter

_DATE = re.compile(r"\d{4}(-(0[1-9]|1[0-2])(-(0[1-9]|[12]\d|3[01]))?)?", re.ASCII)
_ANY_PART = FactPart.SUBJECT | FactPart.OBJECT | FactPart.SPEAKER | FactPart.NAMED
_MEMBERS = "SELECT thing FROM members WHERE node = {}"
_WITHOUT_TYPES = """NOT EXISTS (
    SELECT 1 FROM facts AS own CROSS JOIN json_each(own.things) AS each
    CROSS JOIN members ON members.thing = each.value CROSS JOIN nodes ON number = node
    WHERE own.id = chosen.id AND nodes.type IN (SELECT value FROM json_each(?)))"""


class Conditions(TypedDict, total=False):
    """A fact must meet all that are given."""

    about: Wanted | None  # it stands in the fact, or says it
    naming: Wanted | None  # it stands in the fact
    subject: Wanted | None
    object: Wanted | None
    speaker: Wanted | None
    between: tuple[Wanted, Wanted] | None  # the fact gives an edge that joins them
    relation: str | None  # words of the relation, in any of their forms
    subject_type: str | None
    object_type: str | None
    status: Status | None
    since: str | None  # a year, a month or a day, in ISO 8601
    until: str | None
    only: FactFilter | None


class Selection:
    def __init__(self, db: sqlite3.Connection, wanted: Conditions, langs: Sequence[str]) -> None:
        if unknown := wanted.keys() - Conditions.__annotations__.keys():
            raise TypeError(f"facts cannot be chosen by {min(unknown)!r}")
        self._db = db
        self._values: list[object] = []
        tests = [condition(wanted.get("only")), *self._marks(wanted)]
        parts = [
            f"thing IN ({_MEMBERS.format(number_of(db, thing))}) AND roles & {part.value}"
            for thing, part in (
                (wanted.get("subject"), FactPart.SUBJECT),
                (wanted.get("object"), FactPart.OBJECT),
                (wanted.get("speaker"), FactPart.SPEAKER),
                (wanted.get("naming"), _ANY_PART & ~FactPart.SPEAKER),
                (wanted.get("about"), _ANY_PART),
            )
            if thing is not None
        ]
        # With a thing to start from, its rows say all that is needed.
        rows = f"SELECT fact AS id, * FROM roles WHERE {parts.pop(0)}" if parts else None
        unary = "+" if rows else ""  # keeps SQLite from starting at the lists instead
        for type_, part in (
            (wanted.get("subject_type"), FactPart.SUBJECT),
            (wanted.get("object_type"), FactPart.OBJECT),
        ):
            if type_ is not None:
                typed = "SELECT thing FROM nodes JOIN members ON node = number WHERE type IN (?, ?)"
                parts.append(f"thing IN ({typed}) AND roles & {part.value}")
                self._values += type_, standard_label(type_)
        tests += [f"{unary}id IN (SELECT fact FROM roles WHERE {part})" for part in parts]
        if pair := wanted.get("between"):
            tests.append(f"{unary}id IN ({joining(db, *(number_of(db, end) for end in pair))})")
        if (relation := wanted.get("relation")) is not None:
            test = self._relation(relation, langs)
            lookup = f"(SELECT {test} FROM facts WHERE facts.id = chosen.id)"
            tests.append(lookup if rows else f"({test})")
        if (only := wanted.get("only")) and only.without_types:
            tests.append(_WITHOUT_TYPES)
            self._values.append(as_json(only.without_types))
        self._id = "DISTINCT id" if rows else "id"  # two things of a fact may be one node
        self._from = f"{f'({rows})' if rows else 'facts'} AS chosen WHERE {' AND '.join(tests)}"

    def count(self) -> int:
        query = f"SELECT count({self._id}) FROM {self._from}"
        return int(self._db.execute(query, self._values).fetchone()[0])

    def ids(self, limit: int | None, offset: int) -> list[int]:
        """In order of time. Facts without one come last, as they were added."""
        rows = self._db.execute(
            f"""SELECT {self._id} FROM {self._from}
                ORDER BY time IS NULL, time, id LIMIT ? OFFSET ?""",
            (*self._values, -1 if limit is None else limit, offset),
        )
        return [row[0] for row in rows]

    def _marks(self, wanted: Conditions) -> list[str]:
        tests = []
        if (status := wanted.get("status")) is not None:
            if status not in STATUSES:
                raise InputError(f"the status must be one of {', '.join(STATUSES)}, not {status!r}")
            tests.append(condition(FactFilter(kinds=[(status, False), (status, True)])))
        if (since := wanted.get("since")) is not None:
            # A fact of 2020 or of 2020-05 may have held on 2020-05-15.
            day, end = _date(since), "coalesce(until, time)"
            tests.append(f"({end} >= {day} OR {end} IN ({day - day % 100}, {day - day % 10000}))")
        if (until := wanted.get("until")) is not None:
            day = _date(until)
            last = day + (9999 if not day % 10000 else 99 if not day % 100 else 0)
            tests.append(f"coalesce(time, until) <= {last}")
            if since is not None and _date(since) > last:
                raise InputError(f"no time is both since {since} and until {until}")
        return tests

    def _relation(self, words: str, langs: Sequence[str]) -> str:
        choices = {relation_tokens(words, lang) for lang in langs}
        if not all(0 < len(terms) <= 20 for terms in choices):
            raise InputError(f"{words[:80]!r} is not a relation: give one or a few words")
        self._values += [f" {term} " for terms in choices for term in terms]
        return " OR ".join(" AND ".join(["instr(terms, ?)"] * len(terms)) for terms in choices)


def _date(text: str) -> int:
    if not _DATE.fullmatch(text):
        raise InputError(f"{text!r} is not a date such as 2020, 2020-05 or 2020-05-31")
    return date_number(text) or 0


def joining(db: sqlite3.Connection, first: int, second: int) -> str:
    """A query for the facts whose links join two nodes. It reads those of the lesser one."""
    sizes = db.execute("SELECT number, mentions FROM nodes WHERE number IN (?, ?)", (first, second))
    small, large = sorted((first, second), key=dict(sizes).__getitem__)
    return (
        f"SELECT fact FROM links WHERE thing IN ({_MEMBERS.format(small)}) "
        f"AND +other IN ({_MEMBERS.format(large)})"
    )
