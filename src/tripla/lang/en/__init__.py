"""English."""

from pathlib import Path

from tripla.lang.base import Language
from tripla.lang.en.documents import DOCUMENTS
from tripla.lang.en.guard import POLARITY
from tripla.lang.en.references import REFERENCES
from tripla.lang.en.relations import RELATIONS
from tripla.lang.en.search import SEARCH
from tripla.lang.en.syntax import SYNTAX
from tripla.lang.en.text import SENTENCES, TOKENS, WORDS
from tripla.lang.en.things import THINGS
from tripla.lang.lemmas import Lemmatizer

ENGLISH = Language(
    code="en",
    name="English",
    copula="is",
    lemmas=Lemmatizer(Path(__file__).with_name("lemmas.json.gz")),
    words=WORDS,
    sentences=SENTENCES,
    tokens=TOKENS,
    polarity=POLARITY,
    syntax=SYNTAX,
    references=REFERENCES,
    relations=RELATIONS,
    things=THINGS,
    documents=DOCUMENTS,
    search=SEARCH,
)
