"""A block of sentences as flat arrays, with one place for each token."""

from collections.abc import Sequence
from functools import cache, cached_property

import numpy as np

from tripla.document import Sentence, Span, standard_label
from tripla.facts.assemble import Tokens
from tripla.references.arrays import Bools, Longs, ending_on, where
from tripla.references.words import CLASSES, QUOTE, Lexicon, keys_of
from tripla.tagging.crf import Floats, Ints
from tripla.tagging.model import Analysis
from tripla.tagging.schemes import AMOUNT_LABELS

Heads = dict[str, list[str]]
Embedded = tuple[list[str], Floats, Ints]  # the distinct words, their vectors, each token's row

OTHER, NOUN, PROPER, VERB, PRONOUN, PREPOSITION = range(6)
_PARTS = {"NOUN": NOUN, "PROPN": PROPER, "VERB": VERB, "AUX": VERB, "PRON": PRONOUN}
_PARTS["ADP"] = PREPOSITION
_LONGEST_QUOTATION = 120  # tokens
NO_NAME = -1  # the class of dates and amounts


@cache
def _parts(tags: tuple[str, ...]) -> Ints:
    return np.array([_PARTS.get(tag.partition("+")[0], OTHER) for tag in tags])


@cache
def _entity_tags(tags: tuple[str, ...]) -> tuple[Longs, Bools]:
    """Each tag's class, and whether it opens an entity or none. A user's own label fits any."""
    bits = {label: 1 << bit for bit, label in enumerate(CLASSES)}
    bits |= dict.fromkeys(AMOUNT_LABELS, NO_NAME)
    classes = [bits.get(standard_label(tag[2:]), 0) for tag in tags]
    return np.array(classes), np.array([not tag.startswith("I-") for tag in tags])


class FlatText:
    """`analysis` holds the tags of `heads`. The arrays end on a blank, which is also token -1."""

    def __init__(
        self,
        sentences: Sequence[Sentence],
        tokens: Sequence[Tokens],
        firsts: Sequence[int],
        analysis: Analysis,
        heads: Heads,
        embedded: Embedded,
        lexicon: Lexicon,
    ) -> None:
        self.sentences, self.tokens, self.lexicon = sentences, tokens, lexicon
        self.batch, self.relations, tags = analysis.batch, analysis.relations, analysis.tags
        self._words, self._vectors, self._rows = embedded
        self.size = len(self._rows)
        self.codes: Longs = ending_on(lexicon.codes(self._words)[self._rows], 0)
        self.keys = keys_of(self.codes)
        self.parts: Ints = ending_on(_parts(tuple(heads["pos"]))[tags["pos"]], OTHER)
        numbers = np.arange(len(sentences))
        self.sentence = numbers.repeat(self.batch.lengths)
        self.openings = np.array(firsts)  # each document's first sentence
        self.document = self.openings.searchsorted(numbers, "right") - 1  # of each sentence

        # The token before and after each in its sentence, or the blank.
        self.before, self.after = np.arange(-1, self.size), np.arange(1, self.size + 2)
        self.before[self.batch.starts] = self.after[self.batch.ends - 1] = -1
        self.before[-1] = self.after[-1] = -1

        # Where the noun phrase around each token starts and ends. Outside one, it stands alone.
        self.opens_phrase = tags["chunks"] != heads["chunks"].index("I-NP")
        bounds, number = where(ending_on(self.opens_phrase, True)), self.opens_phrase.cumsum()
        self.phrase_first, self.phrase_end = bounds[number - 1], bounds[number]

        entities = tags["entities"] if "entities" in tags else np.zeros(self.size, np.intp)
        classes, opens = _entity_tags(tuple(heads.get("entities", ["O"])))
        self.classes, self.in_entity = classes[entities], ending_on(entities > 0, False)
        bounds = where(ending_on(opens[entities], True))
        tagged = where(self.in_entity[bounds])
        self.entities = bounds[tagged], bounds[tagged + 1]  # the first token and the end of each

    @cached_property
    def marks(self) -> Ints:
        """The quotation marks."""
        return where(self.codes & QUOTE)

    def quoted(self, tokens: Ints) -> Bools:
        """Whether the last quotation mark before each token, if near, is an opening one."""
        if not len(self.marks):
            return np.zeros(len(tokens), bool)
        # A closing mark touches the word before it, and an opening one the word after.
        opens = [
            sentence.text[start - 1 : start] in " \n(["
            and sentence.text[end : end + 1].strip(" .,;:") != ""
            for sentence, (start, end) in self.spans(self.marks, self.marks + 1)
        ]
        last = self.marks.searchsorted(tokens) - 1
        mark = self.marks[last]
        inside: Bools = np.array(opens)[last] & (last >= 0) & (tokens - mark < _LONGEST_QUOTATION)
        inside &= self.document[self.sentence[mark]] == self.document[self.sentence[tokens]]
        return inside

    def has(self, flags: int, tokens: Ints) -> Bools:
        return (self.codes[tokens] & flags).astype(bool)

    def word(self, token: int) -> str:
        return self._words[int(self._rows[token])]

    def vectors(self, tokens: Ints) -> Floats:
        """Of the words, out of context."""
        vectors: Floats = self._vectors[self._rows[tokens]]
        return vectors

    def spans(self, firsts: Ints, ends: Ints) -> list[tuple[Sentence, Span]]:
        """The sentence of each run of tokens, and its place in that sentence's text."""
        numbers = self.sentence[firsts]
        offsets, sentences, tokens = self.batch.starts[numbers], self.sentences, self.tokens
        runs = numbers.tolist(), (firsts - offsets).tolist(), (ends - 1 - offsets).tolist()
        return [
            (sentences[number], (tokens[number][1][first], tokens[number][2][last]))
            for number, first, last in zip(*runs, strict=True)
        ]
