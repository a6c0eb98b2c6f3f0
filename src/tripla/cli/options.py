"""The options that several commands share, and their account of what went wrong."""

import argparse
import os
import sys
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tripla.document import Source
from tripla.errors import InputError, TriplaError
from tripla.lang import LANGUAGES
from tripla.readers import KINDS, document_files, read_paths
from tripla.readers.dates import DATE_ORDERS
from tripla.readers.extracted import without_own_output
from tripla.readers.files import STANDARD_INPUT
from tripla.text.decoding import check_encoding, tidy
from tripla.writers.atomic import check_not_an_input, descriptor_of
from tripla.writers.escaping import for_terminal
from tripla.writers.foreign import foreign_language

if TYPE_CHECKING:
    from tripla.extractor import Extractor

_MOST_FOREIGN = 100  # a table may have a million such rows


class Problems:
    """Prints each problem that does not stop the run, and gives the exit status."""

    def __init__(self) -> None:
        self.count = 0
        self._foreign: set[tuple[str, str]] = set()

    def __call__(self, problem: TriplaError | str) -> None:
        self.count += 1
        clear = "\r\x1b[K" if sys.stderr.isatty() else ""  # the progress line
        print(f"{clear}tripla:", for_terminal(str(problem)), file=sys.stderr)

    def foreign(self, found: Iterable[tuple[str, str]]) -> None:
        """Name, once each, these documents and their languages that have no model."""
        for name, lang in found:
            if (name, lang) in self._foreign or len(self._foreign) > _MOST_FOREIGN:
                continue
            self._foreign.add((name, lang))
            if len(self._foreign) > _MOST_FOREIGN:
                self("more documents are in other languages; see `lang` in the JSON output")
            else:
                self(foreign_language(name, lang))

    def check_something_read(self, anything: bool, output: Path | None) -> None:
        """Call before the output file is closed: a run that read nothing must leave the old one."""
        if output and self.count and not anything:
            raise InputError(f"{output}: not written, as nothing could be read")

    @property
    def status(self) -> int:
        return 1 if self.count else 0


def add_input_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("input")
    group.add_argument(
        "paths", nargs="*", type=Path, metavar="PATH", help="files and folders; none or - for stdin"
    )
    group.add_argument("--text", help="read this text instead")
    group.add_argument("--input-format", choices=KINDS, help="default: from each file's ending")
    group.add_argument(
        "--encoding", type=_encoding, metavar="NAME", help="default: Unicode or Windows-1252"
    )
    group.add_argument(
        "--whole-page", action="store_true", help="all of a web page, not only its article"
    )
    group.add_argument("--text-column", metavar="NAME", help="where a table has its text")
    group.add_argument("--id-column", metavar="NAME", help="what names each row of a table")
    group.add_argument("--title-column", metavar="NAME", help="default: one called title")
    group.add_argument("--date-column", metavar="NAME", help="default: one called date")
    group.add_argument("--date-order", choices=DATE_ORDERS, help="how to read 01/02/2024")


def add_language_argument(parser: argparse._ActionsContainer) -> None:
    parser.add_argument(
        "--lang", choices=("auto", *LANGUAGES), default="auto", help="default: auto"
    )


def add_extractor_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("extraction")
    add_language_argument(group)
    group.add_argument("--lines", action="store_true", help="each line is one sentence")
    group.add_argument("--model", type=Path, metavar="DIR", help="a model folder of your own")
    group.add_argument(
        "--schema",
        metavar="FILE",
        help="add typed relations: general, a TOML file, or a folder from `tripla train schema`",
    )
    group.add_argument(
        "--min-confidence", type=_share, metavar="P", help="leave out facts below this, 0 to 1"
    )
    group.add_argument(
        "--workers", type=_count, metavar="N", help="processes; default: all cores on large input"
    )


def _encoding(value: str) -> str:
    try:
        check_encoding(value)
    except InputError as error:
        raise argparse.ArgumentTypeError(str(error)) from error
    return value


def _share(value: str) -> float:
    try:
        if 0 <= float(value) <= 1:
            return float(value)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"{value!r} is not a number from 0 to 1")


def _count(value: str) -> int:
    if not value.isdecimal() or int(value) < 1:
        raise argparse.ArgumentTypeError(f"{value!r} is not a whole number above 0")
    return int(value)


def output_path(value: str) -> Path | None:
    """The type of an `-o` option that may name standard output, which gives None."""
    return None if value == "-" or descriptor_of(Path(value)) == 1 else Path(value)


def extractor_from(arguments: argparse.Namespace) -> Extractor:
    from tripla.extractor import Extractor  # `--help` need not load the runtime

    return Extractor(
        arguments.lang,
        model=arguments.model,
        min_confidence=arguments.min_confidence,
        lines=arguments.lines,
        schema=arguments.schema,
    )


def files_from(
    arguments: argparse.Namespace, problems: Problems, extracted: bool = False
) -> list[Path]:
    """The files to read, of which none may be `arguments.output` or standard output.

    With `extracted`, the command can use `extract`'s earlier output that lies in a folder.
    """
    if arguments.text is not None:
        if arguments.paths:
            raise InputError("give either files or --text, not both")
        return []
    if not arguments.paths and sys.stdin.isatty():
        print("tripla: reading standard input; end with Ctrl-D", file=sys.stderr)
    paths = arguments.paths or [STANDARD_INPUT]
    choose = partial(without_own_output, keep_extracted=extracted)
    files = document_files(paths, kind=arguments.input_format, on_error=problems, choose=choose)
    check_not_an_input(getattr(arguments, "output", None), files)
    return files


def sources_from(
    arguments: argparse.Namespace, problems: Problems, files: list[Path] | None = None
) -> Iterator[Source]:
    """The texts that the input options name, or those of `files`, read lazily."""
    files = files_from(arguments, problems) if files is None else files
    if arguments.text is not None:
        return iter([Source("text", tidy(_whole_characters(arguments.text)))])
    lines = getattr(arguments, "lines", False)
    return read_paths(files, **reading_options(arguments), lines=lines, on_error=problems)


def reading_options(arguments: argparse.Namespace) -> dict[str, Any]:
    """The input options, as `read_paths` takes them."""
    names = ["text_column", "id_column", "title_column", "date_column", "date_order"]
    names += ["encoding", "whole_page"]
    return {"kind": arguments.input_format} | {name: getattr(arguments, name) for name in names}


def _whole_characters(argument: str) -> str:
    try:
        return os.fsencode(argument).decode(sys.getfilesystemencoding())
    except UnicodeError as error:
        raise InputError(f"--text is not valid {sys.getfilesystemencoding()}") from error
