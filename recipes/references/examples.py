"""Anaphors with their right answers: from GUM and GAP, and guessed in raw paragraphs."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from recipes.pronouns import Gold
from recipes.references.measure import names_match
from recipes.references.reading import Reading
from tripla.references import words as w
from tripla.references.candidates import WIDTH, Anaphors, find_anaphors, find_candidates
from tripla.references.features import Features, describe
from tripla.references.mentions import COMMON, DROPPED, NAME, PERSONAL
from tripla.references.text import VERB, Bools
from tripla.references.traits import FEMININE, PERSON, PLURAL, TRAITS, UNSAID
from tripla.tagging.crf import Floats, Ints

_MAIN_SUBJECT = TRAITS.index("main_subject")


@dataclass
class Examples:
    """A row for each anaphor, and a column for each candidate and, last, for none."""

    features: Features
    right: Bools
    # Where a candidate is an anaphor without a label, its row: it is as right as its own answer.
    through: Ints
    weights: Floats  # of each row in the loss
    documents: Ints
    guessed: Bools  # such a label says nothing of how often no antecedent is right


class Problem:
    def __init__(self, reading: Reading, traits: Floats, anaphors: Anaphors | None = None) -> None:
        self.reading, self.traits, structure = reading, traits, reading.structure
        self.anaphors = anaphors or find_anaphors(structure, traits)
        self.own = self.anaphors.mentions
        self.candidates = find_candidates(structure, traits, self.anaphors)

    def examples(
        self, right: Bools, weights: Floats, latent: bool = False, guessed: Bools | bool = False
    ) -> Examples:
        """`right` has a place for each candidate. A row with none wants no antecedent."""
        reading, filled = self.reading, self.candidates >= 0
        through = np.full((len(self.own), WIDTH + 1), -1)
        if latent:
            rows = np.full(reading.mentions.size, -1)
            rows[self.own] = np.arange(len(self.own))
            through[:, :-1] = np.where(filled & ~right, rows[self.candidates], -1)
        right = right & filled
        right = np.column_stack([right, ~right.any(1) & (not latent)])
        sorts = reading.sorts[self.own]
        features = describe(reading.structure, self.traits, self.anaphors, self.candidates, sorts)
        weights = weights.astype(np.float32)
        return Examples(
            features,
            right,
            through,
            weights,
            reading.texts[self.own],
            np.full(len(self.own), guessed),
        )


def gum_chains(reading: Reading, golds: Sequence[Gold]) -> Ints:
    """A number for each mention's chain, or -1."""
    m, numbers = reading.mentions, dict[tuple[int, str], int]()
    chains = np.full(m.size, -1)
    for mention, (text, span) in enumerate(zip(reading.texts.tolist(), reading.spans, strict=True)):
        gold = golds[text]
        words = gold.words(span)
        chain = gold.chain(words)
        if chain is None and m.title[mention] >= 0:
            chain = gold.chain(range(max(0, words.start - 1), words.stop))
        if chain is not None:
            chains[mention] = numbers.setdefault((text, chain), len(numbers))
    return chains


def from_chains(problem: Problem, chains: Ints) -> Examples:
    own = chains[problem.own, None]
    right = (chains[problem.candidates] == own) & (own >= 0)
    return problem.examples(right, np.ones(len(own)))


def from_gap(problem: Problem, rows: Sequence[dict[str, Any]]) -> Examples:
    """One pronoun a text has a label. Where neither name is right, any other mention may be."""
    reading = problem.reading
    m, thing = reading.mentions, reading.structure.thing
    good, asked = np.zeros(m.size, bool), np.zeros(m.size, bool)
    for mention, (text, (start, _)) in enumerate(zip(reading.texts, reading.spans, strict=True)):
        row, first = rows[text], thing[mention]
        asked[mention] = start == row["pronoun_offset"]
        name = row["text"][slice(*reading.spans[first])]
        named = m.kind[first] == NAME
        matches = [c["coref"] for c in row["candidates"] if named and names_match(name, c["name"])]
        if any(candidate["coref"] for candidate in row["candidates"]):
            good[mention] = any(matches)
        else:
            good[mention] = not matches and m.kind[first] in (NAME, COMMON)
    examples = problem.examples(good[problem.candidates], asked[problem.own], latent=True)
    unnamed = np.array([not any(c["coref"] for c in row["candidates"]) for row in rows])
    examples.right[:, -1] = unnamed[examples.documents]
    return examples


def from_openings(problem: Problem) -> Examples:
    """After "X is a …", a sentence that opens on "he", "its" or a bare verb is about X."""
    structure, m, own = problem.reading.structure, problem.reading.mentions, problem.own
    text, topic = m.text, structure.topic[m.document[own]]
    verbs = text.running(text.parts == VERB)
    first_clause = verbs[m.head[own]] == verbs[text.batch.starts[m.sentence[own]]]
    opens = m.first[own] - text.batch.starts[m.sentence[own]] <= 1
    leading = (first_clause & (problem.traits[own, _MAIN_SUBJECT] > 0)) | opens
    agrees = (m.wants[own] * problem.traits[topic, PLURAL : PERSON + 1]).min(1) > -0.3
    described, classes = problem.anaphors.described, problem.anaphors.classes
    sure = np.where(described, structure.classes[topic] & classes != 0, leading & agrees)
    sure &= structure.defined[m.document[own]] & (topic < own) & (m.wants[own, 0] <= 0)
    right = structure.thing[problem.candidates] == topic[:, None]
    return problem.examples(right, sure, latent=True)


def from_descriptors(reading: Reading, traits: Floats, random: np.random.Generator) -> Examples:
    """ "The bank" after "Acme, a bank" is Acme. Half of the time that clue is then hidden."""
    structure, found = reading.structure, find_anaphors(reading.structure, traits)
    thing = structure.thing[found.same_noun]
    sure = (found.same_noun >= 0) & (reading.mentions.kind[thing] == NAME)
    fits = structure.classes[thing] & found.classes != 0
    hidden = sure & fits & (random.random(len(sure)) < 0.5)
    found.same_noun[hidden] = -1
    problem = Problem(reading, traits, found)
    right = structure.thing[problem.candidates] == thing[:, None]
    right |= (problem.candidates >= 0) & _same_word(problem)
    return problem.examples(right, sure & right.any(1), guessed=hidden | ~fits)


def _same_word(problem: Problem) -> Bools:
    m = problem.reading.mentions
    keys = w.keys_of(m.text.codes[m.head])
    same: Bools = keys[problem.candidates] == keys[problem.own, None]
    return same


def from_agreement(reading: Reading, traits: Floats) -> Examples:
    """A pronoun's gender is hidden. The right candidates are then among those that have it."""
    m, kept = reading.mentions, reading.mentions.wants.copy()
    m.wants[:, 1] = 0
    problem = Problem(reading, traits)
    right = kept[problem.own, 1, None] * traits[problem.candidates, FEMININE] > 0.3
    right &= problem.candidates >= 0
    examples = problem.examples(right, right.any(1), guessed=True)
    m.wants = kept
    return examples


def from_swaps(reading: Reading, traits: Floats, random: np.random.Generator) -> Examples:
    """A name that the text repeats is read as a description, or as a subject pronoun."""
    structure, m = reading.structure, reading.mentions
    repeated = (m.kind == NAME) & (structure.thing < np.arange(m.size)) & (structure.classes > 0)
    own = np.flatnonzero(repeated & (structure.subject | (structure.classes != w.PER)))
    classes = structure.classes[own]
    described = random.random(len(own)) < np.where(classes == w.PER, 0.3, 0.8)
    described |= ~structure.subject[own]
    specific = described & (classes != w.PER) & (random.random(len(own)) < 0.7)
    kept = m.wants.copy()
    m.wants[own] = np.sign(traits[own, PLURAL : PERSON + 1]) * ~described[:, None]
    if m.text.lexicon.table.gendered_nouns:
        m.wants[own, 2] = 0
    problem = Problem(
        reading,
        traits,
        Anaphors(own, described, classes * described, specific, np.full(len(own), -1)),
    )
    right = structure.thing[problem.candidates] == structure.thing[own, None]
    right &= (problem.candidates >= 0) & (problem.candidates < own[:, None])
    near = m.sentence[own, None] - m.sentence[problem.candidates] <= 2
    examples = problem.examples(
        right, (right & near).any(1) * (1 + 2 * specific), guessed=~specific
    )
    m.wants = kept
    return examples


def as_if_dropped(
    reading: Reading,
    traits: Floats,
    chains: Ints | None,
    random: np.random.Generator,
    make: Callable[[Problem], Examples],
) -> Examples:
    """English pronouns, made to tell what Portuguese ones do.

    Many subjects are dropped, a possessive agrees with nothing, and no pronoun tells a person
    from a thing. Each thing gets a gender by lot, which its pronouns share if `chains` has them.
    """
    m, traits = reading.mentions, traits.copy()
    wants, kinds = m.wants.copy(), m.kind.copy()
    pronouns, neuter = m.kind == PERSONAL, wants[:, 2] < 0
    lots = reading.structure.thing if chains is None else np.where(chains < 0, -m.head, chains)
    gender = random.choice((-1, 1), 1009)[lots % 1009]
    things = (traits[:, PERSON] < 0) & ~pronouns
    traits[things, FEMININE] = 0.97 * gender[things]
    m.wants[neuter, 1] = gender[neuter] * (chains is not None)
    # A thing is seldom "ele", so most of those are dropped too.
    dropped = pronouns & reading.structure.subject & ~m.possessive
    dropped &= random.random(m.size) < np.where(neuter, 0.75, 0.55)
    m.wants[:, 2] = 0
    m.wants[dropped, 1] = 0
    m.wants[m.possessive] = 0
    traits[pronouns, PLURAL : PERSON + 1] = m.wants[pronouns]
    traits[dropped, UNSAID] = 1
    m.kind[dropped] = DROPPED
    lexicon, table = m.text.lexicon, m.text.lexicon.table
    lexicon.table = replace(table, gendered_nouns=True)
    problem = Problem(reading, traits)
    examples = make(problem)
    # A spoken pronoun is never a filler there, and never stands for a clause.
    filler = neuter[problem.own] & ~dropped[problem.own] & examples.right[:, -1]
    examples.weights[filler] = 0
    m.wants, m.kind, lexicon.table = wants, kinds, table
    return examples
