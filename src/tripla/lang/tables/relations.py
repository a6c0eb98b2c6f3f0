"""The words that reading the link between two names needs. Relations themselves are learnt."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class RelationWords:
    """Verbs, nouns and adjectives are lemmas or forms, in lower case.

    `future` and `when` are patterns.
    """

    agent: frozenset[str] = frozenset()  # the preposition of a passive's agent
    capacity: frozenset[str] = frozenset()  # the preposition of a role: served [as] mayor
    purpose: frozenset[str] = frozenset()  # marks an aim: a deal [to] buy
    # Words over or beside an action, by what they say of it.
    achieving: frozenset[str] = frozenset()  # it happens: [managed] to buy
    failing: frozenset[str] = frozenset()  # it does not: [failed] to buy, [denied] the purchase
    intending: frozenset[str] = frozenset()  # it may yet: [will] buy, the [planned] purchase
    rumouring: frozenset[str] = frozenset()  # someone says so: is [said] to own
    future: str = "(?!)"  # a future or conditional verb form, with {} for the lemma
    when: str = "(?!)"  # a phrase that says when, in lower case and with contractions opened
    # Prepositions and articles that IberLEF writes apart, though people always fuse them.
    fusing: frozenset[str] = frozenset()
    # A pattern for each of the forms infinitive, gerund and participle.
    verb_forms: Mapping[str, str] = field(default_factory=dict)
