"""One call of `add`: reads, skips what is unchanged, extracts the rest, and commits as it goes."""

import os
import time
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from hashlib import blake2b
from itertools import chain, groupby
from pathlib import Path
from typing import Any

from tripla.document import Document, Sentence, Source
from tripla.errors import InputError
from tripla.extractor import Extractor, blocks
from tripla.graph.countries import nationalities
from tripla.lang import LANGUAGES, language
from tripla.parallel import ordered_map
from tripla.readers import document_files, is_extracted, read_paths
from tripla.readers.extracted import without_own_output
from tripla.readers.files import STANDARD_INPUT, OnError
from tripla.store.catalogue import named_file
from tripla.store.incoming import Broken, Incoming, Origin, documents, extracted, spellings
from tripla.store.preparing import Job, fingerprint, prepare, prepared
from tripla.store.ready import Ready
from tripla.store.results import Added, Item, OnProgress
from tripla.store.seen import Seen
from tripla.store.writer import Writer
from tripla.text.decoding import tidy

# A kill loses the work since the last commit. Commits are rarer where they are slow.
_COMMIT_SECONDS, _MOST_COMMIT_SECONDS = 5.0, 60.0
_WORK_PER_COMMIT = 20
_BLOCKS_AHEAD = 6  # for each worker, which goes on with them during a commit

Text = Source | Document | Sentence | Broken | Origin


class Adding:
    def __init__(
        self, writer: Writer, extractor: Extractor, reading: Mapping[str, Any], on_error: OnError
    ) -> None:
        self._writer, self._catalogue, self._extractor = writer, writer.catalogue, extractor
        self._reading, self._on_error = reading, on_error
        self._fingerprints = {old: fingerprint(extractor, old) for old in (False, True)}
        self._seen = Seen()
        self._read_whole: list[str] = []  # files that gave no error
        self._extracts = False  # earlier output needs no model
        self.added = Added()

    def run(self, items: Iterable[Item], workers: int | None, on_progress: OnProgress) -> None:
        tasks = self._tasks(documents(self._texts(items), self._extractor.lines))
        work = partial(prepare, self._extractor)
        done = ordered_map(work, _paused(tasks), workers, _BLOCKS_AHEAD, before_fork=self._share)
        pieces = chain.from_iterable(map(prepared, done))
        due = time.monotonic() + _COMMIT_SECONDS
        for first in pieces:
            if first is not None:
                replaced = self._writer.add(first, self._document(first, pieces, on_progress))
                self.added.replaced += replaced
                self.added.new += not replaced
            if first is None or time.monotonic() > due:
                start = time.monotonic()
                self._writer.commit()
                now = time.monotonic()
                worthwhile = min(_WORK_PER_COMMIT * (now - start), _MOST_COMMIT_SECONDS)
                due = now + max(_COMMIT_SECONDS, worthwhile)
        for file in self._read_whole:
            self._remove_lost_rows(file)
        self._writer.finish()

    def close(self) -> None:
        self._seen.close()

    def _share(self) -> None:
        """Read the tables before the workers start, so that they have one copy between them."""
        if self._extracts:
            self._extractor.load()
        for code in LANGUAGES:
            language(code).lemmas.lemma(code, "NOUN")
            nationalities(code)

    def _remove_lost_rows(self, file: str) -> None:
        """A row that has an id of its own stays: its table may hold only the latest ones."""
        own = (n for n in self._catalogue.names_from(file) if file in (n, named_file(n)))
        for name in [name for name in own if not self._seen.get(name)]:
            self.added.removed += self._writer.remove(name)

    def _document(
        self, piece: Ready | None, rest: Iterator[Ready | None], on_progress: OnProgress
    ) -> Iterator[Ready]:
        foreign: set[str] = set()
        while piece is not None:
            yield piece
            on_progress(sum(piece.langs.values()), piece.n_facts)
            for lang in sorted(piece.langs.keys() - LANGUAGES - foreign):
                foreign.add(lang)
                self.added.foreign.append((piece.name, lang))
            piece = None if piece.last else next(rest)

    def _texts(self, items: Iterable[Item]) -> Iterator[Text]:
        for are_paths, group in groupby(items, lambda item: isinstance(item, Path)):
            if are_paths:
                yield from self._files([item for item in group if isinstance(item, Path)])
            else:
                yield Origin(None)
                yield from map(_as_text, group)

    def _files(self, paths: list[Path]) -> Iterator[Text]:
        def report(error: InputError) -> None:
            if not self._is_own(Path(str(error).rpartition(": not read")[0])):
                self._on_error(error)

        kind, outputs = self._reading.get("kind"), []
        for file in document_files(paths, kind=kind, on_error=report, choose=self._chosen):
            if self._is_own(file):
                self._on_error(InputError(f"{file}: is the store itself, and not a document"))
            elif is_extracted(file):
                outputs.append(file)
            else:
                yield from self._document_file(self._as_stored(file))
        for file in outputs:  # last, so that a document wins over what was once made of it
            yield Origin(str(self._as_stored(file)))
            yield from extracted(file, self._on_error)

    def _chosen(self, files: list[Path]) -> list[Path]:
        others = [file for file in files if not self._is_own(file)]
        return without_own_output(others, keep_extracted=True)

    def _is_own(self, file: Path) -> bool:
        """The store may lie in a folder that is added to it."""
        return os.path.realpath(file).removesuffix("-wal").removesuffix("-shm") == self._writer.file

    def _document_file(self, file: Path) -> Iterator[Text]:
        errors: list[InputError] = []

        def report(error: InputError) -> None:
            errors.append(error)
            self._on_error(error)

        yield Origin(None if file == STANDARD_INPUT else str(file))
        name, before = None, 0
        lines = self._extractor.lines
        for source in read_paths([file], **self._reading, lines=lines, on_error=report):
            name, before = source.name, len(errors)
            yield source
        if len(errors) > before and name == str(file):
            yield Broken()
        elif not errors and file != STANDARD_INPUT:
            self._read_whole.append(str(file))

    def _as_stored(self, file: Path) -> Path:
        """A file is one document, whether its path is written in full or from here."""
        if file == STANDARD_INPUT:
            return file
        stored = (path for path in spellings(file) if any(self._catalogue.names_from(str(path))))
        return next((p for p in stored if os.path.realpath(p) == os.path.realpath(file)), file)

    def _tasks(self, incoming: Iterable[Incoming | None]) -> Iterator[Job | None]:
        for document in incoming:
            if document is None:
                yield None
            elif digest := self._digest_if_wanted(document):
                pieces, alone = document.pieces[::-1], len(document.pieces) == 1
                document.pieces.clear()
                self._extracts |= pieces[0].sentences is None
                while pieces:
                    yield Job(document.name, document.file, digest, pieces.pop(), alone, not pieces)

    def _digest_if_wanted(self, document: Incoming) -> str | None:
        name, old = document.name, document.pieces[0].sentences is not None
        options = self._fingerprints[old]
        digest = blake2b(document.digest.encode() + options, digest_size=16).hexdigest()
        if earlier := self._seen.get(name):
            if earlier[0] != digest and earlier[1] >= old:
                problem = "two different documents have this name, and only the first is stored"
                self._on_error(InputError(f"{name}: {problem}"))
            return None
        self._seen.note(name, digest, old)
        stored = self._catalogue.digest_of(name)
        if stored == digest or (stored and not document.whole):
            self.added.unchanged += 1
            return None
        return digest


def _as_text(item: Item) -> Text:
    if isinstance(item, Text):
        return item
    if not isinstance(item, str):
        raise TypeError(f"expected a text or a Path, and got {type(item).__name__}")
    if len(item.split()) == 1 and item.strip("./") and os.path.exists(item):  # noqa: PTH110
        raise InputError(f"a string is taken for text; to read {item}, pass Path({item!r})")
    return Source("", tidy(item))


def _paused(tasks: Iterable[Job | None]) -> Iterator[list[Job | None]]:
    """Where the input pauses, a mark goes through the workers, and then they are drained."""
    # Half the size of `extract`'s blocks, since a worker holds the graph's work on them too.
    for block in blocks(tasks, lambda task: 2 * task.piece.characters + 40):
        yield [*block] or [None]
        if not block:
            yield []
