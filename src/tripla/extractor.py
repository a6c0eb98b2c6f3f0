"""The front door: text in, documents out."""

import gc
import warnings
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import KW_ONLY, dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from tripla.document import Document, Sentence, Source
from tripla.errors import InputError
from tripla.lang import LANGUAGES
from tripla.parallel import ordered_map
from tripla.pipeline import analyse
from tripla.tagging.model import Model, load_model
from tripla.text.segment import segment
from tripla.text.sentences import safe_cut
from tripla.text.spelling import may_be_respelled, respell

Result = TypeVar("Result")

# Large enough to hold many sentences of each length, small enough to keep memory low.
BLOCK_CHARACTERS = 120_000
_CHARACTERS_PER_SOURCE = 20  # so that a stream of empty texts is cut into blocks too


@dataclass(frozen=True)
class Extractor:
    """Extracts facts and entities. Cheap to make, and safe to share between threads.

    `lang` is `auto`, `en` or `pt`. `model` is a trained folder, used in place of the shipped
    models. `min_confidence` defaults to the model's own. With `lines`, each line is one sentence.
    """

    lang: str = "auto"
    _: KW_ONLY
    model: str | Path | None = None
    min_confidence: float | None = None
    lines: bool = False

    def __post_init__(self) -> None:
        if self.lang not in ("auto", *LANGUAGES):
            raise InputError(f"the language must be auto, en or pt, not {self.lang!r}")
        if self.min_confidence is not None and not 0 <= self.min_confidence <= 1:
            raise InputError(
                f"the minimum confidence must be from 0 to 1, not {self.min_confidence}"
            )
        if self.model is not None and self.lang not in ("auto", own := load_model(self.model).lang):
            raise InputError(f"{self.model} is a model for {own}, not for {self.lang}")

    def extract(self, text: str | Source) -> Document:
        """Raises InputError for a text that is clearly in a language without a model."""
        document = self.batch([_as_source(text, "text")])[0]
        if document.lang not in LANGUAGES:
            raise InputError(_no_model(document.name, document.lang))
        return document

    def pipe(self, texts: Iterable[str | Source], workers: int | None = 1) -> Iterator[Document]:
        """One document per text: lazy, batched and in order. `workers=None` uses all cores."""
        if isinstance(texts, str):
            raise TypeError("pipe takes an iterable of texts; call extract for one text")
        sources = (_as_source(text, str(number)) for number, text in enumerate(texts))
        for documents in ordered_map(self.batch, _blocks(sources), workers):
            for document in documents:
                for lang in {sentence.lang for sentence in document.sentences} - set(LANGUAGES):
                    warnings.warn(_no_model(document.name, lang), stacklevel=2)
                yield document

    def map(
        self,
        function: Callable[[list[Document]], Result],
        sources: Iterable[Source | None],
        workers: int | None = None,
    ) -> Iterator[Result]:
        """Call `function` on blocks of documents inside the workers, and yield what it gives.

        A long source comes as several documents. None in the stream says that the input has
        paused, so that what has come so far is not held back.
        """
        pieces = (piece for source in sources for piece in self._pieces(source))
        return ordered_map(partial(_apply, self, function), _blocks(pieces), workers)

    def batch(self, sources: Sequence[Source]) -> list[Document]:
        documents = [self._segmented(source) for source in sources]
        for lang in LANGUAGES:
            sentences = [s for d in documents for s in d.sentences if s.lang == lang]
            blocks = list(_blocks(sentences))
            with _collector_paused(len(blocks) > 1):
                for block in blocks:
                    self._fill(block, load_model(self.model or lang))
        return documents

    def sentences(self, source: Source) -> list[tuple[str, int, int]]:
        """The language, start and end of each sentence of `source.text`."""
        lang = self.lang if self.model is None else load_model(self.model).lang
        return segment(source.text, lang, self.lines)

    def model_for(self, lang: str) -> Model | None:
        return load_model(self.model or lang) if lang in LANGUAGES else None

    def _segmented(self, source: Source) -> Document:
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
        langs = [sentence.lang for sentence in sentences]
        default = self.lang if self.lang in LANGUAGES else LANGUAGES[0]
        return Document(
            name, text, max(dict.fromkeys(langs), key=langs.count, default=default), sentences
        )

    def _fill(self, sentences: list[Sentence], model: Model) -> None:
        least = model.config.min_confidence if self.min_confidence is None else self.min_confidence
        analyse(sentences, model, least)
        for sentence in sentences:
            if may_be_respelled(sentence.text):
                _respell_triples(sentence)

    def _pieces(self, source: Source | None) -> Iterator[Source | None]:
        if source is None or len(source.text) <= 1.5 * BLOCK_CHARACTERS:
            yield source
            return
        text, start = source.text, 0
        while start < len(text):
            window = text[start : start + 2 * BLOCK_CHARACTERS]
            size = len(window)
            if size > 1.5 * BLOCK_CHARACTERS:
                line_end = window.rfind("\n", 0, BLOCK_CHARACTERS) + 1 if self.lines else 0
                size = line_end or safe_cut(window, BLOCK_CHARACTERS) or BLOCK_CHARACTERS
            yield replace(source, text=window[:size], offset=source.offset + start)
            start += size


def extract(text: str, lang: str = "auto") -> Document:
    """The facts, triples and entities of one English or Portuguese text."""
    return Extractor(lang).extract(text)


Text = TypeVar("Text", Source, Sentence)


def _blocks(items: Iterable[Text | None]) -> Iterator[list[Text]]:
    block: list[Text] = []
    size = 0
    for item in items:
        if item is not None:
            block.append(item)
            size += len(item.text) + _CHARACTERS_PER_SOURCE * isinstance(item, Source)
        if block and (
            item is None or size >= BLOCK_CHARACTERS * (1 if isinstance(item, Source) else 2)
        ):
            yield block
            block, size = [], 0
        if item is None:
            yield []
    if block:
        yield block


def _apply(
    extractor: Extractor, function: Callable[[list[Document]], Result], block: list[Source]
) -> Result:
    return function(extractor.batch(block))


def _respell_triples(sentence: Sentence) -> None:
    """Phrases stay slices of the text, but a triple is for matching: "company", in one piece."""
    for fact in sentence.facts:
        for triple in fact.triples:
            for part in ("subject", "relation", "object"):
                for start, end in getattr(triple.spans, part, ()):
                    words = sentence.text[start - sentence.start : end - sentence.start]
                    old, new = (" ".join(w.split()) for w in (words, respell(words, sentence.lang)))
                    setattr(triple, part, getattr(triple, part).replace(old, new))


def _as_source(text: str | Source, name: str) -> Source:
    if not isinstance(text, str | Source):
        raise TypeError(f"expected a text, and got {type(text).__name__}")
    return text if isinstance(text, Source) else Source(name, text)


def _no_model(name: str, lang: str) -> str:
    return (
        f"{name}: the language seems to be {lang!r}, and tripla reads only English and Portuguese "
        "(name the language to overrule this)"
    )


@contextmanager
def _collector_paused(wanted: bool) -> Iterator[None]:
    """Results hold no cycles, and searching a huge document's for them takes an eighth longer."""
    pause = wanted and gc.isenabled()
    if pause:
        gc.disable()
    try:
        yield
    finally:
        if pause:
            gc.enable()
