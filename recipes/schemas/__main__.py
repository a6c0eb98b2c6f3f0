"""Refits all that typed relations ship with, on the shipped models. Run it when they change."""

import argparse
import gzip
from pathlib import Path

import msgspec
import numpy as np

from recipes.schemas.general import background_of, cases_of, fit_general
from recipes.schemas.probe import fit_probe
from tripla.lang import LANGUAGES
from tripla.schemas.classifier import Matrix
from tripla.schemas.shipped import LEARNT, Packed
from tripla.schemas.states import WordVectors, fingerprint, word_vectors
from tripla.schemas.trees import Probe
from tripla.tagging.folder import SHIPPED, VOCABULARY
from tripla.tagging.model import Model, load_model

_COMMON_WORDS = slice(100, 15_000)


def whitening_of(model: Model) -> Matrix:
    """Evens out the vectors' directions, of which the strongest only tell parts of speech."""
    words = (SHIPPED / model.lang / VOCABULARY).read_text("utf-8").splitlines()[_COMMON_WORDS]
    vectors = word_vectors(model, words)
    spreads, directions = np.linalg.eigh(np.cov(vectors.T))
    matrix = directions / np.sqrt(spreads + spreads.mean() / 4)
    return Matrix.of(np.vstack([matrix, -vectors.mean(0) @ matrix]))


def refit(folder: Path, lang: str) -> None:
    model = load_model(lang)
    matrices, whitening = tuple(map(Matrix.of, fit_probe(model, folder))), whitening_of(model)
    cases = cases_of(folder, lang, Probe(*(matrix.array() for matrix in matrices)))
    general = fit_general(cases, WordVectors(model, whitening.array()))
    packed = Packed(fingerprint(lang), matrices, whitening, general)
    (LEARNT / f"{lang}.msgpack").write_bytes(msgspec.msgpack.encode(packed))
    background = gzip.compress(msgspec.msgpack.encode(background_of(cases)), mtime=0)
    (LEARNT / f"{lang}-background.msgpack.gz").write_bytes(background)
    print(f"{lang}: general has {len(general.features)} features, from {len(cases)} pairs")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the corpora of docs/data.md")
    parser.add_argument("--lang", choices=LANGUAGES, help="default: all")
    arguments = parser.parse_args()
    for lang in [arguments.lang] if arguments.lang else LANGUAGES:
        refit(arguments.data / lang, lang)


if __name__ == "__main__":
    main()
