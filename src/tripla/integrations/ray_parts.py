"""The two steps of a job on Ray: files are cut into parts, and each part becomes one file.

The same inputs always give the same parts, and a part's file appears whole. So doing a part
twice does no harm, and what is left to do can be read off the folder.
"""

import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import chdir
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from tripla.document import Document, Source
from tripla.errors import InputError, TriplaError
from tripla.extractor import Extractor
from tripla.readers import read_paths
from tripla.writers import write
from tripla.writers.atomic import whole_file
from tripla.writers.escaping import for_terminal
from tripla.writers.foreign import foreign_documents, foreign_language
from tripla.writers.rows import sentences_of

PART_CHARACTERS = 400_000
PROBLEMS_FOLDER = "_problems"
NOTE = "note: "  # before a line there that is only a warning
_MOST_PROBLEMS = 10_000  # in a part, so that a file of nothing but bad rows streams too
_PART_FILE = re.compile(r"part-(\d+)-(\d+)(-last)?\.parquet")


class JobSettings(msgspec.Struct):
    """All that decides the rows, apart from the files."""

    lang: str = "auto"
    model: str | None = None
    min_confidence: float | None = None
    lines: bool = False
    schema: str | None = None
    reading: dict[str, Any] = {}  # for `read_paths`

    def extractor(self) -> Extractor:
        return Extractor(
            self.lang,
            model=self.model,
            min_confidence=self.min_confidence,
            lines=self.lines,
            schema=self.schema,
        )


class Group(msgspec.Struct):
    """Files that one task reads, and the numbers of their parts that are already written."""

    number: int
    files: list[str]
    done: set[int]


class Part(msgspec.Struct):
    name: str
    sources: list[Source]
    problems: list[str]


class Written(NamedTuple):
    parts: dict[int, set[int]]  # by group
    whole_groups: set[int]


def written_parts(folder: Path) -> Written:
    parts: dict[int, set[int]] = {}
    last = {}
    for file in folder.iterdir():
        if match := _PART_FILE.fullmatch(file.name):
            parts.setdefault(int(match[1]), set()).add(int(match[2]))
            if match[3]:
                last[int(match[1])] = int(match[2])
    return Written(parts, {group for group, end in last.items() if len(parts[group]) == end + 1})


def read_parts(group: Group, settings: JobSettings, directory: Path) -> Iterator[Part]:
    """The parts that are left to do. Relative paths start from `directory`."""
    number, size = 0, 0
    sources: list[Source] = []
    problems: list[str] = []
    with chdir(directory):
        for source in _sources(group.files, settings, problems):
            sources.append(source)
            size += len(source.text)
            if size >= PART_CHARACTERS:
                if number not in group.done:
                    yield Part(f"part-{group.number:06}-{number:06}", sources, problems[:])
                number, size, sources = number + 1, 0, []
                problems.clear()
    if number not in group.done:
        yield Part(f"part-{group.number:06}-{number:06}-last", sources, problems)


def _sources(files: Iterable[str], settings: JobSettings, problems: list[str]) -> Iterator[Source]:
    def record(error: object) -> None:
        if len(problems) <= _MOST_PROBLEMS:
            problems.append(f"{error}" + " (and more)" * (len(problems) == _MOST_PROBLEMS))

    def note(message: object, *_: object) -> None:
        if str(message).startswith(file):
            record(f"{NOTE}{message}")

    for file in files:
        try:
            with warnings.catch_warnings(action="always"):  # nobody reads a worker's own log
                warnings.showwarning = note  # type: ignore[assignment]
                options = {**settings.reading, "lines": settings.lines}
                yield from read_paths([file], **options, on_error=record)
        except Exception as error:  # whatever one document does, the job goes on
            record(InputError(f"{file}: {error!r}"))


def write_part(part: Part, extractor: Extractor, folder: Path) -> tuple[int, int]:
    """Extracts one part and saves it. Gives the numbers of its sentences and facts."""
    problems = list(part.problems)
    sentences = list(sentences_of(_documents(part.sources, extractor, problems)))
    problems += [foreign_language(*found) for found in foreign_documents(sentences)]
    if problems:  # first, because the Parquet file marks the part as done
        with whole_file(folder / PROBLEMS_FOLDER / f"{part.name}.txt") as draft:
            draft.write_text("".join(for_terminal(p) + "\n" for p in problems), encoding="utf-8")
    write(sentences, folder / f"{part.name}.parquet")
    return len(sentences), sum(len(sentence.facts) for sentence in sentences)


def _documents(sources: list[Source], extractor: Extractor, problems: list[str]) -> list[Document]:
    try:
        return [document for block in extractor.map(list, sources, 1) for document in block]
    except TriplaError, MemoryError:  # the model's fault, or the machine's
        raise
    except Exception as error:
        if len(sources) > 1:
            return [found for one in sources for found in _documents([one], extractor, problems)]
        problems.append(f"{sources[0].name}, from character {sources[0].offset}: {error!r}")
        return []


def read_batch(
    batch: Any, settings: JobSettings, directory: Path
) -> Iterator[dict[str, list[bytes]]]:
    """`read_parts` for Ray Data, whose rows here are packed structures."""
    for packed in batch["group"].to_pylist():
        for part in read_parts(msgspec.msgpack.decode(packed, type=Group), settings, directory):
            yield {"part": [msgspec.json.encode(part)]}


class PartWriter:
    """`write_part` as an actor, which loads its model once."""

    def __init__(self, settings: JobSettings, folder: Path) -> None:
        self._extractor, self._folder = settings.extractor(), folder

    def __call__(self, batch: Any) -> dict[str, list[int]]:
        parts = (msgspec.json.decode(packed, type=Part) for packed in batch["part"].to_pylist())
        counts = [write_part(part, self._extractor, self._folder) for part in parts]
        return {"sentences": [c[0] for c in counts], "facts": [c[1] for c in counts]}
