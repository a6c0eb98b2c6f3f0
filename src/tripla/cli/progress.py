"""How far a long run has come, on standard error. A short run prints nothing."""

import shutil
import sys
import time
from collections.abc import Callable
from typing import Self

_QUIET_SECONDS = 2
_REDRAW_SECONDS = 0.2  # on a terminal, in place
_LOG_SECONDS = 30  # elsewhere, a line each time


class Progress:
    def __init__(self, shown: bool = True, clock: Callable[[], float] = time.monotonic) -> None:
        self._shown, self._clock = shown, clock
        self._terminal = sys.stderr.isatty()
        self._start = clock()
        self._due = self._start + (_QUIET_SECONDS if self._terminal else _LOG_SECONDS)
        self._begun = False
        self.sentences = self.facts = 0

    def __enter__(self) -> Self:
        return self

    def add(self, sentences: int, facts: int) -> None:
        self.sentences += sentences
        self.facts += facts
        if self._shown and self._clock() >= self._due:
            self._due = self._clock() + (_REDRAW_SECONDS if self._terminal else _LOG_SECONDS)
            self._print("" if self._terminal else "\n")
            self._begun = True

    def __exit__(self, *error: object) -> None:
        if self._begun:
            self._print("\n")

    def _print(self, end: str) -> None:
        seconds = self._clock() - self._start
        line = (
            f"{self.sentences:,} sentences, {self.facts:,} facts in {seconds:,.0f} s "
            f"({self.sentences / seconds:,.0f} sentences a second)"
        )
        if self._terminal:
            line = "\r\x1b[K" + line[: shutil.get_terminal_size().columns - 1]
        print(line, end=end, file=sys.stderr, flush=True)
