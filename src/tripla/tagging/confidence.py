"""How likely a relation's fact is to be right."""

from collections.abc import Sequence

import numpy as np

from tripla.tagging.crf import Floats, Ints, Ragged
from tripla.tagging.schemes import ROLE_TAGS

_SUBJECT, _OBJECT, _OPTIONAL = map(ROLE_TAGS.index, ("SUBJECT", "OBJECT", "OPTIONAL"))


def evidence(
    is_relation: Floats, log_path: Floats, roles: Ints, verbless: Floats, batch: Ragged
) -> Floats:
    """(relations, features): what the two CRFs believe, and how large the fact is."""
    arguments = batch.sums(((roles >= _OBJECT) & (roles <= _OPTIONAL)).astype(np.float64))
    subject_words = batch.sums((roles == _SUBJECT).astype(np.float64))
    columns = (
        np.log(is_relation.clip(1e-6)),
        log_path,
        np.exp(log_path),
        verbless,
        (arguments == 0) | (subject_words == 0),  # no triple, whichever end is missing
        subject_words == 0,
        np.log1p(subject_words),
        np.log(batch.lengths),
        np.ones(len(log_path)),
    )
    return np.stack(columns, axis=1, dtype=np.float64)


def confidences(features: Floats, calibration: Sequence[float]) -> Floats:
    if not calibration:
        return np.exp(features[:, 0] + features[:, 1])
    chances: Floats = 1 / (1 + np.exp(-(features * calibration).sum(1).clip(-30, 30)))
    return chances
