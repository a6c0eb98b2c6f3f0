"""Scores typed relations that were found in raw sentences against the marked ones."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from tripla.document import Mention, Sentence, Span, TypedRelation
from tripla.errors import InputError
from tripla.evaluation.scores import Score
from tripla.pipeline import analyse
from tripla.schemas import Schema
from tripla.schemas.definition import Example, Marked
from tripla.tagging.model import load_model

ALL = "all"
_BLOCK = 1000


def extracted(
    examples: Sequence[Example], schema: Schema, model: Path | None = None
) -> list[Sentence]:
    """Each example's text as one sentence, with the relations that the schema finds in it."""
    sentences = [
        Sentence(str(number), each.lang, 0, len(each.text), each.text, [], [])
        for number, each in enumerate(examples)
    ]
    for lang in {each.lang for each in examples}:
        tagger, own = load_model(model or lang), [s for s in sentences if s.lang == lang]
        if tagger.lang != lang:
            raise InputError(f"{model} is a model for {tagger.lang}, not for {lang}")
        for at in range(0, len(own), _BLOCK):
            schema.annotate(analyse(own[at : at + _BLOCK], tagger, tagger.config.min_confidence))
    return sentences


def score_typed(
    examples: Sequence[Example], sentences: Sequence[Sentence], symmetric: Iterable[str] = ()
) -> dict[str, tuple[Score, int]]:
    """For each marked type, and then `ALL` as their micro average: its score and gold count.

    An end is right if it overlaps the marked one. A second hit on one marked relation is wrong.
    Types that are marked nowhere are ignored.
    """
    gold = Counter(mark.relation for example in examples for mark in example.marked)
    right, given, either_way = Counter[str](), Counter[str](), set(symmetric)
    for example, sentence in zip(examples, sentences, strict=True):
        open_marks = list(example.marked)
        for found in sentence.relations or ():
            symmetrical = found.type in either_way
            if hit := next((mark for mark in open_marks if _same(found, mark, symmetrical)), None):
                open_marks.remove(hit)
                right[found.type] += 1
            given[found.type] += bool(hit) or (found.type in gold and example.complete)
    scores = {name: (Score.from_counts(right[name], given[name], n), n) for name, n in gold.items()}
    total = Score.from_counts(right.total(), given.total(), gold.total())
    return dict(sorted(scores.items())) | {ALL: (total, gold.total())}


def _same(found: TypedRelation, mark: Marked, either_way: bool) -> bool:
    ends = [(found.subject, found.object), *[(found.object, found.subject)] * either_way]
    return found.type == mark.relation and any(
        _overlaps(subject, mark.subject) and _overlaps(target, mark.object)
        for subject, target in ends
    )


def _overlaps(name: Mention, span: Span) -> bool:
    return name.start < span[1] and name.end > span[0]
