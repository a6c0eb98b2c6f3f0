import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tripla.errors import InputError
from tripla.text.decoding import decode, decode_blocks

ENCODINGS = ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-32"]
WORDS = ["É", "já", "AÇÃO", "José", "1º", "5€", "“sim”", "–", "…", "m²", "the", "não", ",,,", "\n"]


@given(st.lists(st.sampled_from(WORDS)).map(" ".join), st.sampled_from(ENCODINGS))
def test_short_texts_come_back_from_every_usual_encoding(text, encoding):
    assert decode(text.encode(encoding), "a.txt") == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_needs_no_mark(encoding):
    assert decode("João é médico.".encode(encoding), "a.txt") == "João é médico."


def test_line_ends_and_accents_get_one_spelling():
    saved = unicodedata.normalize("NFD", "João\r\né\rmédico\n")
    assert decode(saved.encode(), "a.txt") == "João\né\nmédico\n"


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_first_accent_may_come_late(encoding):
    blocks = [b"plain\r", b"\nwords\n", "é já\n".encode(encoding)]
    assert "".join(decode_blocks(blocks, "a.txt")) == "plain\nwords\né já\n"


def test_binary_data_is_refused():
    with pytest.raises(InputError, match=r"a\.txt: binary"):
        decode(bytes(range(256)), "a.txt")


def test_a_change_of_encoding_is_refused():
    with pytest.raises(InputError, match="mixes encodings"):
        list(decode_blocks(["é já\n".encode(), "é já\n".encode("cp1252")], "a.txt"))
