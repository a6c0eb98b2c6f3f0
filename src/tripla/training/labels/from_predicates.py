"""The two tagging schemes that Ni et al. compare."""

from collections.abc import Iterable, Sequence

from tripla.corpora.oie2016 import RelationSentence
from tripla.document import Span
from tripla.tagging.predicates import PREDICATES, Stretch, tags_of
from tripla.training.labels.example import Example

OUTLINE, OUTLINE_TAGS = "outline", ("O", "P-B", "P-I")
_OUTLINE_WEIGHT = 3


def single_example(sentence: RelationSentence) -> Example:
    """Stanovsky's scheme: a sequence per relation. They share one pass of the encoder."""
    size = len(sentence.words)
    sequences = [
        tags_of(size, ((a, b, "P" if label[0] == "P" else label) for a, b, label in sequence))
        for sequence in sentence.sequences
    ]
    return Example(sentence.words, {f"{PREDICATES}/{n}": tags for n, tags in enumerate(sequences)})


def nts_example(sentence: RelationSentence) -> Example:
    """The new scheme: all the relations in one sequence."""
    arguments = [s for sequence in sentence.sequences for s in sequence if s[2][0] == "A"]
    tags = nts_tags(len(sentence.words), sentence.predicates, arguments)
    return Example(sentence.words, {PREDICATES: tags})


def nts_tags(size: int, predicates: Sequence[Span], arguments: Iterable[Stretch]) -> list[str]:
    """Predicates are numbered from the left, which is an order that a network can learn.

    Where stretches overlap, a predicate beats an argument, the longer predicate wins, and the
    shorter argument wins, since the longer is mostly a clause around another relation.
    """
    kept: list[Span] = []
    for first, end in sorted(predicates, key=lambda span: span[0] - span[1]):
        if not any(a < end and b > first for a, b in kept):
            kept.append((first, end))
    numbered = [(first, end, f"P{number}") for number, (first, end) in enumerate(sorted(kept))]
    return tags_of(size, numbered + sorted(arguments, key=lambda s: (s[1] - s[0], s[2])))


SCHEMES = {"nts": nts_example, "single": single_example}


def with_outline(example: Example) -> Example:
    """Adds each sequence's bare predicates for a second head, which only teaches the encoder.

    Arguments hold most of the tags and most of the noise, and would drown the predicates out.
    """
    outlines = {
        f"{OUTLINE}/{number}/{copy}": ["P" + tag[-2:] if tag[0] == "P" else "O" for tag in tags]
        for number, tags in enumerate(example.tags.values())
        for copy in range(_OUTLINE_WEIGHT)
    }
    return Example(example.words, example.tags | outlines)


def tag_set(examples: Iterable[Example]) -> list[str]:
    labels = {tag[:-2] for e in examples for tags in e.tags.values() for tag in tags} - {""}
    return ["O", *(f"{label}-{part}" for label in sorted(labels) for part in "BI")]
