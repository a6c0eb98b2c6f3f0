"""The words that the labelling rules need to know. The rules themselves know no language."""

from dataclasses import dataclass


@dataclass(frozen=True)
class SuppliedWords:
    """All that a relation without a verb may add to the text, apart from the plain copula."""

    place: str = "is in"  # Dayton, Ohio
    of: str = "of"  # Apple CEO Tim Cook is CEO [of] Apple
    past: str = "was"  # Ada Lovelace (1815-1852) [was] ...
    since: str = "from"  # ... [from] 1815
    until: str = "until"  # ... [until] 1852


@dataclass(frozen=True)
class SyntaxWords:
    """Verbs, nouns and adjectives are given as lemmas, the rest as lower-case words."""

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
    supplied: SuppliedWords = SuppliedWords()
    origin: frozenset[str] = frozenset()  # prepositions that tie a name to another: Ann [of] Acme
    like: frozenset[str] = frozenset()  # these bring examples only of a plural: firms [like] Acme
    causing: frozenset[str] = frozenset()  # participles after any cause: cisplatin-[induced]
    agentive: frozenset[str] = frozenset()  # participles after a name that acts: US-[led]
    seated: frozenset[str] = frozenset()  # participles after a place: Leeds-[based]
    actions: frozenset[str] = frozenset()  # nouns for what one party does to another
    action_endings: tuple[str, ...] = ()  # of further such nouns, where an agent follows
    agent: frozenset[str] = frozenset()  # the prepositions of an agent
    agent_is_sure: bool = False  # whether they mark an agent even before a common noun
    respectively: frozenset[str] = frozenset()
    both: frozenset[str] = frozenset()  # words that open a list of two
    obliging: frozenset[str] = frozenset()  # these make one relation with their infinitive
    dative: frozenset[str] = frozenset()  # the prepositions of the one who is obliged
    prohibiting: frozenset[str] = frozenset()  # what these govern need not happen
    # Set phrases. A contraction is given as its bare preposition: "ao longo de" is a_longo_de.
    prepositions: frozenset[str] = frozenset()  # of two to four words
    idioms: frozenset[str] = frozenset()  # they stay in their fact, and make no triple
    limiting: frozenset[str] = frozenset()  # a noun after these keeps its relative clause
    per: frozenset[str] = frozenset()  # the preposition of a rate
    units: frozenset[str] = frozenset()  # what may follow it, where it has other uses too
    sentential: frozenset[str] = frozenset()  # a subject that stands for the clause before it
    pointers: frozenset[str] = frozenset()  # parts of the document itself: figure, table
    lone_division: str = (
        "(?!)"  # a pattern for a provision's label without a number: Parágrafo único
    )
    # Stance.
    whether: frozenset[str] = frozenset()  # opens a question, also after a preposition
    complementizer: frozenset[str] = frozenset()  # said [that]
    telling: frozenset[str] = frozenset()  # verbs of saying whose object is the hearer
    narrating: frozenset[str] = frozenset()  # as she [tells] it
    reports: frozenset[str] = frozenset()  # nouns and adjectives that pass judgement on a clause
    speakers: frozenset[str] = frozenset()  # common nouns for a source
    criteria: frozenset[str] = frozenset()  # nouns that are never one: according to [size]
    headings: frozenset[str] = frozenset()  # nouns before a colon that are no speaker
    viewpoints: frozenset[str] = frozenset()  # in her [view]
    viewing: frozenset[str] = frozenset()  # [in] her view
    opining: frozenset[str] = frozenset()  # a preposition that makes a person a source: [para] ele
    personal: frozenset[str] = frozenset()  # the pronouns that it may take
    temporal: frozenset[str] = frozenset()  # lead-ins that are conditions before a subjunctive
    subjunctive: str = "(?!)"  # a pattern for such a finite verb
    inverting: frozenset[str] = frozenset()  # verbs that make a condition by coming first
    modals: frozenset[str] = frozenset()  # with a perfect, they leave it open: [may] have sold
    perfect: frozenset[str] = frozenset()  # may [have] sold
    reportative: frozenset[str] = frozenset()  # auxiliaries of hearsay: [teria] vendido
    # Where finite verbs may drop their subject: a pattern with a group for each person and
    # number but the third singular.
    person_endings: str = ""
