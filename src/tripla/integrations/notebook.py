"""A document's facts as highlighted HTML, for Jupyter and for the server's page."""

from tripla.document import Document
from tripla.highlighting import MAX_SENTENCES, sentences_html
from tripla.lang import LANGUAGES


def document_html(document: Document, max_sentences: int = MAX_SENTENCES) -> str:
    """Each sentence with its entities underlined, and its facts beneath it."""
    return sentences_html(document.sentences, max_sentences, LANGUAGES)
