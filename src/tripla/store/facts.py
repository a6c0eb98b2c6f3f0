"""How a fact lies in the store, and how it comes back as a statement or as evidence."""

import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from enum import IntFlag
from functools import lru_cache
from typing import get_args

import msgspec
from msgspec.structs import replace

from tripla.document import Status
from tripla.graph.record import Claim, Link, Passage, Record
from tripla.store.database import as_json
from tripla.store.results import FactFilter
from tripla.store.words import folded_words, vocabulary

STATUSES: tuple[Status, ...] = get_args(Status)


class FactPart(IntFlag):
    """What a thing is in a fact."""

    SUBJECT = 1
    OBJECT = 2
    SPEAKER = 4
    NAMED = 8


class StoredFact(msgspec.Struct, array_like=True, gc=False):
    """A record of one claim. The claim and its links point into `things`, which are rows."""

    things: list[int]
    claim: Claim
    links: list[Link]
    start: int  # of its sentence
    end: int
    lang: str

    def parts(self) -> dict[int, int]:
        """The `FactPart` of each row of `things`."""
        claim, parts = self.claim, dict.fromkeys(self.things, 0)
        for places, part in (
            (claim.things, _NAMED),
            (claim.subjects, _SUBJECT),
            ([link.source for link in self.links], _SUBJECT | _NAMED),
            ([link.target for link in self.links], _OBJECT | _NAMED),
            (() if claim.speaker is None else (claim.speaker,), _SPEAKER),
        ):
            for place in places:
                parts[self.things[place]] |= part
        return parts


_SUBJECT, _OBJECT, _SPEAKER, _NAMED = map(int, FactPart)  # plain numbers are many times as fast
_FACT = msgspec.msgpack.Decoder(StoredFact)


def stored_facts(record: Record, rows: Sequence[int]) -> Iterator[StoredFact]:
    """`rows` has the row of each of the record's things."""
    links: dict[int, list[Link]] = {}
    for link in record.links:
        links.setdefault(link.claim, []).append(link)
    for number, claim in enumerate(record.claims):
        yield _stored(claim, links.get(number, []), record.sentences[claim.sentence], rows)


def _stored(claim: Claim, links: list[Link], sentence: Passage, rows: Sequence[int]) -> StoredFact:
    places: dict[int, int] = {}

    def place(thing: int) -> int:
        return places.setdefault(thing, len(places))

    claim = replace(
        claim,
        sentence=0,
        subjects=tuple(map(place, claim.subjects)),
        things=tuple(map(place, claim.things)),
        speaker=None if claim.speaker is None else place(claim.speaker),
    )
    links = [replace(x, claim=0, source=place(x.source), target=place(x.target)) for x in links]
    things = [rows[thing] for thing in places]
    return StoredFact(things, claim, links, sentence.start, sentence.end, sentence.lang)


def read_facts(db: sqlite3.Connection, facts: Iterable[int]) -> list[tuple[Record, list[str]]]:
    """Each fact as a record of its own, with the node ids of its things."""
    rows = db.execute(
        """SELECT fact, name, start, page, text FROM json_each(?) AS wanted
           CROSS JOIN facts ON facts.id = value
           CROSS JOIN passages ON passages.id = passage
           CROSS JOIN documents ON documents.id = document""",
        (as_json(facts),),
    )
    found = []
    for blob, doc, offset, page, text in rows:
        fact = _FACT.decode(blob)
        words = text[fact.start - offset : fact.end - offset]
        sentence = Passage(words, fact.start, fact.end, page, fact.lang)
        record = Record(doc, "", None, None, [sentence], [], [], [fact.claim], fact.links)
        found.append((record, fact.things))
    ids = dict(
        db.execute(
            """SELECT thing, nodes.id FROM json_each(?) AS wanted
               CROSS JOIN members ON thing = value CROSS JOIN nodes ON number = node""",
            (as_json({thing for _, things in found for thing in things}),),
        )
    )
    return [(record, [ids[thing] for thing in things]) for record, things in found]


def kind_of(status: Status, negated: bool) -> int:
    return 2 * STATUSES.index(status) + negated


def condition(only: FactFilter | None) -> str:
    """SQL for any table that has `kind` and `confidence`. It holds numbers only."""
    if only is None:
        return "1"
    least = f"confidence >= {min(2.0, max(0.0, float(only.min_confidence)))}"
    if only.kinds is None:
        return least
    return f"{least} AND kind IN ({', '.join(str(kind_of(*kind)) for kind in only.kinds)})"


@lru_cache(20_000)
def relation_terms(words: str, lang: str) -> tuple[str, ...]:
    """Small words count here: "born in" is not "born to"."""
    return tuple(dict.fromkeys(map(vocabulary(lang).stem, folded_words(words))))
