import csv
import io

import pandas
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tripla.document import Document, Entity, Fact, Phrase, Sentence, Triple
from tripla.errors import InputError
from tripla.readers import is_extracted, read_extracted
from tripla.writers import FORMATS, to_pandas, write
from tripla.writers.rows import COLUMNS
from tripla.writers.terminal import TerminalTable


def sentence(subject="Acme"):
    denied = Fact(
        Phrase(subject, [(13, 17)]),
        Phrase("did not sell", [(18, 30)]),
        [Phrase("it", [(31, 33)]), Phrase("to Zé", [(34, 39)])],
        True,
        "attributed",
        Phrase("Reuters said", [(0, 12)]),
        0.9,
        [Triple(subject, "did not sell", "it"), Triple(subject, "did not sell it to", "Zé")],
    )
    order = Fact(None, Phrase("go", [(41, 43)]), [], False, "hypothetical", None, 0.5, [])
    text = f"Reuters said {subject} did not sell it to Zé; go."
    return Sentence(
        "a.pdf", "en", 0, 44, text, [Entity(subject, "ORG", 13, 17)], [denied, order], 2
    )


@pytest.mark.parametrize(
    ("name", "read"),
    [
        ("a.csv", pandas.read_csv),
        ("a.TSV.gz", lambda path: pandas.read_csv(path, sep="\t")),
        ("a.parquet", pandas.read_parquet),
    ],
)
def test_tables_have_the_rows_of_the_frame(tmp_path, name, read):
    document = Document("a.pdf", "", "en", [sentence()])
    write(document, tmp_path / name)
    frame = to_pandas(document)
    assert frame["relation"].tolist() == ["did not sell", "did not sell it to", "go"]
    assert frame["negated"].tolist() == [True, True, False]
    assert frame["status"].tolist() == ["attributed", "attributed", "hypothetical"]
    found = read(tmp_path / name)[list(COLUMNS)]
    pandas.testing.assert_frame_equal(found, frame, check_dtype=False)


def test_an_empty_frame_has_its_columns():
    assert tuple(to_pandas([]).columns) == COLUMNS


@given(st.text('=+-@a ;,"\t\r\n\0', min_size=1), st.sampled_from(",;"))
def test_no_cell_is_a_formula(subject, separator):
    text = FORMATS["csv"].encode([sentence(subject)]).decode()
    assert text.count("\n") == 3
    for row in csv.reader(io.StringIO(text), delimiter=separator):
        assert not any(cell.startswith(tuple("=+-@\t\r")) for cell in row)


def test_carb_marks_what_is_not_asserted():
    lines = FORMATS["carb"].encode([sentence("A\tB")]).decode().splitlines()
    assert [line.split("\t")[1:] for line in lines] == [
        ["0.9", "did not sell", "A B", "it", "to Zé", "C: Reuters said"],
        ["0.5", "go", "", "C: hypothetical"],
    ]


def test_the_table_shows_status_and_keeps_text_harmless(monkeypatch):
    monkeypatch.setenv("COLUMNS", "140")
    file = io.BytesIO()
    TerminalTable(file)([sentence("[red]\x1b[2J:bug:")])
    shown = file.getvalue().decode()
    assert "\x1b" not in shown
    assert shown.count(r"[red]\x1b[2J:bug:") == 4
    for words in ("negated attributed", "hypothetical", "ORG", "a.pdf, page 2"):
        assert words in shown


TEXT = st.text(max_size=4)
SMALL = st.integers(0, 2)
PHRASES = st.builds(Phrase, TEXT, st.lists(st.tuples(SMALL, SMALL), max_size=2))
FACTS = st.builds(
    Fact,
    st.none() | PHRASES,
    PHRASES,
    st.lists(PHRASES, max_size=2),
    st.booleans(),
    st.sampled_from(["asserted", "attributed", "hypothetical"]),
    st.none() | PHRASES,
    st.floats(0, 1),
    st.lists(st.builds(Triple, TEXT, TEXT, TEXT), max_size=2),
)
ENTITIES = st.lists(st.builds(Entity, TEXT, TEXT, SMALL, SMALL), max_size=2)
SENTENCES = st.builds(
    Sentence,
    TEXT,
    TEXT,
    SMALL,
    SMALL,
    TEXT,
    ENTITIES,
    st.lists(FACTS, max_size=2),
    st.none() | SMALL,
)


@given(st.lists(SENTENCES, max_size=3), st.sampled_from(["a.jsonl", "a.jsonl.gz", "a.parquet"]))
def test_sentences_come_back_whole(tmp_path_factory, sentences, name):
    path = tmp_path_factory.getbasetemp() / name
    write(sentences * 2, path)
    assert list(read_extracted(path)) == sentences * 2
    assert is_extracted(path) or not sentences


def test_a_filtered_parquet_file_gives_what_is_left(tmp_path):
    write([sentence()], tmp_path / "a.parquet")
    pandas.read_parquet(tmp_path / "a.parquet").query("object == 'Zé'").to_parquet(
        tmp_path / "a.parquet"
    )
    [found] = read_extracted(tmp_path)
    assert [fact.triples for fact in found.facts] == [[Triple("Acme", "did not sell it to", "Zé")]]


def test_other_json_lines_are_not_taken_for_output(tmp_path):
    (tmp_path / "a.jsonl").write_text('{"text": "Acme sold it."}\n')
    assert not is_extracted(tmp_path / "a.jsonl")
    assert not is_extracted(tmp_path)
    with pytest.raises(InputError, match="line 1"):
        list(read_extracted(tmp_path))
