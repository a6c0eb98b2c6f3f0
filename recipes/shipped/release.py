"""The export stage: the int8 model folder, checked against PyTorch, calibrated and scored."""

from collections.abc import Sequence
from pathlib import Path

from recipes.shipped.calibrate import calibrate
from tripla.errors import TriplaError
from tripla.tagging import folder as files
from tripla.tagging.model import Model, load_model
from tripla.training.network import Network
from tripla.training.storage import save_network

_LEAST_AGREEMENT = 0.99
_WORD_COST = 0.1  # on dev it makes triples more often exact, in both languages


def release(
    network: Network, lang: str, data: Path, out: Path, sample: Sequence[list[str]]
) -> None:
    config = files.Config(lang=lang, architecture=network.architecture, word_cost=_WORD_COST)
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
        english = files.read_config(files.folder_of("en"))
        config.calibration, config.min_confidence = english.calibration, english.min_confidence
    files.write_config(out, config)


def _agreement(trained: Model, exported: Model, sample: Sequence[list[str]]) -> float:
    heads = [head for head in trained.heads if head != "roles"]
    ours, theirs = (model.analyse(sample, heads).tags for model in (trained, exported))
    return float(sum((ours[head] == theirs[head]).mean() for head in heads) / len(heads))
