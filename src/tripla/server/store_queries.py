"""Asks a store, and puts what it gives into the routes' answers."""

from collections.abc import Collection, Mapping
from typing import Any

from tripla.graph.export.page_data import type_counts
from tripla.server.store_messages import (
    Connection,
    FactList,
    MentionList,
    Neighbourhood,
    PathList,
    StoreSummary,
    ThingList,
)
from tripla.store import Store
from tripla.store.results import FactFilter, NodeSummary


def summary(store: Store) -> StoreSummary:
    counts = store.counts()
    types = type_counts(counts.things)
    return StoreSummary(counts.documents, counts.sentences, counts.facts, types)


def things(
    store: Store,
    query: str | None,
    type: str | None,
    omit: Collection[str],
    limit: int,
    offset: int,
) -> ThingList:
    def first(count: int) -> list[NodeSummary]:
        return store.things(type, count) if query is None else store.find(query, count)

    end = offset + limit
    count = end + 1
    # Asks for more until enough of them are of the wanted types.
    while True:
        found = first(count)
        kept = [node for node in found if node.type not in omit and type in (None, node.type)]
        if len(kept) > end or len(found) < count:
            return ThingList(kept[offset:end], len(kept) > end)
        count *= 4


def namesakes(store: Store, thing: str, limit: int, offset: int) -> ThingList:
    found = store.namesakes(thing, offset + limit + 1)[offset:]
    return ThingList(found[:limit], len(found) > limit)


def mentions(store: Store, thing: str, limit: int, offset: int) -> MentionList:
    found = store.mentions(thing, limit + 1, offset)
    return MentionList(found[:limit], len(found) > limit)


def facts(
    store: Store, pattern: Mapping[str, Any], only: FactFilter, limit: int, offset: int
) -> FactList:
    found = store.facts(**pattern, only=only, limit=limit + 1, offset=offset)
    ids = {node for fact in found[:limit] for node in (*fact.nodes, fact.speaker) if node}
    return FactList(found[:limit], store.nodes(ids), len(found) > limit)


def neighbourhood(store: Store, thing: str, only: FactFilter, limit: int) -> Neighbourhood:
    node = store.node(thing)
    found = store.neighbours(node, limit=limit + 1, only=only)
    links = [Connection.of(one.edge, node, one.node, one.facts) for one in found[:limit]]
    return Neighbourhood(node, links, len(found) > limit)


def paths(store: Store, start: str, end: str, only: FactFilter) -> PathList:
    ends = store.node(start), store.node(end)
    chains = [
        [
            Connection.of(edge, one, other, store.count_facts(between=(one, other), only=only))
            for edge, one, other in zip(route.edges, route.nodes, route.nodes[1:], strict=False)
        ]
        for route in store.path(*ends, only=only)
    ]
    return PathList(ends, [chain for chain in chains if chain])
