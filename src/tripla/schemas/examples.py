"""From a schema's examples to their pairs."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tripla.document import Mention, Span
from tripla.facts.assemble import Tokens
from tripla.schemas.context import Layout
from tripla.schemas.definition import Example, Marked, RelationType, fits
from tripla.schemas.ends import COMMON_NOUN, End, named_ends, noun_ends, tokens_of
from tripla.schemas.naming import Candidates, NameWeights, learn_names, tags_in
from tripla.schemas.pairs import FAR, Joined, Link, pair_of, pairs_in
from tripla.schemas.paths import Syntax
from tripla.schemas.reading import Passage, Wanted, analysed, passages_of, wanted_by
from tripla.schemas.shipped import Observed, Shipped


class Labelled(NamedTuple):
    """What an example says of a pair. Each mark comes with whether its subject is the link's."""

    marks: list[tuple[Marked, bool]]
    complete: bool


def labelled_pairs(
    examples: Sequence[Example],
    types: Sequence[RelationType],
    shipped: Shipped,
    naming: bool = False,
) -> tuple[Observed, list[Labelled], NameWeights | None]:
    """The marked pairs of examples in one language, in order; of a complete example, all pairs.

    With `naming`, the ends are just as they are marked, and a tagger learns to find such ends.
    """
    by_name, remaining = {relation.name: relation for relation in types}, iter(examples)
    nouns = any(COMMON_NOUN in (*relation.subject, *relation.object) for relation in types)
    wanted, parts, labelled = wanted_by(types), list[Observed](), list[Labelled]()
    candidates, tags = list[Candidates](), list[str]()
    for passage in _passages(examples):
        links, layouts = list[Link](), list[Layout]()
        candidates += [Candidates.of(passage)] if naming else []
        for number, tree in enumerate(passage.trees(shipped.probe)):
            example, tokens = next(remaining), passage.tokens[number]
            ends = passage.ends[number]
            if nouns and example.complete:
                ends = [*ends, *noun_ends(passage.sentences[number], *tokens[1:], tree, ends)]
            passage.ends[number], places = _with_marked(ends, example, by_name, tokens, naming)
            syntax = passage.read(number, tree).syntax
            own = list(_pairs(example, syntax, places, wanted))
            links += [pair.link for pair, _ in own]
            layouts += passage.layouts(number, syntax.ends, [pair[:2] for pair, _ in own])
            labelled += [each for _, each in own]
        parts += [shipped.observed(passage, links, layouts)] if links else []
        if naming:
            right = tags_in(passage)
            tags += [right[number][token] for number, token in candidates[-1].places]
    return Observed.joined(parts), labelled, learn_names(candidates, tags) if tags else None


def _passages(examples: Sequence[Example]) -> Iterator[Passage]:
    """Of all the examples, with the model's names but no references."""
    for block in analysed([example.text for example in examples], examples[0].lang):
        names = {
            number: [
                end for end in named_ends(block.sentences[number], *own[1:], {}) if not end.refers
            ]
            for number, own in enumerate(block.tokens)
        }
        yield from passages_of(block.sentences, block.tokens, names, block)


def _with_marked(
    ends: list[End], example: Example, types: dict[str, RelationType], tokens: Tokens, naming: bool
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
            if fitting and example.complete and not naming:  # as extraction will find it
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
    example: Example, syntax: Syntax, numbers: dict[Span, int], wanted: Wanted
) -> Iterator[tuple[Joined, Labelled]]:
    marks: dict[tuple[int, int], list[tuple[Marked, bool]]] = {}
    for mark in example.marked:
        subject, target = numbers[mark.subject], numbers[mark.object]
        forward = syntax.ends[subject].first <= syntax.ends[target].first
        marks.setdefault((subject, target) if forward else (target, subject), []).append(
            (mark, forward)
        )
    for (first, second), own in marks.items():
        pair = pair_of(syntax, first, second, syntax.path(first, second))
        yield pair, Labelled(own, example.complete)
    if example.complete:
        seen = set(marks)
        for pair in pairs_in(syntax, wanted, FAR):
            if (pair.first, pair.second) not in seen:
                seen.add((pair.first, pair.second))
                yield pair, Labelled([], True)
