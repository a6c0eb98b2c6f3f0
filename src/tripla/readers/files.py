"""Which files the paths stand for, and what kind each is."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NoReturn

from tripla.errors import InputError

OnError = Callable[[InputError], None]

STANDARD_INPUT = Path("-")
# What a job on Ray keeps beside its Parquet files: its settings, and the mark that it is done.
JOB_FILE, DONE_FILE = "_tripla_job.json", "_SUCCESS"

_ENDINGS = {
    "text": ("", ".txt", ".text"),
    "markdown": (".md", ".markdown"),
    "html": (".html", ".htm", ".xhtml"),
    "pdf": (".pdf",),
    "docx": (".docx",),
    "email": (".eml",),
    "subtitles": (".srt", ".vtt"),
    "csv": (".csv",),
    "tsv": (".tsv", ".tab"),
    "jsonl": (".jsonl", ".ndjson", ".json"),
    "parquet": (".parquet",),
}
KINDS = tuple(_ENDINGS)
_KIND_OF_ENDING = {ending: kind for kind, endings in _ENDINGS.items() for ending in endings}
# Any other file that is named outright is taken for text, but these would give nonsense.
_NOT_PROSE = (
    *(".xml", ".rss", ".atom", ".svg", ".rtf", ".doc", ".odt", ".fodt", ".epub", ".ipynb"),
    *(".xls", ".xlsx", ".ods", ".ppt", ".pptx", ".odp", ".zip", ".mht", ".mhtml"),
    *(".mbox", ".msg", ".emlx", ".ics", ".ass", ".ssa", ".sbv", ".sub", ".ttml"),
)


def stop(error: InputError) -> NoReturn:
    """The default `on_error`."""
    raise error


def is_gzipped(path: Path) -> bool:
    return path.suffix.lower() == ".gz"


def ending_of(path: Path) -> str:
    """In lower case, and without `.gz`."""
    return (Path(path.stem) if is_gzipped(path) else path).suffix.lower()


def kind_of(path: Path) -> str:
    if ending_of(path) in _NOT_PROSE:
        raise _unknown_kind(path)
    return _KIND_OF_ENDING.get(ending_of(path), "text")


def document_files(
    paths: Iterable[str | Path],
    *,
    kind: str | None = None,
    on_error: OnError = stop,
    choose: Callable[[list[Path]], list[Path]] = list,
) -> list[Path]:
    """The paths, with each folder replaced by the documents under it, in order of name.

    Hidden files are left out. Files of unknown kind go to `on_error`, unless `kind` is given.
    `choose` picks among the files of each folder.
    """
    files = []
    for path in map(Path, [paths] if isinstance(paths, str | Path) else paths):
        if path == STANDARD_INPUT or not path.is_dir():
            files.append(path)
            continue
        found = []
        for file in _walk(path, set(), on_error):
            if (kind or ending_of(file) in _KIND_OF_ENDING) and file.is_file():
                found.append(file)
            else:
                on_error(_unknown_kind(file))
        files += choose(found)
    return files


def _walk(folder: Path, seen: set[Path], on_error: OnError) -> Iterator[Path]:
    if folder.resolve() in seen:  # a link to a folder that has been read
        return
    seen.add(folder.resolve())
    if (folder / JOB_FILE).exists():
        if not (folder / DONE_FILE).exists():
            on_error(InputError(f"{folder}: its job is unfinished; run the same command again"))
        yield from sorted(folder.glob("*.parquet"))
        return
    try:
        entries = sorted(entry for entry in folder.iterdir() if not entry.name.startswith("."))
    except OSError as error:
        on_error(InputError(f"{folder}: {error.strerror}"))
        return
    for entry in entries:
        if entry.is_dir():
            yield from _walk(entry, seen, on_error)
        else:
            yield entry


def _unknown_kind(path: Path) -> InputError:
    return InputError(f"{path}: not read: tripla reads {', '.join(KINDS)} (see --input-format)")
