"""A table for people to read: each sentence with its entities, and its facts under it."""

from collections.abc import Sequence
from typing import BinaryIO

from rich.console import Console
from rich.table import Table
from rich.text import Text

from tripla.document import Fact, Sentence
from tripla.writers.harmless import for_terminal
from tripla.writers.rows import Row, fact_rows

_WIDEST = 140
_COLUMNS = {  # style, and share of the width
    "Subject": ("cyan", 5),
    "Relation": ("green", 6),
    "Object": ("magenta", 6),
    "Status": ("yellow", 4),
}


class TerminalTable:
    """Widths are fixed in advance, so that each sentence is shown as it comes."""

    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._console = Console(force_terminal=file.isatty())
        self._console.width = max(40, min(self._console.width, _WIDEST))
        self._started = False
        self._place = ""

    def __call__(self, sentences: Sequence[Sentence]) -> None:
        for sentence in sentences:
            # Captured, because rich would turn a closed pipe into an error status.
            with self._console.capture() as captured:
                self._show(sentence)
            self._file.write(captured.get().encode())
            self._file.flush()

    def _show(self, sentence: Sentence) -> None:
        show = self._console.print
        if not self._started:
            self._started = True
            show(_table([[Text(name, "bold") for name in (*_COLUMNS, "Conf")]]))
        place = sentence.doc + (f", page {sentence.page}" if sentence.page else "")
        if place == self._place:
            show()
        else:
            self._place = place
            self._console.rule(Text(for_terminal(place), "dim"), align="left", style="dim")
        show(Text(for_terminal(sentence.text), "dim"))
        rows = [row for fact in sentence.facts for row in _rows(fact, sentence)]
        if rows:
            show(_table([_cells(row) for row in rows]))
        if sentence.entities:
            named = [
                Text.assemble(for_terminal(entity.text), " ", (for_terminal(entity.label), "blue"))
                for entity in sentence.entities
            ]
            show(Text("  ") + Text(" · ").join(named))


def _rows(fact: Fact, sentence: Sentence) -> list[Row]:
    """A fact with no triples has no object, so its arguments stand there."""
    rest = " ".join(argument.text for argument in fact.arguments)
    return [row._replace(object=row.object or rest) for row in fact_rows(fact, sentence)]


def _cells(row: Row) -> list[Text]:
    status = Text()
    if row.negated:
        status.append("negated " if row.status != "asserted" else "negated", "bold red")
    if row.status != "asserted":
        status.append(
            for_terminal(f"{row.status}: {row.context}" if row.context else f"{row.status}")
        )
    parts = (row.subject or "–", row.relation or "", row.object or "–")
    return [*(Text(for_terminal(part)) for part in parts), status, Text(f"{row.confidence:.2f}")]


def _table(rows: list[list[Text]]) -> Table:
    """Cells are `Text`, never `str`, in which rich would look for markup."""
    table = Table(box=None, show_header=False, expand=True, padding=(0, 0, 0, 2))
    for style, share in _COLUMNS.values():
        table.add_column(style=style, ratio=share, overflow="fold")
    table.add_column(style="dim", width=4)
    for cells in rows:
        table.add_row(*cells)
    return table
