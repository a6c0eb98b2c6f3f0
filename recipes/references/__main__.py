"""Fits a model's `references.npz`, which must be done again whenever its encoder changes.

    python -m recipes.references en --data DATA --model DIR

DATA has the corpora under `en/` and `pt/`. Portuguese has no labelled references to train on, so
its ranker learns from the English ones too, as the shipped English model reads them.
"""

import argparse
from functools import partial
from pathlib import Path

import numpy as np
import torch

from recipes.references import examples as make
from recipes.references.corpora import Corpora, Readings
from recipes.references.examples import Examples, Problem
from recipes.references.ranker import fit_ranker
from tripla.lang import LANGUAGES
from tripla.references.weights import Weights, fingerprint
from tripla.tagging.folder import folder_of
from tripla.tagging.model import load_model

# How much a guessed label counts beside a person's.
_OPENING, _DESCRIPTOR, _SWAP = 0.3, 0.3, 0.1


def training_sets(corpora: Corpora, own: Readings, english: Readings) -> list[Examples]:
    random = np.random.default_rng(0)
    chains = make.gum_chains(english.of["gum"], corpora.gum)
    sets = []
    for name, label in (
        ("gum", partial(make.from_chains, chains=chains)),
        ("gap", partial(make.from_gap, rows=corpora.gap)),
    ):
        reading = english.of[name]
        traits = reading.traits(*english.probes)
        if own is english:
            sets.append(label(Problem(reading, traits)))
        else:
            sets += [make.as_if_dropped(reading, traits, random, label) for _ in range(2)]
    raw = own.of["raw"]
    traits = raw.traits(*own.probes)
    for examples, weight in (
        (make.from_openings(Problem(raw, traits)), _OPENING),
        (make.from_descriptors(raw, traits, random), _DESCRIPTOR),
        (make.from_swaps(raw, traits, random), _SWAP),
    ):
        examples.weights *= weight
        sets.append(examples)
    return sets


def fitted(corpora: Corpora, own: Readings, sets: list[Examples], folder: Path) -> Weights:
    names = corpora.given_names
    return Weights(
        np.array(fingerprint(folder)),
        np.array([name for name, woman in names.items() if not woman]),
        np.array([name for name, woman in names.items() if woman]),
        own.countries,
        *own.probes,
        *own.cues,
        **fit_ranker(sets),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lang", choices=LANGUAGES)
    parser.add_argument("--data", type=Path, required=True, metavar="DATA")
    parser.add_argument("--model", type=Path, metavar="DIR", help="default: the shipped one")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    folder = folder_of(arguments.model or arguments.lang)
    if (model := load_model(folder)).lang != arguments.lang:
        parser.error(f"{folder} is a model for {model.lang}")
    corpora = Corpora(arguments.data)
    own = Readings(corpora, model, with_raw=True)
    english = own if model.lang == "en" else Readings(corpora, load_model("en"), with_raw=False)
    fitted(corpora, own, training_sets(corpora, own, english), folder).write(folder)


if __name__ == "__main__":
    main()
