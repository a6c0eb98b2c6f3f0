import pytest

from benchmarks.graph_cases import failed_checks, read_graph_cases

# The shipped models do not read these rightly.
MISSED = {"name with a number", "action as a noun", "gapped verb", "dropped subject"}


@pytest.mark.parametrize("case", read_graph_cases(), ids=lambda case: case.kind)
def test_a_graph_case(case, request):
    if case.kind in MISSED:
        request.applymarker(pytest.mark.xfail(reason="the model misreads it"))
    assert failed_checks(case) == []
