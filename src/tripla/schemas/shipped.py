"""The weights that come with tripla: for each language, the probe and the `general` schema."""

import gzip
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from zlib import crc32

import msgspec
import numpy as np

from tripla.errors import ModelError
from tripla.schemas.classifier import Classifier, Matrix, Rows, Weights, chances
from tripla.schemas.definition import GENERAL_TYPES, RelationType
from tripla.schemas.pairs import Link
from tripla.schemas.states import WordVectors, fingerprint
from tripla.schemas.trees import Probe
from tripla.tagging.crf import Floats
from tripla.tagging.model import load_model

LEARNT = Path(__file__).with_name("learnt")
RELATED = "related"  # the last column of the built-in weights: do the words join the pair at all?


class Packed(msgspec.Struct):
    fingerprint: str  # of the encoder that it was fitted on
    probe: tuple[Matrix, ...]
    whitening: Matrix
    general: Weights


@dataclass(frozen=True)
class Shipped:
    probe: Probe
    vectors: WordVectors
    general: Classifier
    digest: str

    def opinions(self, links: Sequence[Link], rows: Rows) -> Floats:
        """What `general` makes of each link and of its reverse, and how related the pair is.

        Each link at an even place must be followed by its reverse.
        """
        scores = self.general.scores(rows)
        own = chances(scores[:, :-1]) * allowed(GENERAL_TYPES, links)
        reverse = own[np.arange(len(links)) ^ 1]
        return np.hstack([own, reverse, scores[:, -1:].clip(-6, 2)], dtype=np.float32)


def allowed(types: Sequence[RelationType], links: Sequence[Link]) -> Floats:
    """(links, types): 1 where the relation takes ends with the link's labels."""
    numbers: dict[tuple[str, str], int] = {}
    rows = [numbers.setdefault((link.subject, link.object), len(numbers)) for link in links]
    table = [[relation.takes(*labels) for relation in types] for labels in numbers]
    return np.array(table, np.float32)[rows]


@cache
def load_shipped(lang: str) -> Shipped:
    data = (LEARNT / f"{lang}.msgpack").read_bytes()
    packed = msgspec.msgpack.decode(data, type=Packed)
    if packed.fingerprint != fingerprint(lang):
        raise ModelError(
            f"the weights for typed relations were fitted on another model for {lang}: "
            "reinstall tripla, or run `python -m recipes.schemas` in its checkout"
        )
    return Shipped(
        Probe(*(matrix.array() for matrix in packed.probe)),
        WordVectors(load_model(lang), packed.whitening.array()),
        Classifier(packed.general),
        f"{crc32(data):08x}",
    )


@cache
def load_background(lang: str) -> list[Link]:
    """Links from ordinary text, against which a few examples are learnt. They hold no sentence."""
    data = gzip.decompress((LEARNT / f"{lang}-background.msgpack.gz").read_bytes())
    return msgspec.msgpack.decode(data, type=list[Link])
