"""Entity scores: a prediction is right if its span and its class are exactly the gold's."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace

import msgspec

from tripla.corpora.entity_types import EntityDocument, LabelledSpan
from tripla.document import standard_label
from tripla.errors import InputError
from tripla.evaluation.scores import Score, table


class ClassScore(Score, frozen=True):
    right: int
    predicted: int
    gold: int


class EntityScore(ClassScore, frozen=True):
    """The micro average, and each class under the gold's name for it."""

    classes: dict[str, ClassScore]


def renamed(found: Sequence[EntityDocument], names: Collection[str]) -> list[EntityDocument]:
    """Copies whose classes go by these names, where one means the same: LOC becomes PLC."""
    known = {standard_label(name): name for name in sorted(names)}

    def name(label: str) -> str:
        return label if label in names else known.get(standard_label(label), label)

    return [replace(d, entities=[(a, b, name(c)) for a, b, c in d.entities]) for d in found]


def labels_of(documents: Sequence[EntityDocument]) -> set[str]:
    return {label for document in documents for _, _, label in document.entities}


def check_labels(wanted: Collection[str], documents: Sequence[EntityDocument]) -> None:
    """A misspelt class would silently be left out."""
    present = labels_of(documents)
    if unknown := [w for w in wanted if standard_label(w) not in map(standard_label, present)]:
        raise InputError(
            f"the corpus has no class {', '.join(unknown)}; it has {', '.join(sorted(present))}"
        )


def score_entities(
    gold: Sequence[EntityDocument],
    found: Sequence[EntityDocument],
    labels: Collection[str] | None = None,
) -> EntityScore:
    """`found` holds the same texts as `gold`. `labels` keeps only those classes."""
    wanted = set(map(standard_label, labels or ()))
    right, predicted, expected = Counter[str](), Counter[str](), Counter[str]()
    for key, answer in zip(gold, renamed(found, labels_of(gold)), strict=True):
        true, claimed = (_scored(key, document.entities, wanted) for document in (key, answer))
        for counter, entities in ((right, true & claimed), (predicted, claimed), (expected, true)):
            counter.update(label for _, _, label in entities)
    classes = {
        label: _class_score(right[label], predicted[label], expected[label])
        for label in sorted(predicted | expected)
    }
    micro = _class_score(right.total(), predicted.total(), expected.total())
    return EntityScore(**msgspec.structs.asdict(micro), classes=classes)


def _class_score(right: int, predicted: int, gold: int) -> ClassScore:
    score = Score.from_counts(right, predicted, gold)
    return ClassScore(score.precision, score.recall, score.f1, right, predicted, gold)


def _scored(key: EntityDocument, spans: list[LabelledSpan], wanted: set[str]) -> set[LabelledSpan]:
    return {
        (start, end, label)
        for start, end, label in spans
        if key.counts(label) and (not wanted or standard_label(label) in wanted)
        if not any(a < end and b > start for a, b in key.unscored)
    }


def entity_table(score: EntityScore) -> str:
    rows = [
        [name, *part.percentages(), part.gold, part.predicted]
        for name, part in [*score.classes.items(), ("All", score)]
    ]
    return table([["Class", "Precision", "Recall", "F1", "Gold", "Found"], *rows])
