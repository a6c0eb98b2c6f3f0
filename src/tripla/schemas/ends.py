"""The stretches of a sentence that can be an end of a relation: names, references and nouns."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from tripla.document import Mention, Sentence, Span, standard_label
from tripla.schemas.trees import COMPOUND, MODIFIER, NOUN, Tree

COMMON_NOUN = "NOUN"  # the label of an end that is no name

Labels = Mapping[Span, str]  # of each of a document's entities


class End(NamedTuple):
    """Tokens `first` to `after` stand for `name`. A dropped subject has no tokens."""

    first: int
    after: int
    label: str
    name: Mention
    refers: bool = False


def labels_of(sentences: Sequence[Sentence], documents: Iterable[Hashable]) -> list[Labels]:
    """For each sentence, those of its document. `documents` tells which that is."""
    tables: dict[Hashable, dict[Span, str]] = defaultdict(dict)
    found = [tables[document] for document in documents]
    for sentence, table in zip(sentences, found, strict=True):
        for entity in sentence.entities:
            table[entity.start, entity.end] = entity.label
    return list(found)


def labels_in(sentence: Sentence, labels: Labels) -> list[str]:
    """The label of each of `named_ends`."""
    given = [entity.label for entity in sentence.entities]
    for reference in sentence.references:
        given += [labels.get((n.start, n.end), COMMON_NOUN) for n in reference.to]
    return list(map(standard_label, given))


def tokens_of(span: Span, starts: Sequence[int], ends: Sequence[int]) -> Span:
    """The first token that a span touches, and the one after the last."""
    first = bisect_right(ends, span[0])
    return first, max(first, bisect_left(starts, span[1])) if span[0] < span[1] else first


def named_ends(
    sentence: Sentence, starts: Sequence[int], ends: Sequence[int], labels: Labels
) -> list[End]:
    """The sentence's entities, and then each name that one of its references stands for."""
    offset, remaining, found = sentence.start, iter(labels_in(sentence, labels)), []
    for entity in sentence.entities:
        first, after = tokens_of((entity.start - offset, entity.end - offset), starts, ends)
        name = Mention(entity.text, entity.start, entity.end)
        found.append(End(first, after, next(remaining), name))
    for reference in sentence.references:
        first, after = tokens_of((reference.start - offset, reference.end - offset), starts, ends)
        found += [End(first, after, next(remaining), name, True) for name in reference.to]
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
