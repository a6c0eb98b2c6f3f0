from pathlib import Path

import numpy
import pytest

from tripla.errors import InputError
from tripla.extractor import Extractor
from tripla.integrations import ray_parts
from tripla.integrations.ray_data import ExtractFacts
from tripla.integrations.ray_job import Job
from tripla.integrations.ray_parts import JobSettings, read_parts, write_part
from tripla.readers import is_extracted, read_extracted, read_paths

TEXT = "The company bought the factory."


def test_the_command_on_a_real_cluster_goes_on_where_a_run_stopped(run_tripla, tmp_path):
    corpus, out = tmp_path / "corpus", tmp_path / "out"
    corpus.mkdir()
    (corpus / "a.txt").write_bytes(bytes(range(256)))
    # White space makes several parts of one file, and costs little.
    (corpus / "b.txt").write_text(
        "".join(f"She sold {n} mills.\n{' ' * 20_000}\n" for n in range(60))
    )
    job = Job(sorted(corpus.iterdir()), out, JobSettings())
    job.begin()
    write_part(list(read_parts(job.work_left()[0], JobSettings(), tmp_path))[1], Extractor(), out)
    [early] = out.glob("*.parquet")
    written = early.stat().st_mtime_ns
    with pytest.raises(InputError, match="unfinished"):
        list(read_extracted(out))

    result = run_tripla("extract", "--ray", corpus, "-o", out, "--workers", 1, "--quiet")

    assert result.returncode == 1
    assert f"tripla: {corpus / 'a.txt'}: binary data" in result.stderr  # Ray may add its own lines
    assert early.stat().st_mtime_ns == written
    assert is_extracted(out)
    alone = Extractor().pipe(read_paths([corpus / "b.txt"]))
    assert list(read_extracted(out)) == [s for document in alone for s in document.sentences]


def test_a_folder_belongs_to_one_job(tmp_path):
    file, out = tmp_path / "a.txt", tmp_path / "out"
    file.write_text(TEXT)
    Job([file], out, JobSettings()).begin()
    with pytest.raises(InputError, match="other files or settings"):
        Job([file], out, JobSettings(lines=True)).begin()
    file.write_text(TEXT * 2)
    with pytest.raises(InputError, match="other files or settings"):
        Job([file], out, JobSettings()).begin()
    with pytest.raises(InputError, match="among the inputs"):
        Job([file], tmp_path, JobSettings())


def test_a_document_that_breaks_a_reader_is_recorded(tmp_path, monkeypatch):
    def reader(paths, **options):
        if paths == ["bad.txt"]:
            raise ZeroDivisionError
        return read_paths(paths, **options)

    monkeypatch.setattr(ray_parts, "read_paths", reader)
    (tmp_path / "a.txt").write_text(TEXT)
    [part] = read_parts(
        ray_parts.Group(0, ["bad.txt", "a.txt"], set()), JobSettings(), Path(tmp_path)
    )
    assert [source.text for source in part.sources] == [TEXT]
    assert part.problems == ["bad.txt: ZeroDivisionError()"]


def test_the_callable_takes_a_batch_with_gaps():
    batch = {"key": numpy.array([7, 8]), "text": numpy.array([TEXT, None], dtype=object)}
    [row] = ExtractFacts(id_column="key")(batch).to_pylist()
    assert (row["doc"], row["relation"], row["object"]) == ("7", "bought", "the factory")
    with pytest.raises(InputError, match="no column 'body'"):
        ExtractFacts("body")(batch)


def test_a_workers_note_is_kept_for_the_driver(tmp_path):
    (tmp_path / "a.txt").write_bytes("O João saiu.".encode("cp1252"))
    [part] = read_parts(ray_parts.Group(0, ["a.txt"], set()), JobSettings(), tmp_path)
    assert [problem.split(": ")[:2] for problem in part.problems] == [["note", "a.txt"]]
