"""Learn typed relations from labelled sentences, into a folder that `--schema` takes."""

import argparse
from pathlib import Path

from tripla.cli.evaluate_schema import report
from tripla.corpora.lines import read_bytes, read_lines
from tripla.errors import InputError
from tripla.lang import LANGUAGES
from tripla.schemas.definition import Example
from tripla.schemas.labelled import read_labelled, types_of
from tripla.schemas.schema import DEFINITION, WEIGHTS, Definition, Schema, save_schema
from tripla.schemas.toml_file import read_toml
from tripla.writers.atomic import whole_folder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--train", type=Path, required=True, metavar="FILE", help="labelled sentences: JSON Lines"
    )
    parser.add_argument("--dev", type=Path, metavar="FILE", help="more of them, to score it on")
    parser.add_argument("--out", type=Path, required=True, metavar="FOLDER")
    parser.add_argument(
        "--schema",
        type=Path,
        metavar="FILE",
        help="a TOML schema, for the ends' labels, symmetry and more examples; "
        "default: as the sentences show them",
    )
    parser.add_argument("--lang", choices=("auto", *LANGUAGES), default="auto")
    parser.add_argument("--overwrite", action="store_true", help="replace the schema in --out")


def run(arguments: argparse.Namespace) -> int:
    out = arguments.out
    held = {path.name for path in out.iterdir()} if out.is_dir() else set()
    if held - {DEFINITION, WEIGHTS}:
        raise InputError(f"{out}: holds files that are no schema; name a new or empty folder")
    if held and not arguments.overwrite:
        raise InputError(f"{out}: already holds a schema; give --overwrite to replace it")
    examples, dev = (
        read_labelled(path, read_lines(path), arguments.lang) if path else []
        for path in (arguments.train, arguments.dev)
    )
    definition = _definition(examples, arguments.schema)
    schema = Schema.learn(definition)
    with whole_folder(out, overwrite=True) as draft:
        save_schema(definition, schema, draft)
    print(f"{out}: learnt {len(definition.types)} relations from {len(examples)} sentences")
    if dev:
        print(report(schema, dev))
    return 0


def _definition(examples: list[Example], path: Path | None) -> Definition:
    shown = {each.name: each for each in types_of(examples)}
    if path is None:
        return Definition(types=tuple(shown.values()), examples=tuple(examples))
    written = read_toml(path, read_bytes(path), need_examples=False)
    taught = {mark.relation for each in written.examples for mark in each.marked if mark.holds}
    for each in written.types:
        if each.name not in taught and each.name not in shown:
            raise InputError(f"{path}: neither it nor the sentences have an example of {each.name}")
    types = shown | {each.name: each for each in written.types}
    general = tuple(name for name in written.general if name not in types)
    return Definition(
        general=general, types=tuple(types.values()), examples=(*examples, *written.examples)
    )
