"""Names as a user's sentences mark them: a small tagger that corrects the model's.

With hundreds of examples it learns where the user's names differ, as when "U.S. Navy" is two.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, count
from typing import NamedTuple

import msgspec
import numpy as np

from tripla.document import Mention
from tripla.schemas.classifier import Matrix
from tripla.schemas.ends import COMMON_NOUN, End
from tripla.schemas.fitting import Doubles, minimum
from tripla.schemas.reading import Passage
from tripla.schemas.trees import product
from tripla.tagging.crf import Floats

OUTSIDE = "O"
_OF_FEATURES, _OF_STATES = 1.0, 0.4  # the spreads of the weights' priors


class NameWeights(msgspec.Struct, frozen=True):
    """Each matrix has a column for each of `tags`."""

    tags: tuple[str, ...]
    features: tuple[str, ...]
    of_features: Matrix
    of_states: Matrix


class Candidates(NamedTuple):
    """The tokens that may be in a name: in one of the model's, with a capital, or between two."""

    places: list[tuple[int, int]]  # sentence and token
    features: list[list[str]]
    states: Floats

    @classmethod
    def of(cls, passage: Passage) -> Candidates:
        places, features = [], []
        for number, own in enumerate(tags_in(passage)):
            words = passage.tokens[number][0]
            tags, padded = [OUTSIDE, *own, OUTSIDE], ["", *words, ""]
            named = [t != OUTSIDE or w[:1].isupper() for t, w in zip(tags, padded, strict=True)]
            for token in range(len(words)):
                if named[token + 1] or (named[token] and named[token + 2]):
                    places.append((number, token))
                    features.append(_features(padded[token : token + 3], tags[token : token + 3]))
        rows = [passage.bounds[number] + token for number, token in places]
        return cls(places, features, passage.states[rows])


def tags_in(passage: Passage) -> list[list[str]]:
    """Of each sentence's tokens, by its ends."""
    found = [[OUTSIDE] * len(words) for words, _, _ in passage.tokens]
    for tags, ends in zip(found, passage.ends, strict=True):
        for end in filter(_is_name, ends):
            for token in range(end.first, end.after):
                tags[token] = f"{'B' if token == end.first else 'I'} {end.label}"
    return found


def _is_name(end: End) -> bool:
    return not end.refers and end.label != COMMON_NOUN


def _features(words: Sequence[str], tags: Sequence[str]) -> list[str]:
    """Of the middle one of three tokens."""
    shapes = [
        "X" if w.isupper() else "Xx" if w.istitle() else "x" if w.isalnum() else w for w in words
    ]
    before, word, after = (each.lower() for each in words)
    return [
        *("", f"t {tags[1]}", f"t {tags[0]} {tags[1]}", f"n {tags[1]} {tags[2]}"),
        *(f"w {word}", f"b {before}", f"a {after}", f"e {word[-3:]}", f"f {word} {tags[1][0]}"),
        *(f"s {shapes[0]} {shapes[1]}", f"z {shapes[1]} {shapes[2]}", f"y {shapes} {tags[1][0]}"),
        *(f"p {before} {tags[1][0]}", f"x {tags[0][2:]} {word} {tags[2]}"),
    ]


def learn_names(parts: Sequence[Candidates], right: Sequence[str]) -> NameWeights:
    """A softmax regression. `right` has the tag of each candidate."""
    features = [own for part in parts for own in part.features]
    states = np.vstack([part.states for part in parts])
    numbers = dict(zip(dict.fromkeys(chain.from_iterable(features)), count()))
    tags = sorted({OUTSIDE, *right})
    rows = np.array([[numbers[name] for name in own] for own in features])
    gold = np.eye(len(tags))[[tags.index(tag) for tag in right]]
    scales = np.repeat([_OF_FEATURES, _OF_STATES], [len(numbers), states.shape[1]])[:, None]

    def loss(units: Doubles) -> tuple[float, Doubles]:
        sparse, dense = np.split(
            (units.reshape(-1, len(tags)) * scales).astype(np.float32), [len(numbers)]
        )
        scores = sparse[rows.T].sum(0) + states @ dense
        scores -= scores.max(1, keepdims=True)
        scores -= np.log(np.exp(scores).sum(1, keepdims=True))
        errors = (np.exp(scores) - gold).astype(np.float32)
        counted = [np.bincount(rows.ravel(), own.repeat(rows.shape[1])) for own in errors.T]
        gradient = np.vstack([np.stack(counted, 1), states.T @ errors]) * scales
        return float(units @ units / 2 - (scores * gold).sum()), gradient.ravel() + units

    fitted = minimum(loss, np.zeros(len(scales) * len(tags))).reshape(-1, len(tags)) * scales
    sparse, dense = map(Matrix.of, np.split(fitted, [len(numbers)]))
    return NameWeights(tuple(tags), tuple(numbers), sparse, dense)


@dataclass(frozen=True)
class NameTagger:
    weights: NameWeights

    @cached_property
    def _tables(self) -> tuple[dict[str, int], Floats, Floats]:
        stored = self.weights
        of_features = np.pad(stored.of_features.array(), ((1, 0), (0, 0)))  # for unknown features
        return dict(zip(stored.features, count(1))), of_features, stored.of_states.array()

    def corrected(self, passage: Passage) -> Passage:
        """With these names in place of the model's. References stay."""
        ends = [[end for end in own if not _is_name(end)] for own in passage.ends]
        for number, first, after, label in self._names(Candidates.of(passage)):
            sentence, (_, starts, stops) = passage.sentences[number], passage.tokens[number]
            a, b = starts[first], stops[after - 1]
            name = Mention(sentence.text[a:b], sentence.start + a, sentence.start + b)
            ends[number].append(End(first, after, label, name))
        return passage._replace(ends=ends)

    def _names(self, candidates: Candidates) -> Iterator[tuple[int, int, int, str]]:
        """Each name's sentence, tokens and label. Its words choose the label together."""
        if not candidates.places:
            return
        numbers, of_features, of_states = self._tables
        rows = np.array([[numbers.get(name, 0) for name in own] for own in candidates.features])
        scores = of_features[rows.T].sum(0) + product(candidates.states, of_states)
        odds, tags = np.exp(scores - scores.max(1, keepdims=True)), self.weights.tags
        odds /= odds.sum(1, keepdims=True)
        moves = (odds @ [[tag[0] == move for move in "OBI"] for tag in tags]).argmax(1).tolist()
        labels = sorted({tag[2:] for tag in tags} - {""})
        votes = odds @ [[tag[2:] == label for label in labels] for tag in tags]
        runs: list[list[int]] = []
        for row, (number, token) in enumerate(candidates.places):
            if (
                "OBI"[moves[row]] == "I"
                and runs
                and candidates.places[runs[-1][-1]] == (number, token - 1)
            ):
                runs[-1].append(row)
            elif moves[row]:
                runs.append([row])
        for run in runs:
            number, first = candidates.places[run[0]]
            yield number, first, first + len(run), labels[votes[run].sum(0).argmax()]
