"""Relating given pairs of entities: learn a method, load one, apply it, cross-validate it."""

import random
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from tripla.classic.gaps import Gap
from tripla.classic.ranker import Ranker
from tripla.classic.rules import Rules
from tripla.corpora.pair_words import sentence_of
from tripla.corpora.pairs import Pair
from tripla.errors import InputError, ModelError
from tripla.tagging.stored import kind_of

Method = Ranker | Rules
METHODS: dict[str, type[Method]] = {"ranker": Ranker, "rules": Rules}  # the first is the default
SHIPPED = Path(__file__).with_name("learnt")


class ShippedMethod:
    """A method as it was learnt for each gap's language."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._for = cache(lambda lang: load_method(name, SHIPPED / lang))

    def choose(self, gap: Gap) -> list[int]:
        return self._for(gap.lang).choose(gap)


Chooser = Method | ShippedMethod


def load_method(name: str | None = None, path: Path | None = None) -> Chooser:
    """From a folder or a file. With no name, the first of `METHODS` that is there."""
    if path is None:
        return ShippedMethod(name or next(iter(METHODS)))
    if not path.exists():
        raise ModelError(f"{path}: no such file or folder")
    if not path.is_dir():
        return METHODS[name or ("ranker" if kind_of(path) else "rules")].load(path)
    kinds = [METHODS[name]] if name else METHODS.values()
    for kind in kinds:
        if (path / kind.file_name).exists():
            return kind.load(path / kind.file_name)
    raise ModelError(f"{path}: holds no {' or '.join(kind.file_name for kind in kinds)}")


def learn(
    name: str, pairs: Sequence[Pair], gaps: Sequence[Gap | None]
) -> tuple[Method, list[Pair]]:
    """The method, and the examples of no use: those whose relation is not among the gap's words."""
    examples, unused = [], []
    for pair, gap in zip(pairs, gaps, strict=True):
        if gap and (places := gap.places_of(pair.relation)):
            examples.append((gap, places))
        else:
            unused.append(pair)
    if not examples:
        raise InputError("no example has its relation's words between its two entities")
    return METHODS[name].learn(examples), unused


def answer(method: Chooser, pairs: Sequence[Pair], gaps: Sequence[Gap | None]) -> list[Pair]:
    """The pairs with their relations; an empty one where the method finds none."""
    return [
        replace(pair, relation=gap.text_of(gap.with_negation(method.choose(gap))) if gap else "")
        for pair, gap in zip(pairs, gaps, strict=True)
    ]


def cross_validate(
    name: str, pairs: Sequence[Pair], gaps: Sequence[Gap | None], folds: int, seed: int = 0
) -> list[Pair]:
    """Each pair, answered by a method that learnt from no row of the same sentence."""
    keys = list(map(sentence_of, pairs))
    sentences = list(dict.fromkeys(keys))
    if not 2 <= folds <= len(sentences):
        raise InputError(f"the folds must number from 2 to the {len(sentences)} sentences")
    random.Random(seed).shuffle(sentences)
    fold_of = {sentence: index % folds for index, sentence in enumerate(sentences)}
    answers = list(pairs)
    for fold in range(folds):
        rest = [row for row, key in enumerate(keys) if fold_of[key] != fold]
        method, _ = learn(name, [pairs[row] for row in rest], [gaps[row] for row in rest])
        for row in set(range(len(pairs))) - set(rest):
            (answers[row],) = answer(method, [pairs[row]], [gaps[row]])
    return answers
