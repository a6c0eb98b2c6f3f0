import json
import os
import pty
import signal
import subprocess
import sys
import unicodedata

import pytest

from tripla.cli.main import main
from tripla.cli.progress import Progress
from tripla.readers import read_extracted

COMMAND = [sys.executable, "-m", "tripla", "extract"]
TEXT = "The company bought the factory."
PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)


@pytest.fixture
def extract(capsys, tmp_path, monkeypatch):
    """Runs the command in this process, in a folder that holds a.txt."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.txt").write_text(TEXT)

    def run(*arguments):
        return main(["extract", *arguments]), *capsys.readouterr()

    return run


def test_a_pipe_gets_json_lines(extract):
    status, out, err = extract("--text", TEXT)
    [line] = map(json.loads, out.splitlines())
    assert (status, err, line["text"]) == (0, "", TEXT)
    assert line["facts"][0]["relation"] == {"text": "bought", "spans": [[12, 18]]}


@pytest.mark.parametrize("name", ["jsonl", "tsv", "csv", "carb", "table"])
def test_empty_input_gives_empty_output(extract, name):
    assert extract("--text", " ", "--format", name) == (0, "", "")


@pytest.mark.filterwarnings("ignore:.*Windows-1252")
def test_how_a_file_was_saved_does_not_matter(extract, tmp_path):
    text = "O João comprou a fábrica.\nA fábrica é muito grande.\n"
    messy = unicodedata.normalize("NFD", text).replace("\n", "\r\n")
    results = set()
    for data in (text.encode(), text.encode("cp1252"), messy.encode("utf-16")):
        (tmp_path / "a.txt").write_bytes(data)
        results.add(extract("a.txt"))
    [(status, out, _)] = results
    assert status == 0
    assert [json.loads(line)["text"] for line in out.splitlines()] == text.splitlines()


def test_bad_files_are_named_and_the_rest_is_written(extract, tmp_path):
    (tmp_path / "b.txt").write_bytes(bytes(range(256)))
    (tmp_path / "c.txt").write_text(
        "Die Regierung hat gestern eine neue Fabrik in der Stadt gekauft, und sie ist nicht billig."
    )
    status, _, err = extract("gone.txt", "b.txt", "c.txt", "a.txt", "-o", "out.parquet")
    assert status == 1
    assert [line.split(": ")[1] for line in err.splitlines()] == ["gone.txt", "b.txt", "c.txt"]
    assert [(s.doc, bool(s.facts)) for s in read_extracted("out.parquet")] == [
        ("c.txt", False),
        ("a.txt", True),
    ]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["a.txt", "-o", "./a.txt", "--format", "tsv"], "both an input and the output"),
        (["a.txt", "-o", "out.xyz"], "end the name with"),
        (["a.txt", "--text", TEXT], "not both"),
        (["a.txt", "--model", "gone", "-o", "out.csv"], "gone"),
        (["gone.txt", "-o", "out.csv"], "not written"),
        (["--ray", "a.txt"], "-o FOLDER"),
    ],
)
def test_a_refusal_leaves_nothing_behind(extract, tmp_path, arguments, message):
    status, out, err = extract(*arguments)
    assert (status, out) == (1, "")
    assert message in err.splitlines()[-1]
    assert [path.read_text() for path in tmp_path.iterdir()] == [TEXT]


def test_workers_do_not_change_the_output(run_tripla, tmp_path):
    # White space makes the input large enough for workers, and costs little.
    (tmp_path / "a.txt").write_text(
        "".join(f"She sold {n} mills.\n{' ' * 9000}\n" for n in range(70))
    )
    one, two = (run_tripla("extract", tmp_path, "--workers", n).stdout for n in (1, 2))
    assert one == two
    text = (tmp_path / "a.txt").read_text()
    found = [text[line["start"] : line["end"]] for line in map(json.loads, one.splitlines())]
    assert found == [f"She sold {n} mills." for n in range(70)]


def test_a_slow_pipe_is_answered_at_once_and_a_closed_one_is_quiet():
    with subprocess.Popen(COMMAND, **PIPES, text=True) as process:
        print(TEXT, file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline())["text"] == TEXT
        process.stdout.close()
        print(TEXT, file=process.stdin, flush=True)
        assert (process.stderr.read(), process.wait()) == ("", 0)


def test_a_terminal_gets_a_coloured_table():
    screen, terminal = pty.openpty()
    subprocess.run([*COMMAND, "--text", TEXT], stdout=terminal, env={"TERM": "xterm"}, check=True)
    shown = os.read(screen, 100_000).decode()
    os.close(screen)
    os.close(terminal)
    assert "Subject" in shown
    assert "\x1b[32mbought" in shown


def test_only_a_long_run_shows_progress(capsys):
    now = [0.0]
    with Progress(clock=lambda: now[0]) as progress:
        progress.add(1000, 10)
        assert capsys.readouterr().err == ""
        now[0] = 40
        progress.add(3000, 10)
    assert "4,000 sentences, 20 facts in 40 s (100 sentences a second)" in capsys.readouterr().err


def test_ctrl_c_leaves_no_file(tmp_path):
    with subprocess.Popen([*COMMAND, "-o", tmp_path / "a.csv"], **PIPES, text=True) as process:
        print("\n" * 100_000, file=process.stdin, flush=True)  # returns once it is being read
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == ("tripla: interrupted\n", 130)
    assert not list(tmp_path.iterdir())
