"""Makes a shipped model: teach, label, distil, export. Run it again to go on after a stop."""

import argparse
import gc
from pathlib import Path

import tripla.training  # noqa: F401 (sets PyTorch's kernel caches, before PyTorch starts)
from recipes.shipped.annotate import annotate_text
from recipes.shipped.corpora import Corpora
from recipes.shipped.labels import label
from recipes.shipped.release import release, write_card
from recipes.shipped.student import distil

STAGES = ("teach", "export", "card")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m recipes.shipped", description=__doc__)
    parser.add_argument("lang", choices=("en", "pt"))
    parser.add_argument("--data", type=Path, required=True, help="laid out as in docs/data.md")
    parser.add_argument("--work", type=Path, required=True, help="keeps each stage's result")
    parser.add_argument("--out", type=Path, help="the model folder; default: WORK/LANG/model")
    parser.add_argument("--sentences", type=int, default=110_000, help="for the teacher to label")
    parser.add_argument("--epochs", type=int, default=16, help="of the student")
    parser.add_argument("--device", default="auto", help="for the student")
    parser.add_argument("--until", choices=STAGES, default="export", help="`card` scores the tests")
    arguments = parser.parse_args()

    lang, work = arguments.lang, arguments.work / arguments.lang
    corpora, out = Corpora(lang, arguments.data / lang), arguments.out or work / "model"
    work.mkdir(parents=True, exist_ok=True)
    annotate_text(corpora, work, arguments.sentences)
    if arguments.until == "teach":
        return
    labelled = label(corpora, work)
    print({name: len(group) for name, group in vars(labelled).items()}, flush=True)
    gc.freeze()  # or the collector walks through all the examples again and again
    network = distil(corpora, labelled, work, arguments.epochs, arguments.device)
    release(network.cpu(), lang, arguments.data, out, [e.words for e in labelled.taught[:1000]])
    if arguments.until == "card":
        write_card(lang, arguments.data, out)


if __name__ == "__main__":
    main()
