"""The shipped models on the cases that define tripla's conventions."""

import pytest

import tripla
from benchmarks.cases import failures, read_cases

# Kinds that the shipped weights still get wrong. A model that mends one must strike it off.
KNOWN_FAULTS = {("en", "coordinated verbs")}


@pytest.mark.parametrize("case", read_cases(), ids=lambda case: f"{case.lang}: {case.kind}")
def test_a_case(case, request):
    if (case.lang, case.kind) in KNOWN_FAULTS:
        request.applymarker(pytest.mark.xfail(strict=True))
    assert failures(case, tripla.extract(case.sentence)) == []
