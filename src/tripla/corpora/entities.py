"""Any entity corpus: read it, cut it into tagged sentences, write it in IberLEF's layout."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path

from tripla.corpora.conll import parse_conll
from tripla.corpora.entity_types import (
    EntityDocument,
    LabelledSpan,
    TaggedSentence,
)
from tripla.corpora.harem import read_harem_json, read_harem_xml
from tripla.corpora.lines import read_lines
from tripla.corpora.token_ranges import read_token_ranges
from tripla.document import Span, standard_label
from tripla.errors import InputError
from tripla.lang import LANGUAGES
from tripla.readers.files import ending_of
from tripla.text.language import detect_language
from tripla.text.sentences import sentence_spans
from tripla.text.tokens import token_spans

__all__ = [
    "EntityDocument",
    "TaggedSentence",
    "conll_lines",
    "language_of",
    "read_entities",
    "sentence_tokens",
    "tagged_sentences",
]


def read_entities(path: Path, *, need_tags: bool = True) -> list[EntityDocument]:
    """HAREM's `.xml` or `.json`, token ranges in `.jsonl`, or else CoNLL; each may be gzipped."""
    ending = ending_of(path)
    if ending == ".jsonl":
        return read_token_ranges(path)
    if ending not in (".xml", ".json"):
        return parse_conll(path, read_lines(path), need_tags=need_tags)
    documents = read_harem_xml(path) if ending == ".xml" else read_harem_json(path)
    if not documents:
        raise InputError(f"{path}: there are no HAREM documents in it")
    return documents


def language_of(texts: Iterable[str], name: object) -> str:
    """The one language of a corpus, judged from lines all through it."""
    lines = [line for text in texts for line in text.split("\n") if line.strip()]
    lang = detect_language("\n".join(line[:300] for line in lines[:: len(lines) // 50 + 1]))
    if lang not in LANGUAGES:
        raise InputError(f"{name}: its language seems to be {lang!r}; give --lang en or --lang pt")
    return lang


def sentence_tokens(document: EntityDocument, lang: str) -> list[list[Span]]:
    """The corpus's own sentences and tokens, or else tripla's. No sentence ends in an entity."""
    if document.sentences:
        return document.sentences
    inside = {at for start, end, _ in document.entities for at in range(start + 1, end)}
    sentences: list[list[Span]] = []
    for start, end in sentence_spans(document.text, lang):
        tokens = [(start + a, start + b) for a, b in token_spans(document.text[start:end], lang)]
        if sentences and start in inside:
            sentences[-1] += tokens
        elif tokens:
            sentences.append(tokens)
    return sentences


def tagged_sentences(
    documents: Iterable[EntityDocument], lang: str, labels: Collection[str] | None = None
) -> list[TaggedSentence]:
    """The fully labelled sentences, for training. `labels` keeps only those classes."""
    wanted = set(map(standard_label, labels or ()))
    tagged = []
    for document in documents:
        entities = [e for e in document.entities if not wanted or standard_label(e[2]) in wanted]
        sentences = sentence_tokens(document, lang)
        for tokens, tags in zip(sentences, _tags(sentences, entities), strict=True):
            if not any(a < tokens[-1][1] and b > tokens[0][0] for a, b in document.unscored):
                tagged.append(TaggedSentence(document.words(tokens), tags))
    return tagged


def conll_lines(documents: Iterable[EntityDocument], lang: str) -> Iterator[str]:
    """IberLEF task 1's layout: a token and its IOB2 tag a line, then an empty line."""
    for document in documents:
        if document.marker:
            yield from (f"{document.marker} O", "")
        sentences = sentence_tokens(document, lang)
        for tokens, tags in zip(sentences, _tags(sentences, document.entities), strict=True):
            for word, tag in zip(document.words(tokens), tags, strict=True):
                yield f"{word}\t{tag}" if " " in word else f"{word} {tag}"
            yield ""


def _tags(sentences: Sequence[Sequence[Span]], entities: list[LabelledSpan]) -> list[list[str]]:
    """An entity takes every token that it touches. Of two that overlap, the earlier stays."""
    starts = [start for tokens in sentences for start, _ in tokens]
    ends = [end for tokens in sentences for _, end in tokens]
    tags, taken = ["O"] * len(starts), 0
    for start, end, label in sorted(entities, key=lambda entity: (entity[0], -entity[1])):
        first, last = max(taken, bisect_right(ends, start)), bisect_left(starts, end)
        if first < last:
            tags[first:last] = [f"B-{label}"] + [f"I-{label}"] * (last - first - 1)
            taken = last
    remaining = iter(tags)
    return [[next(remaining) for _ in tokens] for tokens in sentences]
