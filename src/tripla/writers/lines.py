"""The formats that are lines of text. Each turns sentences into bytes."""

import csv
import io
from collections.abc import Iterable, Sequence

import msgspec

from tripla.document import Sentence
from tripla.writers.escaping import for_spreadsheet, one_line
from tripla.writers.rows import COLUMNS, rows

# Without the byte-order mark, Excel misreads accents.
CSV_HEADER = ("\ufeff" + ",".join(COLUMNS) + "\r\n").encode()
TSV_HEADER = ("\t".join(COLUMNS) + "\n").encode()

_JSON = msgspec.json.Encoder()


def json_lines(sentences: Sequence[Sentence]) -> bytes:
    return _JSON.encode_lines(sentences)


def csv_lines(sentences: Sequence[Sentence]) -> bytes:
    return _delimited(sentences, ",", "\r\n")


def tsv_lines(sentences: Sequence[Sentence]) -> bytes:
    return _delimited(sentences, "\t", "\n")


def _delimited(sentences: Iterable[Sentence], separator: str, line_end: str) -> bytes:
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=separator, lineterminator=line_end).writerows(
        [for_spreadsheet(cell) if isinstance(cell, str) else _word(cell) for cell in row]
        for row in rows(sentences)
    )
    return buffer.getvalue().encode()


def _word(cell: object) -> object:
    return "true" if cell is True else "false" if cell is False else cell


def carb_lines(sentences: Sequence[Sentence]) -> bytes:
    """Sentence, confidence, relation, subject, arguments; then CaRB's `C: ` if not asserted."""
    lines = []
    for sentence in sentences:
        for fact in sentence.facts:
            cells = [sentence.text, str(fact.confidence), fact.relation.text]
            cells += [phrase.text if phrase else "" for phrase in (fact.subject, *fact.arguments)]
            if fact.status != "asserted":
                cells.append(f"C: {fact.context.text if fact.context else fact.status}")
            lines.append("\t".join(map(one_line, cells)) + "\n")
    return "".join(lines).encode()
