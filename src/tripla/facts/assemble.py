"""Fills a batch of sentences with the entities and facts that a model finds in them."""

from collections.abc import Sequence
from itertools import chain, pairwise

import numpy as np

from tripla.document import Entity, Sentence
from tripla.facts.clause import FactBuilder
from tripla.facts.guard import cue_finder
from tripla.facts.lists import lists_of
from tripla.facts.names import with_whole_names
from tripla.facts.quotations import attribute_quotations
from tripla.facts.runs import TaggedSpan, runs_of, spans_of
from tripla.tagging.crf import Ints
from tripla.tagging.folder import Config
from tripla.tagging.model import Analysis
from tripla.tagging.schemes import STATUSES

HEADS = ("relations", "lists", "entities", "roles")
# Calling a doubted statement plain is the worse mistake, so "asserted" needs more than a majority.
_SURELY_ASSERTED = 0.6

Tokens = tuple[list[str], list[int], list[int]]  # words, starts and ends


def fill(
    sentences: Sequence[Sentence],
    tokens: Sequence[Tokens],
    analysis: Analysis,
    config: Config,
    min_confidence: float,
    firsts: Sequence[int] = (0,),
) -> None:
    """The sentences are in reading order. `firsts` are those that start a document."""
    heads, size = config.architecture.heads, int(analysis.batch.ends[-1])
    starts: Ints = np.fromiter(chain.from_iterable(t[1] for t in tokens), np.intp, size)
    ends: Ints = np.fromiter(chain.from_iterable(t[2] for t in tokens), np.intp, size)

    def spans(head: str) -> list[list[TaggedSpan]]:
        if head not in analysis.tags:
            return [[] for _ in sentences]
        return spans_of(analysis.tags[head], heads[head], analysis.batch, starts, ends)

    entities = spans("entities")
    for sentence, found in zip(sentences, entities, strict=True):
        text, offset = sentence.text, sentence.start
        sentence.entities = [
            Entity(text[e.start : e.end], e.tag[2:], offset + e.start, offset + e.end)
            for e in found
        ]

    if (relations := analysis.relations) is None:
        return
    roles = relations.roles
    if "entities" in analysis.tags:
        roles = with_whole_names(relations, analysis.tags["entities"], heads)
    places = starts[relations.tokens], ends[relations.tokens]
    asserted = relations.statuses[:, 0] >= _SURELY_ASSERTED
    statuses = np.where(asserted, 0, 1 + relations.statuses[:, 1:].argmax(1))
    clauses = list(
        zip(
            runs_of(roles, heads["roles"], relations.batch, *places),
            map(STATUSES.__getitem__, statuses.tolist()),
            relations.confidences.tolist(),
            map(heads["relations"].__getitem__, relations.kinds.tolist()),
            strict=True,
        )
    )
    bounds = relations.sentences.searchsorted(np.arange(len(sentences) + 1)).tolist()
    finder = cue_finder(config.lang)
    for sentence, own, (first, end), named, listed in zip(
        sentences, tokens, pairwise(bounds), entities, spans("lists"), strict=True
    ):
        if first < end:
            lists, cues = lists_of(listed, named), finder.cues_in(sentence.text, *own)
            builder = FactBuilder(sentence.text, sentence.start, lists, cues, config.lang)
            for clause in clauses[first:end]:
                builder.add(*clause)
            sentence.facts = builder.facts
    for first, end in pairwise((*firsts, len(sentences))):
        attribute_quotations(sentences[first:end])
    for sentence in sentences if min_confidence else ():
        sentence.facts = [fact for fact in sentence.facts if fact.confidence >= min_confidence]
