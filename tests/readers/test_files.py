import gzip
import tracemalloc
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tripla.errors import InputError
from tripla.readers import plain, read_paths, streams
from tripla.text import pieces
from tripla.text.decoding import tidy


def test_a_folder_is_read_in_order_and_what_is_not_read_is_named(tmp_path):
    (tmp_path / "a").mkdir()
    (tmp_path / "a" / "one.TXT.gz").write_bytes(gzip.compress(b"One."))
    (tmp_path / "a" / "loop").symlink_to(tmp_path)
    (tmp_path / "b.txt").write_bytes(bytes(range(256)))
    (tmp_path / "c.txt.gz").write_bytes(gzip.compress(b"Cut short.")[:-9])
    (tmp_path / "d.png").write_bytes(b"")
    (tmp_path / "e.txt").write_text("Two.")
    (tmp_path / ".hidden.txt").write_text("No.")
    errors = []
    sources = list(read_paths([tmp_path, tmp_path / "gone.txt"], on_error=errors.append))
    assert [source.text for source in sources] == ["One.", "Two."]
    named = [str(error).removeprefix(f"{tmp_path}/").split(":")[0] for error in errors]
    assert sorted(named) == ["b.txt", "c.txt.gz", "d.png", "gone.txt"]


def test_a_named_file_is_text_unless_its_ending_says_otherwise(tmp_path):
    for name in ("a.log", "a.xml"):
        (tmp_path / name).write_text("One.")
    assert [source.text for source in read_paths([tmp_path / "a.log"])] == ["One."]
    assert [source.text for source in read_paths([tmp_path / "a.xml"], kind="text")] == ["One."]
    with pytest.raises(InputError, match="--input-format"):
        list(read_paths([tmp_path / "a.xml"]))


@given(st.lists(st.text("ab .A\né", max_size=90)), st.booleans())
def test_sources_end_to_end_are_the_text(blocks, lines):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pieces, "PIECE_CHARACTERS", 20)
        for module in (pieces, plain):
            patch.setattr(module, "LONGEST_PIECE", 40)
        sources = list(plain.text_sources(blocks, "a", lines=lines))
    whole = tidy("".join(blocks))
    assert "".join(source.text for source in sources) == whole
    assert all(whole.startswith(s.text, s.offset) and len(s.text) <= 40 for s in sources)


def test_a_quiet_pipe_gives_up_finished_sentences_only():
    blocks = ["Ann left.\nShe met Mr.\n", "", "Smith.\n", ""]
    texts = [source.text for source in plain.text_sources(blocks, "a")]
    assert texts == ["Ann left.\n", "", "She met Mr.\nSmith.\n", ""]


@pytest.mark.parametrize(
    ("name", "header", "line"),
    [
        ("a.txt", "", "{}\n\n"),
        ("a.csv", "id,text\n", "1,{}\n"),
        ("a.jsonl", "", '{{"text": "{}"}}\n'),
    ],
)
def test_memory_does_not_grow_with_the_file(tmp_path, name, header, line):
    text = "Acme sold the mill. " * 100
    (tmp_path / name).write_text(header + line.format(text))
    list(read_paths([tmp_path / name]))  # loads the libraries
    (tmp_path / name).write_text(header + line.format(text) * 10_000)
    tracemalloc.start()
    size = sum(len(source.text) for source in read_paths([tmp_path / name]))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert size >= 20_000_000
    assert peak < 8_000_000


@pytest.mark.parametrize("name", ["a.txt.gz", "a.html.gz", "a.pdf"])
def test_size_limits(tmp_path, monkeypatch, name):
    monkeypatch.setattr(streams, "MAX_DOCUMENT_BYTES", 1000)
    data = b"word " * 100_000
    (tmp_path / name).write_bytes(gzip.compress(data) if name.endswith("gz") else data)
    with pytest.raises(InputError, match="over"):
        list(read_paths([tmp_path / name]))


@given(st.sets(st.integers(1, 90)))
def test_no_pause_cuts_a_sentence(pauses):
    text = (
        "Ann left.\nThe Board Denied\nAcme sold it.\nIt is\nnot so...\nsaid Dr.\nMoss.\n\nMills\n"
    )
    cuts = [0, *sorted(pauses), None]
    blocks = [block for a, b in pairwise(cuts) if text[a:b] for block in (text[a:b], "")]
    starts = {source.offset for source in plain.text_sources(blocks, "a") if source.text}
    assert starts <= {0, *map(text.index, ("The Board", "It is", "\nMills", "Mills"))}
