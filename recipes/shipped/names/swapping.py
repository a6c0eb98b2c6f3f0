"""Puts other names of the same type into a sentence, so that its context must tell the type."""

import random
from collections import defaultdict
from collections.abc import Iterable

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
_COINED = {"PER": 0.12, "ORG": 0.4, "LOC": 0.2, "PRODUCT": 0.3, "CHEMICAL": 0.15}

_Name = tuple[tuple[str, ...], tuple[str, ...]]  # its words, and their parts of speech


class NameSwapper:
    """A name gives way to one of as many tokens, so that all other tags stay where they are."""

    def __init__(self, examples: Iterable[Example]) -> None:
        # Each distinct name once, which favours the rare ones.
        found: dict[tuple[str, int], dict[tuple[str, ...], _Name]] = defaultdict(dict)
        for example in examples:
            for first, end, label in _mentions(example) if "pos" in example.tags else ():
                words = tuple(example.words[first:end])
                if words[0][0].isupper() or (
                    label in ("DISEASE", "CHEMICAL") and words[0].isalpha()
                ):
                    found[label, end - first][words] = words, tuple(example.tags["pos"][first:end])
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
        """The start of some name, and the end of this word."""
        stem = rng.choice(self._stems)
        coined = stem[: rng.randint(2, 4)] + word[-rng.randint(2, 4) :].lower()
        return coined.lower() if word.islower() else coined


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
