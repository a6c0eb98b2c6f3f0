"""All that tripla knows of one language, apart from its model."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from tripla.document import Word
from tripla.lang.lemmas import Lemmatizer
from tripla.lang.tables.documents import DocumentWords
from tripla.lang.tables.guard import PolarityWords
from tripla.lang.tables.references import ReferenceWords
from tripla.lang.tables.relations import RelationWords
from tripla.lang.tables.search import SearchWords
from tripla.lang.tables.syntax import SyntaxWords
from tripla.lang.tables.text import SentenceWords, TokenRules
from tripla.lang.tables.things import ThingWords
from tripla.lang.word_list import WordList


@dataclass(frozen=True, eq=False, kw_only=True)
class Language:
    """Labelling, decoding, tagging and the graph all read this one object."""

    code: str  # ISO 639-1
    name: str  # in English, for messages
    copula: str  # supplied as the relation of an apposition
    sentences: SentenceWords
    polarity: PolarityWords
    syntax: SyntaxWords
    tokens: TokenRules = field(default_factory=TokenRules)
    words: WordList = field(default_factory=WordList)
    lemmas: Lemmatizer = field(default_factory=Lemmatizer)
    # A preposition fused with the next word, and the two words: "do" is ("de", "o").
    contractions: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    # Gives the words of a token from its form and tag, where a token may hold several.
    open_token: Callable[[str, str], tuple[Word, ...]] | None = None
    references: ReferenceWords = field(default_factory=ReferenceWords)
    relations: RelationWords = field(default_factory=RelationWords)
    things: ThingWords = field(default_factory=ThingWords)
    documents: DocumentWords = field(default_factory=DocumentWords)
    search: SearchWords = field(default_factory=SearchWords)
