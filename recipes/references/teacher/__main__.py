"""Trains the teacher and labels raw passages with it: a minute on a GPU, some hours on a CPU.

    python -m recipes.references.teacher --data DATA --work WORK

Each stage keeps its result in WORK/references, and is skipped if that is there.
"""

import argparse
import lzma
from pathlib import Path

import msgspec
import numpy as np

from recipes.pronouns import read_gold
from recipes.references.labels import FOLDER, LINKS, PASSAGES, read_passages
from recipes.references.passages import draw_passages
from recipes.references.reading import read_records
from recipes.references.teacher import lessons as make
from recipes.references.teacher.lessons import Lesson
from recipes.references.teacher.links import label
from recipes.references.teacher.network import accuracy, trained
from recipes.teaching import ENCODER
from tripla.writers.atomic import whole_file

LESSONS = "lessons.json.xz"
# The most passages of each source.
_AMOUNTS = {
    "en": {
        "wikinews": 2000,
        "ud-ewt": 700,
        "wikipedia-current-events": 500,
        "state-of-the-union": 700,
        "us-court-opinions": 150,
        "plos": 150,
        "medquad-nih": 200,
        "openings": 900,
        "wikipedia": 2200,
    },
    "pt": {"ntrex-news": 900, "ud-bosque": 1600, "harem": 500, "openings": 2000, "wikipedia": 2200},
}


def _passages(data: Path) -> dict[str, dict[str, list[str]]]:
    return {
        lang: {source: draw_passages(data, lang, source, most) for source, most in amounts.items()}
        for lang, amounts in _AMOUNTS.items()
    }


def _lessons(data: Path) -> dict[str, list[Lesson]]:
    gum = read_gold(data / "en/ud-gum-open/train.conllu.gz")
    bosque = read_gold(data / "pt/ud-bosque/train.conllu.gz")
    return {
        "chains": list(map(make.from_chains, gum)),
        "gap": list(map(make.from_gap, read_records(data / "en/gap/train.jsonl.gz"))),
        "subjects": list(map(make.from_subjects, bosque)),
        "GUM dev": list(map(make.from_chains, read_gold(data / "en/ud-gum-open/dev.conllu.gz"))),
        "GAP dev": list(map(make.from_gap, read_records(data / "en/gap/dev.jsonl.gz"))),
    }


def prepare(data: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, stage in ((LESSONS, _lessons), (PASSAGES, _passages)):
        if not (folder / name).exists():
            with whole_file(folder / name) as part:
                part.write_bytes(lzma.compress(msgspec.json.encode(stage(data)), preset=6))


def teach(folder: Path, encoder: str, steps: int) -> None:
    packed = (folder / LESSONS).read_bytes()
    lessons = msgspec.json.decode(lzma.decompress(packed), type=dict[str, list[Lesson]])
    teacher = trained(encoder, lessons, steps, folder / "teacher.pt")
    for name in ("GUM dev", "GAP dev"):
        print(f"{name}: {accuracy(teacher, lessons[name]):.1%} of pronouns right", flush=True)
    arrays = {
        f"{lang}/{source}/{name}": array
        for lang, sources in read_passages(folder).items()
        for source, texts in sources.items()
        for name, array in label(teacher, texts, lang).items()
    }
    with whole_file(folder / LINKS) as part, part.open("wb") as file:
        np.savez_compressed(file, allow_pickle=False, **arrays)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, metavar="DATA")
    parser.add_argument("--work", type=Path, required=True, metavar="WORK")
    parser.add_argument("--encoder", default=ENCODER, help="a name at Hugging Face, or a folder")
    parser.add_argument("--steps", type=int, default=700)
    arguments = parser.parse_args()
    prepare(arguments.data, folder := arguments.work / FOLDER)
    if not (folder / LINKS).exists():
        teach(folder, arguments.encoder, arguments.steps)


if __name__ == "__main__":
    main()
