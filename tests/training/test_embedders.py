import json
from pathlib import Path

import h5py
import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from tripla.corpora.vectors import read_vectors
from tripla.errors import InputError
from tripla.training.embedders.bert import BertEmbedder, windows
from tripla.training.embedders.elmo import ElmoEmbedder

ELMO = Path(__file__).with_name("elmo")
VECTORS = {"the": [0.5, -1.0], "New York": [2.0, 0.25], "route 66": [1.0, 3.0], "é": [0.0, 1e-3]}
TEXT = "".join(f"{word} {a} {b}\n" for word, (a, b) in VECTORS.items())


@pytest.mark.parametrize("text", [TEXT, "4 2\n" + TEXT, "\ufeff" + TEXT.replace("\n", " \r\n")])
def test_text_vectors_whose_words_hold_spaces(tmp_path, text):
    (tmp_path / "v.txt").write_bytes(text.encode())
    words, table, _ = read_vectors(tmp_path / "v.txt")
    assert words == list(VECTORS)
    np.testing.assert_allclose(table, list(VECTORS.values()))


@pytest.mark.parametrize("end", [b"", b"\n"])
def test_binary_vectors(tmp_path, end):
    table = np.random.default_rng(0).normal(size=(3, 5)).astype("<f4")
    rows = [w.encode() + b" " + v.tobytes() + end for w, v in zip("aéc", table, strict=True)]
    path = tmp_path / "v.bin"
    path.write_bytes(b"3 5\n" + b"".join(rows))
    words, found, count = read_vectors(path, wanted={"c"}, most=1)
    assert (words, count) == (["a", "c"], 3)
    assert (found == table[[0, 2]]).all()
    path.write_bytes(path.read_bytes()[:-8])
    with pytest.raises(InputError, match="ends after 2 of its 3"):
        read_vectors(path)


@pytest.mark.parametrize("line", ["short 1.0", "word 1.0 x", "word 1.0 nan"])
def test_a_bad_vector_is_named(tmp_path, line):
    (tmp_path / "v.txt").write_text(TEXT + line, "utf-8")
    with pytest.raises(InputError, match=r"v\.txt, line 5"):
        read_vectors(tmp_path / "v.txt")


def test_elmo_matches_allennlp():
    elmo, states = ElmoEmbedder.from_source(str(ELMO), set()), {}
    texts = json.loads((ELMO / "sentences.json").read_text())
    for index, batch in enumerate(zip(*texts, strict=True)):
        top = elmo.layers([text.split() for text in batch], states)[-1]
        for number, text in enumerate(batch):
            with h5py.File(ELMO / f"lm_embeddings_{number}.hdf5") as file:
                expected = np.concatenate(list(file[str(index)][...]), axis=-1)
            np.testing.assert_allclose(
                top[number, : len(text.split())], expected, atol=1e-4, rtol=0
            )


@given(st.integers(1, 200), st.integers(1, 40))
def test_windows_give_each_piece_once(size, room):
    found = windows(size, room)
    assert [at for _, low, high in found for at in range(low, high)] == list(range(size))
    assert all(start <= low and high <= start + room for start, low, high in found)


def test_a_word_is_its_first_piece_in_any_batch(bert_folder):
    bert = BertEmbedder.from_source(str(bert_folder), set()).eval()
    ids = bert.tokenizer.encode("Ana sold mills .").ids  # mill ##s
    expected = bert.encoder(torch.tensor([ids]))[0][0, [1, 2, 3, 5]]
    long = ["boats", "\u200b", "[SEP]", "a-" * 40] * 9
    found = bert([["Ana", "sold", "mills", "."], long])
    assert found.shape == (2, len(long), 16)
    assert found[1].abs().sum(1).min() > 0
    torch.testing.assert_close(found[0, :4], expected, atol=1e-5, rtol=0)
