"""The words that the labelling rules need to know. The rules themselves know no language."""

from dataclasses import dataclass

Words = frozenset[str]
_NONE: Words = frozenset()
_NEVER = "(?!)"  # a pattern that matches nothing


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
    """Verbs, nouns and adjectives are given as lemmas, the rest as lower-case words.

    In `prepositions`, `idioms`, `sourcing` and `condition`, a contraction is given as its bare
    preposition: "ao longo de" is `a_longo_de`. A rule whose table is empty does not apply.
    """

    # Clauses.
    relative: Words = _NONE
    possessive_relative: Words = _NONE
    complementizer: Words = _NONE  # said [that]
    asking: Words = _NONE  # question words: knows [what] he did
    connective: Words = _NONE  # adverbs that tie sentences, and belong to no fact
    circumstance: Words = _NONE  # nouns that are no object of their relative clause
    intransitive: Words = _NONE  # these never share the object of the next verb
    comparing: Words = _NONE  # prepositions that complete a verb even after its object
    setting: Words = _NONE  # prepositions that give a passive verb no more than time and place
    impersonal: Words = _NONE  # verbs without a subject, and the pronoun that stands for none
    sentential: Words = _NONE  # a subject that stands for the clause before it
    obliging: Words = _NONE  # these make one relation with their infinitive
    dative: Words = _NONE  # the prepositions of the one who is obliged
    # Where finite verbs may drop their subject: a pattern with a group for each person and
    # number but the third singular.
    person_endings: str = ""

    # Lists.
    conjunction: Words = _NONE
    disjunction: Words = _NONE
    contrast: Words = _NONE
    together: Words = _NONE  # words under which a list acts as one
    respectively: Words = _NONE
    both: Words = _NONE  # words that open a list of two

    # Phrases.
    definite: Words = _NONE
    indefinite: Words = _NONE
    possessive: Words = _NONE  # [its] purchase
    one: Words = _NONE  # [one] of the founders
    whole: Words = _NONE  # [both] of which
    such: Words = _NONE  # [such] firms as Acme
    genitive: Words = _NONE
    excepting: Words = _NONE
    quantity: Words = _NONE  # nouns that mean nothing without their of-phrase
    title: Words = _NONE  # nouns whose of-phrase makes a triple even when they have capitals
    ranking: Words = _NONE  # words that rank a noun within its modifier: the [only] port in Peru
    superlative: str = _NEVER  # a pattern for the adjectives that do so by their ending
    limiting: Words = _NONE  # a noun after these keeps its relative clause
    prepositions: Words = _NONE  # of two to four words
    idioms: Words = _NONE  # they stay in their fact, and make no triple
    per: Words = _NONE  # the preposition of a rate
    units: Words = _NONE  # what may follow it, where it has other uses too
    lone_division: str = _NEVER  # a pattern for a provision's label that has no number

    # Relations that no verb carries.
    supplied: SuppliedWords = SuppliedWords()
    honorific: Words = _NONE
    named_after: Words = _NONE  # nouns that bear the name of something else: o [governo] Lula
    pointers: Words = _NONE  # parts of the document itself: figure, table
    locative: Words = _NONE
    origin: Words = _NONE  # prepositions that tie a name to another: Ann [of] Acme
    including: Words = _NONE
    like: Words = _NONE  # these bring examples only of a plural: firms [like] Acme
    causing: Words = _NONE  # participles after any cause: cisplatin-[induced]
    agentive: Words = _NONE  # participles after a name that acts: US-[led]
    seated: Words = _NONE  # participles after a place: Leeds-[based]
    actions: Words = _NONE  # nouns for what one party does to another
    action_endings: tuple[str, ...] = ()  # of further such nouns, where an agent follows
    agent: Words = _NONE  # the prepositions of an agent
    agent_is_sure: bool = False  # whether they mark an agent even before a common noun

    # Reports and sources.
    saying: Words = _NONE  # verbs that report, also from after or inside the report
    telling: Words = _NONE  # those of them whose object is the hearer
    narrating: Words = _NONE  # as she [tells] it
    quoting: Words = _NONE  # [as] she said
    factive: Words = _NONE  # words whose clause the writer takes as true
    reports: Words = _NONE  # nouns and adjectives that pass judgement on a clause
    reportative: Words = _NONE  # auxiliaries of hearsay: [teria] vendido
    sourcing: Words = _NONE  # lead-ins that name a source
    speakers: Words = _NONE  # common nouns for a source
    criteria: Words = _NONE  # nouns that are never one: according to [size]
    headings: Words = _NONE  # nouns before a colon that are no speaker
    viewpoints: Words = _NONE  # in her [view]
    viewing: Words = _NONE  # [in] her view
    opining: Words = _NONE  # a preposition that makes a person a source: [para] ele
    personal: Words = _NONE  # the pronouns that it may take

    # Conditions and doubts.
    condition: Words = _NONE  # lead-ins that make both clauses hypothetical
    unreal: Words = _NONE  # lead-ins that make only their own clause hypothetical
    whether: Words = _NONE  # opens a question, also after a preposition
    temporal: Words = _NONE  # lead-ins that are conditions before a subjunctive
    subjunctive: str = _NEVER  # a pattern for such a finite verb
    since: Words = _NONE  # lead-ins that are no conditions before a past tense
    past: str = _NEVER  # a pattern for such a finite verb
    inverting: Words = _NONE  # verbs that make a condition by coming first
    wishing: Words = _NONE  # words whose clause is wanted, feared or merely possible
    prohibiting: Words = _NONE  # what these govern need not happen
    generic: Words = _NONE  # a relative clause on these says nothing of anything real
    modals: Words = _NONE  # with a perfect, they leave it open: [may] have sold
    perfect: Words = _NONE  # may [have] sold
