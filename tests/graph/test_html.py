import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from playwright.sync_api import expect

from benchmarks.graph_page import made_up_graph
from tripla.errors import InputError
from tripla.graph import Edge, Evidence, Graph, Node, html
from tripla.page.html import render_html

pytest_plugins = ["tests.browser"]

MARKUP = "</script><!--<img src=x onerror=alert(1)> $data &amp;"


def edge(source, relation, target, *, negated=False, status="asserted", confidence=0.9, before=""):
    text = f"{before}{source} {relation} {target}."
    spans = [((text.index(w), text.index(w) + len(w)),) for w in (source, relation, target)]
    context = before.strip() if status != "asserted" else None
    evidence = Evidence(f"{MARKUP}.pdf", 3, text, 0, len(text), context, confidence, *spans)
    return Edge(source, target, relation, relation, negated, status, 1, confidence, [evidence])


TYPES = {"Ada": "PER", "Acme": "ORG", "São Paulo": "LOC", "the mill": "THING", MARKUP: "<b>LAW</b>"}
GRAPH = Graph(
    [Node(n, n, kind, ("Lovelace",) if n == "Ada" else (), 1) for n, kind in TYPES.items()],
    [
        edge("Ada", "founded", "Acme", before="🎉 "),
        edge("Ada", "did not visit", "São Paulo", negated=True),
        edge("Acme", "sold", "the mill", status="attributed", before="Reuters said "),
        edge("Acme", "leaves", "São Paulo", status="hypothetical", confidence=0.4, before="If "),
        edge("Ada", "<i>wrote</i>", MARKUP),
    ],
)


@pytest.fixture
def show(page, tmp_path):
    def show(graph):
        graph.save(tmp_path / "graph.html")
        page.goto((tmp_path / "graph.html").as_uri())

    return show


def drawn(page):
    return sorted(page.evaluate("viewer.drawing.cy.edges().map(edge => edge.data('label'))"))


def click_on_canvas(page, kind, label):
    point = page.evaluate(
        """([kind, label]) => {
            const item = viewer.drawing.cy.$(kind).filter(item => item.data('label') === label)[0];
            return item.isEdge() ? item.renderedMidpoint() : item.renderedPosition();
        }""",
        [kind, label],
    )
    page.click("#canvas", position=point)


def test_a_click_on_an_edge_shows_its_sentence_and_markup_stays_text(page, show):
    show(GRAPH)
    expect(page.locator("#notice")).to_have_text("5 nodes and 5 edges, all drawn.")
    click_on_canvas(page, "edge", "founded")
    expect(page.locator("blockquote")).to_have_text("🎉 Ada founded Acme.")
    assert page.locator("blockquote mark").all_text_contents() == ["Ada", "founded", "Acme"]
    expect(page.locator("figcaption")).to_have_text(f"{MARKUP}.pdf · page 3 · confidence 0.90")

    click_on_canvas(page, "edge", "[attributed] sold")
    expect(page.locator("#panel .badge")).to_have_text("attributed")
    expect(page.locator("#panel .context")).to_have_text("Context: Reuters said")

    click_on_canvas(page, "edge", "<i>wrote</i>")
    expect(page.locator("blockquote mark.object")).to_have_text(MARKUP)
    expect(page.locator("#types button").last).to_have_text("<b>LAW</b>")
    assert page.locator("img, i").count() == 0

    looks = page.evaluate(
        "viewer.drawing.cy.edges().map(e => e.style('line-color') + e.style('line-style'))"
    )
    assert len(set(looks)) == 4


def test_filters_search_and_focus(page, show):
    show(GRAPH)
    for chip in ("negated", "attributed", "<b>LAW</b>"):
        page.locator(".chips").get_by_text(chip).click()
    assert drawn(page) == ["[hypothetical] leaves", "founded"]
    page.fill("#confidence", "0.5")
    assert drawn(page) == ["founded"]
    expect(page.locator("#notice")).to_have_text("1 of 5 edges matches.")

    page.click("#reset")
    page.fill("#search", "SAO lovelace")
    expect(page.locator("#panel .row")).to_have_text(["negatedAda did not visit São Paulo"])
    assert drawn(page) == ["did not visit"]

    click_on_canvas(page, "node", "Ada")
    page.click("#focus")
    assert drawn(page) == ["<i>wrote</i>", "did not visit", "founded"]

    page.fill("#search", "nothing like it")
    expect(page.locator("#notice")).to_have_text("0 of 5 edges match.")


def test_a_large_graph_opens_on_its_hubs_and_the_rest_can_be_reached(page, show):
    graph = made_up_graph(3000)
    graph.nodes += GRAPH.nodes
    graph.edges += GRAPH.edges
    show(graph)
    expect(page.locator("#notice")).to_contain_text("100 best connected are drawn, 2,905 are not")
    names = page.evaluate("viewer.drawing.cy.nodes().map(node => node.data('label'))")
    assert max(graph.nodes, key=lambda node: node.count).name in names
    assert "Ada" not in names
    page.click("#panel .next")
    expect(page.locator("#panel .row")).to_have_count(100)
    page.click("#more")
    assert len(drawn(page)) == 200
    page.fill("#search", "founded")
    expect(page.locator("#notice")).to_have_text("1 of 3,005 edges matches.")


@given(st.text() | st.lists(st.sampled_from(["</script>", "<!--", "<script>", "$x"])).map("".join))
def test_any_text_comes_through_the_page_s_data(text):
    page = render_html(Graph([Node("a", text, text, (text,), 0, text)], []))
    data = re.search('<script id="data"[^>]*>([^<]*)</script>\n<script>', page)[1]
    assert json.loads(data)["nodes"] == [[text, text, [text], text]]


def test_more_than_a_browser_can_hold_is_refused(monkeypatch):
    monkeypatch.setattr(html, "MAX_DATA_BYTES", 100)
    with pytest.raises(InputError, match="fewer documents"):
        render_html(GRAPH)
