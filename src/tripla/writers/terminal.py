"""A table for people to read: each sentence with its entities, and its facts under it."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import BinaryIO

from rich.cells import cell_len, chop_cells
from rich.console import Console
from rich.style import Style

from tripla.document import Fact, Sentence
from tripla.writers.escaping import for_terminal
from tripla.writers.rows import fact_rows, relation_rows

_NARROWEST, _WIDEST = 40, 140
_HEADER = ("Subject", "Relation", "Object", "Status", "Conf")
_SHARES = (11, 12, 13, 10)  # of what the confidence leaves; "hypothetical:" fits in 80 columns
_GAP = "  "


class TerminalTable:
    """Widths are fixed in advance, so that each sentence is shown as it comes.

    The rows are laid out here because rich's own tables take ten times as long as extraction.
    """

    def __init__(self, file: BinaryIO) -> None:
        console = Console(force_terminal=file.isatty())
        self._file, self._coloured = file, bool(console.color_system) and not console.no_color
        self._width = max(_NARROWEST, min(console.width, _WIDEST))
        free = self._width - len(_HEADER[-1]) - len(_GAP) * len(_HEADER)
        self._widths = [*(free * share // sum(_SHARES) for share in _SHARES), len(_HEADER[-1])]
        self._place: str | None = None

    def __call__(self, sentences: Sequence[Sentence]) -> None:
        text = "".join(f"{line}\n" for sentence in sentences for line in self._lines(sentence))
        self._file.write(text.encode())
        self._file.flush()

    def _lines(self, sentence: Sentence) -> Iterator[str]:
        if self._place is None:
            yield from self._row(_HEADER, ["bold"] * len(_HEADER))
        place = sentence.doc + (f", page {sentence.page}" if sentence.page else "")
        if place == self._place:
            yield ""
        else:
            self._place = place
            title = for_terminal(" · ".join(filter(None, (place, sentence.title, sentence.date))))
            rule = "─" * (self._width - cell_len(title) - 1)
            yield from self._paragraph(f"{title} {rule}", "dim")
        yield from self._paragraph(sentence.text, "dim")
        for fact in sentence.facts:
            styles = ("cyan", "green", "magenta", "bold red" if fact.negated else "yellow", "dim")
            for cells in _cells(fact, sentence):
                yield from self._row(cells, styles)
        for row in relation_rows(sentence):
            marks = ["negated"] * bool(row.negated) + [f"{row.status}"] * (row.status != "asserted")
            ends = (f"{row.subject}", f"[{row.relation}]", f"{row.object}")
            styles = (
                "cyan",
                "bold green",
                "magenta",
                "bold red" if row.negated else "yellow",
                "dim",
            )
            yield from self._row((*ends, " ".join(marks), f"{row.confidence:.2f}"), styles)
        if sentence.references:
            meant = (
                f"{reference.text or '–'} → {', '.join(name.text for name in reference.to)}"
                for reference in sentence.references
            )
            yield from self._paragraph(" · ".join(meant), "cyan", _GAP)
        if sentence.entities:
            named = " · ".join(f"{entity.text} {entity.label}" for entity in sentence.entities)
            yield from self._paragraph(named, "blue", _GAP)

    def _paragraph(self, text: str, style: str, indent: str = "") -> list[str]:
        lines = _wrapped(text, self._width - len(indent))
        return [indent + self._painted(line, style) for line in lines]

    def _row(self, cells: Sequence[str], styles: Sequence[str]) -> Iterator[str]:
        for parts in zip_longest(*map(_wrapped, cells, self._widths, strict=False), fillvalue=""):
            yield "".join(
                _GAP + self._painted(part, style) + " " * (width - _columns(part))
                for part, style, width in zip(parts, styles, self._widths, strict=True)
            ).rstrip()

    def _painted(self, text: str, style: str) -> str:
        return Style.parse(style).render(text) if self._coloured else text


def _cells(fact: Fact, sentence: Sentence) -> Iterator[tuple[str, ...]]:
    marks = ["negated"] * fact.negated
    if fact.status != "asserted":
        marks.append(f"{fact.status}: {fact.context.text}" if fact.context else fact.status)
    # A fact with no triples has no object, so its arguments stand there.
    rest = " ".join(argument.text for argument in fact.arguments)
    for row in fact_rows(fact, sentence):
        parts = (row.subject or "–", row.relation or "", row.object or rest or "–")
        yield (*parts, " ".join(marks), f"{fact.confidence:.2f}")


def _columns(text: str) -> int:
    return len(text) if text.isascii() else cell_len(text)


def _wrapped(text: str, width: int) -> list[str]:
    """Harmless lines. Unlike `textwrap`, this knows that some characters take two columns."""
    text = for_terminal(text)
    if _columns(text) <= width:
        return [text]
    lines: list[str] = []
    room = 0
    for word in text.split():
        if (size := _columns(word)) < room:
            lines[-1] += f" {word}"
            room -= size + 1
        else:
            lines += [word] if size <= width else chop_cells(word, width)
            room = width - _columns(lines[-1])
    return lines
