"""The stretches of a sentence that can be an end of a relation: names, references and nouns."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from tripla.document import Mention, Sentence, Span, standard_label
from tripla.schemas.trees import COMPOUND, MODIFIER, NOUN, Tree

COMMON_NOUN = "NOUN"  # the label of an end that is no name
AMOUNTS = frozenset(("TIME", "VALUE"))  # entities that are no names

Labels = Mapping[tuple[str, int, int], str]  # of each entity, by document, start and end


class End(NamedTuple):
    """Tokens `first` to `after` stand for `name`. A dropped subject has no tokens."""

    first: int
    after: int
    label: str
    name: Mention
    refers: bool = False


def labels_of(sentences: Iterable[Sentence]) -> Labels:
    return {(s.doc, e.start, e.end): e.label for s in sentences for e in s.entities}


def tokens_of(span: Span, starts: Sequence[int], ends: Sequence[int]) -> Span:
    """The first token that a span touches, and the one after the last."""
    first = bisect_right(ends, span[0])
    return first, max(first, bisect_left(starts, span[1])) if span[0] < span[1] else first


def named_ends(
    sentence: Sentence, starts: Sequence[int], ends: Sequence[int], labels: Labels
) -> list[End]:
    """The sentence's entities, and then each name that one of its references stands for."""
    offset = sentence.start
    found = [
        End(
            *tokens_of((e.start - offset, e.end - offset), starts, ends),
            standard_label(e.label),
            Mention(e.text, e.start, e.end),
        )
        for e in sentence.entities
    ]
    for reference in sentence.references:
        tokens = tokens_of((reference.start - offset, reference.end - offset), starts, ends)
        for name in reference.to:
            label = labels.get((sentence.doc, name.start, name.end), COMMON_NOUN)
            found.append(End(*tokens, standard_label(label), name, True))
    return [end for end in found if end.first < len(starts)]


def noun_ends(
    sentence: Sentence, starts: Sequence[int], ends: Sequence[int], tree: Tree, taken: list[End]
) -> Iterator[End]:
    """Each common noun outside the `taken` ends, with the nouns and adjectives that touch it."""
    heads, functions, kinds = tree
    named = {token for end in taken for token in range(end.first, end.after)}

    def qualifies(token: int, noun: int) -> bool:
        if not 0 <= token < len(starts) or token in named:
            return False
        return functions[token] in (COMPOUND, MODIFIER) and noun in (
            heads[token],
            heads[heads[token]],
        )

    for noun, kind in enumerate(kinds):
        inner = functions[noun] == COMPOUND and kinds[heads[noun]] == NOUN
        if kind == NOUN and noun not in named and not inner:
            first, after = noun, noun + 1
            while qualifies(first - 1, noun):
                first -= 1
            while qualifies(after, noun):
                after += 1
            start, end = starts[first], ends[after - 1]
            name = Mention(sentence.text[start:end], sentence.start + start, sentence.start + end)
            yield End(first, after, COMMON_NOUN, name)
