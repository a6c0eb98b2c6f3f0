"""Facts for a reader who has no graph at hand: with the names that their ids stand for."""

from collections.abc import Iterable, Iterator
from itertools import islice

from tripla.graph.model import Statement
from tripla.store.store import Store


def with_names(
    store: Store, facts: Iterable[Statement]
) -> Iterator[tuple[Statement, dict[str, str]]]:
    facts = iter(facts)
    while some := list(islice(facts, 500)):
        ids = [[*fact.subjects, *fact.nodes, *filter(None, [fact.speaker])] for fact in some]
        nodes = store.nodes(id_ for own in ids for id_ in own)
        for fact, own in zip(some, ids, strict=True):
            # A writer may have taken a node away since the facts were read.
            yield fact, {id_: nodes[id_].name if id_ in nodes else id_ for id_ in own}
