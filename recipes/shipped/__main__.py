"""Makes a shipped model: teach, name, label, distil, export. Run it again to go on after a stop."""

import argparse
import gc
from collections.abc import Sequence
from pathlib import Path

import tripla.training  # noqa: F401 (sets PyTorch's kernel caches, before PyTorch starts)
from recipes.shipped.annotate import annotate_text
from recipes.shipped.corpora import TREEBANKS, Corpora
from recipes.shipped.dev import dev_scores
from recipes.shipped.labels import label, labels_folder
from recipes.shipped.release import release
from recipes.shipped.run import Run
from recipes.shipped.student import distil
from tripla.tagging.folder import folder_of

STAGES = ("teach", "label", "export")


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m recipes.shipped", description=__doc__)
    parser.add_argument("lang", choices=sorted(TREEBANKS))
    parser.add_argument("--data", type=Path, required=True, help="laid out as in docs/data.md")
    parser.add_argument("--work", type=Path, required=True, help="keeps each stage's result")
    parser.add_argument("--out", type=Path, help="the model folder; default: WORK/LANG/model")
    parser.add_argument("--from", dest="start", type=folder_of, help="go on from this model")
    parser.add_argument("--teacher", help="a Hugging Face encoder for the Portuguese teacher")
    parser.add_argument("--sentences", type=int, default=75_000, help="for the teacher to label")
    parser.add_argument("--epochs", type=int, help="of the student; default: 16, or 2 with --from")
    parser.add_argument("--width", type=int, default=126, help="of the student's BiLSTMs")
    parser.add_argument("--device", default="auto", help="for the student")
    parser.add_argument("--until", choices=STAGES, default="export")
    arguments = parser.parse_args(argv)

    lang, work = arguments.lang, arguments.work / arguments.lang
    run = Run(Corpora(lang, arguments.data / lang), work, arguments.start, arguments.teacher)
    out, epochs = arguments.out or work / "model", arguments.epochs or (2 if run.start else 16)
    work.mkdir(parents=True, exist_ok=True)
    annotate_text(run, arguments.sentences)
    if arguments.until == "teach":
        return
    gc.disable()  # the examples hold no cycles, and the collector would walk them again and again
    labelled = label(run)
    gc.freeze()
    gc.enable()
    print({k: len(group) for k, group in vars(labelled).items() if k != "lang"}, flush=True)
    if arguments.until == "label":
        return
    student = labels_folder(run) / "student"
    network = distil(run, labelled, student, epochs, arguments.width, arguments.device)
    before = dev_scores(run, run.start) if run.start else {}
    release(network.cpu(), lang, arguments.data, out, [e.words for e in labelled.taught[:1000]])
    for name, score in dev_scores(run, out).items():
        print(f"dev {name}: {score}", f"(was {before[name]})" if before else "")


if __name__ == "__main__":
    main()
