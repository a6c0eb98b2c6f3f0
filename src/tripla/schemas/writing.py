"""Writes the relations that were found into their sentences, each once and with its stance."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tripla.document import Mention, TypedRelation
from tripla.schemas.definition import RelationType
from tripla.schemas.pairs import Joined
from tripla.schemas.reading import Read
from tripla.schemas.stance import stance_of


class Finding(NamedTuple):
    belief: float
    relation: RelationType
    read: Read
    pair: Joined
    forward: bool  # whether the pair's first end is the subject

    @property
    def names(self) -> tuple[Mention, Mention]:
        """The subject and the object."""
        first, second = (self.read.syntax.ends[end].name for end in self.pair[:2])
        return (first, second) if self.forward or self.relation.symmetric else (second, first)


def write_relations(findings: Iterable[Finding]) -> None:
    groups: dict[tuple[int, str, frozenset[str]], list[Finding]] = defaultdict(list)
    for each in findings:
        texts = frozenset(name.text for name in each.names)
        groups[id(each.read.sentence), each.relation.name, texts].append(each)
    filled = {}
    for (key, _, _), group in groups.items():
        sentence = group[0].read.sentence
        filled[key] = sentence.relations = [*(sentence.relations or ()), *_relations(group)]
    for relations in filled.values():
        relations.sort(key=lambda r: (r.subject.start, r.object.start, r.type))


def _relations(group: list[Finding]) -> Iterator[TypedRelation]:
    """Of one type between two names, which a sentence may mention several times.

    The likelier direction wins. The nearest mentions are those that word the relation, so they
    give its stance; two other mentions may give it again with another.
    """
    if len(group) > 1:
        subject = max(group, key=lambda each: each.belief).names[0].text
        group = [each for each in group if each.relation.symmetric or each.names[0].text == subject]
        group.sort(key=lambda each: (each.pair.link.distance, -each.belief))
    used, stances = set[int](), set()
    for each in group:
        if used.isdisjoint(each.pair[:2]):
            sentence, starts, syntax = each.read
            stance = stance_of(each.pair, syntax, sentence, starts)[:2]
            if stance not in stances:
                yield TypedRelation(each.relation.name, *each.names, *stance, each.belief)
            used.update(each.pair[:2])
            stances.add(stance)
