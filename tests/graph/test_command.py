import json

import msgspec
import pytest


@pytest.fixture
def facts(document, tmp_path):
    made = document("[Joe Biden:PER] <visited> {Acme:ORG}.", "[Biden:PER] <visits> {Acme:ORG}.")
    made.sentences[1].facts[0].confidence = 0.4
    path = tmp_path / "facts.jsonl"
    path.write_bytes(msgspec.json.Encoder().encode_lines(made.sentences))
    return path


def counts(path):
    return [edge["count"] for edge in json.loads(path.read_bytes())["edges"]]


def test_earlier_output_from_a_file_or_a_pipe(run_tripla, facts, tmp_path):
    output = tmp_path / "g.json"
    assert run_tripla("graph", facts, "-o", output).returncode == 0
    assert counts(output) == [2]
    piped = run_tripla("graph", "-o", output, "--min-confidence", "0.5", stdin=facts.read_text())
    assert (piped.returncode, counts(output)) == (0, [1])


def test_a_damaged_file_is_named_and_the_rest_is_kept(run_tripla, facts, tmp_path):
    facts.write_text(facts.read_text() + '{"doc": "cut off')
    result = run_tripla("graph", facts, "-o", tmp_path / "g.json")
    assert result.returncode == 1 and "facts.jsonl, line 3" in result.stderr
    assert counts(tmp_path / "g.json") == [2]


def test_a_failed_run_leaves_the_earlier_graph(run_tripla, tmp_path):
    (tmp_path / "g.json").write_text("earlier")
    result = run_tripla("graph", tmp_path / "missing.txt", "-o", tmp_path / "g.json")
    assert result.returncode == 1 and "missing.txt" in result.stderr
    assert (tmp_path / "g.json").read_text() == "earlier"


def test_neo4j_s_second_file_is_never_an_input(run_tripla, tmp_path):
    (table := tmp_path / "g.nodes.csv").write_text("text\nAcme sold the mill.\n")
    result = run_tripla("graph", table, "-o", tmp_path / "g.csv")
    assert result.returncode == 1 and "both an input and the output" in result.stderr
    assert table.read_text() == "text\nAcme sold the mill.\n"


def test_documents_give_the_same_graph_as_their_extraction(run_tripla, tmp_path):
    (text := tmp_path / "a.txt").write_text("Marie Curie discovered radium. She won a prize.")
    direct, piped = tmp_path / "direct.json", tmp_path / "piped.json"
    assert run_tripla("graph", text, "-o", direct).returncode == 0
    assert (
        run_tripla("graph", "-o", piped, stdin=run_tripla("extract", text).stdout).returncode == 0
    )
    assert direct.read_bytes() == piped.read_bytes()
    assert "radium" in [node["name"] for node in json.loads(direct.read_bytes())["nodes"]]


def test_its_own_json_and_a_store_give_the_same_graph(run_tripla, facts, tmp_path):
    first, again, store = tmp_path / "g.json", tmp_path / "again.json", tmp_path / "s.db"
    assert run_tripla("graph", facts, "-o", first).returncode == 0
    assert run_tripla("add", store, facts).returncode == 0
    assert run_tripla("graph", first, store, "-o", again).returncode == 0
    assert again.read_bytes() == first.read_bytes()


def test_aliases_come_from_a_file(run_tripla, facts, tmp_path):
    (rules := tmp_path / "rules.txt").write_text("Acme Rockets = Acme\n")
    assert run_tripla("graph", facts, "--aliases", rules, "-o", tmp_path / "g.json").returncode == 0
    assert "Acme Rockets" in (tmp_path / "g.json").read_text()
