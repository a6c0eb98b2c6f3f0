"""The front door: text in, documents out."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial
from itertools import accumulate, chain
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace

from tripla.document import Document, Sentence, Source
from tripla.errors import InputError
from tripla.lang import DEFAULT, LANGUAGES
from tripla.parallel import collector_paused, ordered_map
from tripla.pipeline import analyse
from tripla.tagging.model import Model, load_model
from tripla.text.language import load_detectors, no_model, warn_of_other_languages
from tripla.text.pieces import LONGEST_PIECE, PIECE_CHARACTERS, piece_spans
from tripla.text.segment import segment

if TYPE_CHECKING:
    from tripla.schemas import Schema


BLOCK_CHARACTERS = PIECE_CHARACTERS  # handed to a worker at a time
_CHARACTERS_PER_SOURCE = 20  # so that a stream of empty texts is cut into blocks too
_WORTH_A_PAUSE = 50_000  # characters; a busy server's short texts must leave the collector running


@dataclass(frozen=True)
class Extractor:
    """Extracts facts and entities. Cheap to make, and safe to share between threads.

    `lang` is `auto` or a code. `model` is a trained folder, used in place of the shipped
    models. `min_confidence` defaults to the model's own. With `lines`, each line is one sentence.
    `schema` adds typed relations: `general`, a TOML file, a trained folder or a loaded `Schema`.
    """

    lang: str = "auto"
    _: KW_ONLY
    model: str | Path | None = None
    min_confidence: float | None = None
    lines: bool = False
    schema: str | Path | Schema | None = None

    def __post_init__(self) -> None:
        if self.lang not in ("auto", *LANGUAGES):
            codes = " or ".join(LANGUAGES)
            raise InputError(f"the language must be auto, {codes}, not {self.lang!r}")
        if self.min_confidence is not None and not 0 <= self.min_confidence <= 1:
            raise InputError(
                f"the minimum confidence must be from 0 to 1, not {self.min_confidence}"
            )
        if self.model is not None and self.lang not in ("auto", own := load_model(self.model).lang):
            raise InputError(f"{self.model} is a model for {own}, not for {self.lang}")
        if self.schema is not None:  # learnt once, here, and not in each worker
            object.__setattr__(self, "schema", _loaded(self.schema))

    def extract(self, text: str | Source) -> Document:
        """Warns of text in a language without a model, and raises InputError if all of it is."""
        document = self.batch([_as_source(text, "text")])[0]
        if document.lang not in LANGUAGES:
            raise InputError(no_model(document.name, document.lang))
        warn_of_other_languages(document.name, (sentence.lang for sentence in document.sentences))
        return document

    def pipe(self, texts: Iterable[str | Source], workers: int | None = 1) -> Iterator[Document]:
        """One document per text: lazy, batched and in order. `workers=None` uses all cores."""
        if isinstance(texts, str):
            raise TypeError("pipe takes an iterable of texts; call extract for one text")
        sources = (_as_source(text, str(number)) for number, text in enumerate(texts))
        for documents in ordered_map(self.batch, blocks(sources, _weight), workers):
            for document in documents:
                warn_of_other_languages(document.name, (s.lang for s in document.sentences))
                yield document

    def map[Result](
        self,
        function: Callable[[list[Document]], Result],
        sources: Iterable[Source | None],
        workers: int | None = None,
    ) -> Iterator[Result]:
        """Call `function` on blocks of documents inside the workers, and yield what it gives.

        A long source comes as several documents. None in the stream says that the input has
        paused, so that what has come so far is not held back.
        """
        pieces = chain.from_iterable(self._pieces(s) if s else [None] for s in sources)
        return ordered_map(partial(_apply, self, function), blocks(pieces, _weight), workers)

    def batch(
        self, sources: Sequence[Source], check: Callable[[], object] = lambda: None
    ) -> list[Document]:
        """A document for each source. `check` is called between blocks, and may raise to stop."""
        pieces = [[self._unfilled(piece) for piece in self._pieces(source)] for source in sources]
        every = list(chain.from_iterable(pieces))
        with collector_paused(sum(len(s.text) for s in sources) > _WORTH_A_PAUSE):
            for lang in LANGUAGES:
                own = ([s for s in piece if s.lang == lang] for piece in every)
                for block in blocks(filter(None, own), _length):
                    check()
                    self._fill(block, load_model(self.model or lang))
        return list(map(self._document, sources, pieces, strict=True))

    def sentences(self, source: Source) -> list[tuple[str, int, int]]:
        """The language, start and end of each sentence of `source.text`."""
        lang = self.lang if self.model is None else load_model(self.model).lang
        return [
            (own, first + start, first + end)
            for first, last in piece_spans(source.text, self.lines)
            for own, start, end in segment(source.text[first:last], lang, self.lines)
        ]

    def load(self) -> None:
        """Read now what is otherwise read on first use. Workers that are forked later share it."""
        for lang in LANGUAGES if self.lang == "auto" else (self.lang,):
            load_model(self.model or lang)
        if self.lang == "auto" and self.model is None:
            load_detectors()

    def model_for(self, lang: str) -> Model | None:
        return load_model(self.model or lang) if lang in LANGUAGES else None

    def _unfilled(self, source: Source) -> list[Sentence]:
        name, text, offset = source.name, source.text, source.offset
        sentences = [
            Sentence(
                name,
                lang,
                offset + start,
                offset + end,
                text[start:end],
                [],
                [],
                None,
                source.title,
                source.date,
            )
            for lang, start, end in self.sentences(source)
        ]
        for sentence in sentences if source.pages else ():
            sentence.page = max(1, bisect_right(source.pages, sentence.start))
        for sentence in sentences if self.schema is not None else ():
            sentence.relations = []
        return sentences

    def _fill(self, pieces: list[list[Sentence]], model: Model) -> None:
        sentences = list(chain.from_iterable(pieces))
        least = model.config.min_confidence if self.min_confidence is None else self.min_confidence
        block = analyse(sentences, model, least, [0, *accumulate(map(len, pieces[:-1]))])
        if self.schema is not None:
            _loaded(self.schema).annotate(block)

    def _document(self, source: Source, pieces: list[list[Sentence]]) -> Document:
        sentences = list(chain.from_iterable(pieces))
        langs = Counter(sentence.lang for sentence in sentences)
        default = DEFAULT.code if self.lang == "auto" else self.lang
        lang = max(langs, key=lambda code: (code in LANGUAGES, langs[code]), default=default)
        return Document(source.name, source.text, lang, sentences)

    def _pieces(self, source: Source) -> list[Source]:
        if len(source.text) <= LONGEST_PIECE:
            return [source]
        return [
            replace(source, text=source.text[start:end], offset=source.offset + start)
            for start, end in piece_spans(source.text, self.lines)
        ]


def extract(
    text: str, lang: str = "auto", *, schema: str | Path | Schema | None = None
) -> Document:
    """The facts, triples and entities of one text, and its typed relations under a `schema`."""
    return Extractor(lang, schema=schema).extract(text)


def _loaded(schema: str | Path | Schema) -> Schema:
    from tripla.schemas import load_schema  # the start stays quick without one

    return load_schema(schema)


def blocks[Item](
    items: Iterable[Item | None], length: Callable[[Item], int]
) -> Iterator[list[Item]]:
    """Whole items, until a block is full. None ends a block, and gives an empty one."""
    block: list[Item] = []
    size = 0
    for item in items:
        if item is not None:
            more = length(item)
            if block and size + more > LONGEST_PIECE:  # memory grows with the block
                yield block
                block, size = [], 0
            block.append(item)
            size += more
        if block and (item is None or size >= BLOCK_CHARACTERS):
            yield block
            block, size = [], 0
        if item is None:
            yield []
    if block:
        yield block


def _weight(source: Source) -> int:
    return len(source.text) + _CHARACTERS_PER_SOURCE


def _length(sentences: list[Sentence]) -> int:
    return sum(len(sentence.text) for sentence in sentences)


def _apply[Result](
    extractor: Extractor, function: Callable[[list[Document]], Result], block: list[Source]
) -> Result:
    with collector_paused():  # until the documents are freed, so that it never walks them
        return function(extractor.batch(block))


def _as_source(text: str | Source, name: str) -> Source:
    if not isinstance(text, str | Source):
        raise TypeError(f"expected a text, and got {type(text).__name__}")
    return text if isinstance(text, Source) else Source(name, text)
