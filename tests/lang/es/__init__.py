"""Spanish, as far as docs/languages.md takes it before a model is trained."""

from tripla.lang import Language
from tripla.lang.tables import word_set
from tripla.lang.tables.guard import PolarityWords
from tripla.lang.tables.syntax import SuppliedWords, SyntaxWords
from tripla.lang.tables.text import SentenceWords

SPANISH = Language(
    code="es",
    name="Spanish",
    copula="es",
    contractions={"del": ("de", "el"), "al": ("a", "el")},
    sentences=SentenceWords(
        titles=word_set("sr sra dr dra"),
        trailing=word_set("etc"),
        closing=frozenset(),
        numbering=word_set("art núm"),
        starters=word_set("el la los las"),
        linking=word_set("de en a por"),
        conjunctions=word_set("y o"),
    ),
    polarity=PolarityWords(
        negations=word_set("no nunca ni"), negatives=word_set("ningún ninguna nadie nada")
    ),
    syntax=SyntaxWords(
        conjunction=word_set("y e pero"),
        disjunction=word_set("o u"),
        relative=word_set("que quien donde"),
        saying=word_set("decir afirmar"),
        sourcing=word_set("según"),
        condition=word_set("si a_menos_que"),
        genitive=word_set("de del"),
        prepositions=word_set("a_causa_de"),
        supplied=SuppliedWords(place="está en", of="de", past="fue", since="de", until="hasta"),
        person_endings=r"(?:(mos)|(n))$",
    ),
)
