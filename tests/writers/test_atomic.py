import os
from pathlib import Path

import pytest

from tripla.errors import InputError
from tripla.writers.atomic import check_not_an_input, whole_file, whole_folder


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    (tmp_path / "a").write_text("old")
    with pytest.raises(KeyboardInterrupt), whole_file(tmp_path / "a") as draft:
        draft.write_text("half")
        raise KeyboardInterrupt
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_links_and_permissions_survive(tmp_path):
    (tmp_path / "a").touch(0o600)
    (tmp_path / "link").symlink_to("a")
    with whole_file(tmp_path / "link") as draft:
        draft.write_text("new")
    assert (tmp_path / "a").read_text() == "new"
    assert (tmp_path / "a").stat().st_mode & 0o777 == 0o600


def test_a_pipe_is_written_in_place(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with whole_file(tmp_path / "pipe") as draft:
        assert draft == tmp_path / "pipe"


def test_a_folder_is_replaced_only_on_request(tmp_path):
    with whole_folder(tmp_path / "model") as draft:
        (draft / "old").touch()
    with pytest.raises(InputError, match="already holds"), whole_folder(tmp_path / "model"):
        pass
    with whole_folder(tmp_path / "model", overwrite=True) as draft:
        (draft / "new").touch()
    assert [p.relative_to(tmp_path) for p in tmp_path.rglob("*")] == [
        Path("model"),
        Path("model/new"),
    ]


def test_an_input_is_known_under_another_name(tmp_path):
    (tmp_path / "a").touch()
    (tmp_path / "b").hardlink_to(tmp_path / "a")
    check_not_an_input(tmp_path / "c", [tmp_path / "a"])
    with pytest.raises(InputError, match="both an input and the output"):
        check_not_an_input(tmp_path / "b", [tmp_path / "a"])


@pytest.mark.parametrize("overwrite", [False, True])
def test_a_folder_is_never_renamed_onto_another_as_windows_forbids(
    tmp_path, monkeypatch, overwrite
):
    def as_on_windows(source, target, rename=os.rename):
        if Path(target).is_dir():
            raise FileExistsError(target)
        rename(source, target)

    monkeypatch.setattr(os, "rename", as_on_windows)
    monkeypatch.setattr(os, "replace", as_on_windows)
    (tmp_path / "model").mkdir()
    with whole_folder(tmp_path / "model", overwrite) as draft:
        (draft / "new").touch()
    assert (tmp_path / "model" / "new").exists()


@pytest.mark.skipif(os.name != "posix", reason="no /dev/fd")
def test_an_open_stream_is_appended_to(tmp_path):
    with (tmp_path / "log").open("a") as log:
        print("old", file=log, flush=True)
        with whole_file(f"/dev/fd/{log.fileno()}") as draft:
            draft.write_text("new")
    assert (tmp_path / "log").read_text() == "old\nnew"
