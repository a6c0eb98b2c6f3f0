"""Facts, named entities and knowledge graphs from English and Portuguese text."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from tripla.document import (
    Document,
    Entity,
    Fact,
    Mention,
    Phrase,
    Reference,
    Sentence,
    Source,
    Triple,
    TypedRelation,
)
from tripla.errors import InputError, ModelError, TriplaError

if TYPE_CHECKING:
    from tripla.extractor import Extractor, extract
    from tripla.graph import Aliases, build_graph
    from tripla.store import Store
    from tripla.tagger import Tagger, tag

__version__ = "0.2.0"
__all__ = [
    "Aliases",
    "Document",
    "Entity",
    "Extractor",
    "Fact",
    "InputError",
    "Mention",
    "ModelError",
    "Phrase",
    "Reference",
    "Sentence",
    "Source",
    "Store",
    "Tagger",
    "TriplaError",
    "Triple",
    "TypedRelation",
    "build_graph",
    "extract",
    "tag",
]

# Imported on first use, so that a command loads only what it runs.
_HOMES = {
    "Extractor": "extractor",
    "extract": "extractor",
    "Aliases": "graph",
    "build_graph": "graph",
    "Store": "store",
    "Tagger": "tagger",
    "tag": "tagger",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'tripla' has no attribute {name!r}")
    value = globals()[name] = getattr(import_module(f"tripla.{_HOMES[name]}"), name)
    return value
