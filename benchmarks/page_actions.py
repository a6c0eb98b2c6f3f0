"""How long each action of the explorer takes on a store, from the click until it is painted.

python -m benchmarks.page_actions STORE [--things 12]

It starts its own server on 127.0.0.1. Half of the things are the store's largest hubs.
"""

import argparse
import statistics
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from benchmarks.browser import Reader, chromium
from benchmarks.server_load import running_server
from tripla.store import Store

PAINTED = "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
# Timed inside the page, so that the driver's own checks and waits do not count.
_STOPWATCH = f"""() => {{
    for (const type of ["click", "mouseup", "keydown", "change"]) {{
        addEventListener(type, () => (window.began = performance.now()), true);
    }}
    new MutationObserver(() => {{
        if (document.body.ariaBusy === "true") return;
        window.took = {PAINTED}.then(() => (performance.now() - began) / 1000);
    }}).observe(document.body, {{ attributeFilter: ["aria-busy"] }});
}}"""
_LOADING = f"""new MutationObserver(() => {{
    const now = () => {PAINTED}.then(() => performance.now() / 1000);
    if (document.querySelector("#panel h1")) window.readable ??= now();
    if (document.body?.ariaBusy === "false") window.drawn ??= now();
}}).observe(document, {{ subtree: true, childList: true, attributeFilter: ["aria-busy"] }})"""


def time_actions(
    reader: Reader, names: Sequence[str], questions: Sequence[str]
) -> dict[str, list[float]]:
    """The seconds that each kind of action took, for each of the names."""
    page, times = reader.page, defaultdict[str, list[float]](list)
    page.evaluate(_STOPWATCH)

    def timed(action: str, act: Callable[[], object]) -> None:
        act()
        times[action].append(page.evaluate("took"))

    def click(action: str, selector: str, text: str | None = None) -> None:
        if page.locator(selector, has_text=text).first.is_visible():
            timed(action, partial(reader.click, selector, text))

    for name, other in zip(names, [*names[1:], names[0]], strict=True):
        timed("search for a name", partial(reader.search, name))
        click("open a thing", "a.row", name)
        click("expand it", "#expand")
        page.click("#filters summary")
        click("filter", "#plain")
        click("filter", "#clear")
        timed("connect two things", partial(reader.connect_to, other))
        click("open a link", ".step a")
        click("open a document", ".evidence .note a")
    for question in questions:
        timed("ask a question", partial(reader.search, question))
    click("list all facts", "nav a", "Facts")
    click("go to the overview", "nav a", "Overview")
    click("list a type", "a.all")
    return times


def report(times: Mapping[str, Sequence[float]]) -> None:
    for action, own in times.items():
        print(f"{action}: median {statistics.median(own):.2f} s, worst {max(own):.2f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("store", type=Path)
    parser.add_argument("--things", type=int, default=12)
    arguments = parser.parse_args()
    half = arguments.things // 2
    with Store(arguments.store, read_only=True) as store:
        print(f"{store.counts().sentences:,} sentences")
        ranked = [thing.name for thing in store.things(limit=100 * half)]
    names = list(dict.fromkeys([*ranked[:half], *ranked[99::100]]))
    questions = [f"What did the people who worked with {name} say about it?" for name in names]
    with running_server(str(arguments.store)) as (_, port), chromium() as browser:
        reader = Reader(browser.new_page(viewport={"width": 1440, "height": 900}))
        reader.page.add_init_script(_LOADING)
        reader.open(f"http://127.0.0.1:{port}/")
        opening = {
            "load the page, until its overview can be read": [reader.page.evaluate("readable")],
            "load the page, with its drawing": [reader.page.evaluate("drawn")],
        }
        report(opening | time_actions(reader, names, questions))


if __name__ == "__main__":
    main()
