"""The words that may stand for a name."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

Words = frozenset[str]


class Pronoun(NamedTuple):
    """What a third-person pronoun asks of its antecedent: 1 for yes, -1 for no, 0 for either."""

    plural: int = 0
    feminine: int = 0
    person: int = 0
    possessive: int = -1  # 0: only where a noun follows
    reflexive: bool = False


@dataclass(frozen=True)
class ReferenceWords:
    """All are in lower case."""

    pronouns: Mapping[str, Pronoun] = field(default_factory=dict)
    proclitics: Words = frozenset()  # pronouns only before a verb, and other words elsewhere
    enclitics: Mapping[str, Pronoun] = field(default_factory=dict)  # after a verb and a hyphen
    speakers: Words = frozenset()  # the first and second person
    head_first: bool = False  # whether the first of several nouns heads their phrase
    gendered_nouns: bool = False  # whether things have a gender too

    definite: Words = frozenset()  # singular articles, also fused with a preposition
    demonstrative: Words = frozenset()
    indefinite: Words = frozenset()
    negative: Words = frozenset()  # "no passenger" is nobody to refer to
    quantities: Words = frozenset()  # one phrase with what they count: "many of the mills"
    possessive_marks: Words = frozenset()
    copulas: Words = frozenset()
    # Words that make a noun another thing than the one just named: "the other company".
    contrasting: Words = frozenset()
    # Nouns that describe a name, by entity label. COUNTRY is the part of LOC that has a flag.
    descriptions: Mapping[str, Words] = field(default_factory=dict)

    vague: Words = frozenset()  # those of them that as often describe something without a name
    weather: Words = frozenset()  # verbs whose subject pronoun stands for nothing

    # Titles and nouns that tell a person's sex.
    men: Words = frozenset()
    women: Words = frozenset()

    drops_subjects: bool = False
    impersonal: Words = frozenset()  # lemmas and adjectives whose clause has no one behind it
    # The pronoun that may mean "one", and the verbs that it is merely part of.
    generic_clitic: str = ""
    pronominal: Words = frozenset()
