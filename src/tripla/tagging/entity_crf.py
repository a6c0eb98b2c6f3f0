"""Reads and runs NLPyPort's entity tagger: a CRFsuite model over hand-made features."""

import hashlib
import threading
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import msgspec

from tripla.errors import ModelError, require
from tripla.lang import LANGUAGES
from tripla.tagging.entity_features import sentence_features
from tripla.tagging.folder import CONFIG
from tripla.tagging.schemes import span_tags
from tripla.tagging.stored import read_stored

KIND, WEIGHTS = "entity-crf", "model.crfsuite"
_BATCH = 256

_Sentences = Sequence[Sequence[str]]
# `Model.sequences` of the shipped model, which gives the parts of speech.
_Tagging = Callable[[_Sentences, Sequence[str]], list[dict[str, list[str]]]]


class CrfSettings(msgspec.Struct, frozen=True):
    """The defaults are the authors'. `lowercase` is applied to all that the model ever reads."""

    lang: str
    lowercase: bool = False
    c1: float = 0.0625
    c2: float = 0.5
    iterations: int = 100


class _StoredCrf(msgspec.Struct):
    settings: CrfSettings
    sha256: str


def crf_features(
    sentences: _Sentences, settings: CrfSettings, tagging: _Tagging
) -> Iterator[list[list[str]]]:
    """For each sentence, the features of each token."""
    for at in range(0, len(sentences), _BATCH):
        batch = sentences[at : at + _BATCH]
        if settings.lowercase:  # before tagging, or capitals would leak in through PROPN
            batch = [[word.lower() for word in words] for words in batch]
        for words, tags in zip(batch, tagging(batch, ["pos"]), strict=True):
            yield sentence_features(words, tags.get("pos", []), settings.lang)


class FeatureCrf:
    """A trained folder. `tags` are the names of its IOB2 tags."""

    def __init__(self, folder: Path) -> None:
        stored = read_stored(folder / CONFIG, KIND, _StoredCrf)
        if stored.settings.lang not in LANGUAGES:
            raise ModelError(f"{folder / CONFIG}: damaged (no such language)")
        weights = folder / WEIGHTS
        # CRFsuite reads from these bytes as long as it lives, and crashes on damaged ones.
        self._weights = weights.read_bytes() if weights.is_file() else b""
        if not self._weights or hashlib.sha256(self._weights).hexdigest() != stored.sha256:
            raise ModelError(f"{weights}: missing or damaged")
        self._tagger, self._lock = require("pycrfsuite", "classic").Tagger(), threading.Lock()
        self._tagger.open_inmemory(self._weights)
        self.settings = stored.settings
        self.tags = list(span_tags(sorted({t[2:] for t in self._tagger.labels() if t != "O"})))

    def best_tags(self, sentences: _Sentences, tagging: _Tagging) -> list[int]:
        """The place in `tags` of each token's tag, for all the sentences end to end."""
        found = []
        for rows in crf_features(sentences, self.settings, tagging):
            with self._lock:
                tags = self._tagger.tag(rows)
            for before, tag in zip(["O", *tags], tags, strict=False):
                opens = tag.startswith("I-") and before[2:] != tag[2:]  # CRFsuite allows this
                found.append(self.tags.index("B" + tag[1:] if opens else tag))
        return found
