"""The distil stage: trains the small network on all the examples."""

from collections import Counter
from functools import partial
from itertools import chain
from pathlib import Path

import torch
from msgspec.structs import replace

from recipes.shipped.corpora import Corpora
from recipes.shipped.labels import Labelled
from tripla.tagging.folder import Architecture
from tripla.tagging.schemes import ENTITY_LABELS, LIST_TAGS, RELATION_TAGS, ROLE_TAGS, span_tags
from tripla.text.tokens import tokenize
from tripla.training.embedders.compact import CompactEmbedder
from tripla.training.network import Network
from tripla.training.settings import Settings
from tripla.training.trainer import Trainer
from tripla.writers.atomic import whole_file

_FINISHING = {"epochs": 2, "learning_rate": 8e-4, "embedder_learning_rate": 1e-3, "seed": 1}


def _embedder(corpora: Corpora, labelled: Labelled, path: Path) -> CompactEmbedder:
    if not path.exists():
        from recipes.shipped.prior import vocabulary_and_prior

        raw = (tokenize(text, corpora.lang)[0] for text in corpora.all_raw())
        known = (example.words for example in chain(labelled.treebank, labelled.entity_corpus))
        with whole_file(path) as part:
            torch.save(vocabulary_and_prior(chain(raw, known), corpora.lang), part)
    words, prior = torch.load(path, weights_only=True)
    return CompactEmbedder(words, prior)


def untrained(corpora: Corpora, labelled: Labelled, work: Path) -> Network:
    pos = Counter(tag for example in labelled.treebank for tag in example.tags["pos"])
    heads = {
        "relations": RELATION_TAGS,
        "roles": ROLE_TAGS,
        "lists": LIST_TAGS,
        "entities": span_tags(ENTITY_LABELS),
        "chunks": span_tags(["NP"]),
        "pos": sorted(tag for tag, count in pos.items() if count >= 5),
    }
    torch.manual_seed(0)
    embedder = _embedder(corpora, labelled, work / "prior.pt")
    return Network(embedder, Architecture(heads={head: list(tags) for head, tags in heads.items()}))


def distil(corpora: Corpora, labelled: Labelled, work: Path, epochs: int, device: str) -> Network:
    settings = Settings(
        epochs=epochs,
        learning_rate=4e-3,
        embedder_learning_rate=3e-3,
        decay=True,
        weight_decay=0,
        batch_words=1400,
        dropout=0.12,
        max_gradient_norm=2,
        device=device,
    )
    trainer = Trainer(untrained(corpora, labelled, work), settings, work / "student")
    network = trainer.fit(partial(labelled.epoch, corpora.lang))
    trainer = Trainer(network, replace(settings, **_FINISHING), work / "student" / "finish")
    return trainer.fit(partial(labelled.finishing_epoch, corpora.lang))
