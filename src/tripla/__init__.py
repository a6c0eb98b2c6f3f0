"""Facts, named entities and knowledge graphs from English and Portuguese text."""

from tripla.document import Document, Entity, Fact, Phrase, Sentence, Source, Triple
from tripla.errors import InputError, ModelError, TriplaError

__version__ = "0.1.0"
