"""Output that appears whole or not at all, and never in the place of an input."""

import os
import re
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tripla.errors import InputError

SCRATCH_PREFIX = ".tripla-"
_URL_SCHEME = re.compile(r"[A-Za-z][A-Za-z0-9+.-]+:")  # one letter is a Windows drive
_DESCRIPTOR = re.compile(r"/(?:dev|proc/self)/fd/(\d+)")
_STREAMS = {"/dev/stdout": 1, "/dev/stderr": 2}


def check_local(path: str | Path) -> None:
    """Refuse a URL, which would be taken for a folder called `s3:` or the like."""
    scheme, *rest = Path(path).parts or [""]
    if rest and _URL_SCHEME.fullmatch(scheme):
        raise InputError(
            f"{scheme}//{'/'.join(rest)}: tripla writes only to this machine's files; "
            "write one here and copy it, or mount the storage"
        )


def descriptor_of(path: Path) -> int | None:
    """The open stream that a path such as /dev/stdout stands for."""
    match = _DESCRIPTOR.fullmatch(path.as_posix())
    return int(match[1]) if match else _STREAMS.get(path.as_posix())


@contextmanager
def whole_file(path: str | Path) -> Iterator[Path]:
    """A temporary path of the same name, which takes the place of `path` if all goes well."""
    path = Path(path)
    if path.is_dir():
        raise InputError(f"{path}: is a folder; name a file to write")
    if path.exists() and not path.is_file():  # a device or a pipe must not be replaced
        yield path
        return
    if (descriptor := descriptor_of(path)) is not None:
        # The shell has opened a file there, maybe to append. Opening it again would empty it.
        with tempfile.TemporaryDirectory(prefix=SCRATCH_PREFIX) as folder:
            draft = Path(folder, path.name)
            draft.touch()
            yield draft
            with draft.open("rb") as written, open(descriptor, "wb", closefd=False) as stream:
                shutil.copyfileobj(written, stream)
        return
    with _beside(path) as scratch:
        draft = scratch / path.name
        draft.touch()
        yield draft
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path.resolve())


@contextmanager
def whole_folder(path: str | Path, overwrite: bool = False) -> Iterator[Path]:
    """An empty temporary folder, which takes the place of `path` if all goes well."""
    path = Path(path)
    if path.exists() and not path.is_dir():
        raise InputError(f"{path}: is a file; name a folder to write")
    if path.exists() and any(path.iterdir()) and not overwrite:
        raise InputError(f"{path}: already holds files; name a new or empty folder")
    if Path.cwd().is_relative_to(path.resolve()):
        raise InputError(f"{path}: holds the current folder; name a new folder")
    with _beside(path) as scratch:
        draft, target = scratch / "new", path.resolve()
        draft.mkdir()
        yield draft
        # Windows renames onto no folder, not even an empty one.
        if overwrite and target.exists():
            target.rename(scratch / "old")
        elif target.exists():
            target.rmdir()
        try:
            draft.rename(target)
        except OSError:
            with suppress(OSError):
                (scratch / "old").rename(target)
            raise


@contextmanager
def _beside(path: Path) -> Iterator[Path]:
    """A hidden folder on the same disk as `path`, so that a rename is all it takes."""
    check_local(path)
    parent = path.resolve().parent
    try:
        parent.mkdir(parents=True, exist_ok=True)
        scratch = tempfile.TemporaryDirectory(prefix=SCRATCH_PREFIX, dir=parent)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from error
    with scratch as name:
        yield Path(name)


def check_not_an_input(output: str | Path | None, inputs: Iterable[str | Path]) -> None:
    """Refuse an output that is one of the input files, under any name.

    `None` stands for standard output and the input `-` for standard input.
    """
    check_local(output or "")
    target = _identity(1 if output is None else output)
    for path in inputs if target else ():
        if _identity(0 if str(path) == "-" else path) == target:
            raise InputError(f"{output or path}: is both an input and the output; write elsewhere")


def _identity(file: int | str | Path) -> tuple[int, int] | None:
    with suppress(OSError):
        if os.path.isfile(file):  # noqa: PTH113 (Path takes no descriptor)
            status = os.stat(file)  # noqa: PTH116
            return status.st_dev, status.st_ino
    return None
