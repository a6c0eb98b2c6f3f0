"""The words that relate two entities, in IberLEF task 2's layout.

Give it a file of pairs in that layout, or plain text, in which tripla finds the entities.
"""

import argparse
import sys
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from tripla.classic.from_text import relate_sentences
from tripla.classic.gaps import gaps_of
from tripla.classic.relate import METHODS, Chooser, answer, load_method
from tripla.cli.options import Problems, add_input_arguments, files_from, output_path, sources_from
from tripla.corpora.lines import read_bytes
from tripla.corpora.pairs import COLUMNS, Pair, looks_like_pairs, parse_pairs
from tripla.document import Source
from tripla.errors import InputError
from tripla.extractor import Extractor
from tripla.lang import LANGUAGES
from tripla.readers.files import STANDARD_INPUT, kind_of
from tripla.text.decoding import decode
from tripla.writers.escaping import for_spreadsheet, for_terminal
from tripla.writers.formats import open_output

_BATCH = 512


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input_arguments(parser)
    parser.add_argument("--method", choices=METHODS, help="default: ranker, or what --model holds")
    parser.add_argument("--model", type=Path, metavar="PATH", help="from `tripla train rules`")
    parser.add_argument("--lang", choices=("auto", *LANGUAGES), default="auto")
    parser.add_argument("--lines", action="store_true", help="each line of text is one sentence")
    parser.add_argument("-o", "--output", type=output_path, metavar="FILE", help="default: stdout")


def run(arguments: argparse.Namespace) -> int:
    problems = Problems()
    method = load_method(arguments.method, arguments.model)
    rows = _rows(method, files_from(arguments, problems), arguments, problems)
    with open_output(arguments.output) as file:
        shown = for_terminal if file.isatty() else for_spreadsheet
        first = next(rows, None)  # so that a bad file stops the run before the header is out
        problems.check_something_read(first is not None, arguments.output)
        for cells in chain([COLUMNS], (p.cells() for p in chain([first] if first else [], rows))):
            file.write("\t".join(map(shown, cells)).encode("utf-8", "replace") + b"\n")
    return problems.status


def _rows(
    method: Chooser, files: list[Path], arguments: argparse.Namespace, problems: Problems
) -> Iterator[Pair]:
    texts, piped = [], []
    for path in files:
        lines = _lines_if_they_could_be_pairs(path, arguments)
        if lines and (looks_like_pairs(lines) or kind_of(path) == "tsv"):
            yield from _given_pairs(
                method, path, parse_pairs(path, lines), arguments.lang, problems
            )
        elif lines and path == STANDARD_INPUT:
            piped.append(Source("stdin", "\n".join(lines)))
        else:
            texts.append(path)
    sources = chain(piped, sources_from(arguments, problems, texts))
    yield from _found_pairs(method, sources, arguments, problems)


def _lines_if_they_could_be_pairs(path: Path, arguments: argparse.Namespace) -> list[str]:
    if arguments.text_column or arguments.input_format:
        return []
    if path == STANDARD_INPUT:
        return decode(sys.stdin.buffer.read(), "stdin", arguments.encoding).split("\n")
    if kind_of(path) not in ("text", "tsv", "csv"):
        return []
    try:
        return decode(read_bytes(path), str(path), arguments.encoding).split("\n")
    except InputError:  # the reader of texts will name it, and go on with the other files
        return []


def _given_pairs(
    method: Chooser, path: Path, pairs: list[Pair], lang: str, report: Problems
) -> Iterator[Pair]:
    for at in range(0, len(pairs), _BATCH):
        batch = pairs[at : at + _BATCH]
        gaps = gaps_of(batch, lang)
        for pair, gap in zip(batch, gaps, strict=True):
            if not gap:
                report(f"{path}, line {pair.line}: the sentence does not hold both entities")
        yield from answer(method, batch, gaps)


def _found_pairs(
    method: Chooser, sources: Iterable[Source], arguments: argparse.Namespace, report: Problems
) -> Iterator[Pair]:
    extractor, number, named = Extractor(arguments.lang, lines=arguments.lines), 1, set()
    for documents in extractor.map(list, sources, workers=1):
        sentences = [sentence for document in documents for sentence in document.sentences]
        for sentence in sentences:
            if sentence.lang not in LANGUAGES and sentence.doc not in named:
                named.add(sentence.doc)
                report(
                    f"{sentence.doc}: has text that seems to be in {sentence.lang!r}, which was "
                    "left out; if it is not, name its language with --lang"
                )
        known = [sentence for sentence in sentences if sentence.lang in LANGUAGES]
        yield from relate_sentences(method, known, number)
        number += len(known)
