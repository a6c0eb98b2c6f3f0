import argparse
import io
import os
import shlex
import subprocess
import sys

import pytest

from tripla.cli import options
from tripla.cli.main import main
from tripla.cli.sentences import input_sentences
from tripla.writers.formats import FORMATS

TEXT = "The company bought the factory."
posix = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "d").mkdir()
    (tmp_path / "d" / "a.txt").write_text(TEXT)
    return tmp_path / "d"


def shell(line):
    command = f"{shlex.quote(sys.executable)} -m tripla {line}"
    return subprocess.run(command, shell=True, capture_output=True, text=True)


def sentences(*words):
    parser = argparse.ArgumentParser()
    options.add_input_arguments(parser)
    options.add_extractor_arguments(parser)
    return list(input_sentences(parser.parse_args(words), options.Problems()))


@pytest.mark.parametrize("command", ["extract", "tag", "graph"])
def test_a_run_that_reads_nothing_leaves_the_old_output(folder, command):
    (folder / "old.csv").write_text("old")
    assert main([command, "nope.txt", "-o", "d/old.csv"]) == 1
    assert (folder / "old.csv").read_text() == "old"


@pytest.mark.parametrize("command", ["extract", "tag", "graph", "extract --ray local"])
def test_a_url_is_no_folder(capsys, command):
    assert main([*command.split(), "d", "-o", "s3://bucket/out.csv"]) == 1
    assert "s3://bucket/out.csv" in capsys.readouterr().err
    assert os.listdir() == ["d"]  # noqa: PTH208


@pytest.mark.filterwarnings("ignore:.*own output")
def test_output_beside_its_documents_counts_once(folder, capsys):
    (folder / "t.csv").write_text("id,text\n7,Ann sold the mill.\n")
    for name in ("out.jsonl", "out.parquet", "out.csv", "out.tsv", "out.jsonl"):
        assert main(["extract", "d", "--id-column", "id", "-o", f"d/{name}"]) == 0
    for name in ("g.json", "g.csv", "g.html"):
        assert main(["graph", "d", "-o", f"d/{name}"]) == 0
    assert len((folder / "out.jsonl").read_text().splitlines()) == 2
    (folder / "a.txt").write_text("Bob left.")
    assert [each.text for each in sentences("d")] == ["Bob left.", "Ann sold the mill."]
    (folder / "a.txt").unlink()
    assert [each.text for each in sentences("d")] == ["Ann sold the mill.", TEXT]


@posix
def test_standard_output_by_name_appends(folder):
    (folder.parent / "log").write_text("old\n")
    assert shell("extract d -o /dev/stdout >> log").returncode == 0
    old, new = (folder.parent / "log").read_text().splitlines()
    assert (old, TEXT in new) == ("old", True)


@posix
@pytest.mark.parametrize(
    ("line", "status", "lines"),
    [("extract <&-", 1, 1), ("extract d >&-", 1, 1), ("extract d -o a.csv <&- >&- 2>&-", 0, 0)],
)
def test_closed_streams(line, status, lines):
    result = shell(line)
    assert (result.returncode, len(result.stderr.splitlines())) == (status, lines)


@pytest.mark.parametrize("name", ["csv", "tsv", "carb", "jsonl"])
def test_a_terminal_gets_no_escapes(name):
    class Terminal(io.BytesIO):
        def isatty(self):
            return True

    found = sentences("--text", TEXT)
    found[0].text += "\x1b]0;x\x07\x9b"
    with FORMATS[name].sink(screen := Terminal()) as sink:
        sink(FORMATS[name].encode(found))
    assert "\\u001b]0;x\\u0007\\u009b" in screen.getvalue().decode()
