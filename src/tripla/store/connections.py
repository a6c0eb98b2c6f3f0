"""How nodes are joined: the edges between two, a node's neighbours, and the shortest routes."""

import sqlite3
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise, product

from tripla.graph import edges
from tripla.graph.model import Edge
from tripla.store.database import as_json
from tripla.store.facts import condition, read_facts
from tripla.store.lookup import summaries
from tripla.store.results import FactFilter, Neighbour, NodeSummary, Route
from tripla.store.selection import joining

_FACTS_PER_NEIGHBOUR = 20
_ROUTES_COMPARED = 500

# The links that leave the nodes of a JSON list, with the member at their other end as `far`.
_LEAVING = """json_each(?1) CROSS JOIN members AS near ON near.node = value
    CROSS JOIN links ON links.thing = near.thing CROSS JOIN members AS far ON far.thing = other"""
_ALLOWED = (
    "(SELECT type FROM nodes WHERE number = far.node) NOT IN (SELECT value FROM json_each(?2))"
)


class Connections:
    """Nodes are given by their rows. Only the facts that pass `only` count."""

    def __init__(self, db: sqlite3.Connection, only: FactFilter | None) -> None:
        self._db, self._passes = db, condition(only)
        self._types = as_json(only.without_types if only else ())
        self._allowed = _ALLOWED if only and only.without_types else "?2 NOTNULL"

    def edges(self, first: int, second: int) -> list[Edge]:
        rows = self._db.execute(f"{joining(self._db, first, second)} AND {self._passes}")
        nodes = self._nodes([first, second])
        return self._edges({fact for (fact,) in rows}, nodes[first], nodes[second])

    def neighbours(self, node: int, limit: int, offset: int) -> list[Neighbour]:
        rows = self._db.execute(
            f"""SELECT far.node, count(DISTINCT fact) AS n, group_concat(fact) FROM {_LEAVING}
                WHERE far.node != near.node AND {self._passes} AND {self._allowed}
                GROUP BY far.node ORDER BY far.named DESC, n DESC, far.node LIMIT ?3 OFFSET ?4""",
            (as_json([node]), self._types, limit, offset),
        ).fetchall()
        nodes = self._nodes([node, *(row[0] for row in rows)])
        found = []
        for other, count, listed in rows:
            facts = sorted(set(map(int, listed.split(","))))[:_FACTS_PER_NEIGHBOUR]
            edge = self._edges(facts, nodes[node], nodes[other])[0]
            found.append(Neighbour(nodes[other], edge, count))
        return found

    def routes(self, source: int, target: int, limit: int) -> list[Route]:
        """Through names if there is such a route: sharing "the police" connects nobody."""
        chains = self._shortest(source, target, True) or self._shortest(source, target, False)
        nodes = self._nodes({node for chain in chains for node in chain})
        # A route through a little-known thing says more than one through a country.
        chains.sort(
            key=lambda chain: (sum(nodes[n].mentions for n in chain), [nodes[n].id for n in chain])
        )
        return [
            Route([nodes[n] for n in chain], [self.edges(*pair)[0] for pair in pairwise(chain)])
            for chain in chains[:limit]
        ]

    def _shortest(self, source: int, target: int, names_only: bool) -> list[list[int]]:
        """Breadth first from both ends, each time on the side that has less to read."""
        parents: list[dict[int, list[int]]] = [{source: []}, {target: []}]
        fronts, sizes = [[source], [target]], [self._size([source]), self._size([target])]
        inner = f"far.named AND {self._allowed}" if names_only else self._allowed
        test = f"({inner} OR far.node IN ({source}, {target})) AND {self._passes}"
        met = {source} & {target}
        while not met and all(fronts):
            side = sizes[1] < sizes[0]
            seen, reached = parents[side], dict[int, list[int]]()
            for near, far in self._db.execute(
                f"SELECT DISTINCT near.node, far.node FROM {_LEAVING} WHERE {test}",
                (as_json(fronts[side]), self._types),
            ):
                if far not in seen:
                    reached.setdefault(far, []).append(near)
            seen |= reached
            met = reached.keys() & parents[not side].keys()
            fronts[side], sizes[side] = list(reached), 0 if met else self._size(reached)
        chains = (
            [*before[::-1], *after[1:]]
            for middle in sorted(met)
            for before, after in product(*(islice(_back(own, middle), 20) for own in parents))
        )
        return list(islice(chains, _ROUTES_COMPARED))

    def _size(self, nodes: Iterable[int]) -> int:
        query = "SELECT total(mentions) FROM json_each(?) CROSS JOIN nodes ON number = value"
        return int(self._db.execute(query, (as_json(nodes),)).fetchone()[0])

    def _nodes(self, numbers: Iterable[int]) -> dict[int, NodeSummary]:
        listed = list(numbers)
        rest = "json_each(?) CROSS JOIN nodes ON number = value ORDER BY key"
        return dict(zip(listed, summaries(self._db, rest, as_json(listed)), strict=True))

    def _edges(self, facts: Iterable[int], first: NodeSummary, second: NodeSummary) -> list[Edge]:
        """Plain statements first, and among them the commonest."""
        found = edges(read_facts(self._db, sorted(facts)))
        own = [edge for edge in found if {edge.source, edge.target} == {first.id, second.id}]
        return sorted(own, key=lambda e: (len(e.qualifiers), -e.count, -e.confidence, e.lemma))


def _back(parents: dict[int, list[int]], node: int) -> Iterator[list[int]]:
    """Each way from a node back to where the search began."""
    ways = [[node]]
    while ways:
        way = ways.pop()
        if parents[way[-1]]:
            ways += ([*way, parent] for parent in parents[way[-1]])
        else:
            yield way
