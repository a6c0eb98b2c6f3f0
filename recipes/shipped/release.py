"""The export stage: the int8 model folder, checked against PyTorch, calibrated and scored."""

import json
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from recipes.shipped.calibrate import calibrate
from tripla.errors import TriplaError
from tripla.tagging import folder as files
from tripla.tagging.model import Model, load_model
from tripla.training.network import Network
from tripla.training.storage import save_network

_LEAST_AGREEMENT = 0.99
# On dev it makes English triples more often exact. Portuguese facts lose more than they gain.
_WORD_COST = {"en": 0.2, "pt": 0.0}
_FACTS = {"F1": "f1", "AUC": "auc", "1-1 F1": "one_to_one_f1"}
# For each language: a name, the arguments of `tripla evaluate`, and the figures to show.
_TESTS: dict[str, Sequence[tuple[str, str, dict[str, str]]]] = {
    "en": (
        ("CaRB test", "facts carb/test.tsv", _FACTS),
        ("BenchIE test", "facts benchie/test.txt", {"F1": "f1", "precision": "precision"}),
        (
            "UNER EWT test, PER, ORG, LOC",
            "entities uner-ewt/test.iob2.gz --labels PER,ORG,LOC",
            {"F1": "f1"},
        ),
        ("UD EWT test", "tags ud-ewt/test.conllu.gz", {}),
    ),
    "pt": (
        ("Re-OIE2016, Portuguese", "facts reoie2016/test.tsv", _FACTS),
        ("MiniHAREM, five classes", "entities harem/MiniHAREM-selective.json.gz", {"F1": "f1"}),
        (
            "IberLEF 2019 task 1, general set",
            "entities iberlef/task1-general.conll.gz",
            {"F1": "f1"},
        ),
        ("UD Bosque test", "tags ud-bosque/test.conllu.gz", {}),
    ),
}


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
        english = files.read_config(files.folder_of("en"))
        config.calibration, config.min_confidence = english.calibration, english.min_confidence
    files.write_config(out, config)


def _agreement(trained: Model, exported: Model, sample: Sequence[list[str]]) -> float:
    heads = [head for head in trained.heads if head != "roles"]
    ours, theirs = (model.analyse(sample, heads).tags for model in (trained, exported))
    return float(sum((ours[head] == theirs[head]).mean() for head in heads) / len(heads))


def write_card(lang: str, data: Path, out: Path) -> None:
    """Scores the test splits through the command. Run it once, on the model that is released."""
    rows = []
    for name, arguments, shown in _TESTS[lang]:
        command = [sys.executable, "-m", "tripla", "evaluate", *arguments.split(), "--json"]
        command += ["--model", str(out.resolve())]
        scores = json.loads(subprocess.check_output(command, cwd=data / lang))
        figures = {label: scores[key] for label, key in shown.items()}
        figures = figures or {label: score["f1"] for label, score in scores.items()}
        rows.append(f"| {name} | {', '.join(f'{k} {100 * v:.1f}' for k, v in figures.items())} |")
    template = (Path(__file__).parent / "cards" / f"{lang}.md").read_text("utf-8")
    (out / files.CARD).write_text(template.replace("{scores}", "\n".join(rows)), "utf-8")
    print(*rows, sep="\n")
