"""Refits all that typed relations ship with, on the shipped models. Run it when they change."""

import argparse
import gzip
from pathlib import Path

import msgspec
import numpy as np
import torch
from numpy.typing import NDArray

from recipes.schemas.background import background_of
from recipes.schemas.lessons import lessons_of
from recipes.schemas.probe import fit_probe
from recipes.schemas.prose import labelled_prose, unlabelled_prose
from recipes.schemas.student import Student
from recipes.schemas.taught import BUILT_IN, from_patterns, from_redocred
from tripla.lang import LANGUAGES
from tripla.schemas.classifier import Matrix
from tripla.schemas.shipped import LEARNT, Packed
from tripla.schemas.states import WordVectors, shipped_scorer
from tripla.schemas.trees import Probe
from tripla.tagging.folder import SHIPPED, VOCABULARY
from tripla.tagging.model import Model, load_model

# In log odds. Lessons have more relations than news has: the fewer are real, the bolder the fit.
_CAUTION = {"en": 0.0, "pt": 0.5}
_COMMON_WORDS = slice(100, 15_000)


def whitening_of(model: Model) -> Matrix:
    """Evens out the vectors' directions, of which the strongest only tell parts of speech."""
    words = (SHIPPED / model.lang / VOCABULARY).read_text("utf-8").splitlines()[_COMMON_WORDS]
    vectors = shipped_scorer(model).word_vectors(words)
    spreads, directions = np.linalg.eigh(np.cov(vectors.T))
    matrix = directions / np.sqrt(spreads + spreads.mean() / 4)
    return Matrix.of(np.vstack([matrix, -vectors.mean(0) @ matrix]))


def score_of(student: Student, rows: NDArray[np.intp]) -> str:
    with torch.inference_mode():
        found = student(rows)[1][:, :, :BUILT_IN].numpy() > 0
    gold = student.lessons.targets[rows, :, :BUILT_IN] == 1
    right = 100 * (found & gold).sum()
    return f"precision {right / max(1, found.sum()):.1f}, recall {right / max(1, gold.sum()):.1f}"


def refit(folder: Path, lang: str) -> None:
    model = load_model(lang)
    probe, whitening = tuple(map(Matrix.of, fit_probe(model, folder))), whitening_of(model)
    taught, held_out = labelled_prose(folder, lang)
    taught += [*from_patterns(lang), *from_redocred(folder), *unlabelled_prose(folder, lang)]
    taught += [each._replace(weight=0) for each in held_out]
    lessons = lessons_of(taught, lang, Probe(*(matrix.array() for matrix in probe)))
    torch.manual_seed(0)
    student = Student(lessons, WordVectors(model, whitening.array()).of(lessons.words))
    student.learn(np.flatnonzero(lessons.weights))
    packed = Packed(
        shipped_scorer(model).fingerprint, probe, whitening, *student.layers(_CAUTION[lang])
    )
    (LEARNT / f"{lang}.msgpack").write_bytes(msgspec.msgpack.encode(packed))
    background = gzip.compress(msgspec.msgpack.encode(background_of(student)), mtime=0)
    (LEARNT / f"{lang}-background.msgpack.gz").write_bytes(background)
    known = lessons.targets.max((1, 2)) >= 0
    score = score_of(student, np.flatnonzero(known & (lessons.weights == 0)))
    print(f"{lang}: learnt from {np.count_nonzero(lessons.weights)} pairs; held out: {score}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the corpora of docs/data.md")
    parser.add_argument("--lang", choices=LANGUAGES, help="default: all")
    arguments = parser.parse_args()
    for lang in [arguments.lang] if arguments.lang else LANGUAGES:
        refit(arguments.data / lang, lang)


if __name__ == "__main__":
    main()
