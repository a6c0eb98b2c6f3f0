"""A compact student, taught by a larger model's labels for raw text."""

import hashlib
import random
import sys
import time
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import msgspec
import torch
from msgspec.structs import replace

from tripla.document import Source
from tripla.errors import InputError
from tripla.extractor import Extractor
from tripla.tagging.folder import CONFIG, Config, folder_of
from tripla.tagging.model import Model, load_model
from tripla.tagging.predicates import PREDICATES
from tripla.text.tokens import tokenize
from tripla.training.labels.example import Example
from tripla.training.labels.from_model import examples_from_model
from tripla.training.labels.from_predicates import tag_set
from tripla.training.network import Network, TorchScorer
from tripla.training.run_settings import RunSettings
from tripla.training.tasks.base import LABELS, Start, Task, f1_of, language_for
from tripla.writers.atomic import whole_file

_PART = 2000  # sentences labelled between two saves
_DEV_SHARE, _MOST_DEV = 0.05, 1000


def sentences_of(sources: Iterable[Source], lang: str, lines: bool = False) -> list[list[str]]:
    """The tokens of each distinct sentence in this language."""
    cutter, found, foreign = Extractor(lines=lines), dict[tuple[str, ...], None](), 0
    for source in sources:
        for own, start, end in cutter.sentences(source):
            if own == lang:
                found[tuple(tokenize(source.text[start:end], lang)[0])] = None
            foreign += own != lang
    if foreign:
        print(f"tripla: {foreign:,} sentences are not in {lang}; left out", file=sys.stderr)
    if not any(found):
        raise InputError(f"there is no text in {lang} to learn from")
    return [list(words) for words in found if words]


@dataclass(kw_only=True)
class DistillingTask(Task):
    kind, measure = "distilled", "F1 against the teacher's tags"

    dev: list[Example]

    @classmethod
    def label(
        cls,
        teacher: str | Path,
        sentences: list[list[str]],
        start: Start,
        work: Path,
        device: torch.device,
    ) -> DistillingTask:
        """`work` keeps the labels as they come, since they take longer than the training."""
        model = load_model(teacher)
        language_for(start, model.lang)
        if start.embedder != "compact":
            raise InputError(f"{start.model}: is not a compact model, so it cannot be the student")
        if isinstance(model.scorer, TorchScorer):
            model.scorer.network.to(device)
        stamp = (folder_of(teacher) / CONFIG).stat().st_mtime_ns
        examples, started = list[Example](), time.monotonic()
        for first in range(0, len(sentences), _PART):
            examples += _labelled(model, stamp, sentences[first : first + _PART], work)
            left = (time.monotonic() - started) * (len(sentences) / len(examples) - 1) / 60
            done = f"{len(examples):,}/{len(sentences):,}"
            print(f"labelled {done} sentences; {left:.1f} min left", file=sys.stderr, flush=True)
        random.Random(0).shuffle(examples)
        held_out = min(_MOST_DEV, int(_DEV_SHARE * len(examples)))
        heads = dict(model.heads)
        if PREDICATES in heads:  # the student always learns the new scheme
            heads = {PREDICATES: tag_set(examples)}
        return cls(
            lang=model.lang,
            start=start,
            examples=examples[held_out:],
            heads=heads,
            sources=[f"raw text, labelled by the model `{Path(teacher).resolve().name}`"],
            dev=examples[:held_out],
        )

    def defaults(self) -> RunSettings:
        return replace(super().defaults(), epochs=6, dropout=0.1)

    def config(self, network: Network) -> Config:
        config = super().config(network)
        return replace(config, min_confidence=0.5) if PREDICATES in self.heads else config

    def score(self, network: Network) -> float:
        model = Model(self.config(network), network.scorer())
        found = examples_from_model(model, [e.words for e in self.dev], list(self.heads))
        claimed, true = (
            {(index, *item) for index, example in enumerate(side) for item in _tags(example)}
            for side in (found, self.dev)
        )
        return f1_of(claimed, true)


def _tags(example: Example) -> list[tuple[object, int, str]]:
    sequences = [*example.tags.items(), *((r.anchor, r.roles) for r in example.relations)]
    return [(key, at, tag) for key, tags in sequences for at, tag in enumerate(tags) if tag != "O"]


def _labelled(model: Model, stamp: int, sentences: list[list[str]], work: Path) -> list[Example]:
    key = hashlib.sha256(msgspec.json.encode([model.config, stamp, sentences])).hexdigest()
    path = work / LABELS.replace("*", key[:16])
    if not path.exists():
        examples = examples_from_model(model, sentences, list(model.heads))
        with whole_file(path) as draft:
            draft.write_bytes(msgspec.json.encode(examples))
    try:
        return msgspec.json.decode(path.read_bytes(), type=list[Example])
    except msgspec.DecodeError as error:
        raise InputError(f"{path}: damaged; delete it and run again") from error
