"""All the work on a document that needs no database, and so can be done in the workers."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from hashlib import blake2b, file_digest
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

import tripla
from tripla.document import Sentence, Source
from tripla.extractor import Extractor
from tripla.graph import records
from tripla.lang import LANGUAGES
from tripla.parallel import collector_paused
from tripla.store.incoming import Piece, packed, unpacked
from tripla.store.passages import Stretch, passages, rejoined
from tripla.store.profiles import profile
from tripla.store.ready import Ready, ReadyPassage
from tripla.store.tabulating import Tabulator
from tripla.tagging.folder import CARD, folder_of

if TYPE_CHECKING:
    from tripla.schemas import Schema

_READY = msgspec.msgpack.Decoder(Ready | None)


class Job(msgspec.Struct, gc=False):
    name: str
    file: str | None
    digest: str
    piece: Piece
    alone: bool  # it is the whole document
    last: bool


def fingerprint(extractor: Extractor, extracted: bool) -> bytes:
    """Changes with all that decides what is kept of a text, or of sentences `extracted` before."""
    schema = extractor.schema and _schema(extractor.schema).digest
    digest = blake2b(repr((extractor.min_confidence, schema)).encode(), digest_size=16)
    if not extracted:
        digest.update(repr((tripla.__version__, extractor.lang, extractor.lines)).encode())
        for model in [extractor.model] if extractor.model else LANGUAGES:
            for file in sorted(folder_of(model).iterdir()):
                if file.is_file() and file.name != CARD:
                    digest.update(_file_digest(file, file.stat().st_mtime_ns))
    return digest.digest()


@lru_cache(64)
def _file_digest(file: Path, _version: int) -> bytes:
    with file.open("rb") as opened:
        return file_digest(opened, "sha256").digest()


def prepare(extractor: Extractor, tasks: list[Job | None]) -> bytes:
    """For `prepared`. Bytes are quicker to send than objects, and smaller while they wait."""
    with collector_paused():
        return msgspec.msgpack.encode(_prepare(extractor, tasks))


def prepared(block: bytes) -> Iterator[Ready | None]:
    """None marks where the input paused."""
    return map(_READY.decode, msgspec.msgpack.decode(block, type=list[msgspec.Raw]))


def _prepare(extractor: Extractor, tasks: list[Job | None]) -> list[Ready | None]:
    pieces = [task.piece for task in tasks if task]
    fresh = iter(extractor.batch([p.source for p in pieces if p.source and not p.sentences]))
    ready: list[Ready | None] = []
    for task in tasks:
        if task is None:
            ready.append(None)
        elif task.piece.sentences:
            ready.append(_ready(task, _narrowed(unpacked(task.piece.sentences), extractor)))
        else:
            ready.append(_ready(task, next(fresh).sentences))
    return ready


def _narrowed(sentences: list[Sentence], extractor: Extractor) -> list[Sentence]:
    """Earlier output, under the options that can still be applied to it."""
    if least := extractor.min_confidence:
        for sentence in sentences:
            sentence.facts = [fact for fact in sentence.facts if fact.confidence >= least]
    if extractor.schema:
        _schema(extractor.schema).relate(sentences)
    return sentences


def _schema(schema: str | Path | Schema) -> Schema:
    from tripla.schemas import load_schema  # the start stays quick without one

    return load_schema(schema)


def _ready(task: Job, sentences: list[Sentence]) -> Ready:
    for sentence in sentences:
        sentence.doc = task.name
    title, date = (sentences[0].title, sentences[0].date) if sentences else (None, None)
    found, rows = list(_passages(sentences, task.piece.source, title)), []
    if task.alone:
        tabulator = Tabulator()
        tabulator.take(found)
        found, rows = [], list(map(tabulator.rows, records(sentences)))
    return Ready(
        task.name,
        task.file,
        task.digest,
        task.last,
        title,
        date,
        Counter(sentence.lang for sentence in sentences),
        sum(len(sentence.facts) for sentence in sentences),
        packed(sentences),
        found,
        rows,
    )


def _passages(
    sentences: list[Sentence], source: Source | None, title: str | None
) -> Iterator[ReadyPassage]:
    if source and sentences:
        stretches = [Stretch(sentences, source.text[sentences[0].start - source.offset :])]
    else:
        stretches = list(rejoined(sentences))
    for stretch in stretches:
        for passage, opening in passages(stretch):
            first, last = passage.sentences[0], passage.sentences[-1]
            found = profile(passage, title, opening)
            starts = [sentence.start for sentence in passage.sentences]
            yield ReadyPassage(first.start, last.end, first.page, passage.text, starts, found)
