"""Fixtures for tests that name this module in `pytest_plugins`, which shares one browser."""

import pytest

from benchmarks.browser import chromium


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def page(browser):
    """A page that fails its test on a script error, a dialog or a request to another place."""
    page = browser.new_page(viewport={"width": 1440, "height": 900})
    faults, requests = [], []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("dialog", lambda dialog: (faults.append(dialog.message), dialog.dismiss()))
    page.on("console", lambda m: "Content Security Policy" in m.text and faults.append(m.text))
    page.on("request", lambda request: requests.append(request.url))
    yield page
    page.close()
    assert faults == []
    assert [url for url in requests if not url.startswith((requests[0], "data:"))] == []
