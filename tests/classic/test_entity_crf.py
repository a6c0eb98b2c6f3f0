import json
import shutil
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tripla.classic.crf import EntityCrf
from tripla.cli.main import main
from tripla.errors import ModelError
from tripla.tagging.entity_features import sentence_features

CORPUS = "".join(
    f"{name} B-PESSOA\nleu O\na O\nLei B-LEGISLACAO\n{number} I-LEGISLACAO\nontem O\n. O\n\n"
    for name, number in product(["Ana", "Rui", "Eva", "Pedro"], [12, 345, 67])
)


def train(tmp_path, *options, corpus=CORPUS):
    (tmp_path / "train.conll").write_text(corpus)
    paths = ["--train", str(tmp_path / "train.conll"), "--out", str(tmp_path / "módulo")]
    return main(["train", "entities", "--method", "crf", "--lang", "pt", *paths, *options])


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    place = tmp_path_factory.mktemp("crf")
    assert train(place) == 0
    return place / "módulo"


def test_the_papers_features_in_a_window_of_five():
    rows = sentence_features(
        ["As", "Casas", "do", "7", "."], ["DET", "NOUN", "ADP+DET", "NUM", "PUNCT"], "pt"
    )
    expected = """-2:pos=art -1:word=casas -1:lemma=casa -1:shape=Aaaaa -1:length=5 -1:capitalised
        -1:ends-in-s -1:alphabetic -1:ascii -1:prefix1=c -1:prefix5=casas -1:suffix2=as
        0:lemma=de+o 0:lowercase 1:numeric 1:alphanumeric 1:shape=# 2:punctuation 2:shape=-"""
    assert set(expected.split()) <= set(rows[2])
    assert "-1:edge" in rows[0]
    assert not any("word=7" in feature for feature in rows[0])


def test_a_folder_finds_its_own_classes_in_text(folder):
    found = EntityCrf(folder).find("Rui leu a Lei 12 ontem.\n\nMarta leu a Lei 98 ontem.")
    assert [(e.text, e.label, e.start) for e in found[2:]] == [
        ("Marta", "PESSOA", 25),
        ("Lei 98", "LEGISLACAO", 37),
    ]


@given(text=st.text(max_size=40))
def test_any_text_gives_exact_slices(folder, text):
    assert all(e.text and e.text == text[e.start : e.end] for e in EntityCrf(folder).find(text))


def test_evaluate_takes_the_folder(folder, capsys):
    gold = str(folder.parent / "train.conll")
    assert main(["evaluate", "entities", gold, "--model", str(folder), "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["f1"], list(report["classes"])) == (1, ["LEGISLACAO", "PESSOA"])


@pytest.mark.parametrize(("options", "corpus"), [(["--lowercase"], CORPUS), ([], CORPUS.lower())])
def test_a_lower_cased_model_lower_cases_what_it_reads(tmp_path, capsys, options, corpus):
    assert train(tmp_path, *options, corpus=corpus) == 0
    assert ("no capitals" in capsys.readouterr().err) == (not options)
    found = EntityCrf(tmp_path / "módulo").find("ANA LEU A LEI 12 ONTEM.")
    assert [entity.text for entity in found] == ["ANA", "LEI 12"]


def test_nothing_of_the_users_is_replaced(tmp_path, capsys):
    assert [train(tmp_path), train(tmp_path), train(tmp_path, "--overwrite")] == [0, 1, 0]
    (tmp_path / "módulo/notes.txt").write_text("mine")
    assert train(tmp_path, "--overwrite") == 1
    assert (tmp_path / "módulo/notes.txt").read_text() == "mine"


def test_a_corpus_without_entities_leaves_no_folder(tmp_path, capsys):
    assert train(tmp_path, corpus="Ana O\nleu O\n") == 1
    assert "no entities" in capsys.readouterr().err
    assert not (tmp_path / "módulo").exists()


@pytest.mark.parametrize(
    ("name", "change", "message"),
    [
        ("model.crfsuite", lambda data: data[:100], "missing or damaged"),
        ("config.json", lambda data: data[:20], "damaged"),
        ("config.json", lambda data: data.replace(b'"format": 1', b'"format": 9'), "newer"),
    ],
)
def test_a_bad_folder_is_refused(folder, tmp_path, name, change, message):
    copy = shutil.copytree(folder, tmp_path / "copy")
    (copy / name).write_bytes(change((copy / name).read_bytes()))
    with pytest.raises(ModelError, match=message):
        EntityCrf(copy)
