"""Fits a model's `references.npz`, which must be done again whenever its encoder changes.

    python -m recipes.references en --data DATA --model DIR

DATA has the corpora under `en/` and `pt/`. Each ranker also learns from the other language's
labels, as its shipped model reads them. Naming both languages fits both shipped models, and reads
each text only once.
"""

import argparse
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch

from recipes.references import examples as make
from recipes.references.corpora import Corpora, Readings
from recipes.references.examples import Examples, Problem
from recipes.references.ranker import fit_ranker
from tripla.lang import LANGUAGES
from tripla.references.weights import FEATURES_VERSION, RankerWeights
from tripla.tagging.model import load_model
from tripla.tagging.session import OnnxScorer

# How much such a label counts beside one of GUM's.
_OPENING, _BORROWED = 0.3, 0.4


def labelled_sets(corpora: Corpora, own: Readings) -> list[Examples]:
    sets = []
    if gum := own.of.get("gum"):
        sets.append(make.from_chains(Problem(gum, own.probes), make.gum_chains(gum, corpora.gum)))
        sets.append(make.from_gap(Problem(own.of["gap"], own.probes), corpora.gap))
    labelled = Problem(own.of["labelled"], own.probes)
    return [*sets, make.from_links(labelled, own.links)]


def lesser_sets(own: Readings, others: list[Examples]) -> list[Examples]:
    """`others` are the labelled sets of the other languages."""
    openings = make.from_openings(Problem(own.of["openings"], own.probes))
    sets = [(openings, _OPENING), *((make.borrowed(n, openings), _BORROWED) for n in others)]
    return [replace(examples, weights=examples.weights * weight) for examples, weight in sets]


def fitted(
    corpora: Corpora, own: Readings, sets: list[Examples], scorer: OnnxScorer
) -> RankerWeights:
    names = corpora.given_names
    return RankerWeights(
        np.array(scorer.fingerprint + FEATURES_VERSION),
        np.array([name for name, woman in names.items() if not woman]),
        np.array([name for name, woman in names.items() if woman]),
        own.countries,
        **fit_ranker(sets, own.probes),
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
    corpora = Corpora(arguments.data, arguments.count_names)
    models = {lang: load_model(lang) for lang in LANGUAGES}
    models |= {lang: load_model(arguments.model or lang) for lang in arguments.langs}
    readings = {lang: Readings(corpora, model) for lang, model in models.items()}
    labelled = {lang: labelled_sets(corpora, own) for lang, own in readings.items()}
    for lang in arguments.langs:
        own, scorer = readings[lang], models[lang].scorer
        assert isinstance(scorer, OnnxScorer)
        others = [examples for other in labelled if other != lang for examples in labelled[other]]
        fitted(corpora, own, labelled[lang] + lesser_sets(own, others), scorer).write(scorer.folder)


if __name__ == "__main__":
    main()
