import json
from itertools import product

import pytest

import tripla.training  # noqa: F401 (before PyTorch)
from tripla.cli.main import main

PEOPLE, VERBS, THINGS = ("Ana", "Rui", "Eva"), ("bought", "sold", "built"), ("mills", "boats")


@pytest.fixture(autouse=True, scope="package")
def one_thread():
    import torch

    torch.set_num_threads(1)


@pytest.fixture(scope="session")
def relations_file(tmp_path_factory):
    """Sentences like "Ana bought mills , and Rui left ." with a sequence for each verb."""
    blocks = []
    for person, verb, thing in product(PEOPLE, VERBS, THINGS):
        words = f"{person} {verb} {thing} , and Rui left .".split()
        for tags in ("A0-B P-B A1-B O O O O O", "O O O O O A0-B P-B O"):
            rows = zip(words, tags.split(), strict=True)
            blocks.append("".join(f"{n}\t{w}\t{t}\n" for n, (w, t) in enumerate(rows)))
    path = tmp_path_factory.mktemp("corpus") / "relations.conll"
    path.write_text("word_id\tword\tlabel\n" + "\n".join(blocks))
    return path


@pytest.fixture(scope="session")
def bert_folder(tmp_path_factory):
    """A random BERT with room for only 14 word pieces."""
    import torch
    from transformers import BertConfig, BertModel, BertTokenizer

    folder = tmp_path_factory.mktemp("bert")
    words = [*PEOPLE, *VERBS, "mill", "boat", "##s", "left", "and", ",", ".", "?", "a"]
    vocabulary = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words]
    ids = {word: index for index, word in enumerate(vocabulary)}
    BertTokenizer(vocab=ids, do_lower_case=False).save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "intermediate_size": 16, "max_position_embeddings": 16}
    config = BertConfig(vocab_size=len(ids), num_hidden_layers=2, num_attention_heads=2, **sizes)
    BertModel(config).save_pretrained(folder)
    return folder


@pytest.fixture
def train(tmp_path):
    """Runs a training command into `tmp_path / out`. Keywords are settings."""

    def run(*command, out="model", **settings):
        (tmp_path / "settings.json").write_text(json.dumps(settings))
        options = ["--out", tmp_path / out, "--settings", tmp_path / "settings.json"]
        return main([str(word) for word in (*command, *options)])

    return run
