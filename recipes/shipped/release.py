"""The export stage: the int8 model folder, checked against PyTorch, calibrated and scored."""

from collections.abc import Sequence
from pathlib import Path

from recipes.shipped.calibrate import calibrate, calibrate_portuguese
from tripla.errors import TriplaError
from tripla.tagging import folder as files
from tripla.tagging.model import Model, load_model
from tripla.training.network import Network
from tripla.training.storage import save_network

_LEAST_AGREEMENT = 0.99
# On dev it makes English triples more often exact. Portuguese facts lose more than they gain.
_WORD_COST = {"en": 0.2, "pt": 0.0}


def release(
    network: Network, lang: str, data: Path, out: Path, sample: Sequence[list[str]]
) -> None:
    config = files.Config(lang=lang, architecture=network.architecture)
    config.word_cost = _WORD_COST[lang]
    save_network(network, config, out, overwrite=True)
    agreement = _agreement(Model(config, network.scorer()), load_model(out), sample)
    print(f"int8 and PyTorch agree on {agreement:.2%} of the tags")
    if agreement < _LEAST_AGREEMENT:
        raise TriplaError(f"{out}: the exported model does not match the trained one")
    if lang == "en":
        fitted = calibrate(load_model(out), data / "en")
        print(f"held-out calibration error {fitted.held_out_error:.3f}")
        config.calibration, config.min_confidence = fitted.weights, fitted.min_confidence
    else:  # no Portuguese corpus has exact triples
        english = load_model("en")
        config.calibration = calibrate_portuguese(load_model(out), english, data)
        config.min_confidence = english.config.min_confidence
    files.write_config(out, config)


def _agreement(trained: Model, exported: Model, sample: Sequence[list[str]]) -> float:
    heads = [head for head in trained.heads if head != "roles"]
    ours, theirs = (model.analyse(sample, heads).tags for model in (trained, exported))
    return float(sum((ours[head] == theirs[head]).mean() for head in heads) / len(heads))
