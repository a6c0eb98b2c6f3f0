from playwright.sync_api import expect

pytest_plugins = ["tests.browser"]

MARKUP = "Ada typed <img src=x onerror=alert(1)> and </script><b>more</b>."


def test_pasted_text_gives_facts_and_a_graph(page, port):
    page.goto(f"http://127.0.0.1:{port}/")
    expect(page.locator("#notice")).to_have_text("No edges to draw.")
    page.fill("#text", f"Joe Biden visited Paris. {MARKUP}")
    page.click("#extract")
    expect(page.locator("#facts .fact").first).to_contain_text("Joe Biden visited Paris")
    expect(page.locator("#facts")).to_contain_text("<")
    page.locator("#panel .row", has_text="Joe Biden visited Paris").click()
    expect(page.locator("blockquote mark")).to_have_text(["Joe Biden", "visited", "Paris"])
    assert page.locator("img, #facts b").count() == 0

    page.fill("#text", "Die Regierung hat das Gesetz nicht beschlossen, weil sie nicht einig ist.")
    page.press("#text", "Control+Enter")
    expect(page.locator("#problems")).to_contain_text("another language (de)")
    expect(page.locator("#notice")).to_have_text("No edges to draw.")
    expect(page.locator("#facts")).to_be_empty()


def test_the_api_s_description_needs_no_other_server(page, port):
    page.goto(f"http://127.0.0.1:{port}/")
    page.click("text=API")
    paths = page.locator(".opblock-summary-path")
    expect(paths).to_have_text(["/extract", "/graph", "/health"], timeout=30_000)
