"""A small tagger of diseases and chemicals, for the English text that BC5CDR does not cover."""

import random
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import torch

from recipes.shipped.names.spans import example_from_entities
from recipes.shipped.pieces import Entities
from tripla.tagging.folder import Architecture, Config
from tripla.tagging.model import Model
from tripla.tagging.schemes import labelled_spans, span_tags
from tripla.text.tokens import tokenize
from tripla.training.embedders.compact import CompactEmbedder
from tripla.training.labels.example import Example
from tripla.training.network import UNKNOWN_LABEL, Network
from tripla.training.settings import Settings
from tripla.training.trainer import Trainer

LABELS = ("DISEASE", "CHEMICAL")
_SETTINGS = Settings(
    epochs=5, learning_rate=6e-3, embedder_learning_rate=2e-3, decay=True, weight_decay=0,
    batch_words=700, dropout=0.25,
)  # fmt: skip


def tag_biomedical(
    texts: Sequence[str],
    gold: Sequence[tuple[str, Entities]],
    general: Sequence[str],
    embedder: CompactEmbedder,
    work: Path,
) -> list[Entities]:
    """The diseases and chemicals of each text. `general` text shows what is neither."""
    examples = [example_from_entities(text, "en", entities) for text, entities in gold]
    others = [tokenize(text, "en")[0] for text in general]
    technical = _technical_words(examples, others)
    background = [
        Example(
            words,
            {"entities": [f"B-{UNKNOWN_LABEL}" if w.lower() in technical else "O" for w in words]},
        )
        for words in others
    ]

    def epoch(rng: random.Random) -> list[Example]:
        return examples + rng.sample(background, min(len(background), len(examples) // 2))

    torch.manual_seed(0)
    architecture = Architecture(width=64, layers=1, heads={"entities": list(span_tags(LABELS))})
    network = Trainer(Network(embedder, architecture), _SETTINGS, work).fit(epoch)
    model = Model(Config(lang="en", architecture=architecture), network.scorer())
    found: list[Entities] = [[] for _ in texts]
    tokens = [tokenize(text, "en") for text in texts]
    order = sorted(range(len(texts)), key=lambda index: len(tokens[index][0]))  # spares padding
    tagged = model.sequences([tokens[index][0] for index in order], ["entities"])
    for index, tags in zip(order, tagged, strict=True):
        _, starts, ends = tokens[index]
        spans = labelled_spans(tags.get("entities", []))
        found[index] = [(starts[first], ends[end - 1], label) for first, end, label in spans]
    return found


def _technical_words(examples: Sequence[Example], general: Sequence[list[str]]) -> set[str]:
    """Words that mean the same in any text: "cancer" and "sodium", but not "death" or "lead"."""
    inside, total = Counter[str](), Counter[str]()
    for example in examples:
        words = [word.lower() for word in example.words]
        total.update(words)
        inside.update(
            w for w, tag in zip(words, example.tags["entities"], strict=True) if tag != "O"
        )
    elsewhere = Counter(word.lower() for words in general for word in words)
    scale = total.total() / max(1, elsewhere.total())
    return {w for w, n in inside.items() if 2 * n > total[w] and n > 2.5 * scale * elsewhere[w]}
