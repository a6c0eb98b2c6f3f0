"""The weights that come with tripla: for each language, the probe and the pair network."""

import gzip
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

import msgspec
import numpy as np

from tripla.errors import ModelError
from tripla.schemas.classifier import Classifier, Matrix, Rows, Weights, chances
from tripla.schemas.context import ContextLayers, Layout, Places
from tripla.schemas.definition import GENERAL_TYPES, RelationType
from tripla.schemas.pairs import Link
from tripla.schemas.reading import Passage
from tripla.schemas.states import WordVectors, shipped_scorer
from tripla.schemas.trees import Probe, affine, product
from tripla.tagging.crf import Floats
from tripla.tagging.model import load_model

LEARNT = Path(__file__).with_name("learnt")


class Packed(msgspec.Struct):
    fingerprint: str  # of the encoder that it was fitted on
    probe: tuple[Matrix, ...]
    whitening: Matrix
    context: tuple[Matrix, ...]
    wording: Weights
    judging: tuple[Matrix, ...]


class Background(msgspec.Struct):
    """Pairs of ordinary text, against which a few examples are learnt. They hold no sentence."""

    links: list[Link]
    contexts: Matrix


class Observed(NamedTuple):
    """All that is known of some pairs, each in the order of its text."""

    links: list[Link]
    contexts: Floats
    ends: Floats  # (pairs, 2, width): each end's state
    topics: Floats  # of each pair's sentence

    @classmethod
    def joined(cls, parts: Sequence[Observed]) -> Observed:
        links, *arrays = zip(*parts, strict=True)
        return cls(list(chain.from_iterable(links)), *map(np.vstack, arrays))


class Opinions(NamedTuple):
    """What a user's schema takes from the network. Each part has a row for each link."""

    built_in: Floats  # the chances of the built-in relations, for the link and for its reverse
    related: Floats  # log odds
    vectors: Floats
    subject: Floats
    object: Floats
    topic: Floats

    def table(self) -> Floats:
        return np.hstack(self, dtype=np.float32)


class Judging(NamedTuple):
    """The second half of the network, which also reads a link's wording."""

    of_context: Floats  # side by side: for a subject that comes first, and for one that comes last
    of_wording: Floats
    scoring: Floats


@dataclass(frozen=True)
class Shipped:
    probe: Probe
    vectors: WordVectors
    context: ContextLayers
    wording: Classifier  # its columns are no relations, but a vector
    judging: Judging
    digest: str

    def judged(self, links: Sequence[Link], rows: Rows, contexts: Floats) -> tuple[Floats, Floats]:
        """Each link's log odds, of the built-in relations and then of any; and its vector."""
        wording = self.wording.scores(rows)
        sides = product(contexts, self.judging.of_context).reshape(len(links), 2, -1)
        own = sides[np.arange(len(links)), [int(not link.forward) for link in links]]
        vectors = np.hstack([(own + affine(wording, self.judging.of_wording)).clip(0), wording])
        return affine(vectors, self.judging.scoring), vectors

    def observed(self, passage: Passage, links: list[Link], layouts: Sequence[Layout]) -> Observed:
        places, states = Places.of(layouts), passage.states
        sentences = np.searchsorted(passage.bounds, [layout[0] for layout in layouts])
        numbers, rows = np.unique(sentences, return_inverse=True)
        topics = self.vectors.topics([passage.tokens[number][0] for number in numbers])
        contexts = self.context.contexts(states, places)
        return Observed(links, contexts, states[places.ends].mean(2), topics[rows])

    def opinions(self, links: Sequence[Link], rows: Rows, observed: Observed) -> Opinions:
        """The links and their rows are `both_ways` of those observed."""
        scores, vectors = self.judged(links, rows, observed.contexts.repeat(2, 0))
        taken = allowed(GENERAL_TYPES, [(link.subject, link.object) for link in links])
        own, reverse = chances(scores[:, :-1]) * taken, np.arange(len(links)) ^ 1
        ends, topics = observed.ends.reshape(len(links), -1), observed.topics.repeat(2, 0)
        built_in, related = np.hstack([own, own[reverse]]), scores[:, -1:].clip(-6, 2)
        return Opinions(built_in, related, vectors, ends, ends[reverse], topics)


def allowed(types: Sequence[RelationType], labels: Sequence[tuple[str, str]]) -> Floats:
    """(pairs, types): 1 where the relation takes a subject and an object with these labels."""
    numbers: dict[tuple[str, str], int] = {}
    rows = [numbers.setdefault(pair, len(numbers)) for pair in labels]
    table = [[relation.takes(*pair) for relation in types] for pair in numbers]
    return np.array(table, np.float32)[rows]


@cache
def load_shipped(lang: str) -> Shipped:
    data = (LEARNT / f"{lang}.msgpack").read_bytes()
    packed = msgspec.msgpack.decode(data, type=Packed)
    if packed.fingerprint != shipped_scorer(load_model(lang)).fingerprint:
        raise ModelError(
            f"the weights for typed relations were fitted on another model for {lang}: "
            "reinstall tripla, or run `python -m recipes.schemas` in its checkout"
        )
    return Shipped(
        Probe(*(matrix.array() for matrix in packed.probe)),
        WordVectors(load_model(lang), packed.whitening.array()),
        ContextLayers(*(matrix.array() for matrix in packed.context)),
        Classifier(packed.wording),
        Judging(*(matrix.array() for matrix in packed.judging)),
        f"{crc32(data):08x}",
    )


@cache
def load_background(lang: str) -> Background:
    data = gzip.decompress((LEARNT / f"{lang}-background.msgpack.gz").read_bytes())
    return msgspec.msgpack.decode(data, type=Background)
