"""Fills a batch of sentences with the entities and facts that a model finds in them."""

from collections.abc import Sequence
from itertools import chain

import numpy as np

from tripla.document import Entity, Sentence
from tripla.facts.clause import FactBuilder
from tripla.facts.lists import lists_of
from tripla.facts.runs import Run, runs_of
from tripla.facts.wording import WORDING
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
) -> None:
    heads, size = config.architecture.heads, int(analysis.batch.ends[-1])
    starts: Ints = np.fromiter(chain.from_iterable(t[1] for t in tokens), np.intp, size)
    ends: Ints = np.fromiter(chain.from_iterable(t[2] for t in tokens), np.intp, size)

    def runs(head: str) -> list[list[Run]]:
        if head not in analysis.tags:
            return [[] for _ in sentences]
        return runs_of(analysis.tags[head], heads[head], analysis.batch, starts, ends)

    labels = [tag[2:] for tag in heads.get("entities", ())]
    entities = runs("entities")
    for sentence, found in zip(sentences, entities, strict=True):
        text, offset = sentence.text, sentence.start
        sentence.entities = [
            Entity(text[a:b], labels[t], offset + a, offset + b) for t, a, b in found
        ]

    if (relations := analysis.relations) is None:
        return
    shift = analysis.batch.starts[relations.sentences] - relations.batch.starts
    token_of = np.arange(len(relations.roles)) + np.repeat(shift, relations.batch.lengths)
    roles = runs_of(
        relations.roles, heads["roles"], relations.batch, starts[token_of], ends[token_of]
    )
    asserted = relations.statuses[:, 0] >= _SURELY_ASSERTED
    statuses = np.where(asserted, 0, 1 + relations.statuses[:, 1:].argmax(1))
    scores = relations.confidences

    lists, wording, current = runs("lists"), WORDING[config.lang], -1
    for index, role_runs, status, confidence in zip(
        relations.sentences.tolist(), roles, statuses.tolist(), scores.tolist(), strict=True
    ):
        if confidence < min_confidence:
            continue
        if index != current:
            current, sentence = index, sentences[index]
            cues = wording.cues_in(sentence.text, *tokens[index])
            members = lists_of(lists[index], entities[index]) if lists[index] else []
            builder = FactBuilder(sentence.text, sentence.start, members, cues, wording.copula)
            sentence.facts = builder.facts
        builder.add(role_runs, STATUSES[status], confidence)
