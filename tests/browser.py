"""Fixtures for tests that name this module in `pytest_plugins`, which shares one browser."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from benchmarks.browser import Reader, chromium


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def tab(browser):
    """Opening a tab costs more than most tests do."""
    return browser.new_page()


@pytest.fixture
def page(tab):
    """A page that fails its test on a script error, a dialog or a request to another place."""
    faults, requests = [], []
    listeners = {
        "pageerror": lambda error: faults.append(error),
        "dialog": lambda dialog: (faults.append(dialog.message), dialog.dismiss()),
        "console": lambda m: "Content Security Policy" in m.text and faults.append(m.text),
        "request": lambda request: requests.append(request.url),
    }
    tab.set_viewport_size({"width": 1280, "height": 800})
    for event, listener in listeners.items():
        tab.on(event, listener)
    yield tab
    tab.unroute_all()
    tab.goto("about:blank")
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    assert faults == []
    home = requests[0].rpartition("/")[0]
    assert [url for url in requests if not url.startswith((home, "data:", "blob:"))] == []


@pytest.fixture
def reader(page):
    return Reader(page)


@pytest.fixture(scope="session")
def barriers():
    """Gives what axe-core finds on a page that is serious or critical."""
    axe = Axe()

    def find(page):
        found = axe.run(page).response["violations"]
        grave = (one for one in found if one["impact"] in ("serious", "critical"))
        return [(one["id"], node["html"]) for one in grave for node in one["nodes"]]

    return find
