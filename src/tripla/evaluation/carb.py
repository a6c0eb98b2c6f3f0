"""CaRB (Bhardwaj et al., 2019): word overlap between tuples, at every confidence threshold."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import msgspec

from tripla.corpora.carb import Extraction
from tripla.document import Sentence
from tripla.evaluation.matching import sentence_key
from tripla.evaluation.scores import Score

_FORMS_OF_BE = ("be", "is", "am", "are", "was", "were", "been", "being")
_REPORTING_VERBS = ("said", "told", "says", "added", "adds")


class CarbScore(msgspec.Struct, frozen=True):
    """Precision, recall and F1 are those at `threshold`, the confidence with the best F1."""

    precision: float
    recall: float
    f1: float
    auc: float
    one_to_one_f1: float
    threshold: float | None


class _Tuple(NamedTuple):
    relation: Counter[str]
    arguments: list[Counter[str]]  # the first, and all the others as one
    reports: bool


class _Pair(NamedTuple):
    precision: float
    recall: float
    gold: int
    found: int


def extractions_of(sentences: Iterable[Sentence]) -> list[Extraction]:
    """Every fact as a tuple. One without a subject counts too, with that slot empty."""
    return [
        Extraction(
            sentence.text,
            fact.relation.text,
            [fact.subject.text if fact.subject else "", *(a.text for a in fact.arguments)],
            fact.confidence,
        )
        for sentence in sentences
        for fact in sentence.facts
    ]


def score_carb(gold: Sequence[Extraction], extractions: Iterable[Extraction]) -> CarbScore:
    """Extractions from a sentence that the gold lacks are left out, as in CaRB's own scorer."""
    expected, found = defaultdict(list), defaultdict(list)
    for row in gold:
        expected[sentence_key(row.sentence)].append(_gold_tuple(row))
    for row in extractions:
        found[sentence_key(row.sentence)].append(row)

    # What the four totals of `_totals` gain when the threshold comes down to each confidence.
    gains: dict[float, list[float]] = defaultdict(lambda: [0.0] * 4)
    for key, tuples in expected.items():
        before = [0.0] * 4
        for confidence, after in _totals(tuples, found[key]):
            gains[confidence] = [
                g + a - b for g, a, b in zip(gains[confidence], after, before, strict=True)
            ]
            before = after

    curve, totals = [Score.of(1.0, 0.0)], [0.0] * 4
    best, threshold, one_to_one = Score.of(0.0, 0.0), None, 0.0
    for confidence in sorted(gains, reverse=True):
        totals = [total + gain for total, gain in zip(totals, gains[confidence], strict=True)]
        count, precision, recall, paired_recall = totals
        curve.append(Score.of(precision / count, recall / len(gold)))
        one_to_one = max(one_to_one, Score.of(precision / count, paired_recall / len(gold)).f1)
        if curve[-1].f1 >= best.f1:
            best, threshold = curve[-1], confidence
    auc = sum((b.recall - a.recall) * (a.precision + b.precision) / 2 for a, b in pairwise(curve))
    return CarbScore(best.precision, best.recall, best.f1, auc, one_to_one, threshold)


def paired_precisions(gold: Sequence[Extraction], found: Sequence[Extraction]) -> list[float]:
    """What each of one sentence's extractions adds to the precision, when all are kept."""
    pairs = sorted(_pairs(list(map(_gold_tuple, gold)), found), key=lambda pair: -pair.precision)
    paired = {pair.found: pair.precision for pair in _one_to_one(pairs, set(range(len(found))))}
    return [paired.get(index, 0.0) for index in range(len(found))]


def _pairs(gold: list[_Tuple], found: Sequence[Extraction]) -> list[_Pair]:
    predicted = [_tuple(row.relation, row.arguments) for row in found]
    return [
        _Pair(*overlap, i, j)
        for i, expected in enumerate(gold)
        for j, prediction in enumerate(predicted)
        if (overlap := _best_overlap(expected, prediction))[0]
    ]


def _totals(gold: list[_Tuple], found: list[Extraction]) -> Iterator[tuple[float, list[float]]]:
    """Per threshold in one sentence: tuples kept, and summed precision, recall and 1-1 recall."""
    pairs = _pairs(gold, found)
    by_precision = sorted(pairs, key=lambda pair: -pair.precision)
    by_recall = sorted(pairs, key=lambda pair: -pair.recall)
    for threshold in sorted({row.confidence for row in found}, reverse=True):
        kept = {j for j, row in enumerate(found) if row.confidence >= threshold}
        precision = sum(pair.precision for pair in _one_to_one(by_precision, kept))
        paired_recall = sum(pair.recall for pair in _one_to_one(by_recall, kept))
        best = {pair.gold: pair.recall for pair in reversed(by_recall) if pair.found in kept}
        yield threshold, [len(kept), precision, sum(best.values()), paired_recall]


def _one_to_one(pairs: list[_Pair], kept: set[int]) -> Iterator[_Pair]:
    """Takes the pairs in order, skipping any with a side that is already taken."""
    taken, free = set(), set(kept)
    for pair in pairs:
        if pair.found in free and pair.gold not in taken:
            taken.add(pair.gold)
            free.remove(pair.found)
            yield pair


def _gold_tuple(row: Extraction) -> _Tuple:
    return _tuple(row.relation, [argument for argument in row.arguments if "C: " not in argument])


def _tuple(relation: str, arguments: list[str]) -> _Tuple:
    slots = [arguments[0], " ".join(arguments[1:])] if len(arguments) > 1 else arguments
    reports = any(verb in relation for verb in _REPORTING_VERBS)
    return _Tuple(Counter(relation.split()), [Counter(slot.split()) for slot in slots], reports)


def _best_overlap(gold: _Tuple, predicted: _Tuple) -> tuple[float, float]:
    straight = _overlap(gold, predicted)
    if not gold.reports:
        return straight
    return max(straight, _overlap(gold, predicted._replace(arguments=predicted.arguments[::-1])))


def _overlap(gold: _Tuple, predicted: _Tuple) -> tuple[float, float]:
    """Precision and recall over the words of the slots that the gold tuple has."""
    shared = (gold.relation & predicted.relation).total()
    if predicted.relation["be"] > gold.relation["be"]:
        shared += any(form in gold.relation for form in _FORMS_OF_BE)
    if not shared or len(predicted.arguments) < len(gold.arguments):
        return 0.0, 0.0
    gold_words, predicted_words = gold.relation.total(), predicted.relation.total()
    for expected, found in zip(gold.arguments, predicted.arguments, strict=False):
        shared += (expected & found).total()
        gold_words += expected.total()
        predicted_words += found.total()
    return shared / predicted_words, shared / gold_words
