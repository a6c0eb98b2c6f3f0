"""The page for pasted text."""

import json

import pytest
from fastapi.testclient import TestClient
from playwright.sync_api import expect

from tripla.server.app import create_app
from tripla.server.pasted import is_html

pytest_plugins = ["tests.browser"]

BIDEN = "Joe Biden visited Paris."
GERMAN = "Die Regierung hat das Gesetz nicht beschlossen, weil sie nicht einig ist."


@pytest.fixture
def paste(reader, page, port):
    reader.open(f"http://127.0.0.1:{port}/")

    def paste(text):
        page.fill("#text", text)
        with page.expect_response("**/view"):
            page.press("#text", "Control+Enter")
        expect(page.locator("#working")).to_be_hidden()
        reader.settle()

    return paste


def test_pasted_text_gives_facts_a_graph_and_files(paste, reader, page, barriers, tmp_path):
    expect(page.locator("#blank")).to_have_text("The graph of your text will be drawn here.")
    paste(f"{BIDEN} Ada typed <img src=x onerror=alert(1)> and </script> there.")
    expect(page).to_have_title("Your text · tripla")
    expect(page.locator("#text")).to_be_focused()
    expect(page.locator("#reading-note")).to_contain_text("Read in English")
    expect(page.locator(".fact").first).to_have_text("Joe Biden visited Paris")
    assert {"Joe Biden", "Paris"} <= set(reader.drawn_names())
    assert barriers(page) == []

    # What is saved is the result on show, whatever the box holds by now.
    page.fill("#text", "Other words.")
    for words in ("JSON", "CSV", "Offline page"):
        with page.expect_download() as download:
            page.get_by_role("button", name=words).click()
        download.value.save_as(tmp_path / download.value.suggested_filename)
    assert json.loads((tmp_path / "facts.json").read_bytes())["sentences"][0]["text"] == BIDEN
    assert "\nJoe Biden,visited,Paris," in (tmp_path / "facts.csv").read_text(encoding="utf-8")
    assert BIDEN in (tmp_path / "facts.html").read_text(encoding="utf-8")

    reader.tap("visited")
    reader.click(".evidence a", "your text")
    expect(page.locator(".prose")).to_contain_text("<img src=x onerror=alert(1)> and </script>")
    assert page.locator("img").count() == 0


def test_a_result_is_marked_beside_changed_text_and_work_can_be_cancelled(paste, page):
    paste(BIDEN)
    expect(page.locator("#stale")).to_be_empty()
    page.fill("#text", "Ada Moss visited Rome.")
    expect(page.locator("#stale")).to_contain_text("for the earlier text")

    held = []
    page.route("**/view", lambda route: held.append(route))
    page.click("#extract")
    expect(page.locator("#working")).to_contain_text("Reading the text…")
    page.click("#cancel")
    expect(page.locator("#problems")).to_have_text("Cancelled.")
    expect(page.locator("#extract")).to_be_focused()
    expect(page.locator("#stale")).to_contain_text("for the earlier text")
    page.fill("#text", BIDEN)
    expect(page.locator("#stale")).to_be_empty()


def test_a_long_list_goes_on_and_a_new_result_opens_at_the_top(paste, page):
    paste(f"{BIDEN} " * 70)
    for count in (60, 70):
        page.click(".next")
        expect(page.locator(".fact")).to_have_count(count)
    page.evaluate("byId('panel').scrollTop = 60")
    paste("Ada Moss visited Rome. " * 70)
    expect(page.locator(".fact").first).to_contain_text("Rome")
    assert page.evaluate("byId('panel').scrollTop") == 0


def test_messages_speak_to_a_reader_and_nothing_covers_them(paste, page):
    page.click("#extract")
    expect(page.locator("#problems")).to_have_text("Paste some text first.")
    paste(GERMAN)
    expect(page.locator(".result .problem")).to_contain_text("This text seems to be in German")
    page.fill("#text", "word " * 12_000)
    page.click("#extract")
    expect(page.locator("#problems")).to_contain_text("this server reads 50 kB at a time")
    for width in (761, 1000, 1200):
        page.set_viewport_size({"width": width, "height": 800})
        drawing = page.locator("#drawing").bounding_box()
        for selector in ("#text", "#lang", "#problems"):
            box = page.locator(selector).bounding_box()
            assert box["x"] + box["width"] <= drawing["x"]
        page.click("text=API", trial=True)


def test_html_is_read_as_html(paste, reader, page):
    paste("<p>Marie Curie visited <b>Paris</b>.</p><script>Ada left Rome.</script>")
    assert reader.drawn_names() == ["Marie Curie", "Paris"]
    page.click("text=Read it as plain text")
    expect(page.locator(".result")).not_to_contain_text("This is HTML")


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("<!DOCTYPE html>Ada left.", True),
        (" <p class='a'>Ada left.", True),
        ("Ada <EM>left</em>.", True),
        ("Ada left.<br/>Ben came.", True),
        ("If a <b and c> d, then 1 < 2.", False),
        ("<ada@example.org> wrote that List<int> is slow.", False),
    ],
)
def test_what_counts_as_html(text, html):
    assert is_html(text) == html


def test_the_view_of_a_repetitive_text_grows_as_the_text_does():
    with TestClient(create_app()) as client:
        text = "He said that " * 1500
        answer = client.post("/view", json={"text": text, "lang": "en"})
    assert answer.status_code == 200 and len(answer.content) < 50 * len(text)


def test_the_api_s_description_needs_no_other_server(page, port):
    page.goto(f"http://127.0.0.1:{port}/")
    page.click("text=API")
    paths = page.locator(".opblock-summary-path")
    expect(paths).to_have_text(["/extract", "/graph", "/health"], timeout=30_000)
