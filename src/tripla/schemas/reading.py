"""From analysed sentences to their ends, states and trees."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations, starmap
from typing import NamedTuple

import numpy as np

from tripla.document import Sentence
from tripla.facts.assemble import Tokens
from tripla.lang import language
from tripla.pipeline import Block, analyse
from tripla.schemas.context import Layout, layout_of
from tripla.schemas.definition import RelationType
from tripla.schemas.ends import (
    End,
    Labels,
    labels_in,
    named_ends,
    noun_ends,
)
from tripla.schemas.paths import Syntax
from tripla.schemas.states import encoded
from tripla.schemas.trees import Probe, Tree
from tripla.tagging.crf import Floats, Ints
from tripla.tagging.model import load_model

Wanted = Callable[[str, str], bool]  # of two labels, in either order
_AT_ONCE = 256  # sentences, whose states then stay in the processor's cache


class Read(NamedTuple):
    sentence: Sentence
    starts: list[int]  # of its tokens
    syntax: Syntax


class Passage(NamedTuple):
    """Sentences in one language, with their ends and the shipped encoder's states."""

    sentences: list[Sentence]
    tokens: list[Tokens]
    ends: list[list[End]]
    states: Floats
    bounds: list[int]  # of the sentences among the states

    def trees(self, probe: Probe, numbers: Sequence[int] | None = None) -> list[Tree]:
        """Of these sentences, or of all."""
        lengths = np.diff(self.bounds)
        if numbers is None:
            return probe.trees(self.states, lengths)
        rows = _stretches(np.take(self.bounds, numbers), lengths.take(numbers))
        return probe.trees(self.states.take(rows, 0), lengths.take(numbers))

    def read(self, number: int, tree: Tree, nouns: bool = False) -> Read:
        sentence, ends = self.sentences[number], self.ends[number]
        words, starts, stops = self.tokens[number]
        if nouns:
            ends = [*ends, *noun_ends(sentence, starts, stops, tree, ends)]
        return Read(sentence, starts, Syntax(words, tree, ends, language(sentence.lang)))

    def layouts(
        self, number: int, ends: Sequence[End], pairs: Iterable[tuple[int, int]]
    ) -> list[Layout]:
        """Of pairs of these ends of a sentence, each in the order of the text."""
        starts, found = sorted(end.first for end in self.ends[number]), []
        start, stop = self.bounds[number : number + 2]
        for first, second in pairs:
            one, other = ends[first], ends[second]
            passed = bisect_left(starts, other.first) - bisect_left(starts, one.after)
            found.append(layout_of(one, other, start, stop, passed))
        return found


def _stretches(firsts: Ints, lengths: Ints) -> Ints:
    """All the numbers in ranges of these lengths."""
    rows: Ints = np.arange(lengths.sum()) + (firsts + lengths - lengths.cumsum()).repeat(lengths)
    return rows


def passages_of(
    sentences: Sequence[Sentence],
    tokens: Sequence[Tokens],
    ends: Mapping[int, list[End]],
    block: Block | None = None,
) -> Iterator[Passage]:
    """Of the sentences that have `ends`. A block of the shipped model saves running its encoder."""
    chosen = list(ends)
    for at in range(0, len(chosen), _AT_ONCE):
        part = chosen[at : at + _AT_ONCE]
        model, own = load_model(sentences[part[0]].lang), [tokens[number] for number in part]
        lengths = np.array([len(words) for words, _, _ in own])
        if block and block.model is model:
            rows = _stretches(block.analysis.batch.ends[part] - lengths, lengths)
            states = model.scorer.context_vectors(block.analysis.states, rows)
        else:
            states = encoded(model, [words for words, _, _ in own])
        bounds = [0, *lengths.cumsum().tolist()]
        yield Passage([sentences[n] for n in part], own, [ends[n] for n in part], states, bounds)


def wanted_ends(
    sentences: Sequence[Sentence],
    tokens: Sequence[Tokens],
    labels: Sequence[Labels],
    wanted: Wanted | None,
) -> dict[int, list[End]]:
    """The named ends of each sentence that may have a wanted pair; with None, of every sentence."""
    found = {}
    for number, (words, starts, stops) in enumerate(tokens):
        sentence, own = sentences[number], labels[number]
        if words and (
            not wanted or any(starmap(wanted, combinations(labels_in(sentence, own), 2)))
        ):
            found[number] = named_ends(sentence, starts, stops, own)
    return found


def read_sentences(
    sentences: Sequence[Sentence], tokens: Sequence[Tokens], probe: Probe, wanted: Wanted
) -> Iterator[Read]:
    """Those of these sentences, all in one language, that may have a wanted pair of names."""
    ends = wanted_ends(sentences, tokens, [{}] * len(sentences), wanted)
    for passage in passages_of(sentences, tokens, ends):
        yield from starmap(passage.read, enumerate(passage.trees(probe)))


def analysed(texts: Sequence[str], lang: str) -> Iterator[Block]:
    """Each text as a sentence and a document of its own, read by the shipped model."""
    model = load_model(lang)
    for at in range(0, len(texts), 4 * _AT_ONCE):
        part = enumerate(texts[at : at + 4 * _AT_ONCE], at)
        sentences = [Sentence(str(n), lang, 0, len(text), text, [], []) for n, text in part]
        yield analyse(sentences, model, model.config.min_confidence)


def wanted_by(types: Sequence[RelationType]) -> Wanted:
    @cache
    def wanted(one: str, other: str) -> bool:
        return any(relation.takes(one, other) or relation.takes(other, one) for relation in types)

    return wanted
