"""Labelled stretches of a sentence, and how those of several sources are put together."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from recipes.shipped.pieces import Entities
from tripla.tagging.features import word_key
from tripla.tagging.schemes import AMOUNT_LABELS
from tripla.text.tokens import tokenize
from tripla.training.labels.example import Example, tags_of_spans
from tripla.training.network import UNKNOWN_LABEL

_WORD = re.compile(r"\w+|[$£€%]")


@dataclass
class Names:
    """The entities of each sentence, by where they come from."""

    taught: dict[str, Entities] = field(default_factory=dict)  # for all that the teacher parsed
    gold: dict[str, Entities] = field(default_factory=dict)  # labelled by people; these win
    narrow: dict[str, Entities] = field(default_factory=dict)  # the same, but worth less
    dev: dict[str, Entities] = field(default_factory=dict)  # never trained on


def merged(*sources: Entities) -> Entities:
    """Where two overlap, that of the earlier source wins."""
    kept: Entities = []
    for start, end, label in (entity for source in sources for entity in source):
        if start < end and not any(a < end and b > start for a, b, _ in kept):
            kept.append((start, end, label))
    return sorted(kept)


def relabelled(entities: Entities, labels: Mapping[str, str]) -> Entities:
    """Those whose label is in the table, under the label that it gives."""
    return [(start, end, labels[label]) for start, end, label in entities if label in labels]


def label_table(groups: Mapping[str, str]) -> dict[str, str]:
    """{"PER": "writer poet"} gives {"writer": "PER", "poet": "PER"}."""
    return {other: label for label, others in groups.items() for other in others.split()}


def projected(entities: Entities, source: str, target: str) -> Entities:
    """The same entities in a text that has the same letters and digits, spaced otherwise."""
    places = [at for at, character in enumerate(target) if character.isalnum()]
    moved = []
    for start, end, label in entities:
        first, last = (sum(map(str.isalnum, source[:at])) for at in (start, end))
        if first < last <= len(places):
            moved.append((places[first], places[last - 1] + 1, label))
    return moved


class AmountWords:
    """Leaves dates and values open in a corpus of names alone, or they would be unlearnt."""

    def __init__(self, labelled: Iterable[tuple[str, Entities]]) -> None:
        inside, total = Counter[str](), Counter[str]()
        for text, entities in labelled:
            total.update(_WORD.findall(text))
            for start, end, label in entities:
                inside.update(_WORD.findall(text[start:end]) if label in AMOUNT_LABELS else ())
        self._words = {word_key(word) for word, n in inside.items() if 4 * n > total[word]}

    def open_in(self, text: str) -> Entities:
        """Such words, with the short word or sign that may stand between two of them."""
        found: Entities = []
        for word in _WORD.finditer(text):
            if word[0][0].isdigit() or word_key(word[0]) in self._words:
                near = found and word.start() - found[-1][1] <= 5
                found.append((found.pop()[0] if near else word.start(), word.end(), UNKNOWN_LABEL))
        return found


def example_from_entities(text: str, lang: str, entities: Entities) -> Example:
    words, starts, ends = tokenize(text, lang)
    return Example(
        words, {"entities": tags_of_spans(list(zip(starts, ends, strict=True)), entities)}
    )


def listed(groups: Mapping[str, str]) -> re.Pattern[str]:
    """A pattern for words parted by spaces, themselves patterns, with a named group a label."""
    choices = (
        f"(?P<{label}>{'|'.join(sorted(words.split(), key=len, reverse=True)).replace('_', ' ')})"
        for label, words in groups.items()
    )
    return re.compile(rf"(?<!\w)(?:{'|'.join(choices)})(?!\w)", re.IGNORECASE)


def matches(pattern: re.Pattern[str], text: str) -> Entities:
    return [(*found.span(), str(found.lastgroup)) for found in pattern.finditer(text)]
