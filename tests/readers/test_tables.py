import csv
import io
import json
import tracemalloc

import pyarrow
import pyarrow.parquet
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tripla.errors import InputError
from tripla.readers import delimited, read_paths

ONE, TWO = "Acme sold the mill, sadly.", "João comprou a fábrica."


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def read(name, content, **options):
        (tmp_path / name).write_text(content, encoding="utf-8")
        return [(source.name, source.text) for source in read_paths([name], **options)]

    return read


@pytest.mark.parametrize(
    "content",
    [
        f'id,text\n1,"{ONE}"\n2,{TWO}\n',
        f"ID; Text \r\n1;{ONE}\r\n;\r\n\r\n2;{TWO}",
        f"sep=;\nid;notes\n1;{ONE}\n2;{TWO}\n",
        f"id\ttext\n1\t{ONE}\n2\t{TWO}\n",
        f'News of the last week,,\n\nid,kind,story\n1,body,"{ONE}"\n2,body,{TWO}\n',
        f'Exported by,Ann\nid,text\n1,"{ONE}"\nid,text\n2,{TWO}\n',
        f'title,body\nThe mill is sold,"{ONE}"\nA new owner comes,{TWO}\n',
        f',notes\n0,"{ONE}"\n1,{TWO}\n',
        f'1,"{ONE}"\n2,{TWO}\n',
        f"day;notes\n2 May 2024;{ONE}\n3 May 2024;{TWO}\n",
        f"text\n{ONE}\n{TWO}\n",
        f'"{ONE}"\n{TWO}\n',
        f"{ONE}\n{TWO}\n",
    ],
)
def test_csv_as_people_save_it(read, content):
    assert read("a.csv", content) == [("a.csv#1", ONE), ("a.csv#2", TWO)]


@given(
    st.lists(st.text('ab ,;\t"|\né', min_size=1).map(lambda text: f"x{text}"), max_size=6),
    st.sampled_from(",;\t|"),
)
def test_any_cell_comes_back(tmp_path_factory, texts, separator):
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=separator).writerows([("id", "text"), *enumerate(texts)])
    path = tmp_path_factory.getbasetemp() / "any.csv"
    path.write_bytes(buffer.getvalue().encode())
    found = [(source.name, source.text) for source in read_paths([path], id_column="id")]
    assert found == [(str(number), text) for number, text in enumerate(texts)]


def test_two_columns_of_prose_need_a_choice(read):
    content = f"key,question,answer\nk1,{TWO},Ann sold it to him.\n"
    with pytest.raises(InputError, match="--text-column one of 'question', 'answer'"):
        read("a.csv", content)
    assert read("a.csv", content, text_column="QUESTION", id_column="key") == [("k1", TWO)]
    with pytest.raises(InputError, match="no column 'body'"):
        read("a.csv", content, text_column="body")


@pytest.mark.parametrize("row", [f"2,{ONE}", '2,"Never closed'])
def test_a_bad_row_is_named_and_costs_no_other(read, row):
    errors = []
    found = read("a.csv", f"id,text\n1,{TWO}\n{row}\n3,{TWO}\n", on_error=errors.append)
    assert [text for _, text in found] == [TWO, TWO]
    assert [str(error).split(":")[0] for error in errors] == ["a.csv, line 3"]


def test_tsv_need_not_quote(read):
    found = read("a.tsv", f'id\ttext\n1\t"No," she said.\n2\t{TWO}\n')
    assert [text for _, text in found] == ['"No," she said.', TWO]


def test_json_lines(read):
    errors = []
    lines = [json.dumps({"id": 0, "text": ONE}), "", "{broken", '{"id": 5}', json.dumps(TWO)]
    found = read("a.jsonl", "\n".join(lines), id_column="id", on_error=errors.append)
    assert found == [("0", ONE), ("a.jsonl#3", TWO)]
    assert [str(error).split(":")[0] for error in errors] == ["a.jsonl, line 3", "a.jsonl, line 4"]


def test_a_json_array(read):
    assert read("a.json", json.dumps([{"Texto": TWO}], indent=2)) == [("a.json#1", TWO)]


def test_parquet(tmp_path):
    table = pyarrow.table({"id": [7, 8, 9], "story": [ONE, None, TWO]})
    pyarrow.parquet.write_table(table, tmp_path / "a.parquet")
    sources = read_paths([tmp_path], id_column="id")
    assert [(source.name, source.text) for source in sources] == [("7", ONE), ("9", TWO)]


@pytest.mark.parametrize("name", ["a.txt", "a.csv", "a.jsonl", "a.html", "a.md"])
def test_an_empty_file_gives_no_text(read, name):
    assert not any(text for _, text in read(name, ""))


@pytest.mark.parametrize(
    ("content", "count"),
    [
        (f"1,Closed\n2,{TWO}\n3,{TWO}\n", 3),
        (f"1,article,{TWO}\n2,note,{TWO}\n", 2),
        (f"{TWO},,\n{TWO},a,b\n{TWO},c,d\n", 3),
        (f"Tell us what you think of the mill,score\n{TWO},4\n{TWO},5\n", 2),
        (f"What do you think of the mill?\n{TWO}\n{TWO}\n", 2),
    ],
)
def test_a_first_row_is_a_header_only_if_it_is_unlike_the_rest(read, content, count):
    assert len(read("a.csv", content)) == count


def test_two_loose_quotation_marks_do_not_merge_rows(read):
    errors = []
    found = read("a.csv", f'id,text\n1,"{TWO}\n2,{TWO}\n3,A 15"\n', on_error=errors.append)
    assert [text for _, text in found] == [TWO, 'A 15"']
    assert [str(error).split(":")[0] for error in errors] == ["a.csv, line 2"]


def test_bad_quotes_have_each_line_parsed_at_most_a_few_times(monkeypatch):
    parsed, reader = [], delimited._reader

    def counting(lines, separator):
        return reader((parsed.append(line) or line for line in lines), separator)

    monkeypatch.setattr(delimited, "_reader", counting)
    broken = []
    assert not list(delimited._rows(['1,a","b\n'] * 500, ",", broken.append))
    assert broken == list(range(1, 501))
    assert len(parsed) <= 3 * 500


def test_nested_json(read, tmp_path):
    story = {"title": "Mills", "source": {"id": "x", "title": "Post"}, "tags": [{"text": "a"}]}
    items = [story | {"id": 7, "content": ONE}, story | {"id": 8, "content": TWO}]
    content = json.dumps({"status": "all is well", "date": "2024-05-02", "data": {"items": items}})
    for options in ({}, {"text_column": "content"}, {"text_column": "data.items.content"}):
        assert read("a.json", content, id_column="id", **options) == [("7", ONE), ("8", TWO)]
    assert {(s.title, s.date) for s in read_paths(["a.json"])} == {("Mills", "2024-05-02")}


def test_texts_that_share_an_id_get_names_of_their_own(read):
    content = json.dumps({"id": "t", "paragraphs": [ONE, TWO]})
    assert read("a.jsonl", content, id_column="id") == [("t#1", ONE), ("t#2", TWO)]


def test_large_parquet_rows_are_not_held_together(tmp_path):
    table = pyarrow.table({"text": ["word " * 40_000] * 200})
    pyarrow.parquet.write_table(table, tmp_path / "a.parquet")
    tracemalloc.start()
    assert len({source.name for source in read_paths([tmp_path])}) == 200
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 10_000_000
