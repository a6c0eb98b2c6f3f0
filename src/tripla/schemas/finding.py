"""Chooses the pairs of sentences that are worth scoring, and scores them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from tripla.schemas.classifier import Classifier, Rows, chances
from tripla.schemas.context import Layout, Places
from tripla.schemas.definition import GENERAL_TYPES, RelationType
from tripla.schemas.ends import COMMON_NOUN
from tripla.schemas.learning import Learnt
from tripla.schemas.naming import NameTagger
from tripla.schemas.pairs import (
    FAR,
    USUAL,
    Joined,
    Link,
    both_ways,
    near_pairs,
    pairs_in,
    wordings_of,
)
from tripla.schemas.paths import Syntax
from tripla.schemas.reading import Passage, Read, Wanted, wanted_by
from tripla.schemas.shipped import Observed, Shipped, allowed
from tripla.schemas.writing import Finding, write_relations
from tripla.tagging.crf import Floats

_LIKELY = 0.5
_WORTH_READING = -3.5  # log odds of a guess, from which a pair's path is read
_FARTHEST = 32  # tokens between the ends of a built-in relation
_AT_ONCE = 2000  # pairs


class _Guess(NamedTuple):
    sentence: int
    first: int  # ends
    second: int
    forward: bool  # whether the first is the subject
    context: Floats


class _Asked(NamedTuple):
    read: Read
    pair: Joined
    link: Link  # the pair's, or its reverse


@dataclass(frozen=True)
class Finder:
    """A schema in one language: some of the built-in relations, and some of `own`'s."""

    shipped: Shipped
    general: tuple[RelationType, ...]
    learnt: tuple[RelationType, ...] = ()
    own: Learnt | None = None

    @cached_property
    def types(self) -> tuple[RelationType, ...]:
        return self.general + self.learnt

    @cached_property
    def _nouns(self) -> bool:
        return any(COMMON_NOUN in each.subject + each.object for each in self.learnt)

    @cached_property
    def wanted(self) -> Wanted | None:
        """None if any sentence may have a pair, whatever names the model finds in it."""
        return None if self._nouns or self._names else wanted_by(self.types)

    @cached_property
    def _names(self) -> NameTagger | None:
        return NameTagger(self.own.names) if self.own and self.own.names else None

    @cached_property
    def _classifier(self) -> Classifier:
        assert self.own
        return Classifier(self.own.weights)

    @cached_property
    def _wanted(self) -> tuple[Wanted, Wanted]:
        return wanted_by(self.general), wanted_by(self.learnt)

    @cached_property
    def _columns(self) -> list[int]:
        return [GENERAL_TYPES.index(relation) for relation in self.general]

    def chances(self, observed: Observed) -> Floats:
        """Of the learnt relations, whatever the labels, for each of `both_ways(observed.links)`."""
        links = both_ways(observed.links)
        rows = Rows.of(links, self.shipped.vectors)
        scores = self._classifier.scores(rows, self.shipped.opinions(links, rows, observed).table())
        names = self._classifier.weights.relations
        return chances(scores[:, [names.index(relation.name) for relation in self.learnt]])

    def fill(self, passage: Passage) -> None:
        write_relations([*self._built_in(passage), *self._learnt(passage)])

    def _guessed(self, passage: Passage) -> Iterator[_Guess]:
        """The pairs that may have a built-in relation, by the states alone."""
        pairs, layouts, labels = [], list[Layout](), []
        for number, ends in enumerate(passage.ends):
            own = list(near_pairs(ends, self._wanted[0], _FARTHEST))
            pairs += [(number, first, second) for first, second in own]
            layouts += passage.layouts(number, ends, own)
            for first, second in own:
                one, other = ends[first].label, ends[second].label
                labels += [(one, other), (other, one)]
        for at in range(0, len(pairs), _AT_ONCE):
            layers = self.shipped.context
            contexts = layers.contexts(passage.states, Places.of(layouts[at : at + _AT_ONCE]))
            taken = allowed(self.general, labels[2 * at : 2 * (at + _AT_ONCE)])
            likely = layers.guesses(contexts)[:, :, self._columns] >= _WORTH_READING
            rows, sides = (likely * taken.reshape(likely.shape)).any(2).nonzero()
            for row, side in zip(rows.tolist(), sides.tolist(), strict=True):
                yield _Guess(*pairs[at + row], not side, contexts[row])

    def _built_in(self, passage: Passage) -> Iterator[Finding]:
        if not self.general or not (guessed := list(self._guessed(passage))):
            return
        numbers = list(dict.fromkeys(each.sentence for each in guessed))
        trees = zip(numbers, passage.trees(self.shipped.probe, numbers), strict=True)
        reads = {number: passage.read(number, tree) for number, tree in trees}
        for at in range(0, len(guessed), _AT_ONCE):
            asked, contexts = [], []
            for number, first, second, forward, context in guessed[at : at + _AT_ONCE]:
                for pair in _wordings(reads[number].syntax, first, second):
                    link = pair.link if forward else pair.link.reversed()
                    asked.append(_Asked(reads[number], pair, link))
                    contexts.append(context)
            if not asked:
                continue
            links = [each.link for each in asked]
            rows = Rows.of(links, self.shipped.vectors)
            scores, _ = self.shipped.judged(links, rows, np.array(contexts))
            yield from _likely(chances(scores[:, self._columns]), self.general, asked)

    def _learnt(self, passage: Passage) -> Iterator[Finding]:
        if not self.own:
            return
        passage = self._names.corrected(passage) if self._names else passage
        pairs, layouts, reach = [], list[Layout](), FAR if self.own.far else USUAL
        for number, tree in enumerate(passage.trees(self.shipped.probe)):
            read = passage.read(number, tree, self._nouns)
            own = list(pairs_in(read.syntax, self._wanted[1], reach))
            pairs += [(read, pair) for pair in own]
            layouts += passage.layouts(number, read.syntax.ends, [pair[:2] for pair in own])
        for at in range(0, len(pairs), _AT_ONCE):
            part = pairs[at : at + _AT_ONCE]
            links = [pair.link for _, pair in part]
            observed = self.shipped.observed(passage, links, layouts[at : at + _AT_ONCE])
            asked = [_Asked(read, pair, k) for read, pair in part for k in both_ways([pair.link])]
            yield from _likely(self.chances(observed), self.learnt, asked)


def _wordings(syntax: Syntax, first: int, second: int) -> Iterator[Joined]:
    """Also from a possessive relative that stands for the first end, as in "Ann, whose son Tom"."""
    name, last = syntax.ends[first].name, syntax.ends[second].first
    relatives = [n for n in syntax.relatives if syntax.ends[n].name is name]
    for end in (first, *(n for n in relatives if syntax.ends[n].first < last)):
        yield from wordings_of(syntax, end, second, syntax.path(end, second))


def _likely(
    beliefs: Floats, types: Sequence[RelationType], asked: Sequence[_Asked]
) -> Iterator[Finding]:
    beliefs = beliefs * allowed(types, [(link.subject, link.object) for _, _, link in asked])
    for row, column in np.argwhere(beliefs >= _LIKELY).tolist():
        read, pair, link = asked[row]
        yield Finding(
            round(float(beliefs[row, column]), 3), types[column], read, pair, link.forward
        )
