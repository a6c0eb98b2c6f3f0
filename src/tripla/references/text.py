"""A block of sentences as flat arrays, with one place for each token."""

from collections.abc import Sequence
from functools import cache
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from tripla.document import Sentence, Span, standard_label
from tripla.facts.assemble import Tokens
from tripla.references.words import CLASSES, QUOTE, Lexicon, Longs
from tripla.tagging.crf import Ints
from tripla.tagging.model import Analysis
from tripla.tagging.schemes import AMOUNT_LABELS

Bools = NDArray[np.bool_]
Heads = dict[str, list[str]]

OTHER, NOUN, PROPER, VERB, PRONOUN, PREPOSITION = range(6)
_PARTS = {"NOUN": NOUN, "PROPN": PROPER, "VERB": VERB, "AUX": VERB, "PRON": PRONOUN}
_PARTS["ADP"] = PREPOSITION
_LONGEST_QUOTATION = 120  # tokens
NO_NAME = -1  # the class of dates and amounts


@cache
def _parts(tags: tuple[str, ...]) -> Ints:
    return np.array([_PARTS.get(tag.partition("+")[0], OTHER) for tag in tags])


@cache
def _classes(tags: tuple[str, ...]) -> Longs:
    """Each entity tag's class. A label of the user's own has none, and so fits any."""
    bits = {label: 1 << bit for bit, label in enumerate(CLASSES)}
    bits |= dict.fromkeys(AMOUNT_LABELS, NO_NAME)
    return np.array([bits.get(standard_label(tag[2:]), 0) for tag in tags])


def _spans(tags: Ints, names: Sequence[str]) -> tuple[Ints, Ints]:
    """The first token and the end of each stretch of IOB2 tags."""
    inside = np.append(np.array([name.startswith("I-") for name in names])[tags], False)
    bounds = np.flatnonzero(~inside)
    tagged = tags[bounds[:-1]] > 0
    return bounds[:-1][tagged], bounds[1:][tagged]


def latest(keys: Longs, places: Ints, asked: Longs, before: Ints) -> Ints:
    """For each key asked, the last of `places` under that key that lies before; else -1.

    `places` must rise.
    """
    if not len(keys):
        return np.full(len(asked), -1)
    distinct, ranks = np.unique(keys, return_inverse=True)
    rank = distinct.searchsorted(asked).clip(max=len(distinct) - 1)
    order = np.sort(ranks << 32 | places)
    found = order[order.searchsorted(rank << 32 | before) - 1]
    place = found & 0xFFFFFFFF
    return np.where((distinct[found >> 32] == asked) & (place < before), place, -1)


class FlatText:
    """`analysis` holds the tags of `heads`. The arrays end on a blank, which is also token -1."""

    def __init__(
        self,
        sentences: Sequence[Sentence],
        tokens: Sequence[Tokens],
        analysis: Analysis,
        heads: Heads,
        lexicon: Lexicon,
        firsts: Sequence[int],
    ) -> None:
        self.sentences, self.tokens, self.lexicon = sentences, tokens, lexicon
        self.batch, self.relations, tags = analysis.batch, analysis.relations, analysis.tags
        self.words = list(chain.from_iterable(own[0] for own in tokens))
        self.size = len(self.words)
        self.codes = np.append(lexicon.codes(self.words), 0)
        self.parts = np.append(_parts(tuple(heads["pos"]))[tags["pos"]], OTHER)
        self.sentence = np.repeat(np.arange(len(sentences)), self.batch.lengths)
        self.openings = np.array(firsts)  # each document's first sentence
        self.document = self.openings.searchsorted(np.arange(len(sentences)), "right") - 1

        # Where the noun phrase around each token starts and ends. Outside one, it stands alone.
        goes_on = tags["chunks"] == heads["chunks"].index("I-NP")
        bounds, number = np.flatnonzero(np.append(~goes_on, True)), np.cumsum(~goes_on) - 1
        self.phrase_first, self.phrase_end = bounds[number], bounds[number + 1]

        entities = tags.get("entities", np.zeros(self.size, np.intp))
        names = tuple(heads.get("entities", ["O"]))
        self.entities = _spans(entities, names)
        self.in_entity = np.append(entities > 0, False)
        self.classes = _classes(names)[entities]
        self.marks = np.flatnonzero(self.codes & QUOTE)
        self._opens = np.array([*map(self._opens_quotation, self.marks.tolist()), False])

    def _opens_quotation(self, token: int) -> bool:
        """A closing mark touches the word before it, and an opening one the word after."""
        sentence, (start, end) = self.span(token, token + 1)
        return (
            not sentence.text[start - 1 : start].strip(" \n([")
            and sentence.text[end : end + 1].isalnum()
        )

    def quoted(self, tokens: Ints) -> Bools:
        """Whether the last quotation mark before each token, if near, is an opening one."""
        last = self.marks.searchsorted(tokens) - 1
        mark = np.append(self.marks, 0)[last]
        near = (tokens - mark < _LONGEST_QUOTATION) & (
            self.document[self.sentence[mark]] == self.document[self.sentence[tokens]]
        )
        inside: Bools = self._opens[last] & near
        return inside

    def has(self, flags: int, tokens: Ints) -> Bools:
        found: Bools = self.codes[tokens] & flags != 0
        return found

    def beside(self, tokens: Ints, step: int) -> Ints:
        """The token one step on in the same sentence, or the blank."""
        sentence, others = self.sentence[tokens], tokens + step
        inside = (others >= self.batch.starts[sentence]) & (others < self.batch.ends[sentence])
        return np.where(inside, others, -1)

    def running(self, marked: Bools) -> Ints:
        """How many marked tokens stand before each place."""
        return np.append(0, np.cumsum(marked, dtype=np.intp))

    def span(self, first: int, end: int) -> tuple[Sentence, Span]:
        """The sentence of these tokens, and their place in its text."""
        number = self.sentence[first]
        _, starts, ends = self.tokens[number]
        offset = self.batch.starts[number]
        return self.sentences[number], (starts[first - offset], ends[end - 1 - offset])
