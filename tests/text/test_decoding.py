import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tripla.errors import InputError
from tripla.text.decoding import decode, decode_blocks

pytestmark = pytest.mark.filterwarnings("ignore:.*Windows-1252")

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


@pytest.mark.parametrize("encoding", ["mac_roman", "cp850", "cp1251"])
@pytest.mark.parametrize("text", ["O João não pagou a prestação.", "Acme didn’t sell.", "Привет"])
def test_another_encoding_is_refused_and_can_be_named(text, encoding):
    data = text.encode(encoding, "replace")
    if data.decode("cp1252", "replace") != data.decode(encoding):
        with pytest.raises(InputError, match="--encoding"):
            decode(data, "a.txt")
    assert decode(data, "a.txt", encoding) == data.decode(encoding)


def test_windows_1252_is_never_assumed_in_silence():
    with pytest.warns(UserWarning, match="read as Windows-1252"):
        decode("Bolívia".encode("mac_roman"), "a.txt")


@pytest.mark.parametrize("order", [("utf-8", "cp1252"), ("cp1252", "utf-8")])
def test_a_mixture_is_refused_wherever_it_starts(order):
    blocks = ["não\n".encode(encoding) for encoding in order]
    for stream in (blocks, [b"".join(blocks)]):
        with pytest.raises(InputError, match="mixes encodings"):
            list(decode_blocks(stream, "a.txt"))


def test_a_named_encoding_drops_the_mark_and_names_a_bad_line():
    assert decode("\ufeffé".encode(), "a.txt", "utf-8") == "é"
    with pytest.raises(InputError, match="line 2: not utf-8"):
        decode(b"a\n\xe9 ", "a.txt", "utf-8")
