"""The words that the labelling rules need to know. The rules themselves know no language."""

from dataclasses import dataclass


@dataclass(frozen=True)
class SyntaxWords:
    """Verbs, nouns and adjectives are given as lemmas, the rest as lower-case words."""

    lang: str
    conjunction: frozenset[str]
    disjunction: frozenset[str]
    contrast: frozenset[str]
    relative: frozenset[str]
    possessive_relative: frozenset[str]
    saying: frozenset[str]  # verbs that report, also from after or inside the report
    factive: frozenset[str]  # words whose clause the writer takes as true
    wishing: frozenset[str]  # words whose clause is wanted, feared or merely possible
    sourcing: frozenset[str]  # lead-ins that name a source
    quoting: frozenset[str]  # lead-ins of a verb of saying that names a source
    asking: frozenset[str]
    definite: frozenset[str]
    condition: frozenset[str]  # lead-ins that make both clauses hypothetical
    unreal: frozenset[str]  # lead-ins that make only their own clause hypothetical
    connective: frozenset[str]  # adverbs that tie sentences, and belong to no fact
    generic: frozenset[str]  # a relative clause on these says nothing of anything real
    together: frozenset[str]  # words under which a list acts as one
    quantity: frozenset[str]  # nouns that mean nothing without their of-phrase
    circumstance: frozenset[str]  # nouns that are no object of their relative clause
    title: frozenset[str]  # nouns whose of-phrase makes a triple even inside a name
    honorific: frozenset[str]
    locative: frozenset[str]
    genitive: frozenset[str]
    including: frozenset[str]
    excepting: frozenset[str]
    intransitive: frozenset[str]  # these never share the object of the next verb
    indefinite: frozenset[str]
    ranking: frozenset[str]  # words that rank a noun within its modifier: the only port in Peru
    comparing: frozenset[str]  # prepositions that complete a verb even after its object
    setting: frozenset[str]  # prepositions that give a passive verb no more than time and place
    impersonal: frozenset[str]  # verbs without a subject, and the pronoun that stands for none
    # Where finite verbs may drop their subject: a pattern with a group for each person and
    # number but the third singular.
    person_endings: str = ""
