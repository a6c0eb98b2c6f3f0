"""Adding, replacing and removing."""

import json
import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tripla.extractor
from tripla import Extractor, InputError, Source, build_graph
from tripla.graph import Aliases, resolving
from tripla.store import Store, index
from tripla.writers import write

TEXTS = [
    "Ann Moss founded Northwind in Leeds in 1999. She sold the company to Contoso Ltd.",
    "Moss said that Northwind had bought Fabrikam. The mill closed.",
    "Bob Moss visited the U.S. on 3 May 2020. Moss met Ann K. Moss.",
    "The World Health Organization (WHO) praised the United States. The WHO denied that it lied.",
    "The WHO opened an office in Turkey. The turkey ate the corn.",
    "Contoso sued Northwind. The mill closed.",
    "Ana Matos fundou a Contoso em Lisboa. Matos visitou os Estados Unidos.",
]
RULES = [None, Aliases.parse("Contoso = Fabrikam"), Aliases.parse("Leeds : ORG"), Aliases.parse("")]


@cache
def extracted(name, number):
    return Extractor().extract(Source(name, TEXTS[number]))


def unordered(items):
    return sorted(map(msgspec.json.encode, items))


def assert_holds(store, graph):
    """What the queries give, and not only the export, is this graph."""
    assert store.graph() == graph
    assert unordered(store.facts()) == unordered(graph.facts)
    stored = [node for type_ in store.counts().things for node in store.things(type_, 10_000)]
    assert {(n.id, n.name, n.type, n.aliases, n.doc, n.mentions) for n in stored} == {
        (n.id, n.name, n.type, n.aliases, n.doc, len(n.mentions)) for n in graph.nodes
    }
    for node in graph.nodes:
        own = [edge for edge in graph.edges if node.id in (edge.source, edge.target)]
        others = [neighbour.node for neighbour in store.neighbours(node.id, 10_000)]
        found = [edge for other in others for edge in store.edges(node.id, other)]
        assert unordered(e for edge in found for e in edge.evidence) == unordered(
            e for edge in own for e in edge.evidence
        )
        assert node.id in [found.id for found in store.find(node.name, 10_000)]


STEP = st.tuples(
    st.sampled_from("abcd"), st.none() | st.integers(0, len(TEXTS) - 1), st.sampled_from(RULES)
)


@settings(max_examples=25)
@given(st.lists(STEP, min_size=3, max_size=10))
def test_any_history_gives_the_graph_of_what_remains(tmp_path_factory, steps):
    remaining, aliases = {}, None
    with Store(tmp_path_factory.mktemp("grown") / "store.db") as store:
        for name, text, rules in steps:
            if text is not None:
                remaining[name], aliases = extracted(name, text), rules or aliases
                store.add(remaining[name], aliases=rules)
            elif remaining.pop(name, None):
                store.remove(name)
        assert_holds(store, build_graph(remaining.values(), aliases))
        assert {hit.doc for hit in store.search(" ".join(TEXTS), 20)} == set(remaining)
        store.remove(*remaining)
    with closing(sqlite3.connect(store.file)) as db:
        tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        plain = [name for (name,) in tables if not name.startswith("words_")]
        full = {name for name in plain if db.execute(f"SELECT 1 FROM {name}").fetchone()}
    assert full <= {"totals", "settings", "heap", "free_slots"}


def test_a_long_document_is_stored_in_parts(store, monkeypatch):
    monkeypatch.setattr(resolving, "PART_SENTENCES", 7)
    monkeypatch.setattr(index, "_SHARD_PASSAGES", 2)
    first, second = " ".join(TEXTS[:6]) + "\n", "\n".join(TEXTS[:6] * 2)
    sources = [Source("long", first), Source("long", second, len(first))]
    assert store.add(sources).new == 1
    assert_holds(store, build_graph(Extractor().pipe(sources)))
    hits = store.search("Northwind", 100)
    assert len(hits) == store.counts().passages > 2
    assert all(hit.text == (first + second)[hit.start : hit.end] for hit in hits)
    store.remove("long")
    assert store.search("Northwind") == []


def test_workers_give_the_same_store(store, monkeypatch):
    monkeypatch.setattr(tripla.extractor, "BLOCK_CHARACTERS", 100)
    documents = [extracted(f"doc{number}", number) for number in range(len(TEXTS))]
    assert store.add(documents, workers=2).new == len(TEXTS)
    assert_holds(store, build_graph(documents))


def test_a_schema_applies_to_earlier_output_too(store):
    store.add(extracted("a", 0))
    assert store.add(extracted("a", 0), extractor=Extractor(schema="general")).replaced == 1
    assert all(sentence.relations is not None for sentence in store.sentences())


def test_an_unchanged_document_is_not_extracted_again(store, monkeypatch):
    source = Source("a", TEXTS[0])
    assert store.add(source).new == 1
    with monkeypatch.context() as patch:
        patch.setattr(tripla.extractor, "analyse", None)
        assert store.add(source).unchanged == 1
    assert store.add(source, extractor=Extractor(min_confidence=1)).replaced == 1
    assert store.counts().facts == 0
    assert store.add(source).replaced == 1
    assert store.add(Source("a", TEXTS[0], title="Northwind")).replaced == 1


def test_texts_without_names_do_not_replace_each_other(store):
    store.add(TEXTS[0])
    store.add([TEXTS[1], TEXTS[0]])
    store.add(tripla.extract(TEXTS[2]))
    store.add(tripla.extract(TEXTS[3]))
    assert store.counts().documents == 4


def test_a_file_name_is_not_taken_for_text(store):
    with pytest.raises(InputError, match="pass Path"):
        store.add([str(store.file)])


def test_two_documents_of_one_name_are_reported(store):
    problems = []
    store.add([Source("a", TEXTS[0]), Source("a", TEXTS[4])], on_error=problems.append)
    assert "two different documents" in str(*problems)
    assert store.search("Northwind") and not store.search("corn")


def test_files_are_known_by_any_path_and_tables_lose_rows(store, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    table = Path("rows.jsonl")
    table.write_text("".join(json.dumps({"text": text}) + "\n" for text in TEXTS[:3]))
    Path("note.txt").write_text(TEXTS[4])
    assert store.add(Path()).new == 4  # the store lies in this folder too
    assert store.add(tmp_path).unchanged == 4
    table.write_text("".join(json.dumps({"text": text}) + "\n" for text in TEXTS[:2]))
    assert store.add(table).removed == 1
    with pytest.raises(InputError, match="nothing is removed"):
        store.remove("note.txt", "other.txt")
    assert store.remove(tmp_path / table) == ["rows.jsonl#1", "rows.jsonl#2"]
    assert store.documents() == ["note.txt"]


@pytest.mark.parametrize("removed", ["in", "in/rows.jsonl"])
def test_rows_with_ids_go_with_their_file_or_folder(store, tmp_path, monkeypatch, removed):
    monkeypatch.chdir(tmp_path)
    (table := Path("in/rows.jsonl")).parent.mkdir()
    for row in ({"id": "a", "text": TEXTS[0]}, {"id": "b", "text": TEXTS[1]}):
        table.write_text(json.dumps(row) + "\n")
        store.add([table, Source("other", TEXTS[2])], reading={"id_column": "id"})
    assert store.remove(tmp_path / removed) == ["a", "b"]
    assert store.documents() == ["other"]


@pytest.mark.parametrize("ending", ["jsonl", "parquet"])
def test_earlier_output_gives_the_same_graph(store, tmp_path, ending):
    documents = [extracted(name, number) for number, name in enumerate("abcd")]
    write(documents, output := tmp_path / f"out.{ending}")
    assert store.add(output).new == 4
    assert store.add(output).unchanged == 4
    assert_holds(store, build_graph(documents))
    assert store.search("Leeds")[0].text == TEXTS[0]
    assert store.remove(output) == list("abcd")


def test_a_file_that_breaks_off_does_not_replace_a_whole_document(store, tmp_path):
    write([extracted("a", 0)], output := tmp_path / "out.jsonl")
    store.add(output)
    output.write_bytes(output.read_bytes()[:-50])
    store.add(output, on_error=(problems := []).append)
    assert len(problems) == 1
    assert store.counts().sentences == 2
