"""NLPyPort's entity tagger: a CRFsuite model over hand-made features, kept in a folder."""

import hashlib
import json
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

import msgspec
import numpy as np
from msgspec.structs import replace

from tripla.classic.features import sentence_features
from tripla.classic.stored import FORMAT, kind_of, read_stored
from tripla.corpora.entity_types import TaggedSentence, entities_in
from tripla.document import Entity
from tripla.errors import InputError, ModelError, require
from tripla.tagging.folder import CONFIG
from tripla.tagging.model import Analysis, Model, Sentences, load_model
from tripla.tagging.schemes import span_tags
from tripla.text.sentences import sentence_spans
from tripla.text.tokens import tokenize

KIND, WEIGHTS = "entity-crf", "model.crfsuite"
_BATCH = 256


class CrfSettings(msgspec.Struct, frozen=True):
    """The defaults are the authors'. `lowercase` is applied to all that the model ever reads."""

    lang: Literal["en", "pt"]
    lowercase: bool = False
    c1: float = 0.0625
    c2: float = 0.5
    iterations: int = 100


class _Config(msgspec.Struct):
    settings: CrfSettings
    sha256: str


def is_crf_folder(folder: Path) -> bool:
    return kind_of(folder / CONFIG) == KIND


def has_capitals(sentences: Sequence[TaggedSentence]) -> bool:
    """A stray capital here and there does not make a cased corpus."""
    cased = sum(any(word != word.lower() for word in sentence.words) for sentence in sentences)
    return cased > len(sentences) / 100


def train_crf(sentences: Sequence[TaggedSentence], settings: CrfSettings, folder: Path) -> None:
    """Writes the model into `folder`, which must exist."""
    labels = sorted({tag[2:] for sentence in sentences for tag in sentence.tags if tag != "O"})
    if not labels:
        raise InputError("the training corpus has no entities")
    trainer = require("pycrfsuite", "classic").Trainer(verbose=False)
    trainer.set_params(
        {
            "c1": settings.c1,
            "c2": settings.c2,
            "max_iterations": settings.iterations,
            "feature.possible_transitions": True,
        }
    )
    features = _features([sentence.words for sentence in sentences], settings)
    for rows, sentence in zip(features, sentences, strict=True):
        trainer.append(rows, sentence.tags)
    trainer.train(str(folder / WEIGHTS))
    config = {
        "kind": KIND,
        "format": FORMAT,
        "settings": msgspec.to_builtins(settings),
        "labels": labels,
        "sha256": hashlib.sha256((folder / WEIGHTS).read_bytes()).hexdigest(),
    }
    (folder / CONFIG).write_text(json.dumps(config, indent=2) + "\n", encoding="utf-8")


def _features(sentences: Sentences, settings: CrfSettings) -> Iterator[list[list[str]]]:
    model = load_model(settings.lang)
    for at in range(0, len(sentences), _BATCH):
        batch = sentences[at : at + _BATCH]
        if settings.lowercase:  # before tagging, or capitals would leak in through PROPN
            batch = [[word.lower() for word in words] for words in batch]
        for words, tags in zip(batch, model.sequences(batch, ["pos"]), strict=True):
            yield sentence_features(words, tags.get("pos", []), settings.lang)


class EntityCrf(Model):
    """A trained folder: the shipped model of its language, with the CRF's entities instead."""

    def __init__(self, folder: str | Path) -> None:
        stored = read_stored(Path(folder, CONFIG), KIND, _Config)
        weights = Path(folder, WEIGHTS)
        # CRFsuite reads from these bytes as long as it lives, and crashes on damaged ones.
        self._weights = weights.read_bytes() if weights.is_file() else b""
        if not self._weights or hashlib.sha256(self._weights).hexdigest() != stored.sha256:
            raise ModelError(f"{weights}: missing or damaged")
        self._tagger, self._lock = require("pycrfsuite", "classic").Tagger(), threading.Lock()
        self._tagger.open_inmemory(self._weights)
        self.settings = stored.settings

        shipped = load_model(self.settings.lang)
        labels = sorted({tag[2:] for tag in self._tagger.labels() if tag != "O"})
        heads = {**shipped.heads, "entities": list(span_tags(labels))}
        architecture = replace(shipped.config.architecture, heads=heads)
        super().__init__(replace(shipped.config, architecture=architecture), shipped.scorer)

    def analyse(self, sentences: Sentences, heads: Sequence[str]) -> Analysis:
        analysis = super().analyse(sentences, [head for head in heads if head != "entities"])
        if "entities" in heads:
            names, tags = self.heads["entities"], np.zeros(sum(map(len, sentences)), np.int64)
            for start, rows in zip(
                analysis.batch.starts, _features(sentences, self.settings), strict=True
            ):
                with self._lock:
                    found = entities_in(self._tagger.tag(rows))
                for first, end, label in found:  # CRFsuite may open an entity with I-
                    tags[start + first : start + end] = names.index(f"I-{label}")
                    tags[start + first] = names.index(f"B-{label}")
            analysis.tags["entities"] = tags
        return analysis

    def find(self, text: str) -> list[Entity]:
        """The entities of a plain text, with offsets into it."""
        spans = sentence_spans(text, self.lang)
        tokenised = [tokenize(text[start:end], self.lang) for start, end in spans]
        tagged = self.tag([words for words, _, _ in tokenised])
        places = [
            (offset + starts[first], offset + ends[end - 1], label)
            for (offset, _), (_, starts, ends), tags in zip(spans, tokenised, tagged, strict=True)
            for first, end, label in tags.entities
        ]
        return [Entity(text[start:end], label, start, end) for start, end, label in places]
