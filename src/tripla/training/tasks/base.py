"""What all tasks share: where the network starts from, and rehearsal of the heads they lack."""

import random
import sys
from collections.abc import Sequence, Set
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar

import torch
from msgspec.structs import replace

from tripla.errors import InputError
from tripla.evaluation.scores import Score
from tripla.lang import LANGUAGES
from tripla.tagging.folder import Architecture, Config, folder_of, read_config
from tripla.tagging.model import Model, load_model
from tripla.tagging.predicates import PREDICATES
from tripla.training.adapting import adapted, frequent_words
from tripla.training.embedders.compact import CompactEmbedder
from tripla.training.embedders.pretrained import Pretrained, pretrained_class
from tripla.training.labels.example import Example
from tripla.training.labels.from_model import examples_from_model
from tripla.training.network import Network
from tripla.training.run_settings import RunSettings
from tripla.training.storage import load_network

LABELS = "labels-*.json"  # a teacher's, kept until its student is written
_FEWEST_STEPS = 20
_QUICK = RunSettings(decay=True, weight_decay=0, patience=0, batch_words=600, width=158, layers=2)
_DEFAULTS = {
    "glove": RunSettings(),
    "word2vec": RunSettings(),
    "elmo": RunSettings(learning_rate=2e-3, dropout=0.5),
    "bert": RunSettings(
        epochs=8,
        patience=0,
        learning_rate=2e-3,
        embedder_learning_rate=1e-4,
        decay=True,
        weight_decay=0,
        batch_size=16,
        dropout=0.1,
        max_gradient_norm=1,
    ),
    "compact": replace(_QUICK, epochs=20, learning_rate=4e-3, embedder_learning_rate=1e-2),
}
_FINE_TUNING = replace(
    _QUICK, epochs=12, learning_rate=2e-3, embedder_learning_rate=4e-3, dropout=0.2
)


@dataclass(frozen=True)
class Start:
    """A model to fine-tune, or else the embedder of a new network."""

    model: str = ""  # en, pt or a folder
    embedder: str = "compact"
    source: str = ""  # the embedder's file, folder or name

    @classmethod
    def of(cls, model: str | None, embedder: str | None) -> Start:
        """From `--from` and `--embedder`. Paths are made absolute, for Ray's workers."""
        if model:
            kind = read_config(folder_of(model)).architecture.embedder
            return cls(model if model in LANGUAGES else str(Path(model).resolve()), kind)
        kind, _, source = (embedder or "compact").partition(":")
        if kind not in _DEFAULTS or bool(source) == (kind == "compact"):
            raise InputError(
                "--embedder must be glove:FILE, word2vec:FILE, bert:NAME, elmo:DIR or compact, "
                f"not {embedder!r}"
            )
        path = Path(source).expanduser()
        if source and kind != "bert" and not path.exists():
            raise InputError(f"{source}: no such file or folder")
        return cls("", kind, str(path.resolve()) if source and path.exists() else source)

    @property
    def config(self) -> Config | None:
        return read_config(folder_of(self.model)) if self.model else None

    def __str__(self) -> str:
        """Without paths, which say more about the user's machine than about the model."""
        if self.model:
            return f"the model `{Path(self.model).name}`"
        name = Path(self.source).name if Path(self.source).is_absolute() else self.source
        return f"a new network with the embedder `{self.embedder}{':' * bool(name)}{name}`"


@dataclass(kw_only=True)
class Task:
    """Can be pickled, so that `tune` can send it to its trials."""

    kind: ClassVar[str]
    measure: ClassVar[str]  # what `score` gives

    lang: str
    start: Start
    examples: list[Example]
    heads: dict[str, list[str]]  # those that the examples teach
    dev: list[Any]
    sources: list[str]  # for the card
    other_text: list[list[str]] = field(default_factory=list)  # only for rehearsal

    def score(self, network: Network) -> float:
        """On dev; more is better."""
        raise NotImplementedError

    def defaults(self) -> RunSettings:
        settings = _DEFAULTS[self.start.embedder]
        if config := self.start.config:
            own = config.architecture
            settings = _FINE_TUNING if own.embedder == "compact" else settings
            settings = replace(settings, width=own.width, layers=own.layers)
        # A small corpus needs small batches, or an epoch would be a step or two.
        words = sum(len(example.words) for example in self.examples)
        return replace(settings, batch_words=min(settings.batch_words, 1 + words // _FEWEST_STEPS))

    @cached_property
    def other_heads(self) -> dict[str, list[str]]:
        """The starting model's heads that the examples say nothing about."""
        config = self.start.config
        # A model has either the paper's tags or tripla's own.
        if not config or PREDICATES in self.heads | config.architecture.heads:
            return {}
        heads = config.architecture.heads
        return {h: tags for h, tags in heads.items() if h not in self.heads}

    def vocabulary(self) -> list[str]:
        return frequent_words(example.words for example in self.examples)

    def build(self, settings: RunSettings) -> Network:
        torch.manual_seed(settings.seed)
        start = self.start
        if start.model:
            old = load_network(folder_of(start.model))
            if (settings.width, settings.layers) != (old.architecture.width, len(old.layers)):
                raise InputError("a model that is fine-tuned keeps its width and layers")
            network = adapted(old, self.heads | self.other_heads, self.vocabulary())
        else:
            words = {word for example in self.examples for word in example.words}
            embedder = (
                CompactEmbedder(self.vocabulary())
                if start.embedder == "compact"
                else pretrained_class(start.embedder).from_source(start.source, words)
            )
            shape = Architecture(
                embedder=start.embedder,
                width=settings.width,
                layers=settings.layers,
                heads=self.heads,
            )
            network = Network(embedder, shape)
        if isinstance(network.embedder, Pretrained):
            network.embedder.freeze(settings.frozen)
        return network

    def epoch(self, settings: RunSettings, rng: random.Random) -> Sequence[Example]:
        """The examples of one epoch. A share of them also keep the other heads as they were."""
        share = settings.rehearsal if self.other_heads else 0
        own = [
            self._rehearsals[index] if rng.random() < share else self.varied(example, rng)
            for index, example in enumerate(self.examples)
        ]
        others = self._rehearsals[len(own) :] if share else []
        return own + rng.sample(others, min(len(others), round(share * len(own))))

    def varied(self, example: Example, rng: random.Random) -> Example:
        """An example that is not rehearsed may be another each time."""
        return example

    @cached_property
    def _rehearsals(self) -> list[Example]:
        """The examples and then the other text, with the starting model's labels added."""
        names = ", ".join(self.other_heads)
        print(f"tripla: the starting model labels the text, to keep: {names}", file=sys.stderr)
        sentences = [example.words for example in self.examples] + self.other_text
        found = examples_from_model(load_model(self.start.model), sentences, list(self.other_heads))
        for own, known in zip(self.examples, found, strict=False):
            known.tags |= own.tags
            known.relations, known.arcs = own.relations or known.relations, own.arcs
        return found

    def config(self, network: Network) -> Config:
        """For the trained network. A fine-tuned one keeps the way that it rates its facts."""
        known = self.start.config
        if known and "roles" in known.architecture.heads and "roles" in network.architecture.heads:
            return replace(known, architecture=network.architecture)
        return Config(lang=self.lang, architecture=network.architecture)

    def model(self, network: Network) -> Model:
        return Model(Config(lang=self.lang, architecture=network.architecture), network.scorer())


def language_for(start: Start, asked: str) -> str | None:
    """The starting model's language, or the one asked for. None leaves it to the corpus."""
    config = start.config
    if config and asked not in ("auto", config.lang):
        raise InputError(f"{start.model} is a model for {config.lang}, not for {asked}")
    return config.lang if config else None if asked == "auto" else asked


def f1_of(claimed: Set[object], true: Set[object]) -> float:
    return Score.from_counts(len(claimed & true), len(claimed), len(true)).f1
