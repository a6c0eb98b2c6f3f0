"""Fits the linear probe that reads dependency trees from a model's states."""

import json
import lzma
import random
from collections.abc import Iterator
from itertools import groupby, islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from recipes.shipped.english_trees import tree_of_record
from tripla.corpora.conllu import read_conllu
from tripla.schemas.states import encoded
from tripla.schemas.trees import (
    ADJECTIVE,
    COPULA,
    FUNCTIONS,
    KINDS,
    NOUN,
    OTHER,
    PASSIVE,
    REACH,
    VERB,
    Probe,
)
from tripla.tagging.crf import Floats, Ints
from tripla.tagging.model import Model
from tripla.training.labels.normalise import join_hyphenated, on_own_tokens, promote_copulas
from tripla.training.labels.tree import Node, Tree, tree_of

_FUNCTIONS = {
    relation: FUNCTIONS.index(name)
    for name, relations in {
        "subject": "nsubj csubj",
        "object": "obj iobj",
        "agent": "obl:agent",
        "oblique": "obl nmod",
        "possessor": "nmod:poss det:poss",
        "compound": "compound flat goeswith nmod:desc",
        "modifier": "amod",
        "apposition": "appos",
        "conjunct": "conj",
        "marker": "case mark",
        "relative": "acl",
        "xcomp": "xcomp",
        "ccomp": "ccomp",
        "adverbial": "advcl",
        "parataxis": "parataxis",
        "particle": "compound:prt",
        "adverb": "advmod",
        "auxiliary": "aux",
    }.items()
    for relation in relations.split()
}
_TREEBANKS = ("ud-bosque/train", "ud-porttinari/dev", "ud-porttinari/test")
_SENTENCES, _LONGEST = 10_000, 60
_RANK, _EPOCHS, _RATE, _BATCH_TOKENS = 48, 6, 0.012, 700


class _Batch(NamedTuple):
    """Sentences of one length."""

    states: Floats  # (sentences, length, width), kept at half precision
    heads: Ints
    functions: Ints
    kinds: Ints


def fit_probe(model: Model, folder: Path) -> Probe:
    """Prints its accuracy on a twentieth of the batches, which it does not learn from."""
    batches = list(_batches(model, list(islice(_trees(folder, model.lang), _SENTENCES))))
    rng, count = np.random.default_rng(0), len(FUNCTIONS)
    held, batches = batches[::20], [b for i, b in enumerate(batches) if i % 20]
    shape = batches[0].states.shape[2] + 1, 2 * _RANK + 2 * count + KINDS
    weights = [rng.normal(0, 0.05, shape).astype(np.float32), np.zeros(2 * REACH + 1, np.float32)]
    moments = [(np.zeros_like(w), np.zeros_like(w)) for w in weights]
    order = np.concatenate([rng.permutation(len(batches)) for _ in range(_EPOCHS)])
    for step, index in enumerate(order):
        rate = _RATE * min((step + 1) / 100, 1 - step / len(order))
        gradients = _gradients(batches[index], *weights)
        for weight, gradient, (mean, square) in zip(weights, gradients, moments, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            weight -= rate * mean / (np.sqrt(square) + 1e-6)
    matrices = np.split(weights[0], [_RANK, 2 * _RANK], 1)
    probe = Probe(*map(np.ascontiguousarray, matrices), weights[1])  # type: ignore[call-arg]
    print(f"{model.lang}: the probe finds {_accuracy(probe, held)}")
    return probe


def _trees(folder: Path, lang: str) -> Iterator[Tree]:
    """As the encoder learnt them. English has enough to choose those with several names."""
    if shards := sorted((folder / "parsed").glob("*.jsonl.xz"))[1:]:
        trees = (tree for shard in shards for tree in _parsed(shard))
    else:
        files = (folder / f"{name}.conllu.gz" for name in _TREEBANKS)
        trees = (tree_of(sentence) for file in files for sentence in read_conllu(file))
    for tree in trees:
        own = on_own_tokens(tree, lang) if 2 < len(tree.nodes) <= _LONGEST else None
        if own:
            join_hyphenated(own)
            promote_copulas(own, lang)
            yield own


def _parsed(shard: Path) -> Iterator[Tree]:
    rng = random.Random(0)
    with lzma.open(shard) as lines:
        for record in map(json.loads, lines):
            names = sum(kind in ("PERSON", "ORG", "GPE") for *_, kind in record["entities"])
            if record["words"] and (names > 1 or rng.random() < 0.12):
                yield tree_of_record(record)


def _kind(node: Node) -> int:
    if node.pos == "AUX" or node.lemma == "be":
        return COPULA
    if node.pos == "VERB":
        helpers = node.having("aux")
        passive = any(helper.deprel == "aux:pass" for helper in helpers)
        alone = node.verb_form == "Part" and not helpers and not node.having("obj")
        return PASSIVE if passive or alone else VERB
    if node.pos in ("NOUN", "PROPN"):
        return NOUN
    return ADJECTIVE if node.pos == "ADJ" else OTHER


def _function(node: Node) -> int:
    return _FUNCTIONS.get(node.deprel) or _FUNCTIONS.get(node.relation, OTHER)


def _batches(model: Model, trees: list[Tree]) -> Iterator[_Batch]:
    trees.sort(key=lambda tree: len(tree.nodes))
    for length, equal in groupby(trees, key=lambda tree: len(tree.nodes)):
        while part := [tree.nodes for tree in islice(equal, _BATCH_TOKENS // length)]:
            states = encoded(model, [[node.form for node in nodes] for nodes in part])
            yield _Batch(
                states.astype(np.float16).reshape(len(part), length, -1),
                np.array([[n.index if n.head < 0 else n.head for n in nodes] for nodes in part]),
                np.array([list(map(_function, nodes)) for nodes in part]),
                np.array([list(map(_kind, nodes)) for nodes in part]),
            )


def _errors(scores: Floats, right: Ints) -> Floats:
    """The gradient of the cross-entropy, for scores of (sentences, length, choices)."""
    odds: Floats = np.exp(scores - scores.max(2, keepdims=True))
    odds /= odds.sum(2, keepdims=True)
    odds[(*np.indices(right.shape), right)] -= 1
    return odds


def _gradients(batch: _Batch, matrix: Floats, distances: Floats) -> tuple[Floats, Floats]:
    size, length, width = batch.states.shape
    states, count = batch.states.astype(np.float32).reshape(-1, width), len(FUNCTIONS)
    outputs = (states @ matrix[:-1] + matrix[-1]).reshape(size, length, -1)
    child, head, own, over, kinds = np.split(outputs, np.cumsum([_RANK, _RANK, count, count]), 2)
    steps = np.arange(length)
    apart = (steps - steps[:, None]).clip(-REACH, REACH) + REACH
    arcs = _errors(child @ head.transpose(0, 2, 1) + distances[apart], batch.heads)
    chosen = np.eye(length, dtype=np.float32)[batch.heads]
    functions = _errors(own + chosen @ over, batch.functions)
    parts = arcs @ head, arcs.transpose(0, 2, 1) @ child, functions
    more = chosen.transpose(0, 2, 1) @ functions, _errors(kinds, batch.kinds)
    back = np.concatenate([*parts, *more], 2).reshape(len(states), -1) / len(states)
    nearness = np.bincount(apart.ravel(), arcs.sum(0).ravel(), len(distances)) / len(states)
    return np.vstack([states.T @ back, back.sum(0)]), nearness.astype(np.float32)


def _accuracy(probe: Probe, batches: list[_Batch]) -> str:
    right = []
    for states, *gold in batches:
        size, length, width = states.shape
        trees = probe.trees(states.astype(np.float32).reshape(-1, width), np.full(size, length))
        right.append((np.array(trees).transpose(1, 0, 2) == gold).reshape(3, -1))
    heads, functions, kinds = 100 * np.hstack(right).mean(1)
    return f"{heads:.1f}% of heads, {functions:.1f}% of functions and {kinds:.1f}% of kinds"
