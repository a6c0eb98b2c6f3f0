"""Kills, full disks, other programs, and files that are no store."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tripla import InputError, Source, TriplaError
from tripla.store import Store, database, is_store
from tripla.store.writer import Writer

# Commits after each document, and dies in the middle of the third.
KILLED = """
import os, sys
from pathlib import Path
from tripla.store import Store, adding
adding._COMMIT_SECONDS = adding._WORK_PER_COMMIT = 0
seen = []
def progress(sentences, facts):
    seen.append(sentences)
    if len(seen) == 3:
        os._exit(9)
Store(sys.argv[1]).add(Path(sys.argv[2]), on_progress=progress)
"""


def test_a_kill_leaves_whole_documents_and_the_same_call_goes_on(tmp_path, news):
    from tests.store.conftest import NEWS

    path = tmp_path / "store.db"
    assert subprocess.run([sys.executable, "-c", KILLED, path, NEWS]).returncode == 9
    with Store(path) as store, Store(news, read_only=True) as whole:
        assert store.documents() == whole.documents()[:2]
        added = store.add(NEWS)
        assert (added.unchanged, added.new) == (2, len(whole.documents()) - 2)
        assert store.facts() == whole.facts()


def test_a_full_disk_loses_nothing(store, monkeypatch):
    store.add(Source("first", "Ann Moss founded Northwind."))
    more = Source("second", " ".join(f"Contoso opened shop number {n}." for n in range(300)))
    connect = database._connect

    def cramped(*arguments):
        db = connect(*arguments)
        db.execute("PRAGMA max_page_count = 1")  # SQLite takes this as the present size
        return db

    with monkeypatch.context() as patch, pytest.raises(TriplaError, match="disk is full"):
        patch.setattr(database, "_connect", cramped)
        store.add(more)
    assert store.documents() == ["first"]
    assert store.add(more).new == 1


def test_readers_work_during_a_write_and_a_second_writer_is_told(store, monkeypatch):
    store.add(Source("first", "Ann Moss founded Northwind."))
    monkeypatch.setattr(database, "WAIT_SECONDS", 0)
    with database.Database(store.file, read_only=False).writing() as db:
        Writer(db).remove("first")
        with Store(store.file, read_only=True) as reader:
            assert [hit.doc for hit in reader.search("Northwind")] == ["first"]
        with pytest.raises(TriplaError, match="another program"):
            store.add("Contoso bought Northwind.")
    assert store.documents() == ["first"]


def test_other_files_are_refused_and_not_touched(tmp_path):
    text, other, newer = (tmp_path / name for name in ("a.txt", "other.db", "newer.db"))
    text.write_text("Ann Moss founded Northwind.")
    Store(newer).close()
    for path, change in ((other, "CREATE TABLE t (a)"), (newer, "PRAGMA user_version = 99")):
        with closing(sqlite3.connect(path)) as db:
            db.execute(change)
    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    for path, cause in ((text, "not a tripla"), (other, "not a tripla"), (newer, "format 99")):
        with pytest.raises(InputError, match=cause):
            Store(path)
    with pytest.raises(InputError, match="no such store"):
        Store(tmp_path / "missing.db", read_only=True)
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before
    assert [is_store(path) for path in (text, other, newer, tmp_path)] == [0, 0, 1, 0]


def test_a_store_that_is_cut_short_is_called_damaged(tmp_path, news):
    (cut := tmp_path / "cut ?#%.db").write_bytes(news.read_bytes()[:20_000])
    with pytest.raises(TriplaError, match="damaged"):
        Store(cut).search("Northwind")


def test_a_read_only_store_is_not_written(news):
    with Store(news, read_only=True) as store, pytest.raises(InputError, match="read only"):
        store.remove(store.documents()[0])
