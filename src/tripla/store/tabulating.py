"""Turns a document's records into rows, with every text encoded or hashed. Needs no database."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator

import msgspec

from tripla.graph import block_of
from tripla.graph.record import Record
from tripla.store.facts import date_number, kind_of, relation_listing, stored_facts
from tripla.store.full_names import add_full_names
from tripla.store.hashes import hashed
from tripla.store.index import name_entries, tokens
from tripla.store.ready import FactRow, PassageRow, ReadyPassage, RecordRows, ThingRow

_encode = msgspec.msgpack.Encoder().encode


class Tabulator:
    """For one document. It must be given a record's passages before the record."""

    def __init__(self) -> None:
        self._starts: list[int] = []  # of all its passages
        self._waiting: list[ReadyPassage] = []  # for the record that completes their names

    def take(self, passages: Iterable[ReadyPassage]) -> None:
        for passage in passages:
            self._waiting.append(passage)
            self._starts.append(passage.start)

    def rows(self, record: Record) -> RecordRows:
        add_full_names(record, self._waiting)
        done = [passage for passage in self._waiting if passage.end <= record.sentences[-1].end]
        del self._waiting[: len(done)]
        things, numbers = _things(record)
        sentences = record.sentences
        homes = [bisect_right(self._starts, sentence.start) - 1 for sentence in sentences]
        mentions = [
            (numbers[m.thing], homes[m.sentence], m.start, m.end, s.start, s.end)
            for m in record.mentions
            for s in (sentences[m.sentence],)
        ]
        facts = list(_facts(record, numbers, homes))
        return RecordRows(list(map(_passage, done)), things, mentions, facts)


def _passage(passage: ReadyPassage) -> PassageRow:
    profile = passage.profile
    texts = passage.text.encode(), _encode(profile)
    entries = tokens(profile), name_entries(profile)
    return PassageRow(passage.start, passage.end, passage.page, *texts, *entries)


def _things(record: Record) -> tuple[list[ThingRow], list[int]]:
    """Each distinct thing, and which of them each of the record's is."""
    counts = record.counted_things()
    places = {thing: place for place, thing in enumerate(counts)}
    numbers = [places[thing] for thing in record.things]
    mentions = Counter([numbers[mention.thing] for mention in record.mentions])
    rows = [
        ThingRow(data := _encode(thing), hashed(data), hashed(block_of(thing)), count, mentions[n])
        for n, (thing, count) in enumerate(counts.items())
    ]
    return rows, numbers


def _facts(record: Record, numbers: list[int], homes: list[int]) -> Iterator[FactRow]:
    for claim, (fact, things) in zip(record.claims, stored_facts(record, numbers), strict=True):
        period = date_number(claim.time), date_number(claim.until)
        marks = kind_of(claim.status, claim.negated), claim.confidence, *period
        links = [(things[link.source], things[link.target]) for link in fact.links]
        listed, parts = relation_listing(fact), fact.parts(things)
        yield FactRow(homes[claim.sentence], marks, listed, things, parts, links, _encode(fact))
