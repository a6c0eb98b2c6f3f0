"""Sentences as a trained model labels them: for a student, or to rehearse what it knows."""

from collections.abc import Sequence

from tripla.tagging.model import Model
from tripla.tagging.predicates import PREDICATES, read_predicates
from tripla.tagging.schemes import STATUSES
from tripla.training.labels.example import Example, Relation
from tripla.training.labels.from_predicates import nts_tags

_BATCH = 500


def examples_from_model(
    model: Model, sentences: Sequence[list[str]], heads: Sequence[str]
) -> list[Example]:
    """One for each sentence, of which none may be empty."""
    label = _with_predicates if PREDICATES in heads else _with_heads
    starts = range(0, len(sentences), _BATCH)
    return [e for start in starts for e in label(model, sentences[start : start + _BATCH], heads)]


def _with_predicates(model: Model, sentences: Sequence[list[str]], _: object) -> list[Example]:
    least = model.config.min_confidence
    return [
        Example(words, {PREDICATES: nts_tags(len(words), read.predicates(least), read.arguments)})
        for words, read in zip(sentences, read_predicates(model, sentences), strict=True)
    ]


def _with_heads(
    model: Model, sentences: Sequence[list[str]], heads: Sequence[str]
) -> list[Example]:
    analysis = model.analyse(sentences, heads)
    examples = [Example(words, {}) for words in sentences]
    for head, tags in analysis.tags.items():
        names = [model.heads[head][tag] for tag in tags.tolist()]
        for example, start in zip(examples, analysis.batch.starts.tolist(), strict=True):
            example.tags[head] = names[start : start + len(example.words)]
    if found := analysis.relations:
        roles = [model.heads["roles"][role] for role in found.roles.tolist()]
        anchors = [anchor for example in examples for anchor in _anchors(example.tags["relations"])]
        statuses = found.statuses.argmax(1)
        for index, anchor, start, end, status in zip(
            found.sentences, anchors, found.batch.starts, found.batch.ends, statuses, strict=True
        ):
            examples[index].relations.append(Relation(anchor, roles[start:end], STATUSES[status]))
    return examples


def _anchors(tags: list[str]) -> list[int]:
    """The last word of each relation."""
    return [i for i, tag in enumerate(tags) if tag != "O" and tags[i + 1 : i + 2] != ["P-I"]]
