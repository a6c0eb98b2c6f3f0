"""What a release wrote must open whole. `write.sh` made each folder with that release's code."""

import json
from pathlib import Path

import msgspec
import pytest

from tripla import Extractor
from tripla.cli.main import main
from tripla.readers import read_extracted


@pytest.fixture(params=sorted(Path(__file__).parent.glob("[0-9]*")), ids=lambda path: path.name)
def release(request):
    return request.param


def lines_of(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def within(old, new):
    """Whether `new` holds all of `old`. It may have gained fields."""
    if isinstance(old, dict):
        return all(key in new and within(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(within, old, new, strict=True))
    return old == new


def extracted(release, model, name):
    document = Extractor(model=release / model).extract((release / name).read_text("utf-8"))
    return json.loads(as_json(document.sentences))


def as_json(sentences):
    return msgspec.json.encode(list(sentences))


def entities(sentences):
    return {(e["start"], e["end"], e["label"]) for s in sentences for e in s["entities"]}


def triples(sentences):
    return {
        (s["start"], t["subject"], t["relation"], t["object"], fact["negated"], fact["status"])
        for s in sentences
        for fact in s["facts"]
        for t in fact["triples"]
    }


@pytest.mark.parametrize("name", ["facts.jsonl", "facts.parquet"])
def test_output_is_read_with_every_field(release, name):
    read = json.loads(as_json(read_extracted(release / name)))
    assert within(lines_of(release / "facts.jsonl"), read)


def test_a_graph_is_built_from_either_output(release, tmp_path):
    graphs = []
    for name in ("facts.jsonl", "facts.parquet"):
        assert main(["graph", str(release / name), "-o", str(tmp_path / "graph.json")]) == 0
        graphs.append(json.loads((tmp_path / "graph.json").read_text("utf-8")))
    assert graphs[0] == graphs[1]
    names = {node["id"]: node["name"] for node in graphs[0]["nodes"]}
    edges = {(names[e["source"]], names[e["target"]], e["negated"]) for e in graphs[0]["edges"]}
    assert edges >= {
        ("Marie Curie", "Warsaw", False),
        ("French Academy of Sciences", "Marie Curie", True),
        ("Embraer", "São José dos Campos", False),
    }


def test_a_compact_network_gives_the_same_entities_and_triples(release):
    old, new = lines_of(release / "compact.jsonl"), extracted(release, "compact", "article.txt")
    assert entities(new) == entities(old)
    assert triples(new) >= triples(old)


def test_a_feature_crf_keeps_its_labels_and_entities(release):
    old = entities(lines_of(release / "crf.jsonl"))
    new = entities(extracted(release, "crf", "artigo.txt"))
    assert {label for *_, label in new} == {label for *_, label in old} >= {"ORGANIZACAO"}
    # Its features include parts of speech from today's shipped model, so a few may differ.
    assert len(old & new) >= 0.9 * len(old | new)


@pytest.mark.parametrize(
    ("model", "answers"), [("rules.txt", "rules.tsv"), ("ranker", "ranker.tsv")]
)
def test_learnt_relations_give_the_same_answers(release, tmp_path, model, answers):
    command = [
        "relate",
        release / "pairs.tsv",
        "--model",
        release / model,
        "-o",
        tmp_path / answers,
    ]
    assert main(list(map(str, command))) == 0
    old, new = (
        (folder / answers).read_text("utf-8").splitlines() for folder in (release, tmp_path)
    )
    assert sum(a == b for a, b in zip(old, new, strict=True)) >= 0.9 * len(old)  # as for the CRF
