"""Headless Chromium and a driver of the explorer, for benchmarks, tests and the picture."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

_NAMES = ("chromium", "chromium-browser", "google-chrome")
_FLAGS = ["--disable-gpu", "--disable-quic"]  # Playwright turns off background networking itself


@contextmanager
def chromium() -> Iterator[Browser]:
    """The browser that the variable CHROMIUM names, the one on PATH, or Playwright's own."""
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path, args=_FLAGS) as browser,
    ):
        yield browser


class Reader:
    """Uses the explorer as its reader does. Each action waits until the page has answered."""

    def __init__(self, page: Page) -> None:
        self.page = page

    def settle(self) -> None:
        self.page.wait_for_selector("body[aria-busy=false]", state="attached")

    def open(self, url: str) -> None:
        self.page.goto(url)
        self.settle()

    def click(self, selector: str, text: str | None = None) -> None:
        self.page.locator(selector, has_text=text).first.click()
        self.settle()

    def search(self, query: str) -> None:
        # Typing would search too, after a pause, and Enter would then find the work half done.
        self.page.evaluate("query => (byId('search').value = query)", query)
        self.page.press("#search", "Enter")
        self.settle()

    def visit(self, name: str) -> None:
        self.search(name)
        self.click("a.row", name)

    def connect_to(self, name: str) -> None:
        """From the page of a thing."""
        self.click("a.button", "Connect")
        self.page.fill("#pick-to", name)
        self.page.press("#pick-to", "Enter")
        self.page.wait_for_selector("#pick-to", state="detached")
        self.settle()

    def back(self) -> None:
        self.page.go_back()
        self.settle()

    def canvas(self, expression: str, argument: object = None) -> Any:
        """The value of JavaScript that may use Cytoscape's `cy`, and `argument`."""
        function = (
            f"argument => {{ const {{ cy }} = explorer.drawing.canvas; return {expression} }}"
        )
        return self.page.evaluate(function, argument)

    def drawn_names(self) -> list[str]:
        return sorted(self.canvas("cy.nodes().map(node => node.data('thing').name)"))

    def tap(self, words: str) -> None:
        """Click the thing of this name on the canvas, or the link with this relation."""
        point = self.canvas(
            """cy.elements()
            .filter(item => argument === (item.data('thing')?.name ?? item.data('link').relation))
            .map(item => item.isNode() ? item.renderedPosition() : item.renderedMidpoint())[0]""",
            words,
        )
        self.page.click("#canvas", position=point)
        self.settle()
