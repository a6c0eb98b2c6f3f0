"""Files, texts and sentences on their way into a store, as whole documents with a digest."""

import os
import zlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from pathlib import Path

import msgspec
from msgspec.structs import replace

from tripla.document import Document, Sentence, Source
from tripla.errors import InputError
from tripla.readers import read_extracted
from tripla.readers.files import OnError
from tripla.text.pieces import piece_spans

_PIECE_SENTENCES = 1000
_SENTENCES = msgspec.json.Decoder(list[Sentence])
# What the readers call text that has no name. One such text must not replace another.
_NAMELESS = ("", "text", "stdin")


def packed(sentences: Sequence[Sentence]) -> bytes:
    return zlib.compress(msgspec.json.encode(sentences), 1)


def unpacked(sentences: bytes) -> list[Sentence]:
    return _SENTENCES.decode(zlib.decompress(sentences))


def spellings(path: Path) -> list[Path]:
    """As given, in full, and from the current folder: a document may be stored under any."""
    full = Path(os.path.normpath(path.absolute()))
    near = [Path(os.path.relpath(full))] if full.anchor == Path.cwd().anchor else []
    return list(dict.fromkeys([path, full, *near]))


class Piece(msgspec.Struct, gc=False):
    """A part of a document: its text, its packed sentences, or both."""

    source: Source | None
    sentences: bytes | None
    characters: int


@dataclass
class Incoming:
    name: str
    file: str | None  # that it is read from
    pieces: list[Piece] = field(default_factory=list)
    digest: str = ""
    whole: bool = True  # False if its file could not be read to the end


class Broken:
    """In a stream: the document that was being read ends before its time."""


@dataclass
class Origin:
    """In a stream: what follows is read from this file, or from none."""

    file: str | None


def extracted(file: Path, on_error: OnError) -> Iterator[Sentence | Broken]:
    try:
        yield from read_extracted(file)
    except InputError as error:
        yield Broken()
        on_error(error)


def documents(
    items: Iterable[Source | Document | Sentence | Broken | Origin], lines: bool
) -> Iterator[Incoming | None]:
    """A document ends where the name changes or the offsets start again. None is a quiet pipe."""
    held: _Gathering | None = None
    file = None
    for item in items:
        if isinstance(item, Origin):
            file = item.file
        elif isinstance(item, Broken):
            if held:
                yield held.finished(whole=False)
            held = None
        elif isinstance(item, Source) and not item.text:
            yield None
        elif not isinstance(item, Document) or item.sentences:
            if held is None or not held.continues_with(item):
                if held:
                    yield held.finished()
                held = _Gathering(_place(item)[0], file, lines)
            held.take(item)
    if held:
        yield held.finished()


def _place(item: Source | Document | Sentence) -> tuple[str, int, int]:
    if isinstance(item, Source):
        return item.name, item.offset, item.offset + len(item.text)
    if isinstance(item, Document):
        return item.name, item.sentences[0].start, item.sentences[-1].end
    return item.doc, item.start, item.end


class _Gathering:
    """Sentences are held packed, since a long file's would not fit in memory otherwise."""

    def __init__(self, name: str, file: str | None, lines: bool) -> None:
        self._document, self._lines = Incoming(name, file), lines
        self._digest = blake2b(digest_size=16)
        self._sentences: list[Sentence] = []
        self._end = 0

    def continues_with(self, item: Source | Document | Sentence) -> bool:
        name, start, _ = _place(item)
        return name == self._document.name and start >= self._end

    def take(self, item: Source | Document | Sentence) -> None:
        self._end = _place(item)[2]
        if isinstance(item, Sentence):
            self._sentences.append(item)
            if len(self._sentences) == _PIECE_SENTENCES:
                self._pack()
            return
        self._pack()
        if isinstance(item, Document):
            self._sentences = item.sentences
            first = item.sentences[0]
            offset = first.start - item.text.find(first.text)
            self._pack(Source(item.name, item.text, offset))
            return
        for start, end in piece_spans(item.text, self._lines):
            source = replace(item, text=item.text[start:end], offset=item.offset + start)
            self._digest.update(msgspec.msgpack.encode(replace(source, name="")))
            self._document.pieces.append(Piece(source, None, end - start))

    def _pack(self, source: Source | None = None) -> None:
        if not self._sentences:
            return
        for sentence in self._sentences:
            if not 0 <= sentence.start == sentence.end - len(sentence.text) < 1 << 62:
                raise InputError(f"{sentence.doc}: a sentence's offsets do not fit its text")
        self._digest.update(msgspec.msgpack.encode(self._sentences))
        size = sum(len(sentence.text) for sentence in self._sentences)
        self._document.pieces.append(Piece(source, packed(self._sentences), size))
        self._sentences = []

    def finished(self, whole: bool = True) -> Incoming:
        self._pack()
        document = self._document
        document.digest, document.whole = self._digest.hexdigest(), whole
        if (kind := document.name.partition("#")[0]) in _NAMELESS:
            document.name = f"{kind or 'text'}-{document.digest[:12]}"
        return document
