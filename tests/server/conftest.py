import pytest

from benchmarks.server_load import running_server


@pytest.fixture(scope="session")
def port():
    with running_server("--max-bytes", "50000") as (_, port):
        yield port
