"""The inputs of the speed benchmark: one text, saved in each way that tripla reads."""

import csv
import html
import json
import textwrap
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from tripla.corpora.lines import read_lines
from tripla.text.sentences import sentence_spans


def paragraphs(path: Path, lang: str, sentences: int) -> tuple[list[str], int]:
    """The last paragraphs of a file that hold this many sentences, and their exact number."""
    found, count = [], 0
    for line in cycle(filter(str.strip, reversed(read_lines(path)))):
        found.append(line)
        count += len(sentence_spans(line, lang))
        if count >= sentences:
            break
    return found, count


def save_text(path: Path, texts: list[str]) -> Path:
    path.write_text("\n\n".join(texts) + "\n", "utf-8")
    return path


def save_megabytes(path: Path, texts: list[str], megabytes: int) -> Path:
    with path.open("wb") as file:
        for text in cycle(texts):
            if file.tell() >= megabytes * 1e6:
                break
            file.write(text.encode() + b"\n\n")
    return path


def shapes(texts: list[str], characters: int) -> dict[str, str]:
    """The same amount of text as prose, and in two shapes that break naive splitters."""
    prose = "\n\n".join(islice(cycle(texts), characters // 20))[:characters]
    words = "".join(c if c.isalnum() else " " for c in prose).split()
    lists = (
        "  " * (number % 8)
        + f"- {words[start]} and "
        + " (".join(words[start : start + 6])
        + ")))))"
        for number, start in enumerate(range(0, len(words), 6))
    )
    return {
        "prose": prose,
        "one line, no punctuation": " ".join(words),
        "nested lists": "\n".join(lists)[:characters],
    }


def save_in_each_format(folder: Path, texts: list[str]) -> Iterator[Path]:
    import docx
    import pyarrow
    import pyarrow.parquet
    from reportlab.pdfgen.canvas import Canvas

    yield save_text(folder / "in.txt", texts)
    yield save_text(folder / "in.md", texts)
    yield save_text(folder / "in.html", [f"<p>{html.escape(text)}</p>" for text in texts])
    yield save_text(folder / "in.jsonl", [json.dumps({"text": text}) for text in texts])
    with (folder / "in.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("id", "text"), *enumerate(texts)])
    pyarrow.parquet.write_table(pyarrow.table({"text": texts}), folder / "in.parquet")
    document = docx.Document()
    for text in texts:
        document.add_paragraph("".join(filter(str.isprintable, text)))
    document.save(str(folder / "in.docx"))
    canvas = Canvas(str(folder / "in.pdf"))
    lines = [line for text in texts for line in (*textwrap.wrap(text, 90), "")]
    for number, line in enumerate(lines):
        canvas.drawString(40, 800 - 14 * (number % 54), line)
        if number % 54 == 53:
            canvas.showPage()
    canvas.save()
    yield from (folder / f"in.{ending}" for ending in ("csv", "parquet", "docx", "pdf"))
