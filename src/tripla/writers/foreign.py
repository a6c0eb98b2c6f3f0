"""Text in a language without a model gives no facts, and the user must be told."""

from collections.abc import Iterable

from tripla.document import Sentence
from tripla.lang import LANGUAGES


def foreign_documents(sentences: Iterable[Sentence]) -> list[tuple[str, str]]:
    """Each document's name and language, once, where that language has no model."""
    return list(dict.fromkeys((s.doc, s.lang) for s in sentences if s.lang not in LANGUAGES))


def foreign_language(name: str, lang: str) -> str:
    return (
        f"{name}: has text in another language ({lang}), which gave no facts; "
        "if it is English or Portuguese, say so with --lang"
    )
