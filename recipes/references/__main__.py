"""Fits a model's `references.npz`, which must be done again whenever its encoder changes.

    python -m recipes.references en --data DATA --model DIR

DATA has the corpora under `en/` and `pt/`. Portuguese has no labelled references to train on, so
its ranker learns from the English ones too, as the shipped English model reads them. Naming both
languages fits both shipped models, and reads the English texts only once.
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
from tripla.references.weights import RankerWeights, fingerprint
from tripla.tagging.folder import folder_of
from tripla.tagging.model import load_model

# How much a label counts beside one of GUM's.
_OPENING, _DESCRIPTOR, _SWAP, _AGREEMENT = 0.3, 0.3, 0.1, 0.5
_BORROWED_GAP = 0.4  # all its pronouns are people's, which those of another language need not be


def training_sets(corpora: Corpora, own: Readings, english: Readings) -> list[Examples]:
    random = np.random.default_rng(0)
    gum, gap, raw = english.of["gum"], english.of["gap"], own.of["raw"]
    gum_traits, gap_traits = gum.traits(*english.probes), gap.traits(*english.probes)
    chains, traits = make.gum_chains(gum, corpora.gum), raw.traits(*own.probes)
    by_chains = partial(make.from_chains, chains=chains)
    by_rows = partial(make.from_gap, rows=corpora.gap)
    if own is english:
        sets = [
            (by_chains(Problem(gum, gum_traits)), 1.0),
            (by_rows(Problem(gap, gap_traits)), 1.0),
        ]
    else:
        sets = [
            (make.as_if_dropped(gum, gum_traits, chains, random, by_chains), 0.5) for _ in range(3)
        ]
        sets.append((make.as_if_dropped(gap, gap_traits, None, random, by_rows), _BORROWED_GAP))
        sets.append((make.from_agreement(raw, traits), _AGREEMENT))
    sets += [
        (make.from_openings(Problem(raw, traits)), _OPENING),
        (make.from_descriptors(raw, traits, random), _DESCRIPTOR),
        (make.from_swaps(raw, traits, random), _SWAP),
    ]
    for examples, weight in sets:
        examples.weights *= weight
    return [examples for examples, _ in sets]


def fitted(corpora: Corpora, own: Readings, sets: list[Examples], folder: Path) -> RankerWeights:
    names = corpora.given_names
    return RankerWeights(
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
    parser.add_argument("langs", nargs="+", choices=LANGUAGES, metavar="LANG")
    parser.add_argument("--data", type=Path, required=True, metavar="DATA")
    parser.add_argument("--model", type=Path, metavar="DIR", help="default: the shipped one")
    parser.add_argument("--count-names", action="store_true", help="learn given names afresh")
    arguments = parser.parse_args()
    if arguments.model and arguments.langs != [lang := load_model(arguments.model).lang]:
        parser.error(f"{arguments.model} is a model for {lang} alone")
    torch.set_num_threads(1)
    corpora, english = Corpora(arguments.data, arguments.count_names), None
    for lang in sorted(arguments.langs):
        folder = folder_of(arguments.model or lang)
        own = Readings(corpora, load_model(folder), with_raw=True)
        if lang == "en":
            english = own
        english = english or Readings(corpora, load_model("en"), with_raw=False)
        fitted(corpora, own, training_sets(corpora, own, english), folder).write(folder)


if __name__ == "__main__":
    main()
