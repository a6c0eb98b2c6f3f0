"""Scores the pairs of sentences, and writes the relations that hold into them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tripla.document import TypedRelation
from tripla.schemas.classifier import Classifier, Rows, chances
from tripla.schemas.definition import GENERAL_TYPES, RelationType
from tripla.schemas.learning import both_ways
from tripla.schemas.pairs import FAR, ONE_CLAUSE, USUAL, Joined, Link, pairs_in
from tripla.schemas.reading import Read, Wanted, wanted_by
from tripla.schemas.shipped import Shipped, allowed
from tripla.schemas.stance import stance_of
from tripla.tagging.crf import Floats

_LIKELY = 0.5
_AT_ONCE = 2000  # pairs


@dataclass(frozen=True)
class Finder:
    """A schema in one language: some of the built-in relations, and some of `own`'s."""

    shipped: Shipped
    general: tuple[RelationType, ...]
    learnt: tuple[RelationType, ...] = ()
    own: Classifier | None = None

    @cached_property
    def types(self) -> tuple[RelationType, ...]:
        return self.general + self.learnt

    @cached_property
    def wanted(self) -> Wanted:
        return wanted_by(self.types)

    @cached_property
    def _taken(self) -> set[tuple[str, str]]:
        return {(a, b) for each in self.general for a in each.subject for b in each.object}

    def chances(self, links: Sequence[Link]) -> Floats:
        """(links, types), whatever the labels. With `own`, links come as `both_ways` gives them."""
        rows = Rows.of(links, self.shipped.vectors, bool(self.own and self.own.weights.wide))
        columns = [GENERAL_TYPES.index(relation) for relation in self.general]
        if self.own is None:
            return chances(self.shipped.general.scores(rows)[:, columns])
        opinions = self.shipped.opinions(links, rows)
        own = [self.own.weights.relations.index(relation.name) for relation in self.learnt]
        return np.hstack([opinions[:, columns], chances(self.own.scores(rows, opinions)[:, own])])

    def fill(self, sentences: Iterable[Read]) -> None:
        asked: list[tuple[Read, Joined, Link]] = []
        reach = ONE_CLAUSE if not self.own else FAR if self.own.weights.loose else USUAL
        for read in sentences:
            for pair in pairs_in(read.syntax, self.wanted, reach):
                link = pair.link
                if self.own:
                    asked += [(read, pair, each) for each in both_ways([link])]
                    continue
                if (link.subject, link.object) in self._taken:
                    asked.append((read, pair, link))
                if (link.object, link.subject) in self._taken:
                    asked.append((read, pair, link.reversed()))
            if len(asked) >= _AT_ONCE:
                self._answer(asked)
                asked = []
        if asked:
            self._answer(asked)

    def _answer(self, asked: list[tuple[Read, Joined, Link]]) -> None:
        links = [link for _, _, link in asked]
        beliefs = self.chances(links) * allowed(self.types, links)
        rows, columns = np.nonzero(beliefs >= _LIKELY)
        found = zip(beliefs[rows, columns].tolist(), rows.tolist(), columns.tolist(), strict=True)
        seen, filled = set(), {}
        # Of two mentions of a pair, or its two directions, the likelier one is kept.
        for belief, row, column in sorted(found, key=lambda item: -round(item[0], 3)):
            (read, pair, link), relation = asked[row], self.types[column]
            names = [read.syntax.ends[end].name for end in pair[:2]]
            stance = stance_of(pair, read.syntax, read.sentence, read.starts)[:2]
            key = id(read.sentence), column, frozenset(name.text for name in names), stance
            if key not in seen:
                seen.add(key)
                subject, target = names if link.forward or relation.symmetric else names[::-1]
                relations = filled[id(read.sentence)] = read.sentence.relations or []
                relations.append(
                    TypedRelation(relation.name, subject, target, *stance, round(belief, 3))
                )
                read.sentence.relations = relations
        for relations in filled.values():
            relations.sort(key=lambda r: (r.subject.start, r.object.start, r.type))
