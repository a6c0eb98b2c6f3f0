"""Words, lemmas, parts of speech, entities and noun chunks: what `tripla tag` shows."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import msgspec

from tripla.document import Source, Word
from tripla.errors import InputError
from tripla.extractor import Extractor
from tripla.lang import LANGUAGES
from tripla.tagging.model import Tags
from tripla.text.language import no_model, warn_of_other_languages
from tripla.text.tokens import tokenize
from tripla.text.words import open_token

_BATCH_SENTENCES = 256


class Token(msgspec.Struct, gc=False):
    """A slice of the document and the words in it, plainly spelled: two for Portuguese `do`."""

    text: str
    start: int
    end: int
    words: list[Word]
    entity: str = "O"  # IOB2, such as B-PER
    chunk: str = "O"  # B-NP, I-NP or O
    space_after: bool = True


class TaggedSentence(msgspec.Struct, gc=False):
    """In a language without a model, each word's lemma and tags are "_"."""

    doc: str
    lang: str
    start: int
    end: int
    text: str
    tokens: list[Token]

    @property
    def words(self) -> list[Word]:
        return [word for token in self.tokens for word in token.words]


class Tagger:
    """Tags with the models and the sentences that an `Extractor` of these settings uses."""

    def __init__(
        self, lang: str = "auto", *, model: str | Path | None = None, lines: bool = False
    ) -> None:
        self._extractor = Extractor(lang, model=model, lines=lines)

    def tag(self, text: str | Source) -> list[TaggedSentence]:
        """Warns of text in a language without a model, and raises InputError if all of it is."""
        sentences = list(self.pipe([text]))
        name, langs = "text" if isinstance(text, str) else text.name, [s.lang for s in sentences]
        if langs and set(langs).isdisjoint(LANGUAGES):
            raise InputError(no_model(name, langs[0]))
        warn_of_other_languages(name, langs)
        return sentences

    def pipe(self, texts: Iterable[str | Source]) -> Iterator[TaggedSentence]:
        """The sentences of all texts, lazily and in order. A plain string is named by its index."""
        if isinstance(texts, str):
            raise TypeError("pipe takes an iterable of texts; call tag for one text")
        batch: list[TaggedSentence] = []
        for index, text in enumerate(texts):
            source = Source(str(index), text) if isinstance(text, str) else text
            for lang, start, end in self._extractor.sentences(source):
                batch.append(_untagged(source, lang, start, end))
                if len(batch) == _BATCH_SENTENCES:
                    yield from self._tagged(batch)
                    batch = []
            # A reader sends an empty source when it is about to wait for more input.
            if not source.text:
                yield from self._tagged(batch)
                batch = []
        yield from self._tagged(batch)

    def _tagged(self, batch: Sequence[TaggedSentence]) -> Sequence[TaggedSentence]:
        for lang in {sentence.lang for sentence in batch}:
            sentences = [sentence for sentence in batch if sentence.lang == lang]
            if model := self._extractor.model_for(lang):
                tagged = model.tag([[word.form for word in s.words] for s in sentences])
                for sentence, tags in zip(sentences, tagged, strict=True):
                    _fill(sentence, tags)
        return batch


def tag(text: str, lang: str = "auto") -> list[TaggedSentence]:
    """The sentences of a text, with their tokens and words."""
    return Tagger(lang).tag(text)


def _untagged(source: Source, lang: str, start: int, end: int) -> TaggedSentence:
    text, offset = source.text[start:end], source.offset + start
    # The end of a source counts as a space: a long text is cut after one.
    padded = source.text[start : end + 1] + " "
    tokens = [
        Token(
            text[first:last],
            offset + first,
            offset + last,
            [Word(form, "_", "_", "_")],
            space_after=padded[last].isspace(),
        )
        for form, first, last in zip(*tokenize(text, lang), strict=True)
    ]
    return TaggedSentence(source.name, lang, offset, offset + len(text), text, tokens)


def _fill(sentence: TaggedSentence, tags: Tags) -> None:
    tokens = sentence.tokens
    # A model that a user trained for one job has no tags of the other kinds.
    for token, pos in zip(tokens, tags.pos, strict=False):
        token.words = open_token(token.words[0].form, pos, sentence.lang)
    for token, entity in zip(tokens, tags.entity_tags, strict=False):
        token.entity = entity
    for first, end in tags.chunks:
        for index in range(first, end):
            tokens[index].chunk = "B-NP" if index == first else "I-NP"
