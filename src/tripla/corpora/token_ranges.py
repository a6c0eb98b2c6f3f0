"""Entities as token ranges, a sentence a line.

{"tokens": ["Ann", "left"], "entities": [[0, 1, "PER"]]}
"""

from itertools import accumulate
from pathlib import Path

import msgspec

from tripla.corpora.entity_types import EntityDocument, LabelledSpan
from tripla.corpora.lines import read_lines
from tripla.errors import InputError


class _Line(msgspec.Struct):
    tokens: list[str]
    entities: list[LabelledSpan]


def read_token_ranges(path: Path) -> list[EntityDocument]:
    """A document for each line, whose text is its tokens joined by spaces."""
    documents = []
    for number, text in enumerate(read_lines(path), 1):
        if not text.strip():
            continue
        try:
            line = msgspec.json.decode(text, type=_Line)
        except msgspec.DecodeError as error:
            raise InputError(f"{path}, line {number}: not tokens and entities ({error})") from error
        if not all(0 <= first < end <= len(line.tokens) for first, end, _ in line.entities):
            raise InputError(f"{path}, line {number}: an entity lies outside its tokens")
        starts = list(accumulate((len(token) + 1 for token in line.tokens), initial=0))
        tokens = [(start, start + len(t)) for start, t in zip(starts, line.tokens, strict=False)]
        entities = [(starts[first], starts[end] - 1, label) for first, end, label in line.entities]
        documents.append(EntityDocument(" ".join(line.tokens), entities, sentences=[tokens]))
    return [document for document in documents if document.text]
