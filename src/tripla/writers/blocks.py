"""What a worker sends back for one block of documents."""

from typing import Any, NamedTuple

from tripla.document import Document
from tripla.writers.foreign import foreign_documents
from tripla.writers.formats import FORMATS
from tripla.writers.rows import sentences_of


class EncodedBlock(NamedTuple):
    encoded: Any
    sentences: int
    facts: int
    foreign: list[tuple[str, str]]


def encode_block(format_name: str, documents: list[Document]) -> EncodedBlock:
    sentences = list(sentences_of(documents))
    facts = sum(len(sentence.facts) for sentence in sentences)
    encoded = FORMATS[format_name].encode(sentences)
    return EncodedBlock(encoded, len(sentences), facts, foreign_documents(sentences))
