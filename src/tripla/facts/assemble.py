"""Fills a batch of sentences with the entities and facts that a model finds in them."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import chain

import numpy as np

from tripla.document import Entity, Sentence
from tripla.facts.clause import FactBuilder
from tripla.facts.frame_words import FRAME_WORDS
from tripla.facts.lists import lists_of
from tripla.facts.runs import Run, runs_of
from tripla.facts.scopes import is_quoted, scopes_in
from tripla.facts.stance import under_scopes, with_shared_negation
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
    table, owners = FRAME_WORDS[config.lang], relations.sentences.tolist()
    surenesses = relations.statuses[:, 0].tolist()

    def clauses(index: int) -> list[list[Run]]:
        return roles[bisect_left(owners, index) : bisect_right(owners, index)]

    for index, role_runs, number, sureness, confidence in zip(
        owners, roles, statuses.tolist(), surenesses, scores.tolist(), strict=True
    ):
        if confidence < min_confidence:
            continue
        if index != current:
            current, sentence = index, sentences[index]
            cues = wording.cues_in(sentence.text, *tokens[index])
            members = lists_of(lists[index], entities[index]) if lists[index] else []
            builder = FactBuilder(sentence.text, sentence.start, members, cues, wording.copula)
            sentence.facts = builder.facts
            text, (words, _, word_ends) = sentence.text, tokens[index]
            framed = not table.forms.isdisjoint(words) or is_quoted(text)
            scopes = scopes_in(text, words, word_ends, clauses(index), table) if framed else []
        status = STATUSES[number]
        if status == "hypothetical" and cues:
            shared = with_shared_negation(text, role_runs, clauses(index), cues.negations, table)
            role_runs, status = (shared, "asserted") if shared else (role_runs, status)
        if scopes and status == "asserted":
            role_runs, status = under_scopes(text, role_runs, sureness, scopes, table)
        builder.add(role_runs, status, confidence)
