"""Facts and entities from files, folders, standard input or --text."""

import argparse
import re
import sys
import warnings
from functools import partial
from pathlib import Path

from tripla.cli import options
from tripla.cli.progress import Progress
from tripla.errors import InputError
from tripla.writers.blocks import encode_block
from tripla.writers.formats import FORMATS, format_of, open_output

_RAY_ADDRESS = re.compile(r"auto|local|ray://.+|[^/]+:\d+")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_input_arguments(parser)
    options.add_extractor_arguments(parser)
    group = parser.add_argument_group("output")
    group.add_argument(
        "-o",
        "--output",
        type=options.output_path,
        metavar="FILE",
        help="its ending picks the format",
    )
    group.add_argument(
        "--format", choices=FORMATS, help="default: a table on a terminal, jsonl in a pipe"
    )
    group.add_argument("-q", "--quiet", action="store_true", help="show no progress")
    group.add_argument(
        "--ray",
        nargs="?",
        const="local",
        metavar="ADDRESS",
        help="run on Ray (default: on this machine); -o is then a folder of Parquet files",
    )


def run(arguments: argparse.Namespace) -> int:
    problems = options.Problems()
    (_on_ray if arguments.ray else _here)(arguments, problems)
    return problems.status


def _here(arguments: argparse.Namespace, problems: options.Problems) -> None:
    on_screen = not arguments.output and sys.stdout.isatty()
    name = arguments.format or (
        format_of(arguments.output) if arguments.output else "table" if on_screen else "jsonl"
    )
    if name == "parquet" and on_screen:
        raise InputError("Parquet is not for the screen; give -o FILE")
    sources = options.sources_from(arguments, problems)
    extractor = options.extractor_from(arguments)
    encode = partial(encode_block, name)
    with (
        open_output(arguments.output) as file,
        FORMATS[name].sink(file) as sink,
        Progress(shown=not (on_screen or arguments.quiet)) as progress,
    ):
        # An empty source is a quiet pipe, and None tells the extractor not to wait for more.
        stream = (source if source.text else None for source in sources)
        for block in extractor.map(encode, stream, arguments.workers):
            problems.foreign(block.foreign)
            if block.sentences:
                sink(block.encoded)
            progress.add(block.sentences, block.facts)
        problems.check_something_read(progress.sentences > 0, arguments.output)


def _on_ray(arguments: argparse.Namespace, problems: options.Problems) -> None:
    address = arguments.ray
    if not _RAY_ADDRESS.fullmatch(address):  # in `--ray INPUT`, argparse took INPUT for the address
        address, arguments.paths = "local", [Path(address), *arguments.paths]
    if not arguments.paths or not arguments.output or arguments.format not in (None, "parquet"):
        raise InputError("--ray reads files or folders, and writes Parquet to -o FOLDER")

    from tripla.integrations.ray_job import Job
    from tripla.integrations.ray_parts import NOTE, JobSettings
    from tripla.integrations.ray_session import ray_session

    schema = arguments.schema
    settings = JobSettings(
        lang=arguments.lang,
        model=str(arguments.model.resolve()) if arguments.model else None,
        min_confidence=arguments.min_confidence,
        lines=arguments.lines,
        schema=str(Path(schema).resolve()) if schema and schema != "general" else schema,
        reading={key: given for key, given in options.reading_options(arguments).items() if given},
    )
    job = Job(options.files_from(arguments, problems), arguments.output, settings)
    job.begin()
    if job.work_left():
        with ray_session(address, arguments.workers), Progress(not arguments.quiet) as progress:
            job.run(arguments.workers, progress.add)
    for problem in job.finish():
        if problem.startswith(NOTE):
            warnings.warn(problem.removeprefix(NOTE), stacklevel=1)
        else:
            problems(problem)
