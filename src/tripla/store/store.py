"""The front door of a store: one method for each command."""

import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, Unpack

from tripla.document import Sentence
from tripla.errors import InputError
from tripla.graph import Aliases, Graph, build_graph, statement
from tripla.graph.model import Edge, Statement
from tripla.lang import DEFAULT, LANGUAGES
from tripla.parallel import collector_paused
from tripla.readers.files import OnError, stop
from tripla.store import lookup, texts
from tripla.store.catalogue import Catalogue
from tripla.store.connections import Connections
from tripla.store.database import Database
from tripla.store.facts import read_facts
from tripla.store.index import Index
from tripla.store.lookup import Wanted, number_of
from tripla.store.nodes import OF_TYPE, stored_aliases
from tripla.store.question import Question
from tripla.store.results import (
    Added,
    Counts,
    Excerpt,
    FactFilter,
    Hit,
    Item,
    Naming,
    Neighbour,
    NodeSummary,
    OnProgress,
    Route,
)
from tripla.store.search import MOST_PASSAGES, Search
from tripla.store.selection import Conditions, Selection
from tripla.store.writer import Writer

if TYPE_CHECKING:
    from tripla.extractor import Extractor

_FACTS_AT_ONCE = 2000


class Store:
    """Documents, their graph and their search index, in one SQLite file.

    The file is made if there is none, unless `read_only`. Threads may share one Store.
    A thing is given by its name or its node's id; `UnclearNameError` has the near matches.
    """

    def __init__(self, path: str | Path, *, read_only: bool = False) -> None:
        self.file = Path(path)
        self._database = Database(self.file, read_only)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def close(self) -> None:
        self._database.close()

    def add(
        self,
        items: Item | Iterable[Item],
        *,
        extractor: Extractor | None = None,
        aliases: Aliases | str | Path | None = None,
        workers: int | None = 1,
        reading: Mapping[str, Any] | None = None,
        on_error: OnError = stop,
        on_progress: OnProgress = lambda sentences, facts: None,
    ) -> Added:
        """Keep texts, `Source`s, files and folders given as `Path`s, or earlier output.

        An unchanged document is skipped, and a changed one replaced. `aliases` replace those
        that the store has. `reading` holds options of `read_paths`, such as `title_column`.
        """
        from tripla.extractor import Extractor  # queries need not load the runtime
        from tripla.store.adding import Adding

        with self._database.writing() as db:
            writer = Writer(db)
            if aliases is not None:
                writer.set_aliases(
                    aliases if isinstance(aliases, Aliases) else Aliases.read(aliases)
                )
            with closing(
                Adding(writer, extractor or Extractor(), reading or {}, on_error)
            ) as adding:
                adding.run([items] if isinstance(items, Item) else items, workers, on_progress)
        return adding.added

    def remove(self, *docs: str | Path, compact: bool = False) -> list[str]:
        """Forget these documents, or those that came from a file or a folder. Gives their names.

        If one is unknown, none is removed. `compact` then gives the free space back.
        """
        with self._database.writing() as db:
            writer, names = Writer(db), dict[str, None]()
            for doc in map(str, docs):
                if not (found := writer.catalogue.names_meant(doc)):
                    raise InputError(f"{self.file}: has no document {doc!r}; nothing is removed")
                names |= dict.fromkeys(found)
            removed = [name for name in names if writer.remove(name)]
            writer.finish(compact)
        return removed

    def search(self, question: str, k: int = 5) -> list[Hit]:
        """The best passages, also those that only a chain of names leads to."""
        if not 0 < k <= MOST_PASSAGES:
            raise InputError(f"a search gives from 1 to {MOST_PASSAGES:,} passages, not {k}")
        with self._database.reading() as db:
            totals, index = _totals(db), Index(db)
            asked = Question(question, index, _langs(totals), totals.get("passages", 0))
            return [texts.hit(db, *found) for found in Search(index, asked).best(k)]

    def about(self, thing: Wanted, limit: int | None = None, offset: int = 0) -> list[Statement]:
        """The facts in which a thing stands or speaks, in order of time where that is known."""
        return self.facts(about=thing, limit=limit, offset=offset)

    def facts(
        self, *, limit: int | None = None, offset: int = 0, **conditions: Unpack[Conditions]
    ) -> list[Statement]:
        """The facts that meet all the conditions, in order of time where that is known."""
        with collector_paused():
            return list(self.iter_facts(limit=limit, offset=offset, **conditions))

    def iter_facts(
        self, *, limit: int | None = None, offset: int = 0, **conditions: Unpack[Conditions]
    ) -> Iterator[Statement]:
        """As `facts`, for more than fit in memory."""
        with self._database.reading() as db:
            selection = Selection(db, conditions, _langs(_totals(db)))
            ids = iter(selection.ids(None if limit is None else _count(limit), _count(offset)))
            while some := list(islice(ids, _FACTS_AT_ONCE)):
                for record, nodes in read_facts(db, some):
                    yield statement(record, record.claims[0], nodes)

    def count_facts(self, **conditions: Unpack[Conditions]) -> int:
        with self._database.reading() as db:
            return Selection(db, conditions, _langs(_totals(db))).count()

    def path(
        self, first: Wanted, second: Wanted, limit: int = 3, only: FactFilter | None = None
    ) -> list[Route]:
        """The shortest routes from one thing to another; none if they are not connected."""
        with self._database.reading() as db:
            ends = number_of(db, first), number_of(db, second)
            return Connections(db, only).routes(*ends, _count(limit))

    def edges(self, first: Wanted, second: Wanted, only: FactFilter | None = None) -> list[Edge]:
        """All that join two things, in either direction."""
        with self._database.reading() as db:
            return Connections(db, only).edges(number_of(db, first), number_of(db, second))

    def neighbours(
        self, thing: Wanted, limit: int = 30, offset: int = 0, only: FactFilter | None = None
    ) -> list[Neighbour]:
        """Names before common nouns, and then by the number of facts."""
        with self._database.reading() as db:
            node = number_of(db, thing)
            return Connections(db, only).neighbours(node, _count(limit), _count(offset))

    def node(self, thing: Wanted) -> NodeSummary:
        with self._database.reading() as db:
            return lookup.one(db, thing)

    def nodes(self, ids: Iterable[str]) -> dict[str, NodeSummary]:
        with self._database.reading() as db:
            return lookup.by_ids(db, ids)

    def things(
        self, type: str | None = None, limit: int = 50, offset: int = 0
    ) -> list[NodeSummary]:
        """The most mentioned things of a type; without one, the most mentioned names."""
        with self._database.reading() as db:
            return lookup.ranked(db, type, _count(limit), _count(offset))

    def find(self, words: str, limit: int = 20, offset: int = 0) -> list[NodeSummary]:
        """Things whose names have all these words, whatever their case and accents."""
        with self._database.reading() as db:
            return lookup.find(db, words, _count(_count(limit) + _count(offset)))[offset:]

    def namesakes(self, thing: Wanted, limit: int = 20) -> list[NodeSummary]:
        with self._database.reading() as db:
            return lookup.namesakes(db, lookup.one(db, thing), _count(limit))

    def mentions(self, thing: Wanted, limit: int = 50, offset: int = 0) -> list[Naming]:
        """The sentences that name a thing or refer to it."""
        with self._database.reading() as db:
            return texts.namings(db, number_of(db, thing), _count(limit), _count(offset))

    def excerpt(self, doc: str, start: int, end: int) -> Excerpt:
        """The whole passages that touch this range of a document."""
        with self._database.reading() as db:
            return texts.excerpt(db, doc, start, end)

    def documents(self) -> list[str]:
        with self._database.reading() as db:
            return [own.name for own, _ in Catalogue(db).all]

    def counts(self) -> Counts:
        with self._database.reading() as db:
            totals = _totals(db)
        things = {k.removeprefix(OF_TYPE): n for k, n in totals.items() if k.startswith(OF_TYPE)}
        sentences = sum(count for name, count in totals.items() if name.startswith("sentences"))
        documents, passages, facts = (totals.get(n, 0) for n in ("documents", "passages", "facts"))
        return Counts(documents, passages, sentences, facts, things)

    def sentences(self) -> Iterator[Sentence]:
        """All that was extracted, as `tripla extract` gives it."""
        with self._database.reading() as db:
            yield from texts.sentences(db)

    @property
    def aliases(self) -> Aliases | None:
        with self._database.reading() as db:
            return stored_aliases(db)

    def graph(self) -> Graph:
        """The whole graph, in memory."""
        return build_graph(self.sentences(), self.aliases)


def _totals(db: sqlite3.Connection) -> dict[str, int]:
    return dict(db.execute("SELECT name, count FROM totals WHERE count"))


def _langs(totals: dict[str, int]) -> list[str]:
    """The languages whose stems the index has, the commonest first."""
    counts = {name.split()[-1]: n for name, n in totals.items() if name.startswith("sentences")}
    found = sorted(filter(counts.get, counts), key=lambda lang: (-counts[lang], lang))
    codes = [lang if lang in LANGUAGES else DEFAULT.code for lang in found]
    return list(dict.fromkeys(codes)) or [DEFAULT.code]


def _count(number: int) -> int:
    if number < 0:
        raise InputError(f"a limit or an offset cannot be negative, as {number} is")
    return min(number, 1 << 62)
