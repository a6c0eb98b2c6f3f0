"""Puts other names of the same type into a sentence, so that its context must tell the type."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from tripla.tagging.schemes import labelled_spans
from tripla.training.labels.example import Example

# The share of each label's mentions that is swapped, in a sentence that is varied at all.
_SWAPPED = {
    "PER": 0.5, "ORG": 0.7, "LOC": 0.4, "WORK": 0.7, "PRODUCT": 0.7, "EVENT": 0.3,
    "DISEASE": 0.5, "CHEMICAL": 0.5,
}  # fmt: skip
# The share of those that get a made-up word. In prose an unknown word is mostly a surname, and in
# users' text as often a company, since people are named in full there first.
_COINED = {"PER": 0.15, "ORG": 0.55, "LOC": 0.25, "WORK": 0.15, "PRODUCT": 0.35, "CHEMICAL": 0.15}
_MOST_IN_TITLE, _TITLES_A_LENGTH = 4, 3000

_Name = tuple[tuple[str, ...], tuple[str, ...]]  # its words, and their parts of speech


class NameSwapper:
    """A name gives way to one of as many tokens, so that all other tags stay where they are."""

    def __init__(self, examples: Sequence[Example]) -> None:
        # Each distinct name once, which favours the rare ones.
        found: dict[tuple[str, int], dict[tuple[str, ...], _Name]] = defaultdict(dict)
        for example in examples:
            for first, end, label in _mentions(example) if "pos" in example.tags else ():
                words = tuple(example.words[first:end])
                if words[0][0].isupper() or (
                    label in ("DISEASE", "CHEMICAL") and words[0].isalpha()
                ):
                    found[label, end - first][words] = words, tuple(example.tags["pos"][first:end])
        for name in _titles(examples):
            if len(titles := found["WORK", len(name[0])]) < _TITLES_A_LENGTH:
                titles[name[0]] = name
        self._names = {key: list(names.values()) for key, names in found.items()}
        self._stems = [
            word
            for (label, _), names in self._names.items()
            for words, _ in (names if label in _COINED else ())
            for word in words
            if word.istitle() and word.isalpha() and len(word) > 4
        ]

    def varied(self, example: Example, rng: random.Random) -> Example:
        words, pos = list(example.words), list(example.tags.get("pos", ()))
        for first, end, label in _mentions(example):
            others = self._names.get((label, end - first))
            if not others or rng.random() > _SWAPPED[label] or _is_parted(example, first, end):
                continue
            name, tags = rng.choice(others)
            words[first:end] = name
            pos[first:end] = tags
            if rng.random() < _COINED.get(label, 0) / len(name) and self._stems:
                words[first] = self._coined(words[first], rng)
        return replace(
            example,
            words=words,
            tags=example.tags | ({"pos": pos} if "pos" in example.tags else {}),
        )

    def _coined(self, word: str, rng: random.Random) -> str:
        """The start of some name, and the end of this word or of any name."""
        stem = rng.choice(self._stems)
        word = (
            word
            if word.islower() or (word.istitle() and rng.random() < 0.5)
            else rng.choice(self._stems)
        )
        coined = stem[: rng.randint(2, 4)] + word[-rng.randint(2, 4) :].lower()
        return coined.lower() if word.islower() else coined


def _titles(examples: Sequence[Example]) -> Iterator[_Name]:
    """Any short noun phrase may be a title, once it has capitals: The Old Mill."""
    for example in examples[::10]:
        for first, end, _ in labelled_spans(example.tags.get("chunks", ())):
            words, pos = example.words[first:end], example.tags["pos"][first:end]
            plain = all(word.isalpha() and word.islower() for word in words)
            if plain and len(words) <= _MOST_IN_TITLE and "NOUN" in pos and "PRON" not in pos:
                named = tuple(tag if tag == "DET" else "PROPN" for tag in pos)
                yield tuple(map(str.capitalize, words)), named


def _mentions(example: Example) -> list[tuple[int, int, str]]:
    return [
        span for span in labelled_spans(example.tags.get("entities", ())) if span[2] in _SWAPPED
    ]


def _is_parted(example: Example, first: int, end: int) -> bool:
    """Whether a relation's tags depend on the words inside the name."""
    inner = {tuple(relation.roles[first + 1 : end]) for relation in example.relations}
    plain = {"O", "SUBJECT", "CONTEXT", "BODY", "TAIL"}
    has_relation = set(example.tags.get("relations", ())[first + 1 : end]) - {"O"}
    return bool(has_relation) or any(len(set(tags)) > 1 or set(tags) - plain for tags in inner)
