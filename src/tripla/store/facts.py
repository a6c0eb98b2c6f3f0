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
from tripla.lang import language_or_default
from tripla.store.catalogue import HEADING, heading
from tripla.store.database import as_json
from tripla.store.hashes import token
from tripla.store.heap import content, held
from tripla.store.results import FactFilter
from tripla.store.words import WORD, folded, vocabulary

STATUSES: tuple[Status, ...] = get_args(Status)


class FactPart(IntFlag):
    """What a thing is in a fact."""

    SUBJECT = 1
    OBJECT = 2
    SPEAKER = 4
    NAMED = 8


class StoredFact(msgspec.Struct, array_like=True, gc=False):
    """A record of one claim. The claim and its links point into a list of the fact's things."""

    claim: Claim
    links: list[Link]
    start: int  # of its sentence
    end: int
    lang: str

    def parts(self, things: list[int]) -> dict[int, int]:
        """The `FactPart` of each of its things."""
        claim, parts = self.claim, dict.fromkeys(things, 0)
        for places, part in (
            (claim.things, _NAMED),
            (claim.subjects, _SUBJECT),
            ([link.source for link in self.links], _SUBJECT | _NAMED),
            ([link.target for link in self.links], _OBJECT | _NAMED),
            (() if claim.speaker is None else (claim.speaker,), _SPEAKER),
        ):
            for place in places:
                parts[things[place]] |= part
        return parts


_SUBJECT, _OBJECT, _SPEAKER, _NAMED = map(int, FactPart)  # plain numbers are many times as fast
_FACT = msgspec.msgpack.Decoder(StoredFact)


def stored_facts(record: Record, numbers: Sequence[int]) -> Iterator[tuple[StoredFact, list[int]]]:
    """Each fact, with its things. `numbers` has what stands for each of the record's things."""
    links: dict[int, list[Link]] = {}
    for link in record.links:
        links.setdefault(link.claim, []).append(link)
    for number, claim in enumerate(record.claims):
        yield _stored(claim, links.get(number, []), record.sentences[claim.sentence], numbers)


def _stored(
    claim: Claim, links: list[Link], sentence: Passage, numbers: Sequence[int]
) -> tuple[StoredFact, list[int]]:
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
    things = [numbers[thing] for thing in places]
    return StoredFact(claim, links, sentence.start, sentence.end, sentence.lang), things


def read_facts(db: sqlite3.Connection, facts: Iterable[int]) -> list[tuple[Record, list[str]]]:
    """Each fact as a record of its own, with the node ids of its things."""
    rows = db.execute(
        f"""SELECT {held("facts.slot")}, things, passage
           FROM json_each(?) AS wanted CROSS JOIN facts ON facts.id = value""",
        (as_json(facts),),
    ).fetchall()
    passages = {
        passage: (heading(document).name, offset, page, content(text).decode())
        for passage, document, offset, page, text in db.execute(
            f"""SELECT value, {HEADING}, start, page, {held("text_slot")}
               FROM json_each(?) AS wanted CROSS JOIN passages ON passages.id = value
               CROSS JOIN documents ON documents.id = document""",
            (as_json(sorted({passage for _, _, passage in rows})),),
        )
    }
    found = []
    for data, things, passage in rows:
        fact, (doc, offset, page, text) = _FACT.decode(content(data)), passages[passage]
        words = text[fact.start - offset : fact.end - offset]
        sentence = Passage(words, fact.start, fact.end, page, fact.lang)
        record = Record(doc, "", None, None, [sentence], [], [], [fact.claim], fact.links)
        found.append((record, msgspec.json.decode(things)))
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


def date_number(date: str | None) -> int | None:
    """In the order of ISO 8601's text: 2020-05 gives 20200500."""
    return int(date.replace("-", "").ljust(8, "0")) if date else None


def condition(only: FactFilter | None) -> str:
    """SQL for any table that has `kind` and `confidence`. It holds numbers only."""
    if only is None:
        return "1"
    least = f"confidence >= {min(2.0, max(0.0, float(only.min_confidence)))}"
    if only.kinds is None:
        return least
    return f"{least} AND kind IN ({', '.join(str(kind_of(*kind)) for kind in only.kinds)})"


def relation_listing(fact: StoredFact) -> str:
    """The tokens of its relation's wordings and its arguments' prepositions, between spaces."""
    claim, prepositions = fact.claim, language_or_default(fact.lang).things.prepositions
    wordings = [claim.relation, claim.lemma, *[link.relation for link in fact.links]]
    wordings += [
        lead for own in claim.arguments if (lead := own.partition(" ")[0].lower()) in prepositions
    ]
    found = {each: None for words in wordings for each in relation_tokens(words, fact.lang)}
    return f" {' '.join(found)} "


@lru_cache(1 << 13)
def relation_tokens(words: str, lang: str) -> tuple[str, ...]:
    """Small words count here: "born in" is not "born to". But "nasceu no" is "nasceu em"."""
    contractions = language_or_default(lang).contractions
    plain = (contractions.get(word, (word,))[0] for word in WORD.findall(words.lower()))
    return tuple(token(vocabulary(lang).stem(folded(word))) for word in plain)
