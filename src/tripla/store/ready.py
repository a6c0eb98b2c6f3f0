"""A piece of a document, as the workers hand it to the writer.

Passages are counted from their document's first, and things and facts from their record's.
"""

import msgspec

from tripla.store.profiles import Profile


class ReadyPassage(msgspec.Struct, gc=False, array_like=True):
    start: int
    end: int
    page: int | None
    text: str
    sentence_starts: list[int]
    profile: Profile


class PassageRow(msgspec.Struct, gc=False, array_like=True):
    start: int
    end: int
    page: int | None
    text: bytes
    profile: bytes
    tokens: str
    names: list[tuple[int, int]]  # each one's hash and `Prominence`


class ThingRow(msgspec.Struct, gc=False, array_like=True):
    thing: bytes
    hash: int
    block: int  # its hash, where no alias moves it
    count: int
    mentions: int


class FactRow(msgspec.Struct, gc=False, array_like=True):
    passage: int
    marks: tuple[int, float, int | None, int | None]  # kind, confidence, time and until
    terms: str
    things: list[int]
    parts: dict[int, int]  # the `FactPart` of each thing
    links: list[tuple[int, int]]
    fact: bytes


class RecordRows(msgspec.Struct, gc=False, array_like=True):
    """All that one record puts into the tables."""

    passages: list[PassageRow]  # those that end within it
    things: list[ThingRow]
    mentions: list[tuple[int, int, int, int, int, int]]  # as in the table
    facts: list[FactRow]


class Ready(msgspec.Struct, gc=False, array_like=True):
    """A whole document has its `rows`. A piece of a long one has its `passages` instead."""

    name: str
    file: str | None
    digest: str
    last: bool
    title: str | None
    date: str | None
    langs: dict[str, int]  # the sentences in each
    n_facts: int
    sentences: bytes
    passages: list[ReadyPassage]
    rows: list[RecordRows]
