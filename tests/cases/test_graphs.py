import pytest

from benchmarks.graph_cases import failed_checks, read_graph_cases


@pytest.mark.parametrize("case", read_graph_cases(), ids=lambda case: case.kind)
def test_a_graph_case(case):
    assert failed_checks(case) == []
