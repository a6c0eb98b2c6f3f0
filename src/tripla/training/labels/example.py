"""A sentence with its tags: what every source of labels gives, and the trainer takes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import msgspec

from tripla.document import Span, Status
from tripla.tagging.schemes import GAPPED, ROLE_TAGS, VERB, allowed_transitions

_MAY_FOLLOW = allowed_transitions("roles", ROLE_TAGS).tolist()
_ROLE_INDEX = {tag: index for index, tag in enumerate(ROLE_TAGS)}


Roles = dict[int, str]  # role tags by token


@dataclass(slots=True)
class ClauseLabels:
    """One relation's labels. `kind` is its tag in the `relations` head."""

    roles: Roles
    status: Status = "asserted"
    kind: str = VERB


class Relation(msgspec.Struct, gc=False, array_like=True):
    anchor: int  # the token that stands for the relation in the `relations` sequence
    roles: list[str]
    status: Status


class Example(msgspec.Struct, gc=False, array_like=True):
    """A head that is missing from `tags` is unlabelled, and learns nothing from this sentence."""

    words: list[str]
    tags: dict[str, list[str]]
    relations: list[Relation] = []
    arcs: list[int] = []  # each word's head in the tree, where known; a root is its own


def add_relations(example: Example, clauses: Sequence[ClauseLabels]) -> None:
    """Give each clause a place of its own in the one sequence of relations."""
    size = len(example.words)
    sequence = example.tags["relations"] = ["O"] * size
    words = [
        [i for i, role in clause.roles.items() if role == "RELATION" and clause.kind == VERB]
        for clause in clauses
    ]
    uses = Counter(index for indices in words for index in indices)
    # Verbs choose first. Each takes the last run of the words that it shares with no other.
    for indices, clause in sorted(zip(words, clauses, strict=True), key=lambda x: not x[0]):
        tags = _mended([clause.roles.get(index, "O") for index in range(size)])
        if indices:
            own = [i for i in indices if uses[i] == 1] or indices
        else:
            own = [i for i, role in enumerate(tags) if role in ("OBJECT", "NEEDED", "OWNER")]
            own = own[-1:] if clause.kind == GAPPED else own[:1]
        free = {index for index in own if sequence[index] == "O"}
        if not free:
            continue
        anchor = first = max(free)
        while first - 1 in free:
            first -= 1
        sequence[first : anchor + 1] = [clause.kind] + ["P-I"] * (anchor - first)
        example.relations.append(Relation(anchor, tags, clause.status))
    example.relations.sort(key=lambda relation: relation.anchor)


def _mended(roles: list[str]) -> list[str]:
    """Make a sequence one that the CRF allows: overlapping phrases can leave a loose lead-in."""
    plain = {
        "NEEDED": "OBJECT",
        "OPTIONAL": "BARE",
        "LEAD": "BODY",
        "LINK": "BODY",
        "BOUND": "BODY",
        "OWNER": "BARE",
    }
    while True:
        path = [-1, *(_ROLE_INDEX[role] for role in roles), -1]
        bad = next((i for i, (a, b) in enumerate(pairwise(path)) if not _MAY_FOLLOW[a][b]), None)
        if bad is None:
            return roles
        if bad == 0:
            roles[0] = "BARE"
        else:
            loose = bad if bad < len(roles) and roles[bad] in ("LEAD", "LINK", "BOUND") else bad - 1
            roles[loose] = plain[roles[loose]]


def tags_of_spans(tokens: Sequence[Span], spans: Iterable[tuple[int, int, str]]) -> list[str]:
    """IOB2 tags from labelled stretches of the text."""
    tags = ["O"] * len(tokens)
    for start, end, label in spans:
        inside = [i for i, (a, b) in enumerate(tokens) if a < end and b > start]
        for index in inside:
            tags[index] = ("B-" if index == inside[0] else "I-") + label
    return tags
