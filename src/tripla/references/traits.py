"""Reads each mention's part in its sentence, its number and its gender off the network's states."""

from typing import Any

import numpy as np

from tripla.references import words as w
from tripla.references.arithmetic import product
from tripla.references.mentions import COMMON, DROPPED, GROUP, NAME, PERSONAL, Mentions
from tripla.references.structure import Structure
from tripla.tagging.crf import Floats, Ints
from tripla.tagging.session import OnnxScorer

SYNTAX = (
    *("subject", "main_subject", "object", "oblique", "modifier", "possessor", "compound"),
    *("conjunct", "apposed", "predicate", "main_clause", "expletive"),
)
# The first three are in the order of `Pronoun`.
MEANING = ("plural", "feminine", "person", "organisation", "place")
# Of a verb: it is finite, in the third person and without a subject; it is plural.
VERBAL = ("unsaid", "plural_verb")
TRAITS = (*SYNTAX, *MEANING, *VERBAL)
PLURAL, FEMININE, PERSON = range(len(SYNTAX), len(SYNTAX) + 3)
UNSAID, PLURAL_VERB = range(len(TRAITS) - 2, len(TRAITS))
CUES = 5
_LEVELS = 127


def probe_inputs(mentions: Mentions, scorer: OnnxScorer, states: Any) -> tuple[Floats, Floats]:
    """The state at each mention's head, and the vector of its noun or given name, as integers."""
    text = mentions.text
    tokens = np.where(mentions.kind == NAME, mentions.first, mentions.head).tolist()
    words = scorer.word_vectors([text.words[token] for token in tokens])
    context = scorer.context_vectors(states, mentions.head)
    for vectors in (context, words):
        vectors *= _LEVELS
        np.rint(vectors, out=vectors)
    return context, words


def probed(inputs: tuple[Floats, Floats], probes: Floats, scales: Floats) -> Floats:
    """(mentions, TRAITS) from -1 to 1. `probes` has integers, and `scales` a factor and a bias."""
    context, words = inputs
    sums = product(context, probes[: context.shape[1]]) + product(words, probes[context.shape[1] :])
    traits: Floats = np.tanh((sums * scales[0] + scales[1]) / 2)
    return traits


def cue_inputs(structure: Structure, mentions: Ints, scorer: OnnxScorer) -> tuple[Floats, Ints]:
    """The vector of the word that tells what sort of thing each mention is, and its place in CUES.

    That is its verb, what a copula says of it, or what it owns.
    """
    m, text = structure.mentions, structure.mentions.text
    verb, after = structure.verb[mentions], m.end[mentions].clip(max=text.size - 1)
    said = text.has(w.COPULA, verb) & structure.subject[mentions]
    start = np.where(m.dependent[mentions], after, (verb + 1).clip(max=text.size - 1))
    noun = text.phrase_end[start] - 1
    if text.lexicon.table.head_first:
        noun = np.minimum(noun, start + text.has(w.DEFINITE | w.INDEFINITE, start))
    cases = [m.dependent[mentions], said, verb < 0, structure.subject[mentions]]
    cues = np.select(cases, range(len(cases)), len(cases))
    tokens = np.where(cues < 2, noun, np.where(verb < 0, m.head[mentions], verb))
    vectors = scorer.word_vectors([text.words[token] for token in tokens.tolist()])
    vectors[cues == 2] = 0
    return np.rint(vectors * _LEVELS), cues


def expected(inputs: tuple[Floats, Ints], probes: Floats, scales: Floats) -> Floats:
    """How likely a person, an organisation and a place are beside these words, from -1 to 1."""
    vectors, cues = inputs
    sums = product(vectors, probes) * scales[0] + scales[1]
    sorts: Floats = np.tanh(sums.reshape(len(cues), CUES, -1)[np.arange(len(cues)), cues] / 2)
    return sorts


def settle(traits: Floats, structure: Structure) -> None:
    """Put what the words themselves say in place of the probes' guesses."""
    m, text = structure.mentions, structure.mentions.text
    kind = m.kind
    traits[m.counted, : len(SYNTAX)] = -1
    traits[m.counted & structure.subject, :2] = 1, 0
    groups = np.flatnonzero(kind == GROUP)
    traits[groups] = traits[m.leader[groups]]
    traits[groups, PLURAL], traits[groups, FEMININE] = 1, 0

    people = (kind == NAME) & (structure.classes == w.PER)
    sexed = people | (kind != NAME) & (not text.lexicon.table.gendered_nouns)
    if not text.lexicon.table.gendered_nouns:
        traits[~people, FEMININE] = 0
    bare = people & (m.end - m.first == 1) & ~text.has(w.DEFINITE, text.beside(m.first, -1))
    traits[bare, FEMININE] *= 0.5  # it may be a surname
    own = np.where(kind == NAME, m.first, m.head)
    for tokens in (own, m.title):
        for flag, value in ((w.MAN, -1), (w.WOMAN, 1)):
            traits[sexed & (kind != GROUP) & text.has(flag, tokens), FEMININE] = value
    fuller = (kind == NAME) & (m.end - m.first < (m.end - m.first)[structure.thing])
    fuller &= ~text.has(w.MAN | w.WOMAN, m.title)
    renamed = fuller | ((kind == COMMON) & (kind[structure.thing] == NAME))
    meaning = slice(PLURAL, UNSAID)
    traits[renamed, meaning] = traits[structure.thing[renamed], meaning]

    dropped = kind == DROPPED
    m.wants[dropped, 0] = np.where(traits[dropped, PLURAL_VERB] > 0, 1, -1)
    pronouns = dropped | (kind == PERSONAL)
    traits[pronouns, meaning] = 0
    traits[pronouns, PLURAL : PERSON + 1] = m.wants[pronouns]
