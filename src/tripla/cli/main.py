"""The `tripla` command: picks a subcommand, and turns errors into one line and a status."""

import argparse
import atexit
import errno
import gc
import os
import signal
import sys
import warnings
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType

import tripla
from tripla.errors import TriplaError
from tripla.writers.escaping import for_terminal

# A command is a module with `add_arguments` and `run`, or with such a pair for each of its `KINDS`.
# Only the chosen module is imported, which keeps the start quick.
COMMANDS = {
    "extract": "facts and entities from files, folders, standard input or --text",
    "tag": "words, lemmas, parts of speech, entities and noun chunks, as CoNLL-U",
    "relate": "the words that relate two entities",
    "graph": "one merged knowledge graph",
    "add": "extract documents, and keep them in a store",
    "remove": "forget documents of a store",
    "search": "the passages of a store that answer a question",
    "about": "all the facts of a store on one thing",
    "path": "how two things in a store are connected",
    "facts": "the facts of a store, by subject, relation, object, status or time",
    "serve": "a JSON API, and a page to explore pasted text or a store",
    "mcp": "a store's queries, for agents",
    "train": "train a model on your own data",
    "tune": "search for the best training settings",
    "evaluate": "score a model, or another system's output",
    "distil": "turn a large model into a fast one, on your raw text",
}


def _parser(argv: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="tripla", description=tripla.__doc__)
    parser.add_argument("--version", action="version", version=f"tripla {tripla.__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if argv and argv[0] == name:
            _add_arguments(command, import_module(f"tripla.cli.{name}"))
    return parser


def _add_arguments(command: argparse.ArgumentParser, module: ModuleType) -> None:
    command.description = module.__doc__
    if not hasattr(module, "KINDS"):
        module.add_arguments(command)
        command.set_defaults(run=module.run)
        return
    kinds = command.add_subparsers(required=True, dest="kind")
    for kind, (add_arguments, run) in module.KINDS.items():
        leaf = kinds.add_parser(kind, help=run.__doc__, description=run.__doc__)
        add_arguments(leaf)
        leaf.set_defaults(run=run)


def main(argv: Sequence[str] | None = None) -> int:
    if argv is None:  # the process is tripla's own, not that of a program that calls it
        argv = sys.argv[1:]
        _fill_closed_streams()
        signal.signal(signal.SIGTERM, _terminate)
        warnings.formatwarning = lambda message, *_, **__: _line(str(message))
        gc.set_threshold(50_000)  # results hold no cycles, so looking for them often is waste
        atexit.register(gc.freeze)  # as is taking every module apart at the end
    try:
        arguments = _parser(argv).parse_args(argv)
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:
        _drop_output()  # the reader has what it wanted
        return 0
    except KeyboardInterrupt:
        return _fail("interrupted", 130)
    except TriplaError as error:
        return _fail(str(error), 1)
    except OSError as error:
        try:
            sys.stdout.flush()
        except OSError:
            _drop_output()
            cause = "is closed" if error.errno == errno.EBADF else error.strerror
            return _fail(f"standard output: {cause}", 1)
        return _fail(f"{error.filename}: {error.strerror}" if error.filename else str(error), 1)
    return status


def _fill_closed_streams() -> None:
    """Python gives None for a closed stream, and the next file opened would take its number.

    Input and output are opened the wrong way round, so that using them still fails.
    """
    for name, mode, flags in (
        ("stdin", "r", os.O_WRONLY),
        ("stdout", "w", os.O_RDONLY),
        ("stderr", "w", os.O_WRONLY),
    ):
        if getattr(sys, name) is None:
            descriptor = os.open(os.devnull, flags)
            os.set_inheritable(descriptor, True)
            setattr(sys, name, os.fdopen(descriptor, mode, errors="backslashreplace"))


def _drop_output() -> None:
    """Without this, Python complains when it flushes at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _terminate(number: int, _frame: object) -> None:
    """Leave by an exception, so that unfinished files and workers are cleared away."""
    sys.exit(_fail("terminated", 128 + number))


def _fail(message: str, status: int) -> int:
    sys.stderr.write(_line(message))
    return status


def _line(message: str) -> str:
    return f"tripla: {for_terminal(message)}\n"
