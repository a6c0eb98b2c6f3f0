"""Fits the confidence, and chooses the default threshold, on dev data that no model trains on."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import msgspec
import numpy as np

from tripla.document import Sentence
from tripla.evaluation.benchie import cluster_of
from tripla.evaluation.carb import CarbScore, extractions_of, paired_precisions
from tripla.evaluation.facts import FactsGold
from tripla.evaluation.matching import sentence_key
from tripla.facts.assemble import HEADS, fill
from tripla.tagging.confidence import confidences
from tripla.tagging.crf import Floats, Ints
from tripla.tagging.model import Model
from tripla.text.tokens import tokenize

_FOLDS, _BINS = 5, 10
_CARB_WEIGHT, _RIDGE = 2.0, 3.0


@dataclass
class Calibration:
    weights: list[float]
    min_confidence: float
    held_out_error: float  # expected calibration error over BenchIE dev's triples


def calibrate(model: Model, english_data: Path) -> Calibration:
    """The confidence is the chance that a triple of the fact is exactly one of BenchIE's.

    BenchIE has no appositions and no facts without a triple. CaRB's overlap scores rate those,
    with an offset of their own since they are more lenient.
    """
    carb, benchie = (
        FactsGold(english_data / "carb/dev.tsv"),
        FactsGold(english_data / "benchie/dev.txt"),
    )
    sentences, evidence = _numbered_facts(model, carb.texts)
    numbers, right, from_carb, sentence_numbers = _judged(sentences, carb, benchie)
    features = np.column_stack([evidence[numbers], from_carb])
    weight = np.where(from_carb, _CARB_WEIGHT, 1.0)

    held_out = np.zeros(len(right))
    for fold in range(_FOLDS):
        out = sentence_numbers % _FOLDS == fold
        fitted = _logistic(features[~out], right[~out], weight[~out])
        held_out[out] = confidences(features[out], fitted.tolist())
    error = _calibration_error(held_out[from_carb == 0], right[from_carb == 0])

    weights = _logistic(features, right, weight)[:-1].round(4).tolist()
    trust = confidences(evidence, weights)
    for sentence in sentences:
        for fact in sentence.facts:
            fact.confidence = float(trust[int(fact.confidence)])

    def merit(threshold: float) -> float:
        kept = [
            msgspec.structs.replace(s, facts=[f for f in s.facts if f.confidence >= threshold])
            for s in sentences
        ]
        overlap = carb.score(kept).score
        assert isinstance(overlap, CarbScore)
        return benchie.score(kept).score.f1 + overlap.f1 + overlap.auc

    return Calibration(weights, max((step / 20 for step in range(10)), key=merit), error)


def _numbered_facts(model: Model, texts: list[str]) -> tuple[list[Sentence], Floats]:
    """Sentences whose facts hold, in place of a confidence, their row in the evidence."""
    sentences = [Sentence("dev", "en", 0, len(text), text, [], []) for text in texts]
    tokens = [tokenize(text, "en") for text in texts]
    analysis = model.analyse([words for words, _, _ in tokens], HEADS)
    assert analysis.relations is not None
    analysis.relations.confidences = np.arange(len(analysis.relations.evidence), dtype=float)
    fill(sentences, tokens, analysis, model.config, 0)
    return sentences, analysis.relations.evidence


def _judged(
    sentences: list[Sentence], carb: FactsGold, benchie: FactsGold
) -> tuple[Ints, Floats, Floats, Ints]:
    """For each verdict: the fact's row, how right it is, whether CaRB says so, and its sentence."""
    clusters = {sentence_key(gold.text): gold for gold in benchie.clusters}
    tuples = defaultdict(list)
    for gold in carb.tuples:
        tuples[sentence_key(gold.sentence)].append(gold)
    rows = []
    for number, sentence in enumerate(sentences):
        key = sentence_key(sentence.text)
        overlaps = paired_precisions(tuples[key], extractions_of([sentence]))
        for fact, overlap in zip(sentence.facts, overlaps, strict=True):
            rows.append((fact.confidence, overlap, 1, number))
            for triple in fact.triples if key in clusters and fact.relation.spans else ():
                rows.append(
                    (fact.confidence, cluster_of(clusters[key], triple) is not None, 0, number)
                )
    table = np.array(rows, dtype=float)
    return table[:, 0].astype(np.intp), table[:, 1], table[:, 2], table[:, 3].astype(np.intp)


def _logistic(features: Floats, right: Floats, weight: Floats) -> Floats:
    """Ridge logistic regression by Newton's method."""
    fitted: Floats = np.zeros(features.shape[1])
    for _ in range(20):
        chance = confidences(features, fitted.tolist())
        slope = features.T @ (weight * (chance - right)) + _RIDGE * fitted
        curve = (features.T * (weight * chance * (1 - chance))) @ features
        fitted = fitted - np.linalg.solve(curve + _RIDGE * np.eye(len(fitted)), slope)
    return fitted


def _calibration_error(chance: Floats, right: Floats) -> float:
    bins = (chance * _BINS).astype(int)
    return float(np.abs(np.bincount(bins, chance - right)).sum() / len(right))
