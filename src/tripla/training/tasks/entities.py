"""Named entities, with any set of labels."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from msgspec.structs import replace

from tripla.corpora.entities import language_of, read_entities, tagged_sentences
from tripla.document import standard_label
from tripla.errors import InputError
from tripla.evaluation.entities import check_labels
from tripla.tagging.schemes import labelled_spans, span_tags
from tripla.training.adapting import frequent_words
from tripla.training.labels.example import Example
from tripla.training.network import Network
from tripla.training.run_settings import RunSettings
from tripla.training.tasks.base import Start, Task, f1_of, language_for

_SWAPPED, _IN_CAPITALS = 0.5, 0.1  # shares of the mentions, in sentences that are varied


@dataclass(kw_only=True)
class EntitiesTask(Task):
    kind, measure = "entities", "F1 over entities"

    dev: list[Example]

    @classmethod
    def read(
        cls,
        train: Sequence[Path],
        dev: Path | None,
        start: Start,
        lang: str = "auto",
        labels: Sequence[str] = (),
    ) -> EntitiesTask:
        documents = [document for path in train for document in read_entities(path)]
        check_labels(labels, documents)
        lang = language_for(start, lang) or language_of((d.text for d in documents), train[0])
        examples, held_out = (
            [Example(s.words, {"entities": s.tags}) for s in tagged_sentences(part, lang, labels)]
            for part in (documents, read_entities(dev) if dev else [])
        )
        names = sorted({label for example in examples for _, _, label in _mentions(example)})
        if not names:
            raise InputError(f"{train[0]}: there are no entities in it")
        if dev and not any(map(_mentions, held_out)):
            raise InputError(f"{dev}: there are no entities in it to score against")
        return cls(
            lang=lang,
            start=start,
            examples=examples,
            heads={"entities": list(span_tags(names))},
            sources=[path.name for path in train],
            dev=held_out,
        )

    def score(self, network: Network) -> float:
        found = self.model(network).sequences([example.words for example in self.dev], ["entities"])
        claimed, true = (
            {
                (index, first, end, standard_label(label))
                for index, tags in enumerate(side)
                for first, end, label in labelled_spans(tags["entities"])
            }
            for side in (found, [example.tags for example in self.dev])
        )
        return f1_of(claimed, true)

    def defaults(self) -> RunSettings:
        """New classes need a longer and bolder fine-tuning than corrected facts do."""
        settings = super().defaults()
        if not self.start.model or self.start.embedder != "compact":
            return settings
        rates = {"learning_rate": 4e-3, "embedder_learning_rate": 8e-3}
        return replace(settings, epochs=20, dropout=0.3, rehearsal=0.3, **rates)

    def vocabulary(self) -> list[str]:
        return frequent_words((example.words for example in self.examples), names=False)

    def varied(self, example: Example, rng: random.Random) -> Example:
        """Mentions change places with others of their class, so that the context must tell."""
        words, tags = list(example.words), list(example.tags["entities"])
        for first, end, label in reversed(_mentions(example)):
            name = rng.choice(self._names[label]) if rng.random() < _SWAPPED else words[first:end]
            words[first:end] = map(str.upper, name) if rng.random() < _IN_CAPITALS else name
            tags[first:end] = [f"B-{label}"] + [f"I-{label}"] * (len(name) - 1)
        return Example(words, {"entities": tags})

    @cached_property
    def _names(self) -> dict[str, list[list[str]]]:
        """Each distinct mention once, which favours the rare ones."""
        names: dict[str, dict[tuple[str, ...], None]] = defaultdict(dict)
        for example in self.examples:
            for first, end, label in _mentions(example):
                names[label][tuple(example.words[first:end])] = None
        return {label: list(map(list, found)) for label, found in names.items()}


def _mentions(example: Example) -> list[tuple[int, int, str]]:
    return labelled_spans(example.tags["entities"])
