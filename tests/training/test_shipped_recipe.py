"""A tiny run of the recipe, from the shipped weights, on corpora that are written here."""

import gzip
import json
from itertools import product

import msgspec
import pytest
import torch

import tripla
from recipes.shipped.__main__ import main
from recipes.shipped.annotate import read_records
from recipes.shipped.labels import Labelled
from recipes.shipped.leaks import HeldOut
from recipes.shipped.names.corrections import Corrections, key_of
from recipes.shipped.names.spans import AmountWords, merged, projected
from tripla.tagging.folder import read_config

PEOPLE, VERBS = ("Ana", "Rui", "Eva", "Gil"), ("comprou", "vendeu", "pintou")
SECRET = "O moleiro de Tavira escondeu a farinha no forno da vizinha."
XML = '<c><DOC><P><EM CATEG="PESSOA">Lia</EM> saiu.</P></DOC></c>'
KEPT = "A padeira gravou o álbum Pão Quente em Lagos."
JUDGED = {"text": "Lia abriu a loja .", "triples": [["Lia", "abriu", "a loja"]]}


def conllu(person, verb, thing):
    rows = [(person, "PROPN", 2, "nsubj"), (verb, "VERB", 0, "root"), ("o", "DET", 4, "det")]
    rows += [(thing, "NOUN", 2, "obj"), (".", "PUNCT", 2, "punct")]
    lines = [f"# text = {' '.join(row[0] for row in rows)}"]
    for number, (form, upos, head, deprel) in enumerate(rows, 1):
        feats = "VerbForm=Fin" if upos == "VERB" else "_"
        lines.append(f"{number}\t{form}\t{form}\t{upos}\t_\t{feats}\t{head}\t{deprel}\t_\t_")
    return "\n".join(lines) + "\n\n"


def harem(text):
    entity = {"start_offset": 0, "end_offset": 3, "label": "PESSOA"}
    return json.dumps([{"doc_text": text, "entities": [entity]}])


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    trees = "".join(conllu(*words) for words in product(PEOPLE, VERBS, ("barco", "moinho")))
    other, names = conllu("Zé", "levou", "carro"), "Ivo\tB-PER\nsaiu\tO\n\n"
    splits = (
        "ud-bosque/dev",
        "ud-gsd/train",
        "ud-gsd/dev",
        "ud-porttinari/dev",
        "ud-porttinari/test",
    )
    files = {f"{name}.conllu.gz": other for name in splits} | {
        "ud-bosque/train.conllu.gz": trees,
        "ud-bosque/test.conllu.gz": conllu("Ana", "comprou", "barco"),
        "harem/FirstHAREM-total-train.json.gz": harem("Ada fundou a escola."),
        "harem/FirstHAREM-total-dev.json.gz": harem("Ari fechou a loja."),
        "harem/MiniHAREM-selective.json.gz": harem("Ema abriu a porta."),
        "harem/CDSegundoHAREMReRelEM.xml.gz": XML,
        "reoie2016/test.txt": SECRET,
        "iberlef/task2-test-key.tsv": "nada",
        "oie-pud/dev.txt": "1\tIvo fechou a porta.\nIvo\tfechou\ta porta\t1\t1\t0",
        "oie-gamallo/dev.jsonl.gz": json.dumps(JUDGED),
        "raw/wikipedia.txt.gz": f"{SECRET.replace('.', ' .').lower()}\n{KEPT}",
    }
    files |= dict.fromkeys(
        (
            "iberlef/task1-general.conll.gz",
            "lener-br/test.conll.gz",
            "uner-bosque/train.iob2.gz",
            "uner-bosque/dev.iob2.gz",
        ),
        names,
    )
    for name in ("wikipedia-dbpedia", "leis-brasil", "ntrex-news"):
        files[f"raw/{name}.txt.gz"] = "O rio passa pela aldeia."
    folder = tmp_path_factory.mktemp("data")
    for name, text in files.items():
        (path := folder / "pt" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(gzip.compress(text.encode()) if name.endswith(".gz") else text.encode())
    return folder


def test_a_tiny_run_gives_a_model_and_never_sees_a_test_sentence(data, tmp_path, monkeypatch):
    work = tmp_path / "pt"
    work.mkdir()
    # The prior takes pretrained tables, which a test does not download.
    words = [word.lower() for word in (*PEOPLE, *VERBS, "o", "a", "barco", "moinho", ".")]
    torch.save((words, torch.zeros(len(words), 4)), work / "prior.pt")
    monkeypatch.setattr("recipes.shipped.labels._LEAST_SURENESS", 0)  # so small a teacher is unsure
    main(["pt", "--data", str(data), "--work", str(tmp_path), "--from", "pt", "--epochs", "1"])

    (examples,) = work.glob("labels-*/examples.msgpack")
    labelled = msgspec.msgpack.decode(examples.read_bytes(), type=Labelled)
    seen = [" ".join(e.words) for e in labelled.treebank + labelled.cued + labelled.taught]
    assert "Rui vendeu o barco ." in seen
    assert "Ana comprou o barco ." not in seen
    parsed = [record["text"] for record in read_records(work)]
    assert KEPT in parsed
    assert not any("moleiro" in text for text in parsed + seen)
    (album,) = (e for e in labelled.taught if "álbum" in e.words)
    assert album.tags["entities"][5:7] == ["B-WORK", "I-WORK"]

    assert "B-DISEASE" in read_config(work / "model").architecture.heads["entities"]
    found = tripla.Extractor(model=work / "model").extract("Rui vendeu o moinho.")
    assert [tuple(triple) for triple in found.triples] == [("Rui", "vendeu", "o moinho")]


def test_a_test_sentence_is_known_again_when_it_is_cut_or_spelled_apart():
    held_out = HeldOut([SECRET])
    assert SECRET.upper() in held_out
    assert "o moleiro de Tavira escondeu a farinha no forno" in held_out
    assert KEPT not in held_out


def test_entities_move_to_a_text_that_is_spaced_otherwise():
    assert projected([(0, 8, "CHEMICAL")], "L - dopa helps .", "L-dopa helps.") == [
        (0, 6, "CHEMICAL")
    ]


def test_the_earlier_source_wins_and_dates_stay_open():
    amounts = AmountWords([("It fell in May.", [(11, 14, "TIME")])])
    text = "May Lee left on 4 May."
    assert merged([(0, 7, "PER")], amounts.open_in(text)) == [(0, 7, "PER"), (16, 21, "?")]


def test_corrections_replace_names_keep_dates_and_retype_a_name_elsewhere(tmp_path, monkeypatch):
    texts = ["Aldi grew in May.", "Aldi shrank."]
    (tmp_path / "en.txt").write_text("".join(f"{key_of(text)} 0:4:ORG\n" for text in texts))
    monkeypatch.setattr("recipes.shipped.names.corrections.FOLDER", tmp_path)
    corrections = Corrections("en", texts)
    taught = [(0, 4, "PER"), (5, 9, "LOC"), (13, 16, "TIME")]
    assert corrections.of(texts[0], taught) == [(0, 4, "ORG"), (13, 16, "TIME")]
    assert corrections.of("Aldi left.", taught[:2]) == [(0, 4, "ORG"), (5, 9, "LOC")]
