"""What the graph needs to know to tell which thing a phrase is about."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from tripla.lang.tables import word_set

Words = frozenset[str]
_NONE: Words = frozenset()
_NEVER = "(?!)"


def by_word(**groups: str) -> dict[str, str]:
    """Each word's group: `by_word(f="mrs ms")` gives {"mrs": "f", "ms": "f"}."""
    return {word: group for group, words in groups.items() for word in word_set(words)}


def _first_word_lemma(words: list[str], verb: Callable[[str], str]) -> list[str]:
    return [*map(verb, words[:1]), *words[1:]]


@dataclass(frozen=True)
class NameWords:
    """Words in and around names."""

    titles: Words = _NONE  # stand before a person's name, and are no part of it
    rulers: Words = _NONE  # titles whose bearer is known beyond the document: President [Moi]
    party_tag: str = _NEVER  # a pattern for what stands before a politician's state: [D-]Ohio
    sexes: Mapping[str, str] = field(default_factory=dict)  # "m" or "f", of titles and given names
    particles: Words = _NONE  # lower-case words inside names
    generations: Words = _NONE
    spellings: Mapping[str, str] = field(default_factory=dict)  # the one that stands for both
    legal_forms: Words = _NONE
    trades: Words = _NONE  # end a company's name, which is known without them too
    roles: Words = _NONE  # capitalised, yet not names: "the Company"
    areas: Words = _NONE  # kinds of place that may follow their name: "the Gaza region"
    namesakes: Words = _NONE  # kinds of place that are what they are of: "the city of Leeds"
    kinds: Mapping[str, str] = field(default_factory=dict)  # the label of what a noun describes
    heads: Mapping[str, str] = field(default_factory=dict)  # the label that a name's head shows
    organs: Words = _NONE  # end the name of a body that is known without its country
    parts: Words = _NONE  # before a country, they name a part of it: [Northern] Syria
    apart: Words = _NONE  # but not these, folded
    places: Mapping[str, str] = field(default_factory=dict)  # by their abbreviations, folded
    classifiers: Words = _NONE  # nouns that may follow a name and add nothing: "the Fox network"
    qualifiers: Words = _NONE  # before a name, they make another: [New] Mexico
    states: Words = _NONE  # in a country's official name: "republic"
    # A country's adjective is its name with one of these endings, or is listed with its code.
    national_endings: tuple[str, ...] = ()
    nationalities: Mapping[str, str] = field(default_factory=dict)
    inflections: tuple[tuple[str, str], ...] = ()  # an adjective's ending, and one that replaces it
    capitalised_adjectives: bool = True
    tongues: Words = _NONE  # beside these, such an adjective means a language
    # Everyday names that the Unicode locale data lacks, and their territory codes.
    countries: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class TimeWords:
    """Months and weekdays come from the Unicode locale data."""

    at: Words = _NONE  # prepositions of a point in time
    since: Words = _NONE
    until: Words = _NONE
    fillers: Words = _NONE  # change nothing: [the] 3rd [of] May, [early] 2019
    days: Mapping[str, int] = field(default_factory=dict)  # counted from the document's date
    shifts: Mapping[str, int] = field(default_factory=dict)  # last, this, next
    units: Mapping[str, str] = field(default_factory=dict)  # "year", "month" or "day"
    weekday_ending: str = ""  # which may be left out: "terça[-feira]"
    ago: Words = _NONE
    numerals: tuple[str, ...] = ()  # from one upwards
    future: str = _NEVER  # a pattern that finds the future in a relation
    day_first: bool | None = None  # in 01/02/2024; None where both orders are in use


@dataclass(frozen=True)
class StanceWords:
    """Regular expressions, searched without regard to case."""

    denial: str = _NEVER  # in a context
    doubt: str = _NEVER  # in a context
    possibility: str = _NEVER  # in a relation, as are the next four
    hearsay: str = _NEVER
    prohibition: str = _NEVER
    duty: str = _NEVER
    permission: str = _NEVER
    # Opens a sentence, before the preposition and the bearer of a duty: "compete [à União]".
    impersonal: str = _NEVER
    addressing: Words = _NONE  # those prepositions
    infinitive: str = _NEVER  # a list item's first word
    takes_verb: str = _NEVER  # the end of a lead-in whose items start with a verb
    articles: str = _NEVER  # words that number a statute's articles: "Art.", "Section"
    paragraphs: str = _NEVER  # whole labels of paragraphs, other than "§ 1º"


@dataclass(frozen=True)
class ThingWords:
    """Words are in lower case. Nouns are given in the singular."""

    head_first: bool = False  # a noun comes before its modifiers
    genitive: str = ""  # supplied between a noun and its owner
    origin: str = ""  # supplied between a noun and where it comes from
    partner: str = ""  # supplied after a mutual verb: merged [with]
    infinitive_marker: str = ""
    articles: Words = _NONE
    definite: Words = _NONE  # articles and demonstratives
    indefinite: Words = _NONE
    pronouns: Words = _NONE
    speaker: Words = _NONE  # the pronouns of the first person singular
    reflexives: Words = _NONE
    possessives: Words = _NONE
    quantifiers: Words = _NONE  # start a phrase that picks out no fixed thing
    numbers: Words = _NONE
    prepositions: Words = _NONE
    inside: Words = _NONE  # the prepositions of being in a place
    upon: Words = _NONE  # those of being on one: [on] the island of
    routes: Words = _NONE  # those of going to, from or by one
    between: Words = _NONE
    partnering: Words = _NONE  # those that bring the other party of a mutual verb
    ensuing: Words = _NONE  # words between an illness and what it came of: due to, after
    causing: Words = _NONE  # participles after a cause, beside those of the labelling rules
    agents: Words = _NONE  # the prepositions before a work's maker
    clause_words: Words = _NONE  # conjunctions, relatives and auxiliaries: no noun phrase has one
    adverbs: Words = _NONE
    not_noun: str = _NEVER  # a pattern for the endings of words that head no noun phrase
    gerund: str = _NEVER
    participle: str = _NEVER
    occupation: str = _NEVER  # a pattern for the endings of nouns for people
    abstract: str = _NEVER  # a pattern for the endings of nouns for acts and qualities
    divisions: Words = _NONE  # the parts of a statute, which are no things
    sourcing: Words = _NONE  # prepositions after a mouthpiece
    opinions: Words = _NONE  # adjectives that are no part of a class: a [famous] actor
    bodies: Words = _NONE  # with a name or its adjective, these are a name: the French [army]
    sited: Words = _NONE  # a place before one of these is where it is: a Leeds [hotel]
    mouthpieces: Words = _NONE  # they speak for their owner: a [spokesman] for Acme
    transparent: Words = _NONE  # what is said of these is said of their drug: a [dose] of
    patients: Words = _NONE  # in the plural too
    suffering: Words = _NONE  # verbs whose object is a patient's illness
    mutual_nouns: Words = _NONE  # the [merger] between
    mutual_verb: str = _NEVER  # a pattern for the end of a relation: Acme and Bolt [merged]
    unreal: Words = _NONE  # lemmas near which an action need not have happened
    vague: Words = _NONE  # nouns and adjectives that name nothing without more words
    relational: Words = _NONE  # nouns for a person that need their genitive: the owner [of]
    tenure: Words = _NONE  # without these an office would seem to be held now
    respectively: Words = _NONE
    copulas: Words = _NONE  # relation lemmas that equate their two ends
    linking: Words = _NONE  # verbs that take an adjective
    light: Words = _NONE  # verbs whose noun carries their meaning: make [a comment]
    handling: Words = _NONE  # verbs whose bare object is a substance or a trade: export [wine]
    reporting: Words = _NONE  # verbs whose direct object is only ever a report
    # From a relation's words and a verb lemmatizer, the words of its lemma.
    relation_lemma: Callable[[list[str], Callable[[str], str]], list[str]] = _first_word_lemma
    names: NameWords = field(default_factory=NameWords)
    times: TimeWords = field(default_factory=TimeWords)
    stance: StanceWords = field(default_factory=StanceWords)
