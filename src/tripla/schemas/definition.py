"""What a schema is made of: types of relation, and sentences that show them."""

import msgspec

from tripla.document import Span
from tripla.schemas.ends import COMMON_NOUN
from tripla.tagging.schemes import AMOUNT_LABELS


class RelationType(msgspec.Struct, frozen=True):
    """`subject` and `object` are the labels that each end may have. With none, it is any name."""

    name: str
    subject: tuple[str, ...] = ()
    object: tuple[str, ...] = ()
    symmetric: bool = False

    def takes(self, subject: str, target: str) -> bool:
        if fits(subject, self.subject) and fits(target, self.object):
            return True
        return self.symmetric and fits(target, self.subject) and fits(subject, self.object)


def fits(label: str, allowed: tuple[str, ...]) -> bool:
    return label in allowed if allowed else label != COMMON_NOUN and label not in AMOUNT_LABELS


class Marked(msgspec.Struct, frozen=True, array_like=True):
    """Two stretches of an example, which are in a relation or, if not `holds`, are not."""

    relation: str
    subject: Span
    object: Span
    holds: bool = True


class Example(msgspec.Struct, frozen=True, array_like=True):
    text: str
    lang: str
    marked: tuple[Marked, ...]
    complete: bool = False  # whether every pair that is not marked has no relation


def _type(name: str, subject: str, target: str, symmetric: bool = False) -> RelationType:
    return RelationType(name, tuple(subject.split()), tuple(target.split()), symmetric)


GENERAL = "general"
GENERAL_TYPES = (
    _type("works_for", "PER", "ORG"),
    _type("leads", "PER", "ORG LOC"),
    _type("founded", "PER ORG", "ORG LOC"),
    _type("acquired", "PER ORG", "ORG PRODUCT"),
    _type("owns", "PER ORG", "ORG"),
    _type("part_of", "ORG", "ORG"),
    _type("member_of", "PER ORG LOC", "ORG"),
    _type("based_in", "ORG", "LOC"),
    _type("lives_in", "PER", "LOC"),
    _type("located_in", "LOC", "LOC"),
    _type("born_in", "PER", "LOC"),
    _type("died_in", "PER", "LOC"),
    _type("studied_at", "PER", "ORG LOC"),
    _type("spouse_of", "PER", "PER", symmetric=True),
    _type("child_of", "PER", "PER"),
    _type("created", "PER ORG", "WORK PRODUCT"),
    _type("causes", "CHEMICAL DISEASE", "DISEASE"),
    _type("treats", "CHEMICAL", "DISEASE"),
)
