import json
import shutil
from itertools import product
from pathlib import Path

import pytest

from tripla.cli.main import main
from tripla.errors import ModelError
from tripla.extractor import Extractor
from tripla.tagging.model import load_model
from tripla.training.trainer import Trainer

TINY = {"width": 14, "layers": 1, "epochs": 6, "learning_rate": 0.03, "batch_size": 3, "dropout": 0}
SENTENCE = "Eva sold boats, and Rui left."
DOSES = [f"{who} took {drug} today ." for who, drug in product(("He", "She"), ("aspirin", "zinc"))]
TREE = """1 Ana Ana PROPN _ _ 2 nsubj _ _
2 sold sell VERB _ VerbForm=Fin 0 root _ _
3 mills mill NOUN _ _ 2 obj _ _
""".replace(" ", "\t")


@pytest.fixture
def relations(relations_file):
    return [
        "train",
        "relations",
        "--lang",
        "en",
        "--train",
        relations_file,
        "--dev",
        relations_file,
    ]


@pytest.fixture
def entities(tmp_path):
    rows = (
        "".join(f"{word} {'B-DRUG' if at == 2 else 'O'}\n" for at, word in enumerate(text.split()))
        for text in DOSES * 4
    )
    (tmp_path / "drugs.conll").write_text("\n".join(rows))
    return ["train", "entities", "--lang", "en", "--train", tmp_path / "drugs.conll"]


def triples(folder, text):
    return [tuple(triple) for triple in Extractor(model=folder).extract(text).triples]


@pytest.mark.parametrize("kind", ["glove", "bert", "elmo", "compact"])
def test_each_embedder_trains_into_a_folder_that_stands_alone(
    kind, train, relations, relations_file, bert_folder, tmp_path, capsys
):
    source = tmp_path / "source"
    shutil.copytree(bert_folder if kind == "bert" else Path(__file__).with_name("elmo"), source)
    (source / "glove.txt").write_text("ana 1 0\nrui 1 0.1\nsold 0 1\nleft -1 1\n")
    embedder = {"glove": f"glove:{source / 'glove.txt'}", "compact": kind}.get(kind)
    assert train(*relations, "--embedder", embedder or f"{kind}:{source}", **TINY) == 0
    shutil.rmtree(source)
    capsys.readouterr()

    model = tmp_path / "model"
    assert (
        main(["evaluate", "relations", "--model", str(model), str(relations_file), "--json"]) == 0
    )
    score = json.loads(capsys.readouterr().out)
    assert [score[name] for name in ("precision", "recall", "f1", "pms")] == [1, 1, 1, 100]
    assert triples(model, SENTENCE) == [("Eva", "sold", "boats")]
    assert str(tmp_path) not in (model / "README.md").read_text()


def test_the_old_scheme_learns_from_all_of_a_sentences_sequences(train, relations, tmp_path):
    assert train(*relations, "--embedder", "compact", "--scheme", "single", **TINY) == 0
    facts = Extractor(model=tmp_path / "model").extract(SENTENCE).facts
    assert [fact.relation.text for fact in facts] == ["sold", "left"]


def test_a_killed_run_goes_on_to_the_same_model(train, entities, tmp_path, monkeypatch, capsys):
    assert train(*entities, out="unbroken", **TINY) == 0
    epoch = Trainer._epoch

    def interrupted(self, batches):
        if len(self.curve) == 2:
            raise KeyboardInterrupt
        return epoch(self, batches)

    with monkeypatch.context() as patch:
        patch.setattr(Trainer, "_epoch", interrupted)
        assert train(*entities, **TINY) == 130
    assert not (tmp_path / "model").exists()
    assert train(*entities, entities[-1], **TINY) == 1
    assert "other data" in capsys.readouterr().err

    assert train(*entities, **TINY) == 0
    assert "resuming after epoch 2" in capsys.readouterr().err
    first, second = (tmp_path / name / "encoder.onnx" for name in ("model", "unbroken"))
    assert first.read_bytes() == second.read_bytes()
    assert not (tmp_path / "model.training").exists()
    found = Extractor(model=tmp_path / "model").extract("He took zinc today.")
    assert ([(e.text, e.label) for e in found.entities], found.facts) == ([("zinc", "DRUG")], [])


def test_only_a_model_is_replaced_and_only_when_asked(train, entities, tmp_path):
    quick = TINY | {"epochs": 1}
    assert [train(*entities, *more, **quick) for more in ([], [], ["--overwrite"])] == [0, 1, 0]
    (tmp_path / "model" / "notes.txt").write_text("mine")
    assert train(*entities, "--overwrite", **quick) == 1
    (tmp_path / "model" / "encoder.onnx").write_bytes(b"broken")
    with pytest.raises(ModelError, match="damaged"):
        load_model(tmp_path / "model")


@pytest.mark.parametrize(
    ("options", "settings", "message"),
    [
        (["--epochs", 0], {}, "epochs must be from 1"),
        ([], {"dropuot": 0.1}, "unknown field `dropuot`"),
        (["--device", "abacus"], {}, "cannot be used"),
        (["--embedder", "glove"], {}, "--embedder must be"),
        (["--from", "en"], {"width": 14}, "keeps its width"),
        (["--lowercase"], {}, "for --method crf"),
    ],
)
def test_bad_options(train, entities, capsys, options, settings, message):
    assert train(*entities, *options, **settings) == 1
    assert message in capsys.readouterr().err


def test_new_entity_labels_leave_the_facts_as_they_were(train, entities, tmp_path):
    assert train(*entities, "--from", "en", epochs=10, batch_words=20) == 0
    text = "The company bought the factory. She took aspirin today."
    found = Extractor(model=tmp_path / "model").extract(text)
    assert ("aspirin", "DRUG") in [(entity.text, entity.label) for entity in found.entities]
    assert triples(tmp_path / "model", text)[0] == ("The company", "bought", "the factory")


def test_extract_correct_train(train, tmp_path):
    text, path = "The company bought the old factory.", tmp_path / "facts.jsonl"
    assert main(["extract", "--lang", "en", "--text", text, "-o", str(path)]) == 0
    line = json.loads(path.read_text())
    line["facts"][0]["arguments"][0]["text"] = "factory"
    path.write_text((json.dumps(line) + "\n") * 4)
    assert train("train", "facts", "--from", "en", "--train", path, epochs=15, batch_words=7) == 0
    assert triples(tmp_path / "model", text) == [("The company", "bought", "factory")]


@pytest.mark.parametrize(
    ("name", "text"), [("a.conllu", TREE), ("a.tsv", "Ana sold mills\tsold\tAna\tmills\n")]
)
def test_facts_from_trees_and_tuples(train, tmp_path, name, text):
    (tmp_path / name).write_text(text)
    command = ["train", "facts", "--lang", "en", "--train", tmp_path / name]
    assert train(*command, **TINY | {"epochs": 30}) == 0
    assert triples(tmp_path / "model", "Ana sold mills") == [("Ana", "sold", "mills")]


def test_a_student_learns_its_teachers_entities(train, entities, bert_folder, tmp_path):
    assert train(*entities, "--embedder", f"bert:{bert_folder}", out="teacher", **TINY) == 0
    (tmp_path / "raw.txt").write_text("\n".join(DOSES))
    command = ["distil", "--model", tmp_path / "teacher", tmp_path / "raw.txt", "--lines"]
    assert train(*command, **TINY | {"epochs": 20}) == 0
    student = load_model(tmp_path / "model")
    assert student.config.architecture.embedder == "compact"
    assert student.tag([DOSES[0].split()])[0].entities == [(2, 3, "DRUG")]


def test_train_takes_what_tune_writes(entities, run_tripla, tmp_path):
    (tmp_path / "tiny.json").write_text(json.dumps(TINY | {"epochs": 2}))
    options = ["--dev", entities[-1], "--settings", tmp_path / "tiny.json", "--trials", 1]
    result = run_tripla("tune", *entities[1:], *options, "--out", tmp_path / "best.json")
    assert result.returncode == 0, result.stderr
    assert "trial 1/1" in result.stderr
    options = ["--settings", tmp_path / "best.json", "--out", tmp_path / "model"]
    assert main([str(word) for word in (*entities, *options)]) == 0
    assert (tmp_path / "model/settings.json").read_text() == (tmp_path / "best.json").read_text()


def test_tune_rules_names_a_method(tmp_path, capsys):
    header = "SENTENCE_ID\tRELATION_ID\tSENTENCE\tARGUMENT_1\tARGUMENT_1_CATEGORY\tRELATION\t"
    rows = [
        f"{n}\t1\t{who} fundou a Acme .\t{who}\tPER\tfundou\tAcme\tORG\n"
        for n, who in enumerate(("Ana", "Rui", "Eva"))
    ]
    (tmp_path / "pairs.tsv").write_text(f"{header}ARGUMENT_2\tARGUMENT_2_CATEGORY\n{''.join(rows)}")
    assert main(["tune", "rules", "--train", str(tmp_path / "pairs.tsv"), "--folds", "3"]) == 0
    assert "train with --method" in capsys.readouterr().out
