"""From analysed sentences, or from examples, to their pairs."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations, starmap
from typing import NamedTuple

import numpy as np

from tripla.document import Mention, Sentence, Span
from tripla.facts.assemble import Tokens
from tripla.lang import language
from tripla.pipeline import Block, analyse
from tripla.schemas.definition import Example, Marked, RelationType, fits
from tripla.schemas.ends import (
    COMMON_NOUN,
    End,
    Labels,
    labels_in,
    named_ends,
    noun_ends,
    tokens_of,
)
from tripla.schemas.pairs import FAR, Link, pair_of, pairs_in
from tripla.schemas.paths import Syntax
from tripla.schemas.states import encoded
from tripla.schemas.trees import Probe, Tree
from tripla.tagging.model import load_model

Wanted = Callable[[str, str], bool]  # of two labels, in either order
_AT_ONCE = 256  # sentences, whose states then stay in the processor's cache


class Read(NamedTuple):
    sentence: Sentence
    starts: list[int]  # of its tokens
    syntax: Syntax


def trees_of(
    tokens: Sequence[Tokens], chosen: Sequence[int], lang: str, probe: Probe, block: Block | None
) -> Iterator[Tree]:
    """Of the chosen sentences. A block saves running the encoder, if the shipped model made it."""
    model = load_model(lang)
    for at in range(0, len(chosen), _AT_ONCE):
        part = chosen[at : at + _AT_ONCE]
        lengths = np.array([len(tokens[number][0]) for number in part])
        if block and block.model is model:
            shifts = block.analysis.batch.ends[part] - lengths.cumsum()
            places = np.arange(lengths.sum()) + shifts.repeat(lengths)
            states = model.scorer.context_vectors(block.analysis.states, places)
        else:
            states = encoded(model, [tokens[number][0] for number in part])
        yield from probe.trees(states, lengths)


def read_sentences(
    sentences: Sequence[Sentence],
    tokens: Sequence[Tokens],
    labels: Labels,
    probe: Probe,
    wanted: Wanted,
    nouns: bool = False,
    block: Block | None = None,
) -> Iterator[Read]:
    """Those of these sentences, all in one language, that may have a wanted pair."""
    ends: dict[int, list[End]] = {}
    for number, (sentence, (words, starts, stops)) in enumerate(
        zip(sentences, tokens, strict=True)
    ):
        if words and (nouns or any(starmap(wanted, combinations(labels_in(sentence, labels), 2)))):
            ends[number] = named_ends(sentence, starts, stops, labels)
    if not ends:
        return
    lang = sentences[0].lang
    for number, tree in zip(ends, trees_of(tokens, list(ends), lang, probe, block), strict=True):
        sentence, (words, starts, stops), own = sentences[number], tokens[number], ends[number]
        if nouns:
            own += list(noun_ends(sentence, starts, stops, tree, own))
        yield Read(sentence, starts, Syntax(words, tree, own, language(lang)))


def analysed(texts: Sequence[str], lang: str) -> Iterator[Block]:
    """Each text as a sentence and a document of its own, read by the shipped model."""
    model = load_model(lang)
    for at in range(0, len(texts), 4 * _AT_ONCE):
        part = enumerate(texts[at : at + 4 * _AT_ONCE], at)
        sentences = [Sentence(str(n), lang, 0, len(text), text, [], []) for n, text in part]
        yield analyse(sentences, model, model.config.min_confidence)


class Labelled(NamedTuple):
    """A pair of an example. Each mark comes with whether its subject is the link's."""

    link: Link
    marks: list[tuple[Marked, bool]]
    complete: bool


def labelled_pairs(
    examples: Sequence[Example], types: Sequence[RelationType], probe: Probe
) -> Iterator[Labelled]:
    """The marked pairs of examples in one language, in order; of a complete example, all pairs."""
    by_name, remaining = {relation.name: relation for relation in types}, iter(examples)
    nouns = any(COMMON_NOUN in (*relation.subject, *relation.object) for relation in types)
    lang = examples[0].lang
    for block in analysed([example.text for example in examples], lang):
        trees = trees_of(block.tokens, range(len(block.tokens)), lang, probe, block)
        for sentence, tokens, tree in zip(block.sentences, block.tokens, trees, strict=True):
            example = next(remaining)
            ends = [end for end in named_ends(sentence, *tokens[1:], {}) if not end.refers]
            if nouns and example.complete:
                ends += list(noun_ends(sentence, *tokens[1:], tree, ends))
            ends, numbers = _with_marked(ends, example, by_name, tokens)
            yield from _pairs(
                example, Syntax(tokens[0], tree, ends, language(lang)), numbers, types
            )


def _with_marked(
    ends: list[End], example: Example, types: dict[str, RelationType], tokens: Tokens
) -> tuple[list[End], dict[Span, int]]:
    """The ends, with the marked stretches in place of those they touch; and each one's number."""
    marked: dict[Span, End] = {}
    for mark in example.marked:
        relation = types[mark.relation]
        for span, labels in ((mark.subject, relation.subject), (mark.object, relation.object)):
            first, after = tokens_of(span, *tokens[1:])
            name = Mention(example.text[span[0] : span[1]].strip(), *span)
            touched = [end for end in ends if end.first < after and end.after > first]
            fitting = [end for end in touched if fits(end.label, labels)]
            if fitting and example.complete:  # as extraction will find it
                end = max(fitting, key=lambda end: min(end.after, after) - max(end.first, first))
            else:
                common = not labels or (COMMON_NOUN in labels and name.text.islower())
                label = fitting[0].label if fitting else COMMON_NOUN if common else labels[0]
                end = End(first, after, label, name)
            same = (e for e in marked.values() if e.first < end.after and e.after > end.first)
            marked.setdefault(span, next(same, end))
    own = list({end.first: end for end in marked.values()}.values())
    others = [e for e in ends if not any(e.first < o.after and e.after > o.first for o in own)]
    return own + others, {span: own.index(end) for span, end in marked.items()}


def _pairs(
    example: Example, syntax: Syntax, numbers: dict[Span, int], types: Sequence[RelationType]
) -> Iterator[Labelled]:
    marks: dict[tuple[int, int], list[tuple[Marked, bool]]] = {}
    for mark in example.marked:
        subject, target = numbers[mark.subject], numbers[mark.object]
        forward = syntax.ends[subject].first <= syntax.ends[target].first
        marks.setdefault((subject, target) if forward else (target, subject), []).append(
            (mark, forward)
        )
    for (first, second), own in marks.items():
        link = pair_of(syntax, first, second, syntax.path(first, second)).link
        yield Labelled(link, own, example.complete)
    if example.complete:
        seen = set(marks)
        for pair in pairs_in(syntax, wanted_by(types), FAR):
            if (pair.first, pair.second) not in seen:
                seen.add((pair.first, pair.second))
                yield Labelled(pair.link, [], True)


def wanted_by(types: Sequence[RelationType]) -> Wanted:
    @cache
    def wanted(one: str, other: str) -> bool:
        return any(relation.takes(one, other) or relation.takes(other, one) for relation in types)

    return wanted
