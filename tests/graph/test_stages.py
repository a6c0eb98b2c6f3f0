"""Resolving and merging: what a store relies on."""

from collections import Counter, defaultdict

import msgspec
from hypothesis import given
from hypothesis import strategies as st

from tripla.graph import (
    Aliases,
    Record,
    block_of,
    block_records,
    build_graph,
    merge,
    merge_block,
    records,
    resolve_block,
    resolving,
)
from tripla.lang.tables import word_set

WORDS = st.sampled_from(
    sorted(word_set("the a Mr. Mrs. Ana K. Silva Reis he her ela (AS) AS US no Inc. de and or"))
    + sorted(word_set(", \" 's II 𝒛 ² - 2019 mills § (a) May"))
)
PHRASES = st.builds(
    lambda words, label: " ".join(words) + label,
    st.lists(WORDS, min_size=1, max_size=3),
    st.sampled_from(["", ":PER", ":PER", ":ORG", ":LOC", ":WORK", ":TIME", ":DISEASE"]),
)
LINES = st.builds(
    "{}[{}] <{}> {{{}}}{}".format,
    st.sampled_from(["", "", "!", "~", "?"]),
    PHRASES,
    st.sampled_from(["saw", "is", "said", "não", "n't", ",", "shall"]),
    PHRASES,
    st.sampled_from(".:"),
)
TEXTS = st.lists(st.lists(LINES, min_size=1, max_size=6), max_size=4)
LANGS = st.sampled_from(["en", "pt"])
RULES = st.sampled_from(["", "Ana = Reis : PER\nSilva != Ana Silva", "US = AS"]).map(Aliases.parse)


def made(document, texts, lang):
    return [document(*lines, name=str(n), lang=lang) for n, lines in enumerate(texts)]


@given(TEXTS, LANGS, RULES, st.randoms())
def test_the_graph_does_not_depend_on_the_order(document, texts, lang, aliases, chance):
    documents = made(document, texts, lang)
    graph = build_graph(documents, aliases)
    chance.shuffle(documents)
    assert graph == build_graph((s for d in documents * 2 for s in d.sentences), aliases)
    ids = {node.id for node in graph.nodes}
    assert all({edge.source, edge.target, *edge.speakers} <= ids for edge in graph.edges)
    assert sum(node.count for node in graph.nodes) == 2 * sum(e.count for e in graph.edges)


@given(TEXTS, LANGS, RULES)
def test_blocks_merged_apart_and_backwards_give_the_same_nodes(document, texts, lang, aliases):
    found = list(records(made(document, texts, lang)))
    blocks = defaultdict(Counter)
    for record in found:
        for thing, count in record.counted_things().items():
            blocks[block_of(thing, aliases)][thing] += count
    apart = [
        {(n.id, n.name, n.type) for n in merge_block(dict(reversed(b.items())), aliases).values()}
        for b in blocks.values()
    ]
    whole = [(node.id, node.name, node.type) for node in merge(found, aliases).nodes]
    assert sorted(node for nodes in apart for node in nodes) == sorted(whole)


@given(TEXTS, LANGS)
def test_records_travel(document, texts, lang):
    documents = made(document, texts, lang)
    found = list(records(documents))
    assert msgspec.json.decode(msgspec.json.encode(found), type=list[Record]) == found
    assert list(block_records([resolve_block(documents)])) == found


@given(st.lists(LINES.filter(lambda line: line[-1] == "."), min_size=1, max_size=6), LANGS)
def test_no_fact_is_lost_and_none_becomes_plainer(document, lines, lang):
    one = document(*lines, lang=lang)
    for fact, kept in zip(one.facts, build_graph([one]).facts, strict=True):
        assert kept.negated == fact.negated and fact.status in (kept.status, "asserted")


def test_two_texts_of_one_name_are_two_documents_and_parts_of_one_are_one(document, monkeypatch):
    monkeypatch.setattr(resolving, "PART_SENTENCES", 0)
    whole = document("[The mill] <needs> {oil}.", "[The mill] <uses> {oil}.")
    assert len(list(records([whole]))) == len(build_graph([whole]).nodes) == 2
    assert len(build_graph([whole, document("[The mill] <sells> {oil}.")]).nodes) == 3


def test_a_long_statute_is_cut_before_an_article(document, monkeypatch):
    monkeypatch.setattr(resolving, "PART_SENTENCES", 20)
    lines = [f"Art. {n // 3}. It holds." if n % 3 == 0 else "(a) so it does." for n in range(30)]
    assert [len(record.sentences) for record in records([document(*lines)])] == [21, 9]
