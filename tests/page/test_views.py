"""The same views, over the offline file and over a served store."""

import re

import pytest
from playwright.sync_api import expect

from tests.newsroom import LONG_DOC, MARKUP

pytest_plugins = ["tests.browser", "tests.newsroom"]


@pytest.fixture(params=["file_url", "store_url"])
def opened(request, reader):
    reader.open(request.getfixturevalue(request.param))
    return reader


def facts(page, title="Facts"):
    section = page.locator("#panel section", has=page.locator("h2", has_text=title))
    return [" ".join(text.split()) for text in section.locator("summary").all_inner_texts()]


def relations(reader):
    return sorted(reader.canvas("cy.edges().map(edge => edge.data('link').relation)"))


def test_the_first_view_ranks_names_of_any_label_and_no_weekday(opened, page):
    titles = ["People", "Organisations", "Places", "<b>LAW</b>", "Other things"]
    assert [title.lower() for title in page.locator("#panel h2").all_inner_texts()] == [
        title.lower() for title in titles
    ]
    assert page.locator(".rank span").all_inner_texts()[:2] == ["Ola Berg", "Ada Moss"]
    assert {"Ola Berg", "Acme"} <= set(opened.drawn_names())
    assert "Monday" not in page.inner_text("#panel") + str(opened.drawn_names())
    opened.click("a.all", "All 51")
    page.click(".next")
    expect(page.locator("a.row")).to_have_count(51)
    expect(page.locator(".next")).to_be_hidden()


def test_a_thing_s_page_leads_to_each_sentence_in_its_document(opened, page):
    opened.visit("Ada Moss")
    expect(page).to_have_title("Ada Moss · tripla")
    expect(page.locator(".aliases")).to_have_text("Also called Moss")
    expect(page.locator("section:has-text('Namesakes') b")).to_have_text(["Ben Moss"])
    dated = ["1999 Ada Moss founded Acme · in 1999", "2004 Ada Moss left Oslo · in 2004"]
    assert facts(page)[:2] == dated

    expect(page.locator(".passage mark")).to_have_text(["Ada Moss", "Ada Moss", "Moss", "Ada Moss"])

    drawn = opened.drawn_names()
    page.locator(".fact summary").first.click()
    expect(page.locator(".fact blockquote")).to_have_text("🎉 Ada Moss founded Acme in 1999.")
    expect(page.locator(".fact mark")).to_have_text(["Ada Moss", "founded", "Acme", "in 1999"])
    opened.click(".evidence a", "moss.txt")
    expect(page).to_have_title("moss.txt · tripla")
    expect(page.locator("mark.here")).to_have_text("🎉 Ada Moss founded Acme in 1999.")
    assert opened.drawn_names() == drawn
    expect(page.locator("#panel")).to_contain_text("Ada Moss left Oslo in 2004. 🎉 Ada")

    opened.visit("Reuters")
    assert facts(page) == []
    assert facts(page, "What they said") == ["attributed to Reuters Acme sold Globex"]


def test_search_finds_things_by_whole_words(opened, page):
    found = {"UN": "UN", "pawel": "Paweł O’Neil", "O'Neil,": "Paweł O’Neil", "SAO": "São Paulo"}
    for query, name in found.items():
        opened.search(query)
        expect(page.locator("a.row b")).to_have_text([name])
        assert name in opened.drawn_names()
        expect(page.locator("#search")).to_be_focused()
    page.fill("#search", "zeppelin")
    expect(page.locator(".empty")).to_contain_text("Nothing has these words")
    opened.back()
    expect(page).to_have_title("Search: SAO · tripla")
    expect(page.locator("#search")).to_have_value("SAO")


def test_two_things_are_connected_or_not(opened, page):
    opened.visit("UN")
    opened.connect_to("Ada Moss")
    expect(page.locator(".chain .chip")).to_have_text(["UN", "Paweł O’Neil", "Acme", "Ada Moss"])
    assert relations(opened) == ["advises", "founded", "joined"]
    opened.tap("founded")
    expect(page.locator("blockquote")).to_have_count(2)

    opened.visit("Tunis")
    opened.connect_to("Acme")
    expect(page.locator(".empty")).to_have_text("No chain of facts was found from Tunis to Acme.")


def test_facts_and_drawing_follow_the_same_filters(opened, page):
    opened.visit("Acme")
    assert relations(opened) == ["founded", "joined", "leaves", "sold"]
    assert "[attributed]\nsold" in opened.canvas("cy.edges().map(edge => edge.data('label'))")
    page.click("#filters summary")
    opened.click("#plain")
    assert relations(opened) == ["founded", "joined"] and len(facts(page)) == 3

    # What shows as 0.71 stays at 0.71, and the weak sentence of a strong link goes.
    page.fill("#confidence", "0.71")
    opened.settle()
    assert relations(opened) == ["founded", "joined"] and len(facts(page)) == 2
    page.locator(".fact summary", has_text="joined").click()
    expect(page.locator(".evidence")).to_contain_text("confidence 0.71")
    opened.tap("founded")
    expect(page.locator("blockquote")).to_have_count(1)

    opened.visit("São Paulo")
    assert relations(opened) == [] == facts(page)
    opened.click(".empty a", "Clear the filters")
    assert facts(page) == ["negated Ada Moss did not visit São Paulo"]

    opened.visit("Ada Moss")
    page.click("#filters summary")
    opened.click("#types label", "Places")
    assert opened.drawn_names() == ["Acme", "Ada Moss"] and len(facts(page)) == 2


def test_users_text_stays_text(opened, page):
    opened.visit("Zed Act")
    opened.tap("<i>wrote</i>")
    expect(page.locator("blockquote")).to_have_text(f"{MARKUP} Ola Berg <i>wrote</i> Zed Act.")
    opened.click(".evidence a", LONG_DOC)
    expect(page).to_have_title(f"{LONG_DOC} · tripla")
    while page.locator("text=Read on").count():
        opened.click("#panel a", "Read on")
    expect(page.locator("#panel")).to_contain_text("walked to Farrton.")
    opened.search(MARKUP)
    expect(page.locator("h1")).to_have_text(f"Results for “{MARKUP}”")
    assert page.locator("img, i").count() == 0


def test_a_wrong_address_is_explained(opened, page):
    for address in ("view=thing&id=nobody", "view=document&doc=none&start=x", "view=pair"):
        page.evaluate("address => location.hash = address", address)
        expect(page.locator("#panel .problem")).to_have_text(re.compile(r"\w+ \w+"))
        opened.click("nav a", "Overview")
        expect(page.locator(".rank").first).to_be_visible()


def test_a_store_answers_a_question_and_sends_only_what_is_looked_at(reader, page, store_url):
    reader.open(store_url)
    assert "Ada Moss" not in page.request.get(store_url).text()
    reader.search("Whom does the man who joined Acme advise?")
    expect(page.locator(".passage").first).to_contain_text("Paweł O’Neil advises UN.")
    expect(page.locator(".passage .chip").first).to_have_text("Acme")
    assert "Acme" in reader.canvas("cy.nodes('.chosen').map(node => node.data('thing').name)")
    reader.click(".passage a", "moss.txt")
    expect(page.locator("mark.here")).to_contain_text("Paweł O’Neil advises UN.")

    page.route("**/store/**", lambda route: route.abort())
    reader.click("nav a", "Facts")
    expect(page.locator("#panel .problem")).to_contain_text("Is tripla serve still running?")
