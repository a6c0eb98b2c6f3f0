import signal
import subprocess
import sys

import pytest
from hypothesis import settings

settings.register_profile("quick", max_examples=60, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")
# A shell starts background jobs with Ctrl-C ignored, which the commands under test would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def run_tripla():
    """Runs the real command in a process of its own."""

    def run(*arguments, stdin=""):
        command = [sys.executable, "-m", "tripla", *map(str, arguments)]
        return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8")

    return run
