import argparse
import csv

import pytest

from tripla.cli import options
from tripla.cli.main import main
from tripla.cli.sentences import input_sentences
from tripla.integrations.ray_parts import JobSettings
from tripla.readers import read_extracted

TEXT = "Bill Gates founded Microsoft in 1975."


@pytest.fixture
def extract(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.csv").write_text(f"title,date,text\nStart,4 April 1975,{TEXT}\n")
    return lambda *words: main(["extract", "a.csv", *words])


def test_typed_relations_reach_every_format(extract, tmp_path):
    for ending in ("jsonl", "parquet", "tsv"):
        assert extract("--schema", "general", "-o", f"out.{ending}") == 0
    [sentence] = read_extracted("out.jsonl")
    assert (sentence.title, sentence.date) == ("Start", "1975-04-04")
    assert list(read_extracted("out.parquet")) == [sentence]
    kinds = [relation.type for relation in sentence.relations]
    rows = csv.DictReader((tmp_path / "out.tsv").read_text().splitlines(), delimiter="\t")
    assert [row["relation"] for row in rows if not row["fact"]] == kinds
    assert extract("--schema", "general", "--format", "table", "-o", "out.txt") == 0
    assert f"[{kinds[0]}]" in (tmp_path / "out.txt").read_text(encoding="utf-8")


def test_earlier_output_gains_typed_relations(extract):
    extract("-o", "out.jsonl")
    parser = argparse.ArgumentParser()
    options.add_input_arguments(parser)
    options.add_extractor_arguments(parser)
    arguments = parser.parse_args(["out.jsonl", "--schema", "general"])
    [sentence] = input_sentences(arguments, options.Problems())
    [on_ray] = JobSettings(schema="general").extractor().extract(TEXT).sentences
    assert sentence.relations
    assert [each.type for each in sentence.relations] == [each.type for each in on_ray.relations]
