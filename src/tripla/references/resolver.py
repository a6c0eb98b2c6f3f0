"""One language's weights, and the network whose states they read."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from tripla.document import Sentence
from tripla.errors import ModelError
from tripla.facts.assemble import Tokens
from tripla.lang import LANGUAGES, language
from tripla.references.candidates import find_anaphors, find_candidates
from tripla.references.chains import choose, write_references
from tripla.references.dropped import subjectless_verbs
from tripla.references.features import describe
from tripla.references.mentions import Mentions, needed_sentences
from tripla.references.structure import Structure
from tripla.references.text import FlatText
from tripla.references.traits import TRAITS, probe_inputs, probed, question_inputs, settle
from tripla.references.weights import FILE, RankerWeights, read_weights
from tripla.references.words import Lexicon
from tripla.tagging.crf import best_paths
from tripla.tagging.model import Analysis, Model, load_model
from tripla.tagging.session import OnnxScorer

HEADS = ("pos", "chunks")


class Resolver:
    def __init__(self, model: Model, weights: RankerWeights) -> None:
        assert isinstance(model.scorer, OnnxScorer)
        self.model, self.scorer, self.weights = model, model.scorer, weights
        sexes = dict.fromkeys(weights.men.tolist(), False)
        sexes |= dict.fromkeys(weights.women.tolist(), True)
        self.lexicon = Lexicon(language(model.lang), sexes)

    def resolve(
        self,
        sentences: Sequence[Sentence],
        tokens: Sequence[Tokens],
        analysis: Analysis,
        by: Model,
        firsts: Sequence[int],
    ) -> None:
        """Fill in the references of sentences that the model `by` has analysed."""
        has_all = "roles" in by.heads and all(head in analysis.tags for head in HEADS)
        if by.scorer is not self.scorer or not has_all:
            analysis = self._with_own_states(tokens, analysis)
        heads = by.heads | {head: self.model.heads[head] for head in HEADS}
        scorer, states, weights = self.scorer, analysis.states, self.weights
        embedded = scorer.embedded(states)
        text = FlatText(sentences, tokens, firsts, analysis, heads, embedded, self.lexicon)
        relation_starts = subjectless_verbs(text)
        verbs = np.array(list(relation_starts), np.intp)
        if not (needed := needed_sentences(text, verbs)).any():
            return
        m = Mentions(text, verbs, needed)
        if m.size < 2:
            return
        structure = Structure(m, weights.countries)
        inputs = probe_inputs(m, scorer, states)
        traits = probed(inputs, weights.probes, weights.probe_scales)
        settle(traits, structure)
        anaphors = find_anaphors(structure, traits)
        if not len(own := anaphors.mentions):
            return
        candidates = find_candidates(structure, traits, anaphors)
        if candidates.max() < 0:
            return
        inputs = question_inputs(structure, inputs, own)
        chances = weights.chances(
            describe(structure, traits, anaphors, candidates),
            traits[:, len(TRAITS) :],
            probed(inputs, weights.questions, weights.question_scales),
        )
        write_references(m, choose(structure, anaphors, candidates, chances), relation_starts)

    def _with_own_states(self, tokens: Sequence[Tokens], analysis: Analysis) -> Analysis:
        """The other model's names and facts, with this one's states and noun phrases."""
        words, batch = [own[0] for own in tokens], analysis.batch
        scores, states = self.scorer.encode(words, batch, (*HEADS, "roles"))
        chunks = best_paths(scores["chunks"], self.scorer.transitions["chunks"], batch)
        tags = analysis.tags | {"pos": scores["pos"].argmax(1), "chunks": chunks}
        return replace(analysis, tags=tags, states=states)


@lru_cache(maxsize=8)
def resolver_for(model: Model) -> Resolver | None:
    """The model's own if its weights fit its encoder, or else the shipped one of its language."""
    if isinstance(model.scorer, OnnxScorer) and (weights := read_weights(model.scorer)):
        return Resolver(load_model(model.scorer.folder), weights)
    if model.lang not in LANGUAGES:
        return None
    shipped = load_model(model.lang)
    assert isinstance(shipped.scorer, OnnxScorer)
    if (weights := read_weights(shipped.scorer)) is None:
        folder = shipped.scorer.folder
        raise ModelError(f"{folder}: {FILE} is missing, or was fitted to another encoder")
    return Resolver(shipped, weights)
