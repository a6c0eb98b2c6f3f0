"""How likely a relation's fact is to be right."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tripla.tagging.crf import Floats, Ints, Ragged
from tripla.tagging.schemes import (
    ARGUMENTS,
    ASIDE,
    BODY,
    CLAUSE,
    CONTEXT,
    OPTIONAL,
    OWNER,
    RELATION,
    SUBJECT,
    TAIL,
    Role,
)

_OPENINGS = sorted({*ARGUMENTS, OWNER})
_IN_ARGUMENT = [role for role in Role if role not in (Role.OUTSIDE, SUBJECT, RELATION, CONTEXT)]
FEATURES = 21


def evidence(
    is_relation: Floats,
    log_path: Floats,
    verbless: NDArray[np.bool_],
    roles: Ints,
    batch: Ragged,
    tokens: Ints,
    anchors: Ints,
    later_members: NDArray[np.bool_],
) -> Floats:
    """(relations, FEATURES): what the CRFs believe, the fact's shape, and where it stands.

    `tokens` gives the place of each role's token among all the sentences' tokens, as do `anchors`
    for each relation. `later_members` is true where a list's second or later member starts.
    """
    own = _counts(np.repeat(np.arange(len(anchors)), batch.lengths), roles)
    by_token = _counts(tokens, roles)
    around = by_token[anchors] > 0  # what the verb is to the other relations
    subject = np.maximum.reduceat(np.where(roles == SUBJECT, tokens, -1), batch.starts)
    has_subject, has_arguments = subject >= 0, own[:, _OPENINGS].any(1)
    columns = (
        np.log(is_relation.clip(1e-6)),
        log_path,
        np.exp(log_path),
        verbless,
        ~(has_subject & has_arguments),  # no triple, whichever end is missing
        ~has_subject,
        subject > anchors,
        has_subject & (by_token[subject, SUBJECT] > 1),
        has_subject & by_token[subject][:, _IN_ARGUMENT].any(1),
        *around[:, (SUBJECT, BODY, TAIL)].T,
        *np.log1p(own[:, (SUBJECT, RELATION, CLAUSE, ASIDE, OPTIONAL)]).T,
        np.log1p(batch.sums((later_members[tokens] & (roles > 0)).astype(np.float64))),
        1 - own[:, 0] / batch.lengths,
        np.log(batch.lengths),
        np.ones(len(anchors)),
    )
    return np.stack(columns, axis=1, dtype=np.float64)


def _counts(owners: Ints, roles: Ints) -> Ints:
    """(owners, roles). The last owner is the highest."""
    size = len(Role)
    return np.bincount(owners * size + roles, minlength=(owners[-1] + 1) * size).reshape(-1, size)


def confidences(features: Floats, calibration: Sequence[float]) -> Floats:
    if not calibration:
        return np.exp(features[:, 0] + features[:, 1])
    chances: Floats = 1 / (1 + np.exp(-(features * calibration).sum(1).clip(-30, 30)))
    return chances
