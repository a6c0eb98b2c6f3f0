"""NLPyPort's entity tagger: training one, and finding the entities of a text with it."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path

import msgspec

from tripla.corpora.entity_types import TaggedSentence
from tripla.document import Entity
from tripla.errors import InputError, require
from tripla.tagging.entity_crf import KIND, WEIGHTS, CrfSettings, FeatureCrf, crf_features
from tripla.tagging.folder import CONFIG
from tripla.tagging.model import Model, load_model
from tripla.tagging.stored import FORMAT, kind_of
from tripla.text.sentences import sentence_spans
from tripla.text.tokens import tokenize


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
    words = [sentence.words for sentence in sentences]
    features = crf_features(words, settings, load_model(settings.lang).sequences)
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


class EntityCrf(Model):
    """A trained folder: the shipped model of its language, with the CRF's entities instead."""

    def __init__(self, folder: str | Path) -> None:
        crf = FeatureCrf(Path(folder))
        shipped = load_model(crf.settings.lang)
        super().__init__(shipped.config, shipped.scorer, crf)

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
