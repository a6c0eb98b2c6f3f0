import os
import signal
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest

from tripla import InputError
from tripla.parallel import ordered_map


def test_a_small_input_starts_no_workers():
    assert list(ordered_map(lambda _: os.getpid(), [[1], [2]], 2)) == [os.getpid()] * 2


def test_a_pause_lets_out_what_has_come():
    def blocks():
        yield from ([1, 2], [])
        raise AssertionError("read past the pause")

    assert next(ordered_map(sum, blocks(), 2)) == 3


SHARING_SCRIPT = """
import sys
from tripla import Extractor
from tripla.parallel import ordered_map

def loaded(_):
    return "py3langid" in sys.modules

for blocks in (2, 3):
    print(list(ordered_map(loaded, [[1]] * blocks, 2, before_fork=Extractor().load)))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="workers are forked only there")
def test_forked_workers_find_loaded_what_a_small_input_goes_without():
    result = subprocess.run([sys.executable, "-c", SHARING_SCRIPT], capture_output=True, text=True)
    assert result.stdout == "[False, False]\n[True, True, True]\n"


def test_no_workers_is_refused():
    with pytest.raises(InputError):
        list(ordered_map(sum, [[1]], 0))


SPAWNING_SCRIPT = """
import threading
from tripla.parallel import ordered_map

threading.Thread(target=threading.Event().wait, daemon=True).start()  # rules out a fork
if {guard}:
    print(list(ordered_map(sum, [[1], [2], [3, 4]], 2)))
"""


@pytest.mark.parametrize("guard", ["True", "__name__ == '__main__'"])
def test_spawned_workers_need_a_main_guard_and_say_so(tmp_path, guard):
    script = tmp_path / "script.py"
    script.write_text(SPAWNING_SCRIPT.format(guard=guard))
    result = subprocess.run([sys.executable, script], capture_output=True, text=True)
    if guard == "True":
        assert "TriplaError: a worker process could not start" in result.stderr
        assert "memory" not in result.stderr
    else:
        assert result.stdout == "[1, 2, 7]\n"


@pytest.fixture
def running(tmp_path):
    """A long run into a file, once its workers have started."""
    if sys.platform != "linux":
        pytest.skip("needs signals, and workers that are forked")
    text = tmp_path / "long.txt"
    text.write_text("The council sold the old stadium to a pension fund in 2019.\n" * 400_000)
    command = [sys.executable, "-m", "tripla", "extract", text, "--workers", "2", "-q"]
    command += ["-o", tmp_path / "facts.jsonl"]
    process = psutil.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True)
    while len(workers := process.children()) < 2:
        with suppress(psutil.TimeoutExpired):
            pytest.fail(f"ended early with status {process.wait(0.05)}")
    yield process, workers
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.communicate()


def all_end(workers):
    """An orphan stays a zombie where nothing collects it."""
    for _ in range(100):
        _, workers = psutil.wait_procs(workers, 0.1)
        with suppress(psutil.NoSuchProcess):
            if all(worker.status() == psutil.STATUS_ZOMBIE for worker in workers):
                return True
    return False


@pytest.mark.parametrize(
    ("stop", "status", "message"),
    [
        ("ctrl-c", 130, "interrupted"),
        ("worker", 1, "a worker process was killed"),
        ("term", 143, "terminated"),
    ],
)
def test_a_stopped_run_says_so_and_leaves_nothing(running, tmp_path, stop, status, message):
    process, workers = running
    if stop == "ctrl-c":
        os.killpg(process.pid, signal.SIGINT)
    elif stop == "worker":
        workers[0].kill()
    else:
        process.terminate()
    errors = process.communicate(timeout=30)[1]
    assert errors.startswith(f"tripla: {message}")
    assert (errors.count("\n"), process.returncode) == (1, status)
    assert all_end(workers)
    assert [path.name for path in tmp_path.iterdir()] == ["long.txt"]


def test_workers_do_not_outlive_a_killed_parent(running):
    process, workers = running
    process.kill()
    assert all_end(workers)
