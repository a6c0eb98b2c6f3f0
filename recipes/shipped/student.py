"""The distil stage: trains the small network, from nothing or from the last weights."""

import random
from collections import Counter
from pathlib import Path

import torch
from msgspec.structs import replace

from recipes.shipped.labels import Labelled
from recipes.shipped.run import Run
from tripla.tagging.features import FIRST_WORD, UNKNOWN
from tripla.tagging.folder import Architecture
from tripla.tagging.schemes import ENTITY_LABELS, LIST_TAGS, RELATION_TAGS, ROLE_TAGS, span_tags
from tripla.training.adapting import adapted
from tripla.training.embedders.compact import CompactEmbedder
from tripla.training.network import Network
from tripla.training.pruning import pruned
from tripla.training.settings import Settings
from tripla.training.storage import load_network
from tripla.training.trainer import Trainer, batches_of

_FROM_NOTHING = Settings(
    learning_rate=4e-3,
    embedder_learning_rate=3e-3,
    decay=True,
    weight_decay=0,
    batch_words=1400,
    dropout=0.12,
    max_gradient_norm=2,
)
_GOING_ON = replace(_FROM_NOTHING, learning_rate=2e-3, embedder_learning_rate=2e-3, dropout=0.1)
_HEADS_ALONE = replace(_GOING_ON, epochs=1, learning_rate=1e-2, batch_words=400)
_SAMPLE = 3000  # sentences, for fitting new heads and for pruning
_FUNCTION_WORDS = 500  # the commonest words, whose rows say little about the others'
_RIDGE = 30.0


def _heads(labelled: Labelled) -> dict[str, list[str]]:
    pos = Counter(tag for example in labelled.treebank for tag in example.tags["pos"])
    heads = {
        "relations": RELATION_TAGS,
        "roles": ROLE_TAGS,
        "lists": LIST_TAGS,
        "entities": span_tags(ENTITY_LABELS),
        "chunks": span_tags(["NP"]),
        "pos": sorted(tag for tag, count in pos.items() if count >= 5),
    }
    return {head: list(tags) for head, tags in heads.items()}


@torch.no_grad()
def _inherit_rows(new: CompactEmbedder, old: CompactEmbedder) -> None:
    """Known words keep their vectors. The others get what their prior predicts of one."""
    assert new.prior is not None
    row_of = {word: row for row, word in enumerate(old.vocabulary.words, FIRST_WORD)}
    words = enumerate(new.vocabulary.words, FIRST_WORD)
    rows, origins = torch.tensor([(row, row_of[word]) for row, word in words if word in row_of]).T
    prior, vectors = new.prior[rows], old.table()[origins]
    known, wanted = prior[_FUNCTION_WORDS:], vectors[_FUNCTION_WORDS:]
    ridge = _RIDGE * torch.eye(prior.shape[1])
    new.from_prior.weight.copy_(torch.linalg.solve(known.T @ known + ridge, known.T @ wanted).T)
    new.rows.weight[UNKNOWN:FIRST_WORD] = old.table()[UNKNOWN:FIRST_WORD]
    new.rows.weight[rows] = vectors - new.from_prior(prior)


def _going_on(
    start: Path, embedder: CompactEmbedder, labelled: Labelled, width: int, work: Path
) -> Network:
    old, rng = load_network(start), random.Random(0)
    assert isinstance(old.embedder, CompactEmbedder)
    _inherit_rows(embedder, old.embedder)
    network = adapted(old, _heads(labelled), [], embedder)
    examples = labelled.epoch(rng)
    sample = rng.sample(examples, min(len(examples), _SAMPLE))
    if width < network.architecture.width:
        batches = [[e.words for e in batch] for batch in batches_of(sample, _GOING_ON, rng)]
        network = pruned(network, width, batches)
    # An export drops the arcs' head. Its first guesses, and new tags', would undo the encoder.
    encoder = [*network.embedder.parameters(), *network.layers.parameters()]
    encoder += network.role_head.parameters() if network.role_head else []
    for parameter in encoder:
        parameter.requires_grad_(False)
    return Trainer(network, _HEADS_ALONE, work / "heads").fit(lambda _: sample).requires_grad_()


def distil(
    run: Run, labelled: Labelled, work: Path, epochs: int, width: int, device: str
) -> Network:
    """`work` keeps the checkpoints. A starting network wider than `width` is pruned."""
    torch.manual_seed(0)
    embedder = CompactEmbedder(*run.prior)
    if run.start:
        network, settings = _going_on(run.start, embedder, labelled, width, work), _GOING_ON
    else:
        architecture = Architecture(width=width, heads=_heads(labelled))
        network, settings = Network(embedder, architecture), _FROM_NOTHING
    settings = replace(settings, epochs=epochs, device=device)
    return Trainer(network, settings, work).fit(labelled.epoch)
