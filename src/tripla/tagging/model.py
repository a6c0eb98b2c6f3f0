"""A loaded model: scores from the network, decoded into tags."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, Protocol

import numpy as np
from msgspec.structs import replace

from tripla.errors import require
from tripla.tagging import folder as files
from tripla.tagging.confidence import FEATURES, confidences, evidence
from tripla.tagging.crf import FORBIDDEN, Floats, Forward, Ints, Ragged, best_paths, path_scores
from tripla.tagging.entity_crf import KIND as CRF_KIND
from tripla.tagging.entity_crf import FeatureCrf
from tripla.tagging.schemes import (
    APPOSITION,
    GAPPED,
    LIST_TAGS,
    RELATION_TAGS,
    VERB,
    labelled_spans,
)

Sentences = Sequence[Sequence[str]]

# A model with one of the large embedders runs in PyTorch. Its loader is a plug-in from the layer
# above, so it is named and not imported.
_TORCH_NETWORK = "tripla.training.storage:load_network"

_TAG_BATCH = 1000
_ROLE_TOKENS = 200_000  # about as many as a block of ordinary text has
_INSIDE, _NEXT = RELATION_TAGS.index("P-I"), LIST_TAGS.index("NEXT")
# The roles that each kind of relation allows at its anchor.
_AT_ANCHOR = {
    VERB: ("RELATION",),
    "P-I": ("RELATION",),
    APPOSITION: ("OBJECT", "NEEDED", "OWNER"),
    GAPPED: ("OBJECT", "NEEDED"),
}


@lru_cache
def _role_limits(kinds: tuple[str, ...], roles: tuple[str, ...]) -> tuple[Floats, Floats]:
    """Two (kinds, roles) tables to add to the role scores: at the anchor, and at every word."""
    at_anchor = [[role in _AT_ANCHOR.get(kind, ("OBJECT",)) for role in roles] for kind in kinds]
    barred = {kind: "OWNER" if kind in (VERB, "P-I", GAPPED) else "RELATION" for kind in kinds}
    anywhere = [[role != barred[kind] for role in roles] for kind in kinds]
    return (
        np.where(at_anchor, 0, FORBIDDEN).astype(np.float32),
        np.where(anywhere, 0, FORBIDDEN).astype(np.float32),
    )


class Scorer(Protocol):
    """The network, in ONNX Runtime or in PyTorch. All scores are flat: (tokens, tags)."""

    transitions: dict[str, Floats]

    def encode(
        self, sentences: Sentences, batch: Ragged, heads: Sequence[str]
    ) -> tuple[dict[str, Floats], Any]:
        """Each head's scores, and the states that `roles` goes on from."""

    def roles(
        self, states: Any, first_tokens: Ints, anchors: Ints, batch: Ragged
    ) -> tuple[Floats, Floats]:
        """Role and status scores, given each relation's sentence and its place in it."""

    def context_vectors(self, states: Any, tokens: Ints) -> Floats:
        """The encoder's output for these tokens: (tokens, 2 * width), from -1 to 1."""


@dataclass(slots=True)
class Tags:
    """One tag per token from each head, or none where the model lacks the head."""

    pos: list[str]
    entity_tags: list[str]
    chunk_tags: list[str]

    @property
    def entities(self) -> list[tuple[int, int, str]]:
        return labelled_spans(self.entity_tags)

    @property
    def chunks(self) -> list[tuple[int, int]]:
        return [(first, end) for first, end, _ in labelled_spans(self.chunk_tags)]


@dataclass(slots=True)
class Relations:
    """The relations of a batch of sentences, each with a role for every token of its sentence."""

    sentences: Ints
    batch: Ragged
    roles: Ints
    tokens: Ints  # where each role's token stands among all the sentences' tokens
    statuses: Floats  # (relations, STATUSES), as probabilities
    evidence: Floats
    confidences: Floats
    kinds: Ints  # each relation's tag in the `relations` head


@dataclass(slots=True)
class Analysis:
    batch: Ragged
    tags: dict[str, Ints]
    relations: Relations | None
    states: Any = None  # for `Scorer.context_vectors`


class Model:
    def __init__(self, config: files.Config, scorer: Scorer, crf: FeatureCrf | None = None) -> None:
        """A `crf` finds the entities in place of the network."""
        if crf:
            heads = {**config.architecture.heads, "entities": crf.tags}
            config = replace(config, architecture=replace(config.architecture, heads=heads))
        self.config, self.scorer, self._crf = config, scorer, crf
        self.lang, self.heads = config.lang, config.architecture.heads

    def analyse(self, sentences: Sentences, heads: Sequence[str]) -> Analysis:
        """The best tags of those of these heads that the model has. No sentence may be empty."""
        if self._crf and "entities" in heads:
            analysis = self.analyse(sentences, [head for head in heads if head != "entities"])
            found = self._crf.best_tags(sentences, self.sequences)
            analysis.tags["entities"] = np.array(found, np.int64)
            return analysis
        heads = [head for head in heads if head in self.heads]
        batch = Ragged([len(words) for words in sentences])
        if not heads:
            return Analysis(batch, {}, None)
        scores, states = self.scorer.encode(sentences, batch, heads)
        transitions = self.scorer.transitions
        tags = {
            head: best_paths(scores[head], transitions[head], batch)
            if head in transitions
            else scores[head].argmax(1)
            for head in heads
            if head != "roles"
        }
        relations = None
        if "roles" in heads and tags["relations"].any():
            relations = self._relations(scores["relations"], tags, states, batch)
        return Analysis(batch, tags, relations, states)

    def sequences(self, sentences: Sentences, heads: Sequence[str]) -> list[dict[str, list[str]]]:
        """For each sentence, the named tags of each head."""
        results: list[dict[str, list[str]]] = [{} for _ in sentences]
        filled = [index for index, words in enumerate(sentences) if words]
        for start in range(0, len(filled), _TAG_BATCH):
            part = filled[start : start + _TAG_BATCH]
            analysis = self.analyse([sentences[index] for index in part], heads)
            bounds = [0, *analysis.batch.ends.tolist()]
            for head, tags in analysis.tags.items():
                names = list(map(self.heads[head].__getitem__, tags.tolist()))
                for place, index in enumerate(part):
                    results[index][head] = names[bounds[place] : bounds[place + 1]]
        return results

    def tag(self, sentences: Sentences) -> list[Tags]:
        heads = ("pos", "entities", "chunks")
        return [
            Tags(*(tags.get(head, []) for head in heads))
            for tags in self.sequences(sentences, heads)
        ]

    def _relations(
        self, scores: Floats, every: dict[str, Ints], states: Any, batch: Ragged
    ) -> Relations:
        tags = every["relations"]
        tokens = np.flatnonzero((tags > 0) & np.append(tags[1:] != _INSIDE, True))
        sentences = batch.ends.searchsorted(tokens, "right")
        first_tokens = batch.starts[sentences]
        anchors, kinds = tokens - first_tokens, tags[tokens]
        each = Ragged(batch.lengths[sentences])
        # A sentence's roles grow with the square of its length, so few are scored at a time.
        cuts = 1 + np.flatnonzero(np.diff(each.starts // _ROLE_TOKENS))
        parts = (np.split(v, cuts) for v in (first_tokens, anchors, kinds, each.lengths))
        found = [self._roles(states, *part) for part in zip(*parts, strict=True)]
        roles, log_path, statuses = map(np.concatenate, zip(*found, strict=True))

        marginals = Forward(scores, self.scorer.transitions["relations"], batch).marginals(tokens)
        token_of = np.arange(len(roles)) + np.repeat(first_tokens - each.starts, each.lengths)
        members = every.get("lists", np.zeros_like(tags)) == _NEXT
        beliefs = 1 - marginals[:, 0], log_path, kinds > _INSIDE
        features = evidence(*beliefs, roles, each, token_of, tokens, members)
        odds = np.exp(statuses - statuses.max(1, keepdims=True), dtype=np.float64)
        trust = confidences(features, self.config.calibration).round(3)
        chances = odds / odds.sum(1, keepdims=True)
        return Relations(sentences, each, roles, token_of, chances, features, trust, kinds)

    def _roles(
        self, states: Any, first_tokens: Ints, anchors: Ints, kinds: Ints, lengths: Ints
    ) -> tuple[Ints, Floats, Floats]:
        """These relations' best roles, each path's log probability, and their status scores."""
        each = Ragged(lengths)
        scores, statuses = self.scorer.roles(states, first_tokens, anchors, each)

        # The two heads must agree: a verb is part of its relation, and an apposition has none.
        at_anchor, anywhere = _role_limits(*(tuple(self.heads[h]) for h in ("relations", "roles")))
        scores += np.repeat(anywhere[kinds], lengths, axis=0)
        scores[each.starts + anchors] += at_anchor[kinds]
        scores[:, 0] += self.config.word_cost
        moves = self.scorer.transitions["roles"]
        roles = best_paths(scores, moves, each)

        log_path = path_scores(scores, moves, each, roles)
        return roles, log_path - Forward(scores, moves, each).log_partition, statuses


def load_model(name_or_folder: str | Path) -> Model:
    """`en`, `pt` or a folder. A model is read once per process, and again if it is replaced."""
    folder = files.folder_of(name_or_folder)
    try:
        stat = (folder / files.CONFIG).stat()
        version = (stat.st_ino, stat.st_mtime_ns)
    except OSError:
        version = (0, 0)
    return _load(folder, version)


@lru_cache(maxsize=8)
def _load(folder: Path, _version: tuple[int, int]) -> Model:
    if files.read_kind(folder) == CRF_KIND:
        crf = FeatureCrf(folder)
        shipped = load_model(crf.settings.lang)
        return Model(shipped.config, shipped.scorer, crf)
    config = files.read_config(folder)
    with files.reading(folder):
        if len(config.calibration) not in (0, FEATURES):
            raise ValueError(f"the calibration needs {FEATURES} weights")
        if config.architecture.embedder == "compact":
            from tripla.tagging.session import OnnxScorer

            return Model(config, OnnxScorer(folder, config.architecture))
        require("torch", "train")
        return Model(config, resolve_name(_TORCH_NETWORK)(folder).scorer())
