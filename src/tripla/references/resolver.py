"""One language's weights, and the network whose states they read."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from tripla.document import Sentence
from tripla.errors import ModelError
from tripla.facts.assemble import Tokens
from tripla.lang import LANGUAGES, language
from tripla.references.candidates import find_anaphors, find_candidates
from tripla.references.chains import choose, write_references
from tripla.references.features import describe
from tripla.references.mentions import Mentions
from tripla.references.structure import Structure
from tripla.references.text import FlatText
from tripla.references.traits import cue_inputs, expected, probe_inputs, probed, settle
from tripla.references.weights import FILE, RankerWeights, read_weights
from tripla.references.words import Lexicon
from tripla.tagging.crf import best_paths
from tripla.tagging.folder import folder_of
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
        mentions = Mentions(FlatText(sentences, tokens, analysis, heads, self.lexicon, firsts))
        if not mentions.size:
            return
        weights = self.weights
        structure = Structure(mentions, weights.countries)
        inputs = probe_inputs(mentions, self.scorer, analysis.states)
        traits = probed(inputs, weights.probes, weights.probe_scales)
        settle(traits, structure)
        anaphors = find_anaphors(structure, traits)
        if not len(anaphors.mentions):
            return
        candidates = find_candidates(structure, traits, anaphors)
        cues = cue_inputs(structure, anaphors.mentions, self.scorer)
        sorts = expected(cues, weights.cues, weights.cue_scales)
        chances = weights.chances(describe(structure, traits, anaphors, candidates, sorts))
        chosen = choose(structure, anaphors, candidates, chances)
        write_references(mentions, chosen)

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
    if isinstance(model.scorer, OnnxScorer) and (weights := read_weights(model.scorer.folder)):
        return Resolver(load_model(model.scorer.folder), weights)
    if model.lang not in LANGUAGES:
        return None
    shipped = folder_of(model.lang)
    if (weights := read_weights(shipped)) is None:
        raise ModelError(f"{shipped}: {FILE} is missing, or was fitted to another encoder")
    return Resolver(load_model(model.lang), weights)
