"""Reads each mention's part in its sentence, its number and its gender off the network's states."""

from typing import Any

import numpy as np

from tripla.references import words as w
from tripla.references.arithmetic import product
from tripla.references.arrays import where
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
_LEVELS = 127


def _levels(vectors: Floats) -> Floats:
    vectors *= _LEVELS
    return np.rint(vectors, out=vectors)


def probe_inputs(m: Mentions, scorer: OnnxScorer, states: Any) -> Floats:
    """The state at each mention's head, and the vector of its noun or given name, as integers."""
    vectors = scorer.context_vectors(states, m.head), m.text.vectors(_own_words(m))
    return _levels(np.concatenate(vectors, 1))


def _own_words(mentions: Mentions) -> Ints:
    return np.where(mentions.kind == NAME, mentions.first, mentions.head)


def question_inputs(structure: Structure, inputs: Floats, own: Ints) -> Floats:
    """These anaphors' rows of `inputs`, with the word that tells best what each stands for.

    That is its verb, what a copula says of it, what it owns, or a description's own noun.
    """
    m, text = structure.mentions, structure.mentions.text
    verb, owns = structure.verb[own], m.dependent[own]
    after = np.where(owns, m.end[own], verb + 1)
    start = np.minimum(after, text.size - 1)
    noun = text.phrase_end[start] - 1
    if text.lexicon.table.head_first:
        noun = np.minimum(noun, start + text.has(w.DEFINITE | w.INDEFINITE, start))
    cues = np.where(owns | text.has(w.COPULA, verb) & structure.subject[own], noun, verb)
    cues = np.where((m.kind[own] == COMMON) | (verb < 0) & ~owns, m.head[own], cues)
    asked, words = inputs[own], _levels(text.vectors(cues))
    asked[:, -words.shape[1] :] = words
    return asked


def probed(inputs: Floats, probes: Floats, scales: Floats) -> Floats:
    """A column from -1 to 1 for each probe. `probes` has integers, `scales` a factor and a bias."""
    sums = product(inputs, probes)
    sums *= scales[0] / 2
    sums += scales[1] / 2
    return np.tanh(sums, out=sums)


def settle(traits: Floats, structure: Structure) -> None:
    """Put what the words themselves say in place of the probes' guesses."""
    m, text = structure.mentions, structure.mentions.text
    kind = m.kind
    if len(counted := where(m.counted)):
        traits[counted, : len(SYNTAX)] = -1
        traits[counted[structure.subject[counted]], :2] = 1, 0
    if len(groups := where(kind == GROUP)):
        traits[groups] = traits[m.leader[groups]]
        traits[groups, PLURAL], traits[groups, FEMININE] = 1, 0

    people = (kind == NAME) & (structure.classes == w.PER)
    sexed = people | (kind != NAME) & (not text.lexicon.table.gendered_nouns)
    if not text.lexicon.table.gendered_nouns:
        traits[~people, FEMININE] = 0
    bare = people & (m.end - m.first == 1) & ~text.has(w.DEFINITE, text.before[m.first])
    traits[bare, FEMININE] *= 0.5  # it may be a surname
    tokens = np.where(text.has(w.MAN | w.WOMAN, m.title), m.title, _own_words(m))
    told = where(sexed & (kind != GROUP) & text.has(w.MAN | w.WOMAN, tokens))
    traits[told, FEMININE] = text.has(w.WOMAN, tokens[told]) * 2 - 1
    fuller = (kind == NAME) & (m.end - m.first < (m.end - m.first)[structure.thing])
    fuller &= ~text.has(w.MAN | w.WOMAN, m.title)
    renamed = where(fuller | ((kind == COMMON) & (kind[structure.thing] == NAME)))
    meaning = slice(PLURAL, UNSAID)
    traits[renamed, meaning] = traits[structure.thing[renamed], meaning]

    dropped = kind == DROPPED
    m.wants[dropped, 0] = np.where(traits[dropped, PLURAL_VERB] > 0, 1, -1)
    pronouns = where(dropped | (kind == PERSONAL))
    traits[pronouns, meaning] = 0
    traits[pronouns, PLURAL : PERSON + 1] = m.wants[pronouns]
