"""Fills a batch of sentences with the entities and facts that a model finds in them."""

from collections.abc import Sequence
from itertools import chain, pairwise

import numpy as np

from tripla.document import Entity, Fact, Sentence
from tripla.facts.clause import FactBuilder
from tripla.facts.frame_words import FRAME_WORDS
from tripla.facts.lists import lists_of
from tripla.facts.reference import REFERENCE, as_apposition, names_in
from tripla.facts.runs import Run, runs_of
from tripla.facts.scopes import is_quoted, scopes_in
from tripla.facts.set_phrases import SET_PHRASES
from tripla.facts.stance import under_scopes, with_shared_negation
from tripla.facts.titles import titles_in, with_title
from tripla.facts.wording import cue_finder
from tripla.tagging.crf import Ints
from tripla.tagging.folder import Config
from tripla.tagging.model import Analysis
from tripla.tagging.schemes import STATUSES

HEADS = ("relations", "lists", "entities", "roles")
# Calling a doubted statement plain is the worse mistake, so "asserted" needs more than a majority.
_SURELY_ASSERTED = 0.6

Tokens = tuple[list[str], list[int], list[int]]  # words, starts and ends
_Clause = tuple[list[Run], int, float, float, str]  # roles, status, P(asserted), confidence, kind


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
    places = starts[relations.tokens], ends[relations.tokens]
    roles = runs_of(relations.roles, heads["roles"], relations.batch, *places)
    asserted = relations.statuses[:, 0] >= _SURELY_ASSERTED
    statuses = np.where(asserted, 0, 1 + relations.statuses[:, 1:].argmax(1))
    ratings = relations.statuses[:, 0].tolist(), relations.confidences.tolist()
    kinds = map(heads["relations"].__getitem__, relations.kinds.tolist())
    clauses = list(zip(roles, statuses.tolist(), *ratings, kinds, strict=True))
    bounds = relations.sentences.searchsorted(np.arange(len(sentences) + 1)).tolist()
    for sentence, own, (first, end), named, listed in zip(
        sentences, tokens, pairwise(bounds), entities, runs("lists"), strict=True
    ):
        if first < end:
            facts = _facts(sentence, own, clauses[first:end], named, listed, config.lang)
            sentence.facts = [fact for fact in facts if fact.confidence >= min_confidence]


def _facts(
    sentence: Sentence,
    tokens: Tokens,
    clauses: list[_Clause],
    entities: list[Run],
    lists: list[Run],
    lang: str,
) -> list[Fact]:
    text, (words, _, ends) = sentence.text, tokens
    wording, frame_words, reference = cue_finder(lang), FRAME_WORDS[lang], REFERENCE[lang]
    every = [clause[0] for clause in clauses]
    cues, set_phrases = wording.cues_in(text, *tokens), SET_PHRASES[lang].found_in(*tokens)
    titles = titles_in(text, every)
    members = lists_of(lists, entities + [(0, a, b) for a, b, _ in titles]) if lists else []
    names = names_in(every, entities) if entities else {}
    framed = not frame_words.forms.isdisjoint(words) or is_quoted(text)
    scopes = scopes_in(text, words, ends, every, frame_words) if framed else []
    builder = FactBuilder(text, sentence.start, members, cues, lang, set_phrases)
    for roles, number, sureness, confidence, kind in clauses:
        status = STATUSES[number]
        if status == "hypothetical" and cues:
            shared = with_shared_negation(text, roles, every, cues.negations, frame_words)
            roles, status = (shared, "asserted") if shared else (roles, status)
        if scopes and status == "asserted":
            roles, status = under_scopes(text, roles, sureness, scopes, frame_words)
        for title in titles:
            roles = with_title(roles, title)
        if roles := as_apposition(reference.sharpened(roles, text, names), text, entities):
            builder.add(roles, status, confidence, kind)
    return builder.facts
