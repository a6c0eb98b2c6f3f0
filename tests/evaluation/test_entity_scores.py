import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tripla.cli.main import main
from tripla.corpora.entities import EntityDocument
from tripla.evaluation.entities import score_entities

GOLD = EntityDocument("Ana foi ao Porto em maio", [(0, 3, "PER"), (11, 16, "PLC")])
FOUND = replace(GOLD, entities=[(0, 7, "PER"), (11, 16, "LOC"), (20, 24, "TIME")])


def test_span_and_class_must_both_be_exact():
    score = score_entities([GOLD], [FOUND])
    assert (score.right, score.predicted, score.gold, score.f1) == (1, 3, 2, pytest.approx(0.4))
    assert {name: part.f1 for name, part in score.classes.items()} == {
        "PER": 0,
        "PLC": 1,
        "TIME": 0,
    }


def test_what_is_not_scored():
    assert score_entities([GOLD], [FOUND], ["per", "LOC"]).predicted == 2
    assert score_entities([replace(GOLD, unscored=[(17, 24)])], [FOUND]).predicted == 2
    assert score_entities([replace(GOLD, values_only=True)], [FOUND]).predicted == 0


ENTITIES = st.lists(st.tuples(st.integers(0, 3), st.integers(4, 6), st.sampled_from("AB")))


@given(ENTITIES, ENTITIES)
def test_swapping_the_sides_swaps_precision_and_recall(a, b):
    a, b = [EntityDocument("x" * 6, a)], [EntityDocument("x" * 6, b)]
    score = score_entities(a, b)
    assert score.precision == score_entities(b, a).recall
    assert score.right == sum(part.right for part in score.classes.values())


def test_the_shipped_model_on_iberlefs_layout(tmp_path, capsys):
    content = "Ele O\nmora O\nem O\nLisboa B-PLC\n. O\n\nStartSecondHAREM O\n\nEle O\nsaiu O\n\n"
    gold, out = tmp_path / "gold.conll", tmp_path / "out.conll"
    gold.write_text(content)
    assert main(["evaluate", "entities", str(gold), "--lang", "pt", "--json", "-o", str(out)]) == 0
    assert json.loads(capsys.readouterr().out)["classes"]["PLC"]["f1"] == 1
    assert out.read_text() == content

    gold.write_text("\n".join(line.split(" ")[0] for line in content.split("\n")))
    assert main(["evaluate", "entities", str(gold), "--lang", "pt", "-o", str(out)]) == 0
    assert out.read_text() == content


def test_the_shipped_model_on_raw_text(tmp_path, capsys):
    entity = {"start_offset": 26, "end_offset": 32, "label": "LOCAL"}
    gold = tmp_path / "gold.json"
    gold.write_text(
        json.dumps([{"doc_text": "\nEle chegou.  Ela mora em Lisboa.", "entities": [entity]}])
    )
    assert main(["evaluate", "entities", str(gold), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["recall"] == 1
    assert main(["evaluate", "entities", str(gold), "--labels", "LOC,PRE"]) == 1
    assert "no class PRE; it has LOC" in capsys.readouterr().err
    assert main(["evaluate", "entities", str(gold), "-o", str(gold)]) == 1
    assert "both an input and the output" in capsys.readouterr().err
