"""The readers of triples that people judged."""

import json

from tripla.corpora.carb import Extraction
from tripla.corpora.judged import read_gamallo, read_pud


def test_only_the_valid_candidates_of_pud_are_read(tmp_path):
    path = tmp_path / "dev.txt"
    path.write_text("1\tAna leu isto.\nAna\tleu\tisto\t1\t1\t1\nisto\tleu\tAna\t1\t0\t0\n")
    assert read_pud(path) == [Extraction("Ana leu isto.", "leu", ["Ana", "isto"])]


def test_a_triple_of_gamallo_goes_to_the_sentence_that_has_its_words(tmp_path):
    rows = [
        {"text": "Ana leu isto .", "triples": []},
        {"text": "Rui viu tudo .", "triples": [["Ana", "leu", "isto"], ["Rui", "viu", "tudo"]]},
    ]
    path = tmp_path / "dev.jsonl"
    path.write_text("\n".join(map(json.dumps, rows)))
    assert [row.sentence for row in read_gamallo(path)] == ["Ana leu isto .", "Rui viu tudo ."]
