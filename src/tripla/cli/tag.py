"""Write CoNLL-U: words, lemmas and parts of speech, with entities and noun chunks in MISC."""

import argparse
from collections.abc import Iterator
from pathlib import Path

from tripla.cli.options import (
    Problems,
    add_input_arguments,
    add_language_argument,
    output_path,
    sources_from,
)
from tripla.lang import LANGUAGES
from tripla.tagger import TaggedSentence, Tagger
from tripla.writers.conllu import conllu_blocks
from tripla.writers.formats import open_output


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input_arguments(parser)
    add_tagger_arguments(parser)
    parser.add_argument("--lines", action="store_true", help="each line is one sentence")
    parser.add_argument("-o", "--output", type=output_path, metavar="FILE", help="default: stdout")


def add_tagger_arguments(parser: argparse.ArgumentParser) -> None:
    add_language_argument(parser)
    parser.add_argument("--model", type=Path, metavar="DIR", help="a model folder of your own")


def run(arguments: argparse.Namespace) -> int:
    problems = Problems()
    tagger = Tagger(arguments.lang, model=arguments.model, lines=arguments.lines)
    sources = sources_from(arguments, problems)

    def sentences() -> Iterator[TaggedSentence]:
        for sentence in tagger.pipe(sources):
            if sentence.lang not in LANGUAGES:
                problems.foreign([(sentence.doc, sentence.lang)])
            yield sentence

    with open_output(arguments.output) as file:
        block = b""
        for block in conllu_blocks(sentences(), terminal=file.isatty()):
            file.write(block)
            if not arguments.output:
                file.flush()
        problems.check_something_read(bool(block), arguments.output)
    return problems.status
