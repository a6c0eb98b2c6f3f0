"""The drawing, the way back, the keyboard and small screens."""

import pytest
from playwright.sync_api import expect

pytest_plugins = ["tests.browser", "tests.newsroom"]

SMALLEST_LABEL = "Math.min(...cy.elements().map(item => item.data('fontSize'))) * cy.zoom()"
COLLISIONS = """cy.elements()
    .map(item => item.boundingBox({ includeEdges: false, includeOverlays: false }))
    .flatMap((a, index, all) => all.slice(0, index).filter(b =>
        Math.min(a.x2, b.x2) - Math.max(a.x1, b.x1) > 8
        && Math.min(a.y2, b.y2) - Math.max(a.y1, b.y1) > 8))
    .length"""


def resize(reader, width, height):
    reader.page.set_viewport_size({"width": width, "height": height})
    drawn = "explorer.drawing.drawnAt === JSON.stringify(explorer.drawing.canvas.size)"
    while not reader.page.evaluate(drawn):
        reader.page.wait_for_timeout(50)


@pytest.fixture
def opened(reader, file_url):
    reader.open(file_url)
    return reader


def test_every_size_is_refitted_with_labels_that_can_be_read(opened, page):
    for go in (lambda: None, lambda: opened.visit("Ola Berg")):
        go()
        for size in ((390, 844), (800, 900), (1920, 1080), (1280, 800)):
            resize(opened, *size)
            assert opened.canvas(SMALLEST_LABEL) >= 11, size
            assert opened.canvas(COLLISIONS) == 0, size
            assert not page.evaluate("explorer.drawing.canvas.overflows"), size
            assert page.evaluate("document.documentElement.scrollWidth") == size[0]
    # A hub's page marks the hub alone, and leaves most of its links to the list.
    assert opened.canvas("cy.$('.chosen').length") == 1 and len(opened.drawn_names()) <= 15


def test_expanding_adds_to_the_drawing_and_back_takes_it_away(opened, page):
    opened.visit("UN")
    steps = [opened.drawn_names()]
    for name in ("Paweł O’Neil", "Acme"):
        opened.tap(name)
        expect(page.locator("h1")).to_have_text(name)
        assert set(opened.drawn_names()) > set(steps[-1])
        steps.append(opened.drawn_names())
    page.reload()
    opened.settle()
    assert opened.drawn_names() == steps[2]
    opened.back()
    assert opened.drawn_names() == steps[1]
    page.click("#back")
    expect(page.locator("h1")).to_have_text("UN")
    assert opened.drawn_names() == steps[0]

    opened.visit("Ola Berg")
    before = opened.drawn_names()
    opened.click("#expand")
    opened.click("#expand")
    assert len(opened.drawn_names()) == len(before) + 10
    assert opened.canvas(SMALLEST_LABEL) >= 11


def test_back_finds_the_thing_its_rows_and_the_place_in_them(opened, page):
    opened.visit("Ola Berg")
    page.locator(".next:visible").first.click()
    row = page.locator(".fact").nth(40)
    row.locator("summary").click()
    row.locator(".chip").last.scroll_into_view_if_needed()
    place = page.evaluate("byId('panel').scrollTop")
    row.locator(".chip").last.click()
    opened.settle()
    assert page.evaluate("byId('panel').scrollTop") == 0 < place
    expect(page.locator("h1")).to_be_focused()

    opened.back()
    expect(page.locator(".fact")).to_have_count(49)
    assert page.evaluate("byId('panel').scrollTop") == place
    expect(row.locator(".chip").last).to_be_focused()


def test_on_a_phone_the_drawing_and_what_a_tap_opens_are_both_in_view(opened, page):
    resize(opened, 390, 844)
    expect(page.locator("#canvas")).to_be_in_viewport(ratio=1)
    opened.tap("Ola Berg")
    expect(page.locator("h1")).to_have_text("Ola Berg")
    expect(page.locator("h1")).to_be_in_viewport(ratio=1)
    zoom = opened.canvas("cy.zoom()")
    page.get_by_role("button", name="Zoom out").click()
    assert opened.canvas("cy.zoom()") < zoom
    page.get_by_role("button", name="Zoom in").click(click_count=2)
    assert opened.canvas("cy.zoom()") > zoom
    page.click("#fit")
    assert not page.evaluate("explorer.drawing.canvas.overflows")


def test_the_canvas_and_the_filters_work_by_keyboard(opened, page):
    opened.visit("UN")
    page.focus("#canvas")
    page.keyboard.press("ArrowRight")
    expect(page.locator("#spoken")).to_have_text("UN, 1 link drawn")
    for key in ("ArrowRight", "ArrowLeft", "ArrowUp", "ArrowDown"):
        if "UN" in page.inner_text("#spoken"):
            page.keyboard.press(key)
    page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Paweł O’Neil")
    expect(page.locator("#canvas")).to_be_focused()
    opened.settle()
    zoom = opened.canvas("cy.zoom()")
    page.keyboard.press("-")
    assert opened.canvas("cy.zoom()") < zoom

    page.press("#filters summary", "Enter")
    slider = page.get_by_role("slider", name="Least confidence")
    slider.press("End")
    expect(page.locator(".empty")).to_contain_text("The filters may be hiding some")
    expect(slider).to_be_focused()
    slider.press("Escape")
    expect(page.locator("#filters summary")).to_be_focused()
    opened.click("nav a", "Overview")
    expect(page.locator("#blank")).to_have_text("Nothing to draw passes the filters.")


def test_axe_finds_nothing_serious(opened, page, barriers):
    page.click("#filters summary")
    assert barriers(page) == []
    opened.visit("Acme")
    page.locator(".fact summary", has_text="sold").click()
    assert barriers(page) == []
    opened.connect_to("São Paulo")
    resize(opened, 390, 844)
    assert barriers(page) == []
