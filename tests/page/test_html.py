"""The offline file itself."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from playwright.sync_api import expect

from benchmarks.graph_page import made_up_graph
from tripla.errors import InputError
from tripla.graph import Graph, Node
from tripla.graph.export import html
from tripla.graph.export.html import render_html

pytest_plugins = ["tests.browser"]


@given(st.text() | st.lists(st.sampled_from(["</script>", "<!--", "<script>", "$x"])).map("".join))
def test_any_text_comes_through_the_page_s_data(text):
    page = render_html(Graph([Node("a", text, text, (text,), 0, text)], []))
    data = re.search('<script id="data"[^>]*>([^<]*)</script>\n<script>', page)[1]
    assert json.loads(data)["graph"]["things"] == [["a", text, text, True, 0, [text], text, []]]


def test_more_than_a_browser_can_hold_is_refused(monkeypatch):
    monkeypatch.setattr(html, "MAX_DATA_BYTES", 100)
    with pytest.raises(InputError, match="fewer documents"):
        render_html(made_up_graph(5))


def test_the_file_may_fetch_nothing_and_run_only_its_own_script():
    policy = re.search('Content-Security-Policy" content="([^"]*)', render_html(Graph([], [])))[1]
    assert re.match(r"default-src 'none'; script-src 'sha256-[^ ]*';.* connect-src 'none'", policy)


def test_an_empty_graph_says_so(reader, page, tmp_path):
    Graph([], []).save(tmp_path / "graph.html")
    reader.open((tmp_path / "graph.html").as_uri())
    expect(page.locator(".empty")).to_have_text("No names or facts were found.")
    expect(page.locator("#blank")).to_contain_text("nothing to draw")


def test_a_large_graph_of_edges_alone_opens_on_its_hubs(reader, page, tmp_path):
    graph = made_up_graph(3000)
    graph.save(tmp_path / "graph.html")
    reader.open((tmp_path / "graph.html").as_uri())
    assert max(graph.nodes, key=lambda node: node.count).name in reader.drawn_names()
    rarest = min(graph.nodes, key=lambda node: (node.count, -len(node.name)))
    assert rarest.name not in reader.drawn_names()
    reader.visit(rarest.name)
    expect(page.locator(".fact")).to_have_count(1)
