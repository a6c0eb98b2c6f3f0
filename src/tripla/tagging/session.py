"""Runs the int8 network with ONNX Runtime.

Only sentences of one length share a call, so there is no padding. Two columns that always hold
+1 and -1 pin the int8 scales (see `training.export`). A sentence's scores are therefore the same,
bit for bit, in any batch.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, count
from pathlib import Path
from typing import Any
from zlib import crc32

import numpy as np
import onnxruntime

from tripla.tagging import folder as files
from tripla.tagging.crf import Floats, Ints, Ragged
from tripla.tagging.features import Vocabulary
from tripla.tagging.schemes import STATUSES

# A call on more tokens than this takes more memory, and gains no time.
_CALL_TOKENS = 2000

# Once it has freed an array this large, glibc keeps such memory for the next block of text.
# Otherwise it would give it back each time, and page faults would take a twentieth of the time.
np.empty(30 << 20, np.uint8)


def _open(graph: bytes) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    # Processes use the cores better than threads inside so small a network.
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_mem_pattern = options.enable_cpu_mem_arena = False
    options.log_severity_level = 4
    return onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])


def _equal_lengths(lengths: Ints) -> Iterator[tuple[Ints, Ints]]:
    """Groups of sequences of one length, each with its time steps as a column."""
    order = np.argsort(lengths, kind="stable")
    ordered, start = lengths[order], 0
    while start < len(order):
        length = int(ordered[start])
        end = min(
            int(ordered.searchsorted(length, "right")), start + max(1, _CALL_TOKENS // length)
        )
        yield order[start:end], np.arange(length)[:, None]
        start = end


class OnnxScorer:
    def __init__(self, folder: Path, architecture: files.Architecture) -> None:
        self.folder, self.heads, self._width = folder, architecture.heads, architecture.width
        encoder = (folder / files.ENCODER).read_bytes()
        # What is fitted on the states or the word vectors keeps this, and is stale once it differs.
        self.fingerprint = f"{crc32(encoder):08x}"
        self._encoder = _open(encoder)
        self._roles = _open((folder / files.ROLES).read_bytes()) if "roles" in self.heads else None
        words = (folder / files.VOCABULARY).read_text("utf-8").splitlines()
        self._vocabulary = Vocabulary(words)
        with np.load(folder / files.ARRAYS) as arrays:
            self._table, self._table_scale = arrays["table"], arrays["table_scale"]
            self.transitions: dict[str, Floats] = {
                head: arrays[f"{head}.transitions"] for head in self.heads if head != "pos"
            }
        if len(self._table) != len(self._vocabulary):
            raise ValueError("the vocabulary does not match the weights")
        if any(len(moves) != len(self.heads[head]) + 1 for head, moves in self.transitions.items()):
            raise ValueError("the tags do not match the weights")

    def _embed(self, sentences: Sequence[Sequence[str]]) -> tuple[list[str], Floats, Ints]:
        """The distinct words, a vector for each, and each token's row among them."""
        place: dict[str, int] = defaultdict(count().__next__)
        tokens = np.fromiter(map(place.__getitem__, chain.from_iterable(sentences)), np.intp)
        rows = self._vocabulary.rows(place)
        summed = self._table.take(rows.T, 0).sum(0, dtype=np.int16)
        vectors = np.empty((len(rows), summed.shape[1] + 2), dtype=np.float32)
        np.multiply(summed, self._table_scale, out=vectors[:, :-2])
        vectors[:, -2:] = (1, -1)
        vectors.clip(-1, 1, out=vectors)
        return list(place), vectors, tokens

    def encode(
        self, sentences: Sequence[Sequence[str]], batch: Ragged, heads: Sequence[str]
    ) -> tuple[dict[str, Floats], Any]:
        words, vectors, rows = self._embed(sentences)
        names = [head for head in heads if head != "roles"]
        names += ["as_word", "states"] if "roles" in heads else []
        flat: dict[str, Any] = {"embedded": (words, vectors[:, :-2], rows)}
        for group, steps in _equal_lengths(batch.lengths):
            tokens = batch.starts[group] + steps
            outputs = self._encoder.run(names, {"vectors": vectors.take(rows[tokens], 0)})
            for name, output in zip(names, outputs, strict=True):
                if name not in flat:
                    flat[name] = np.empty((len(rows), output.shape[-1]), output.dtype)
                flat[name][tokens] = output
        return flat, flat

    def context_vectors(self, states: Any, tokens: Ints) -> Floats:
        pinned = states["states"].take(tokens, 0).reshape(len(tokens), 2, self._width + 2)
        vectors: Floats = pinned[:, :, :-2].astype(np.float32)
        vectors -= 128
        vectors *= 1 / 127
        return vectors.reshape(len(tokens), 2 * self._width)

    def embedded(self, states: Any) -> tuple[list[str], Floats, Ints]:
        """The distinct words that were encoded, their vectors, and each token's row among them."""
        embedded: tuple[list[str], Floats, Ints] = states["embedded"]
        return embedded

    def word_vectors(self, words: Sequence[str]) -> Floats:
        """The embedder's vector of each word, out of context."""
        _, vectors, rows = self._embed([words])
        return vectors[rows, :-2]

    def roles(
        self, states: Any, first_tokens: Ints, anchors: Ints, batch: Ragged
    ) -> tuple[Floats, Floats]:
        assert self._roles is not None
        scores = np.empty((batch.ends[-1], len(self.heads["roles"])), dtype=np.float32)
        statuses = np.empty((len(anchors), len(STATUSES)), dtype=np.float32)
        for group, steps in _equal_lengths(batch.lengths):
            firsts, places = first_tokens[group], anchors[group]
            inputs = {
                "as_word": states["as_word"].take(firsts + steps, 0),
                "anchor": states["states"].take(firsts + places, 0),
                "offsets": (steps - places).astype(np.int64, copy=False),
            }
            scores[batch.starts[group] + steps], statuses[group] = self._roles.run(None, inputs)
        return scores, statuses
