"""Portuguese."""

from tripla.lang.base import Language
from tripla.lang.pt.documents import DOCUMENTS
from tripla.lang.pt.guard import POLARITY
from tripla.lang.pt.references import REFERENCES
from tripla.lang.pt.relations import RELATIONS
from tripla.lang.pt.search import SEARCH
from tripla.lang.pt.syntax import SYNTAX
from tripla.lang.pt.text import SENTENCES, TOKENS, WORDS
from tripla.lang.pt.things import THINGS
from tripla.lang.pt.words import CONTRACTIONS, LEMMAS, open_token

PORTUGUESE = Language(
    code="pt",
    name="Portuguese",
    copula="é",
    lemmas=LEMMAS,
    contractions=CONTRACTIONS,
    open_token=open_token,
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
