"""A piece of a document, as the workers hand it to the writer."""

import msgspec

from tripla.graph.record import Record
from tripla.store.profiles import Profile


class ReadyPassage(msgspec.Struct, gc=False):
    start: int
    end: int
    page: int | None
    text: str
    sentence_starts: list[int]
    profile: Profile


class Ready(msgspec.Struct, gc=False):
    name: str
    digest: str
    last: bool
    title: str | None
    date: str | None
    langs: dict[str, int]  # the sentences in each
    n_facts: int
    sentences: bytes
    passages: list[ReadyPassage]
    records: list[Record] | None  # None for a piece of a long document
