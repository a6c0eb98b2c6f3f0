"""Anaphors with their right answers: from GUM, from GAP and from `labelled/`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from recipes.pronouns import Gold
from recipes.references.labels import Links
from recipes.references.measure import names_match
from recipes.references.reading import TEXT_SHIFT, Reading
from tripla.references import words as w
from tripla.references.arrays import Bools, running
from tripla.references.candidates import WIDTH, find_anaphors, find_candidates
from tripla.references.features import Features, describe
from tripla.references.mentions import COMMON, DROPPED, GROUP, NAME, PERSONAL
from tripla.references.text import VERB
from tripla.references.traits import PERSON, PLURAL, TRAITS, question_inputs
from tripla.tagging.crf import Floats, Ints


@dataclass
class Examples:
    """A row for each anaphor, and a column for each candidate and, last, for none."""

    features: Features
    inputs: np.ndarray  # what the learnt probes read of each mention
    asked: np.ndarray  # and of each anaphor
    right: Bools
    # Where a candidate is an anaphor without a label, its row: it is as right as its own answer.
    through: Ints
    weights: Floats  # of each row in the loss
    documents: Ints


class Problem:
    def __init__(self, reading: Reading, probes: tuple[Floats, Floats]) -> None:
        self.reading, self.traits = reading, reading.traits(*probes)
        self.anaphors = find_anaphors(reading.structure, self.traits)
        self.own = self.anaphors.mentions
        self.candidates = find_candidates(reading.structure, self.traits, self.anaphors)

    def examples(self, right: Bools, weights: Floats | Bools, latent: bool = False) -> Examples:
        """`right` has a place for each candidate. A row with none wants no antecedent."""
        reading, filled = self.reading, self.candidates >= 0
        through = np.full((len(self.own), WIDTH + 1), -1)
        if latent:
            rows = np.full(reading.mentions.size, -1)
            rows[self.own] = np.arange(len(self.own))
            through[:, :-1] = np.where(filled & ~right, rows[self.candidates], -1)
        right = right & filled
        right = np.column_stack([right, ~right.any(1) & (not latent)])
        return Examples(
            describe(reading.structure, self.traits, self.anaphors, self.candidates),
            reading.inputs[reading.mentions.leader],
            question_inputs(reading.structure, reading.inputs, self.own),
            right,
            through,
            weights.astype(np.float32),
            reading.texts[self.own],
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


def _named_by(reading: Reading) -> Ints:
    """For each token, the mention that a link to it means, or -1."""
    m, text = reading.mentions, reading.mentions.text
    named = m.at.copy()
    for mention in np.flatnonzero((m.kind == NAME) | m.counted).tolist():
        named[m.first[mention] : max(m.head[mention], m.end[mention] - 1) + 1] = mention
    titled = np.flatnonzero(m.title >= 0)
    named[m.title[titled]] = titled
    for mention in np.flatnonzero(m.kind == GROUP).tolist():
        tokens = np.arange(m.first[mention], m.end[mention])
        named[tokens[text.has(w.AND, tokens) & ~text.in_entity[tokens]]] = mention
    return named


def from_links(problem: Problem, links: Links) -> Examples:
    """The texts are numbered as the reading's."""
    reading, own, candidates = problem.reading, problem.own, problem.candidates
    m, thing = reading.mentions, reading.structure.thing
    starts = [
        links.text.astype(np.int64) << TEXT_SHIFT | at for at in (links.anaphor, links.antecedent)
    ]
    tokens, others = (reading.starts.searchsorted(at, "right") - 1 for at in starts)
    # In "nomeou-o" the verb and the pronoun are one token.
    pronouns = np.full(m.text.size, -1)
    pronouns[m.head[m.kind == PERSONAL]] = np.flatnonzero(m.kind == PERSONAL)
    inner = starts[0] > reading.starts[tokens]
    asking = np.where(inner & (pronouns[tokens] >= 0), pronouns[tokens], m.at[tokens])
    asking[~inner & (m.kind[asking] == PERSONAL) & m.text.has(w.ENCLITIC, tokens)] = -1

    # The things of each mention that asks. Two "mills" need not be one thing.
    nouns = (m.kind == COMMON) & (m.kind[thing] == COMMON)
    keys = np.where(nouns, np.arange(m.size), thing).tolist()
    things = [set[int]() for _ in range(m.size + 1)]
    for mention, other in zip(asking.tolist(), _named_by(reading)[others].tolist(), strict=True):
        if other >= 0 and other != mention:
            things[mention].add(keys[other])

    def is_right(mention: int, other: int) -> bool:
        """A dropped subject has no word to link to, and is right by what it stands for."""
        shared = m.kind[other] == DROPPED and not things[mention].isdisjoint(things[other])
        return other >= 0 and (shared or keys[other] in things[mention])

    right = np.zeros(candidates.shape, bool)
    for row, (mention, rivals) in enumerate(zip(own.tolist(), candidates.tolist(), strict=True)):
        if things[mention]:
            right[row] = [is_right(mention, other) for other in rivals]
    # A label cannot say that "they" are the two people of "Ann married Bob".
    joints = np.flatnonzero(m.text.codes & w.AND)
    met = (m.kind == GROUP) & (joints.searchsorted(m.first) == joints.searchsorted(m.end))
    near = m.sentence[own, None] - m.sentence[candidates] <= 1
    right |= met[candidates] & near & ~right.any(1, keepdims=True) & (m.wants[own, :1] > 0)
    return problem.examples(right, np.isin(own, asking[starts[0] == starts[1]]))


def borrowed(examples: Examples, like: Examples) -> Examples:
    """Another language's examples. Its states mean nothing here, so all become the mean one."""
    inputs, asked = (
        np.broadcast_to(ours.mean(0).astype(ours.dtype), (len(theirs), ours.shape[1]))
        for ours, theirs in ((like.inputs, examples.inputs), (like.asked, examples.asked))
    )
    return replace(examples, inputs=inputs, asked=asked)


def from_openings(problem: Problem) -> Examples:
    """After "X is a …", a sentence that opens on "he", "its" or a bare verb is about X."""
    structure, m, own = problem.reading.structure, problem.reading.mentions, problem.own
    text, topic = m.text, structure.topic[m.document[own]]
    verbs = running(text.parts == VERB)
    first_clause = verbs[m.head[own]] == verbs[text.batch.starts[m.sentence[own]]]
    opens = m.first[own] - text.batch.starts[m.sentence[own]] <= 1
    leading = (first_clause & (problem.traits[own, TRAITS.index("main_subject")] > 0)) | opens
    agrees = (m.wants[own] * problem.traits[topic, PLURAL : PERSON + 1]).min(1) > -0.3
    described, classes = problem.anaphors.described, problem.anaphors.classes
    sure = np.where(described, structure.classes[topic] & classes != 0, leading & agrees)
    sure &= structure.defined[m.document[own]] & (topic < own) & (m.wants[own, 0] <= 0)
    right = structure.thing[problem.candidates] == topic[:, None]
    return problem.examples(right, sure, latent=True)
