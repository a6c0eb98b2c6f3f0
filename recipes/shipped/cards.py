"""Writes the shipped models' cards, with their scores on the test splits. Run it once a release."""

import argparse
import json
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from tripla.tagging import folder as files

_FIVE = "--labels PER,ORG,LOC,TIME,VALUE"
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
        ("BC5CDR test", "entities bc5cdr/test.jsonl.gz --labels DISEASE,CHEMICAL", {"F1": "f1"}),
        ("UD EWT test", "tags ud-ewt/test.conllu.gz", {}),
    ),
    "pt": (
        ("Re-OIE2016, Portuguese", "facts reoie2016/test.tsv", _FACTS),
        (
            "MiniHAREM, five classes",
            f"entities harem/MiniHAREM-selective.json.gz {_FIVE}",
            {"F1": "f1"},
        ),
        (
            "IberLEF 2019 task 1, general set",
            f"entities iberlef/task1-general.conll.gz {_FIVE}",
            {"F1": "f1"},
        ),
        ("UD Bosque test", "tags ud-bosque/test.conllu.gz", {}),
    ),
}


def write_card(lang: str, data: Path, out: Path) -> None:
    rows = []
    for name, arguments, shown in _TESTS[lang]:
        command = [sys.executable, "-m", "tripla", "evaluate", *arguments.split(), "--json"]
        command += ["--model", str(out.resolve())]
        scores = json.loads(subprocess.check_output(command, cwd=data / lang))
        figures = {label: scores[key] for label, key in shown.items()}
        figures = figures or {label: score["f1"] for label, score in scores.items()}
        rows.append(f"| {name} | {', '.join(f'{k} {100 * v:.1f}' for k, v in figures.items())} |")
    template = (Path(__file__).parent / "card_texts" / f"{lang}.md").read_text("utf-8")
    (out / files.CARD).write_text(template.replace("{scores}", "\n".join(rows)), "utf-8")
    print(*rows, sep="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="laid out as in docs/data.md")
    data = parser.parse_args().data
    for lang in _TESTS:
        write_card(lang, data, files.folder_of(lang))
