import pytest

from benchmarks.graph_cases import failed_checks, read_graph_cases

# The shipped models do not read these rightly.
MISSED = {
    "company by its context",
    "name with a number",
    "name with an ampersand",
    "action as a noun",
    "gapped verb",
    "respectively",
    "description stands for a name",
    "dropped subject",
}


@pytest.mark.parametrize("case", read_graph_cases(), ids=lambda case: case.kind)
def test_a_graph_case(case, request):
    if case.kind in MISSED:
        request.applymarker(pytest.mark.xfail(reason="the model misreads it"))
    assert failed_checks(case) == []
