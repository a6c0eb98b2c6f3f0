from pathlib import Path

import pytest

from tripla.store import Store

NEWS = Path(__file__).parents[2] / "examples" / "news"


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path / "store.db") as store:
        yield store


@pytest.fixture(scope="session")
def news(tmp_path_factory):
    """The file of a store of the README's documents. Tests only read it."""
    path = tmp_path_factory.mktemp("news") / "news.db"
    with Store(path) as store:
        store.add(NEWS)
    return path
