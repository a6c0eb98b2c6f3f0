"""The tag sets of the network's heads, and which tag may follow which."""

from collections.abc import Iterable, Sequence
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from tripla.document import Status

# Tags are only ever appended, so that an older model's head is the start of the newer list.

# All of a sentence's relations in one sequence. P-B and P-I mark a relation's own words. The
# others mark the first word of the argument of a relation that has none of its own.
VERB = "P-B"
APPOSITION = "N-B"  # Lisbon, [the] capital
PLACE = "IN-B"  # Dayton, [Ohio]
OWNED = "OF-B"  # [Microsoft]'s Windows
DATES = "DATES-B"  # Ada Lovelace ([1815]-1852)
GAPPED = "GAP-B"  # Ana won gold and Rui [silver]
RELATION_TAGS = ("O", VERB, "P-I", APPOSITION, PLACE, OWNED, DATES, GAPPED)

# Lists whose members each make a fact: the first member, a later one, inside one, between two.
# PAIRED stands for FIRST where lists are read in step ("respectively"). BOTH opens a list, and
# belongs to no member.
LIST_TAGS = ("O", "FIRST", "NEXT", "IN", "AND", "PAIRED", "BOTH")


class Role(IntEnum):
    """What a word is to one relation. The value is the tag's place in a model's head."""

    OUTSIDE = 0
    SUBJECT = 1
    RELATION = 2
    CONTEXT = 3
    OBJECT = 4  # begins an argument that the relation needs: sold [the] mill
    BARE = 5  # begins an optional argument with no preposition: [last] week
    CLAUSE = 6  # begins a clause, which is never taken apart: said [that] it rained
    ASIDE = 7  # begins an argument that makes no triple: [because] it rained, [slowly]
    NEEDED = 8  # begins the lead-in of a needed argument: was hit [by] a storm
    OPTIONAL = 9  # begins the lead-in of an optional one: [in] May
    LEAD = 10  # goes on with a lead-in: because [of] the rain
    BODY = 11  # goes on with an argument
    LINK = 12  # a preposition in an argument that makes a triple of its own: a mill [in] Porto
    BOUND = 13  # the same, where the argument cannot do without the phrase: the mayor [of] Porto
    TAIL = 14  # part of the argument, but left out of its triples
    OWNER = 15  # whose the noun after it is, in an apposition: [Apple] CEO Tim Cook


# By their bare names too: the decoder's loops run faster without the look-up.
_, SUBJECT, RELATION, CONTEXT, OBJECT, BARE, CLAUSE, ASIDE, *_OTHERS = Role
NEEDED, OPTIONAL, LEAD, BODY, LINK, BOUND, TAIL, OWNER = _OTHERS
ROLE_TAGS = tuple(role.name if role else "O" for role in Role)
NOUN_PHRASES = frozenset((OBJECT, BARE))  # begin an argument with no lead-in
LEAD_INS = frozenset((NEEDED, OPTIONAL))
ARGUMENTS = NOUN_PHRASES | LEAD_INS | {CLAUSE, ASIDE}  # all that begin an argument

AMOUNT_LABELS = ("TIME", "VALUE")  # the entities that are not names
ENTITY_LABELS = (
    "PER", "ORG", "LOC", *AMOUNT_LABELS, "WORK", "PRODUCT", "EVENT", "DISEASE", "CHEMICAL",
)  # fmt: skip
STATUSES: tuple[Status, ...] = ("asserted", "attributed", "hypothetical")

_ONLY_AFTER = {
    "lists": {
        "NEXT": {"AND"},
        "IN": {"FIRST", "PAIRED", "NEXT", "IN"},
        "AND": {"FIRST", "PAIRED", "NEXT", "IN", "AND"},
    },
    "roles": {
        "LEAD": {"NEEDED", "OPTIONAL", "LEAD"},
        "LINK": {"OBJECT", "BARE", "BODY", "LINK"},
        "BOUND": {"OBJECT", "BARE", "BODY", "BOUND", "OWNER"},
        "BODY": set(ROLE_TAGS),
        "TAIL": set(ROLE_TAGS),
    },
}
_ONLY_BEFORE = {
    "lists": {"AND": {"AND", "NEXT"}, "BOTH": {"FIRST"}},
    "roles": {
        "NEEDED": {"LEAD", "BODY"},
        "OPTIONAL": {"LEAD", "BODY"},
        "LEAD": {"LEAD", "BODY"},
        "LINK": {"LINK", "BODY"},
        "BOUND": {"BOUND", "BODY"},
        "OWNER": {"OWNER", "BOUND", "BODY"},
    },
}


def span_tags(labels: Iterable[str]) -> tuple[str, ...]:
    """The IOB2 tag set over these labels."""
    return ("O", *(f"{part}-{label}" for label in labels for part in "BI"))


def _opener(tag: str) -> str | None:
    """The tag that an inside tag continues, as IOB2 (`I-PER`) or Ni et al. (`P1-I`) write it."""
    if tag.startswith("I-"):
        return "B" + tag[1:]
    return tag[:-1] + "B" if tag.endswith("-I") and not tag.startswith("B-") else None


def allowed_transitions(head: str, tags: Sequence[str]) -> NDArray[np.bool_]:
    """A (from, to) matrix with one more row for the start and one more column for the end."""
    allowed = np.ones((len(tags) + 1, len(tags) + 1), dtype=bool)
    for index, tag in enumerate(tags):
        opener = _opener(tag)
        if after := {opener, tag} if opener else _ONLY_AFTER.get(head, {}).get(tag):
            allowed[:, index] &= [other in after for other in tags] + [False]
        if before := _ONLY_BEFORE.get(head, {}).get(tag):
            allowed[index] &= [other in before for other in tags] + [False]
    return allowed


def labelled_spans(tags: Sequence[str]) -> list[tuple[int, int, str]]:
    """The (first, end, label) of each stretch in a valid IOB2 sequence."""
    spans: list[tuple[int, int, str]] = []
    for index, tag in enumerate(tags):
        if tag.startswith("B-"):
            spans.append((index, index + 1, tag[2:]))
        elif tag != "O":
            spans[-1] = (spans[-1][0], index + 1, tag[2:])
    return spans
