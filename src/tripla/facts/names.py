"""Makes the role head agree with the entity head, so that no phrase or triple splits a name."""

from collections.abc import Mapping, Sequence

import numpy as np

from tripla.document import standard_label
from tripla.facts.runs import continuations
from tripla.tagging.crf import Ints
from tripla.tagging.model import Relations
from tripla.tagging.schemes import AMOUNT_LABELS

# A name that holds a relation's verb was wrongly found, as was one that opens with a lead-in.
_PHRASES = frozenset(
    ("SUBJECT", "CONTEXT", "OBJECT", "BARE", "CLAUSE", "ASIDE", "BODY", "TAIL", "OWNER")
)


def with_whole_names(
    relations: Relations, entities: Ints, heads: Mapping[str, Sequence[str]]
) -> Ints:
    """The roles, with each name given that of its first tagged word.

    So "Bank/OBJECT of/BOUND America/BODY" becomes one run, with no triple about America.
    """
    names, roles = heads["roles"], relations.roles.copy()
    goes_on = [
        tag.startswith("I-") and standard_label(tag[2:]) not in AMOUNT_LABELS
        for tag in heads["entities"]
    ]
    inside = np.append(np.array(goes_on)[entities[relations.tokens]], False)
    following = continuations(tuple(names))
    done = 0
    cuts = 1 + np.flatnonzero(inside[1:-1] & (roles[1:] != following[roles[:-1]]))
    for cut in cuts.tolist():
        if cut < done:
            continue
        first = end = cut
        while inside[first]:
            first -= 1
        while inside[end]:
            end += 1
        tags = [names[role] for role in roles[first:end] if role]
        # "President Obama" as one name still makes an apposition.
        two_ends = "SUBJECT" in tags and len(set(tags) - {"CONTEXT"}) > 1
        if tags[0] in _PHRASES and "RELATION" not in tags and not two_ends:
            roles[first] = names.index(tags[0])
            roles[first + 1 : end] = following[roles[first]]
        done = end
    return roles
