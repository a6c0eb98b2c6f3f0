"""The student's vocabulary, and what is known of each word before training."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
import torch
from huggingface_hub import hf_hub_download
from safetensors import safe_open
from transformers import AutoTokenizer

from tripla.tagging.features import word_key

WORDS = 64_000
_TABLES = {
    "en": ("google-bert/bert-base-uncased", "bert.embeddings.word_embeddings.weight"),
    "pt": ("FacebookAI/xlm-roberta-base", "roberta.embeddings.word_embeddings.weight"),
}
_PIECE_WIDTH, _NEIGHBOUR_WIDTH = 160, 96
_NEIGHBOURS = ((-1, 800), (1, 800), (-2, 250), (2, 250))  # an offset, and how many words count


def vocabulary_and_prior(
    sentences: Iterable[Sequence[str]], lang: str
) -> tuple[list[str], torch.Tensor]:
    # An empty word parts the sentences, and is the most frequent of all.
    tokens = [word for words in sentences for word in (*words, "", "")]
    key_of = {word: word_key(word) for word in set(tokens)}
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for word, count in Counter(tokens).items():
        spellings[key_of[word]][word] = count
    ranked = sorted(spellings, key=lambda key: (key != "", -spellings[key].total(), key))
    # A word must stand on a line of its own in the vocabulary file.
    keys = [key for key in ranked if key.isprintable() and spellings[key].total() > 1][: WORDS + 1]
    row_of = {key: row for row, key in enumerate(keys)}
    rows = np.array([row_of.get(key_of[word], len(keys)) for word in tokens])

    words = keys[1:]
    usual = [spellings[key].most_common(1)[0][0] for key in words]
    habits = [
        (
            1
            - sum(n for word, n in spellings[key].items() if word.islower())
            / spellings[key].total(),
            math.log(spellings[key].total()) / 10,
            0.5,
        )
        for key in words
    ]
    parts = [
        _principal(_piece_vectors(usual, lang), _PIECE_WIDTH),
        _principal(_neighbour_vectors(rows, len(keys))[1:], _NEIGHBOUR_WIDTH),
        2 * torch.tensor(habits),
    ]
    return words, torch.cat(parts, 1)


def _piece_vectors(words: list[str], lang: str) -> torch.Tensor:
    """The mean of each word's pieces in a pretrained encoder's first layer."""
    name, tensor = _TABLES[lang]
    pieces = AutoTokenizer.from_pretrained(name)(words, add_special_tokens=False)["input_ids"]
    with safe_open(hf_hub_download(name, "model.safetensors"), "pt") as weights:
        table = weights.get_tensor(tensor)
    offsets = torch.tensor([0, *(len(ids) for ids in pieces[:-1])]).cumsum(0)
    flat = torch.tensor([piece for ids in pieces for piece in ids])
    return torch.nn.functional.embedding_bag(flat, table, offsets)


def _neighbour_vectors(rows: np.ndarray, size: int) -> torch.Tensor:
    """How much more often than by chance each word stands beside each common word."""
    blocks = []
    for offset, common in _NEIGHBOURS:
        neighbours = np.roll(rows, -offset)
        kept = (neighbours < common) & (rows < size)
        counts = torch.zeros(size, common)
        places = torch.tensor(rows[kept] * common + neighbours[kept])
        counts.view(-1).index_add_(0, places, torch.ones(len(places)))
        expected = counts.sum(1, keepdim=True) * counts.sum(0) / counts.sum()
        blocks.append(
            ((counts / (expected + 1e-3)).log1p_() * counts.div_(counts + 1)) / abs(offset)
        )
    return torch.cat(blocks, 1)


def _principal(vectors: torch.Tensor, width: int) -> torch.Tensor:
    torch.manual_seed(0)
    _, spread, axes = torch.pca_lowrank(
        unit := torch.nn.functional.normalize(vectors), width, niter=1
    )
    # Half-way to whitening: the minor axes get a voice without drowning out the major ones.
    reduced: torch.Tensor = (unit - unit.mean(0)) @ axes / spread.sqrt()
    return 0.25 * reduced / reduced.std()
