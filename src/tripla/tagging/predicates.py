"""Reads predicates and arguments off a model with the tags of Ni et al. (`P1-B`, `A0-I`)."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from tripla.document import Span
from tripla.tagging.crf import Floats, Forward, Ragged, best_paths
from tripla.tagging.model import Model, Sentences

PREDICATES = "predicates"
Stretch = tuple[int, int, str]  # first word, end, and a label such as P, P1 or A0

_BATCH = 1000
_LEAST_PROBABILITY = 0.02


def stretches(tags: Sequence[str]) -> list[Stretch]:
    """An inside tag that continues nothing opens a stretch, as it may in OIE2016."""
    found: list[Stretch] = []
    for index, tag in enumerate(tags):
        label = tag[:-2]
        if tag.endswith("-I") and found and found[-1][1:] == (index, label):
            found[-1] = (found[-1][0], index + 1, label)
        elif label:
            found.append((index, index + 1, label))
    return found


def tags_of(size: int, labelled: Iterable[Stretch]) -> list[str]:
    """A stretch that overlaps an earlier one is left out whole."""
    tags = ["O"] * size
    for first, end, label in labelled:
        if set(tags[first:end]) == {"O"}:
            tags[first:end] = [f"{label}-B"] + [f"{label}-I"] * (end - first - 1)
    return tags


@dataclass(slots=True)
class Reading:
    """What the model makes of one sentence."""

    path: list[Stretch]  # the likeliest tag sequence
    candidates: dict[Span, float]  # possible predicates, none overlapping, with their probability

    def predicates(self, least: float | None) -> list[Span]:
        """Those at least this likely. None gives those of the likeliest sequence."""
        if least is None:
            return [(first, end) for first, end, label in self.path if label[0] == "P"]
        return sorted(span for span, chance in self.candidates.items() if chance >= least)

    @property
    def arguments(self) -> list[Stretch]:
        return [stretch for stretch in self.path if stretch[2][0] == "A"]


def read_predicates(model: Model, sentences: Sentences) -> list[Reading]:
    """No sentence may be empty."""
    names, moves, readings = model.heads[PREDICATES], model.scorer.transitions[PREDICATES], []
    is_predicate = np.array([name[0] == "P" for name in names])
    is_inside = is_predicate & [name.endswith("-I") for name in names]
    for start in range(0, len(sentences), _BATCH):
        part = sentences[start : start + _BATCH]
        batch = Ragged([len(words) for words in part])
        scores = model.scorer.encode(part, batch, [PREDICATES])[0][PREDICATES]
        path = [names[tag] for tag in best_paths(scores, moves, batch)]
        # Doubt about a predicate's number is no doubt about the predicate, so numbers are summed.
        marginals = Forward(scores, moves, batch).expectations().marginals
        within, inside = marginals[:, is_predicate].sum(1), marginals[:, is_inside].sum(1)
        readings += [
            Reading(stretches(path[a:b]), _candidates(within[a:b], inside[a:b]))
            for a, b in zip(batch.starts, batch.ends, strict=True)
        ]
    return readings


def _candidates(within: Floats, inside: Floats) -> dict[Span, float]:
    """From each word's probability of being in a predicate, and of continuing one."""
    ending = within - np.append(inside[1:], 0)
    found: dict[Span, float] = {}
    taken: set[int] = set()
    for last in sorted(np.flatnonzero(ending >= _LEAST_PROBABILITY), key=lambda i: -ending[i]):
        first = int(last)
        while first - 1 not in taken and inside[first] > within[first] / 2:
            first -= 1
        if last not in taken:
            taken.update(range(first, last + 1))
            found[first, int(last) + 1] = min(1.0, float(ending[last]))
    return found
