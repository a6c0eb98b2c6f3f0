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

WORDS = 120_000
_TABLES = {
    "en": ("google-bert/bert-base-uncased", "bert.embeddings.word_embeddings.weight"),
    "pt": ("FacebookAI/xlm-roberta-base", "roberta.embeddings.word_embeddings.weight"),
}
_VECTORS = {"en": "en_core_web_lg", "pt": "pt_core_news_md"}
_PIECE_WIDTH, _NEIGHBOUR_WIDTH, _VECTOR_WIDTH = 112, 64, 144
_NEIGHBOURS = ((-1, 600), (1, 600), (-2, 150), (2, 150))  # an offset, and how many words count
_SEEN_ONCE = 4  # a word that our text has once counts as this much commoner than its rank


class StaticVectors:
    """A spaCy pipeline's word vectors. Its spellings come in the order of their frequency."""

    def __init__(self, name: str) -> None:
        import spacy

        unused = ["tok2vec", "tagger", "morphologizer", "parser", "senter", "lemmatizer", "ner"]
        vocabulary = spacy.load(name, exclude=[*unused, "attribute_ruler"]).vocab
        self.table = torch.tensor(np.asarray(vocabulary.vectors.data))
        # For each word, the rank and row of its commonest spelling with a capital, and without.
        self.capital: dict[str, tuple[int, int]] = {}
        self.small: dict[str, tuple[int, int]] = {}
        rows = vocabulary.vectors.key2row
        pruned = len(rows) > 5 * len(self.table)  # then rare words borrow a common word's row
        for rank, (key, row) in enumerate(rows.items()):
            spelling = vocabulary.strings[key]
            side = self.small if spelling == spelling.lower() else self.capital
            place = (rank if pruned else row, row)
            side[word_key(spelling)] = min(place, side.get(word_key(spelling), place))

    def rank(self, key: str) -> float:
        return min(side.get(key, (math.inf,))[0] for side in (self.capital, self.small))

    def is_name(self, key: str) -> bool:
        return key in self.capital and self.capital[key][0] == self.rank(key)

    def features(self, words: Sequence[str]) -> list[torch.Tensor]:
        parts = []
        for side in (self.capital, self.small):
            ranks, rows = torch.tensor([side.get(word, (-1, 0)) for word in words]).T
            known = (ranks >= 0)[:, None]
            vectors = torch.zeros(len(words), _VECTOR_WIDTH)
            vectors[known[:, 0]] = _principal(self.table[rows[known[:, 0]]], _VECTOR_WIDTH)
            parts += [vectors, known * (14 - (ranks[:, None] + 2).log()) / 4]
        return parts


def vocabulary_and_prior(
    sentences: Iterable[Sequence[str]], lang: str
) -> tuple[list[str], torch.Tensor]:
    """The words that the text repeats, then the names and words that the static vectors know."""
    # An empty word parts the sentences, and is the most frequent of all.
    tokens = [word for words in sentences for word in (*words, "", "")]
    key_of = {word: word_key(word) for word in set(tokens)}
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for word, count in Counter(tokens).items():
        spellings[key_of[word]][word] = count
    counts = {key: forms.total() for key, forms in spellings.items()}
    static = StaticVectors(_VECTORS[lang])
    keys = _chosen(counts, static)
    row_of = {key: row for row, key in enumerate(keys)}
    rows = np.array([row_of.get(key_of[word], len(keys)) for word in tokens])

    words = keys[1:]
    for key in (key for key in words if key not in counts):
        spellings[key][key.capitalize() if static.is_name(key) else key] = counts[key] = 1
    usual = [spellings[key].most_common(1)[0][0] for key in words]
    small = [sum(n for word, n in spellings[key].items() if word.islower()) for key in words]
    habits = [
        (1 - n / counts[key], math.log(counts[key]) / 10, 0.5)
        for key, n in zip(words, small, strict=True)
    ]
    parts = [
        _principal(_piece_vectors(usual, lang), _PIECE_WIDTH),
        _principal(_neighbour_vectors(rows, len(keys))[1:], _NEIGHBOUR_WIDTH),
        *static.features(words),
        2 * torch.tensor(habits),
    ]
    return words, torch.cat(parts, 1)


def _chosen(counts: dict[str, int], static: StaticVectors) -> list[str]:
    """The empty word and the vocabulary, the commonest first."""
    # A word must stand on a line of its own in the vocabulary file.
    ranked = sorted(filter(str.isprintable, counts), key=lambda key: (key != "", -counts[key], key))
    repeated = [key for key in ranked if counts[key] > 2]

    def rarity(key: str) -> float:
        # A name gains most from a row: the affixes of a common word already tell much.
        seen = math.pow(_SEEN_ONCE, counts.get(key, 0))
        return static.rank(key) / seen / (1 + 2 * static.is_name(key))

    known = {key for key in (*static.capital, *static.small) if key.isalpha()} - set(repeated)
    return [*repeated, *sorted(known, key=lambda key: (rarity(key), key))][: WORDS + 1]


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
