import json
import shutil

import numpy as np
import pytest
import torch

from tripla import ModelError
from tripla.tagging import folder as files
from tripla.tagging.crf import Ragged
from tripla.tagging.model import load_model
from tripla.training.embedders.compact import CompactEmbedder
from tripla.training.export import export, restore
from tripla.training.network import Network

SENTENCES = [
    ["Ana", "sold", "the", "mill", "."],
    ["Rain", "fell"],
    ["It", "did", "not", "rain", "."],
]


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(files.SHIPPED / "en", tmp_path / "model")


def all_scores(scorer):
    batch = Ragged([len(words) for words in SENTENCES])
    scores, states = scorer.encode(SENTENCES, batch, ["relations", "entities", "roles"])
    roles = scorer.roles(states, batch.starts, np.array([1, 1, 3]), batch)
    return np.concatenate([x.ravel() for x in (scores["relations"], scores["entities"], *roles)])


def test_the_exported_network_scores_like_the_trained_one(tmp_path):
    torch.manual_seed(0)
    architecture = files.read_config(files.SHIPPED / "en").architecture
    network = Network(CompactEmbedder(["sold", "mill"], torch.randn(2, 8)), architecture)
    export(network, tmp_path)
    files.write_config(tmp_path, files.Config(lang="en", architecture=architecture))
    trained = all_scores(network.scorer())
    assert trained.std() > 0.03
    np.testing.assert_allclose(all_scores(load_model(tmp_path).scorer), trained, atol=0.015)
    np.testing.assert_allclose(
        all_scores(restore(tmp_path, architecture).scorer()), trained, atol=0.015
    )


@pytest.mark.parametrize("lang", ["en", "pt"])
def test_a_shipped_model_is_small_and_has_its_card(lang):
    assert sum(path.stat().st_size for path in (files.SHIPPED / lang).iterdir()) < 20_000_000
    assert "CC BY-SA 4.0" in (files.SHIPPED / lang / files.CARD).read_text("utf-8")


@pytest.mark.parametrize(
    "name", [files.CONFIG, files.ENCODER, files.ROLES, files.ARRAYS, files.VOCABULARY]
)
@pytest.mark.parametrize("damage", ["cut", "lost"])
def test_a_damaged_folder_is_named(folder, name, damage):
    content = (folder / name).read_bytes()
    (folder / name).unlink()
    if damage == "cut":
        (folder / name).write_bytes(content[: len(content) // 2])
    with pytest.raises(ModelError, match=r"model: (damaged|not a model)") as raised:
        load_model(folder)
    assert "\n" not in str(raised.value)


def test_tags_that_do_not_match_the_weights_are_damage(folder):
    config = json.loads((folder / files.CONFIG).read_text())
    config["architecture"]["heads"]["entities"].pop()
    (folder / files.CONFIG).write_text(json.dumps(config))
    with pytest.raises(ModelError, match="damaged"):
        load_model(folder)


def test_a_newer_format_asks_for_an_upgrade(folder, run_tripla):
    (folder / files.CONFIG).write_text(json.dumps({"format": files.FORMAT + 1, "other": []}))
    result = run_tripla("extract", "--model", folder, "--text", "Ana left.")
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.count("\n") == 1
    assert "upgrade tripla" in result.stderr
