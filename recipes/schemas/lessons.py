"""Turns taught sentences into the arrays that the shipped network learns from."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from recipes.schemas.taught import BUILT_IN, REFERS, Name, Question, Taught
from tripla.document import Mention, Sentence
from tripla.facts.assemble import Tokens
from tripla.lang import language
from tripla.schemas.context import Layout, Places
from tripla.schemas.ends import End, named_ends, tokens_of
from tripla.schemas.features import features_of
from tripla.schemas.pairs import Link, pair_of
from tripla.schemas.reading import Passage, analysed, passages_of
from tripla.schemas.trees import Probe
from tripla.tagging.schemes import AMOUNT_LABELS

_FEATURES, _VECTORS = 56, 16  # at most, for a link
_KNOWN = 24_000  # features
# What may stand for a name that opens a sentence. Nothing stands for a dropped subject.
_REFERENCES = {
    "en": {
        "PER": ("He", "She"),
        "ORG": ("It", "The company", "The group", "The firm"),
        "LOC": ("It", "The city"),
        "WORK": ("It", "The book"),
    },
    "pt": {
        "PER": ("", "", "Ela"),
        "ORG": ("", "A empresa", "O grupo"),
        "LOC": ("", "A cidade"),
        "WORK": ("", "O livro"),
    },
}
_ARTICLE = 4  # characters


class Lessons(NamedTuple):
    """A row for each pair. A second axis of two is for each end as the subject."""

    states: NDArray[np.float16]
    places: Places
    links: list[Link]
    sentences: NDArray[np.int32]
    targets: NDArray[np.float16]
    weights: NDArray[np.float32]
    features: NDArray[np.int32]  # places in `known`, from 1
    vectors: NDArray[np.int32]  # of each entry: its place in `words`, and its slot
    shares: NDArray[np.float16]
    known: list[str]
    words: list[str]


class _Gathered:
    def __init__(self, lang: str, probe: Probe) -> None:
        self.lang, self.probe, self.rng = lang, probe, random.Random(0)
        self.states: list[NDArray[np.float16]] = []
        self.pairs: list[tuple[Taught, Layout, Link]] = []
        self.reworded: list[Taught] = []
        self.names: dict[str, list[str]] = defaultdict(lambda: [""])
        self.tokens = 0

    def add(self, taught: Iterable[Taught]) -> None:
        by_text: dict[str, list[Taught]] = defaultdict(list)
        for each in taught:
            by_text[each.question.text].append(each)
        for block in analysed(list(by_text), self.lang):
            ends = {
                number: self._ends(sentence, block.tokens[number], by_text[sentence.text])
                for number, sentence in enumerate(block.sentences)
            }
            for passage in passages_of(block.sentences, block.tokens, ends, block):
                self._read(passage, by_text)

    def _ends(self, sentence: Sentence, tokens: Tokens, taught: list[Taught]) -> list[End]:
        """The taught names, as the tagger finds them if it does; then its other names."""
        found = [end for end in named_ends(sentence, *tokens[1:], {}) if not end.refers]
        names, ends = _names_of(taught), []
        places = [tokens_of(name[:2], *tokens[1:]) for name in names]
        touched = [[e for e in found if e.first < b and e.after > a] for a, b in places]
        uses = Counter(end.first for own in touched for end in own)
        for (start, stop, label), place, own in zip(names, places, touched, strict=True):
            if label.endswith(REFERS):
                label = label.removesuffix(REFERS)
                text = self.rng.choice(self.names[label])
                ends.append(End(*place, label, Mention(text, start, stop), True))
            elif len(own) == 1 == uses[own[0].first] and own[0].label not in AMOUNT_LABELS:
                ends.append(own[0])
                self.names[own[0].label].append(own[0].name.text)
            else:
                ends.append(End(*place, label, Mention(sentence.text[start:stop], start, stop)))
        return ends + [end for end in found if end.first not in uses]

    def _read(self, passage: Passage, by_text: dict[str, list[Taught]]) -> None:
        shifted = passage._replace(bounds=[self.tokens + bound for bound in passage.bounds])
        self.states.append(passage.states.astype(np.float16))
        self.tokens += len(passage.states)
        for number, tree in enumerate(passage.trees(self.probe)):
            sentence, _, syntax = passage.read(number, tree)
            taught = by_text[sentence.text]
            names = _names_of(taught)
            pairs = [(names.index(one), names.index(other)) for (_, one, other), _, _ in taught]
            links = [pair_of(syntax, *pair, syntax.path(*pair)).link for pair in pairs]
            self.pairs += zip(
                taught, shifted.layouts(number, syntax.ends, pairs), links, strict=True
            )
            self.reworded += self._with_reference(sentence, names[0], taught)

    def _with_reference(self, sentence: Sentence, name: Name, taught: list[Taught]) -> list[Taught]:
        """The pairs of an opening subject, with a reference in its place. Sentences are
        labelled out of their documents, so they have few references of their own.
        """
        start, stop, label = name
        subjects = [fact.subject.spans for fact in sentence.facts if fact.subject]
        own = [each for each in taught if each.question.first == name]
        if (
            label not in _REFERENCES[self.lang]
            or start > _ARTICLE
            or not taught[0].weight
            or not any(spans and spans[-1][1] == stop for spans in subjects)
            or sentence.text[stop : stop + 1] != " "
            or (all(each.targets.max() < 0.5 for each in own) and self.rng.random() < 0.6)
        ):
            return []
        word = self.rng.choice(_REFERENCES[self.lang][label])
        text = (word + sentence.text[stop:]).lstrip()
        text, shift = text[0].upper() + text[1:], len(text) - len(sentence.text)
        first = 0, len(word), label + REFERS
        return [
            each._replace(question=Question(text, first, (a + shift, b + shift, its)))
            for each in own
            for a, b, its in [each.question.second]
        ]


def _names_of(taught: Sequence[Taught]) -> list[Name]:
    return sorted({name for each in taught for name in each.question[1:]})


def lessons_of(taught: list[Taught], lang: str, probe: Probe) -> Lessons:
    """Pairs without weight are only read, and choose no feature."""
    gathered = _Gathered(lang, probe)
    gathered.add(taught)
    gathered.add(list(gathered.reworded))
    own, layouts, links = zip(*gathered.pairs, strict=True)
    numbers: dict[str, int] = defaultdict(count(1).__next__)
    words: dict[str, int] = defaultdict(count().__next__)
    features = np.zeros((len(links), 2, _FEATURES), np.int32)
    vectors = np.zeros((len(links), 2, _VECTORS, 2), np.int32)
    shares = np.zeros((len(links), 2, _VECTORS), np.float16)
    for row, link in enumerate(links):
        for side, each in enumerate((link, link.reversed())):
            named, entries = features_of(each, language(lang))
            named, entries = named[:_FEATURES], entries[:_VECTORS]
            features[row, side, : len(named)] = [numbers[name] for name in named]
            if entries:
                vectors[row, side, : len(entries)] = [(words[w], slot) for slot, w, _ in entries]
                shares[row, side, : len(entries)] = [share for _, _, share in entries]
    targets = np.array([each.targets for each in own], np.float16)
    weights = np.array([each.weight for each in own], np.float32)
    kept = _worth_knowing(features[weights > 0], targets[weights > 0], len(numbers) + 1)
    renumbered, names = np.zeros(len(numbers) + 1, np.int32), list(numbers)
    renumbered[kept] = np.arange(1, len(kept) + 1)
    return Lessons(
        np.concatenate(gathered.states),
        Places.of(layouts),
        list(links),
        np.unique([layout[0] for layout in layouts], return_inverse=True)[1].astype(np.int32),
        targets,
        weights,
        renumbered[features],
        vectors,
        shares,
        [names[number - 1] for number in kept],
        list(words),
    )


def _worth_knowing(
    features: NDArray[np.int32], targets: NDArray[np.float16], size: int
) -> NDArray[np.intp]:
    """The commonest features, where one of a link that has a relation counts for more."""
    worth = 1 + 4 * (targets[:, :, :BUILT_IN].max(2) > 0.5)
    counts = np.bincount(features.ravel(), worth.ravel().repeat(_FEATURES), size)
    counts[0] = 0
    return np.argsort(-counts, kind="stable")[: min(_KNOWN, int((counts > 0).sum()))]
