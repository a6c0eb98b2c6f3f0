"""Sentences for the commands that take both documents and `extract`'s earlier output."""

import argparse
import sys
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path

from tripla.cli import options
from tripla.document import Document, Sentence
from tripla.errors import InputError
from tripla.lang import LANGUAGES
from tripla.readers import is_extracted, read_extracted
from tripla.readers.files import STANDARD_INPUT
from tripla.writers.rows import sentences_of

_BLOCK_SENTENCES = 1000


def input_sentences(
    arguments: argparse.Namespace, problems: options.Problems, files: list[Path] | None = None
) -> Iterator[Sentence]:
    """The sentences of `files`, or of what the input options name, each document once.

    Documents are extracted, and come first. Text in a third language goes to `problems` too.
    """
    files = options.files_from(arguments, problems, extracted=True) if files is None else files
    documents, outputs = split_inputs(files)
    fresh = _extracted(arguments, problems, documents) if documents or not files else iter(())
    if outputs:
        fresh = _each_once(fresh, documents, outputs, arguments, problems)
    for sentence in fresh:
        if sentence.lang not in LANGUAGES:
            problems.foreign([(sentence.doc, sentence.lang)])
        yield sentence


def split_inputs(files: Iterable[Path]) -> tuple[list[Path], list[Path]]:
    """The files that are documents, and those that are earlier output."""
    documents: list[Path] = []
    outputs: list[Path] = []
    for file in files:
        (outputs if _is_earlier_output(file) else documents).append(file)
    return documents, outputs


def _is_earlier_output(file: Path) -> bool:
    if file == STANDARD_INPUT:  # `tripla extract ... | tripla graph`
        return bool(sys.stdin.buffer.peek(7).startswith(b'{"doc":'))  # type: ignore[union-attr]
    return is_extracted(file)


def _extracted(
    arguments: argparse.Namespace, problems: options.Problems, files: list[Path]
) -> Iterator[Sentence]:
    sources = options.sources_from(arguments, problems, files)
    for block in options.extractor_from(arguments).map(_flat, sources, arguments.workers):
        yield from block


def _flat(documents: list[Document]) -> list[Sentence]:
    return list(sentences_of(documents))


def _each_once(
    fresh: Iterator[Sentence],
    documents: list[Path],
    outputs: list[Path],
    arguments: argparse.Namespace,
    problems: options.Problems,
) -> Iterator[Sentence]:
    """`fresh`, and then those documents of the earlier outputs that have not come yet."""
    read = {file.resolve() for file in documents}
    texts: set[int] = set()
    for _, sentences, text in _by_document(fresh):
        texts.add(text)
        yield from sentences
    given: dict[tuple[str, int], Path] = {}
    for output in outputs:
        earlier = _read_back(output, arguments.min_confidence or 0.0, problems)
        if arguments.schema:
            earlier = _related(earlier, arguments.schema)
        for name, sentences, text in _by_document(earlier):
            # By its file where the text has changed since, and by its text where the name has.
            again = text in texts or (read and Path(name.rsplit("#", 1)[0]).resolve() in read)
            if not again and given.setdefault((name, text), output) is output:
                yield from sentences


def _related(sentences: Iterable[Sentence], name: str) -> Iterator[Sentence]:
    """With the typed relations of this schema, in place of any that they had."""
    from tripla.schemas import load_schema

    schema = load_schema(name)
    block: list[Sentence] = []
    for _, whole, _ in _by_document(sentences):
        block += whole
        if len(block) >= _BLOCK_SENTENCES:
            schema.relate(block)
            yield from block
            block = []
    schema.relate(block)
    yield from block


def _by_document(sentences: Iterable[Sentence]) -> Iterator[tuple[str, list[Sentence], int]]:
    """Each document's name and sentences, and a hash of their text."""
    for name, group in groupby(sentences, lambda sentence: sentence.doc):
        whole = list(group)
        yield name, whole, hash(tuple(sentence.text for sentence in whole))


def _read_back(file: Path, least: float, problems: options.Problems) -> Iterator[Sentence]:
    try:
        for sentence in read_extracted(file):
            if least:
                sentence.facts = [fact for fact in sentence.facts if fact.confidence >= least]
            yield sentence
    except InputError as error:
        problems(error)
