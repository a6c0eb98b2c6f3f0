"""Builds the facts of one sentence from the runs of its relations."""

from collections.abc import Sequence
from functools import cache

from tripla.document import Fact, Phrase, Status, Triple
from tripla.facts.cues import Cues
from tripla.facts.lists import Coordination, readings
from tripla.facts.runs import Run
from tripla.facts.set_phrases import SetPhrase, with_set_phrase
from tripla.facts.triples import TripleMaker
from tripla.lang import language
from tripla.tagging.schemes import (
    APPOSITION,
    ARGUMENTS,
    BARE,
    CONTEXT,
    DATES,
    OWNED,
    OWNER,
    PLACE,
    RELATION,
    SUBJECT,
    VERB,
)
from tripla.text.spelling import may_be_respelled, respell


@cache
def supplied_relations(lang: str) -> dict[str, str]:
    """The words of each kind of relation that has none in the text."""
    copula, words = language(lang).copula, language(lang).syntax.supplied
    return {
        APPOSITION: copula,
        PLACE: words.place,
        OWNED: f"{copula} {words.of}",
        DATES: words.past,
    }


class FactBuilder:
    """`offset` is where the sentence starts in its document."""

    __slots__ = (
        "copulas",
        "cues",
        "facts",
        "lang",
        "lists",
        "maker",
        "offset",
        "seen",
        "set_phrases",
        "text",
        "untidy",
    )

    def __init__(
        self,
        text: str,
        offset: int,
        lists: list[Coordination],
        cues: Cues | None,
        lang: str,
        set_phrases: Sequence[SetPhrase] = (),
    ) -> None:
        self.text, self.offset, self.cues, self.lang = text, offset, cues, lang
        self.copulas = supplied_relations(lang)
        self.lists, self.set_phrases = lists, set_phrases
        self.maker = TripleMaker(text, offset, language(lang).syntax.supplied)
        # Phrases keep the source's line breaks. Triples are names, and do not.
        self.untidy = "  " in text or not text.isprintable() or may_be_respelled(text)
        self.seen: set[tuple[str, str, str, str]] = set()
        self.facts: list[Fact] = []

    def add(self, roles: list[Run], status: Status, confidence: float, kind: str = VERB) -> None:
        if self.cues:
            roles, status = self.cues.heeded(roles, status)
        for runs in readings(roles, self.lists, self.text) if self.lists else (roles,):
            for phrase in self.set_phrases:
                runs = with_set_phrase(runs, phrase, self.text)
            self._add_reading(runs, status, confidence, kind)

    def _add_reading(self, runs: list[Run], status: Status, confidence: float, kind: str) -> None:
        subject_runs: list[Run] = []
        relation_runs: list[Run] = []
        context_runs: list[Run] = []
        arguments: list[list[Run]] = []
        previous = runs[0]
        for run in runs:
            tag = run[0]
            if tag == SUBJECT:
                subject_runs.append(run)
            elif tag == RELATION:
                # A lone word inside the relation is part of it: "has yet to pass".
                if (
                    relation_runs
                    and previous is relation_runs[-1]
                    and self.text[previous[2] : run[1]].strip().isalpha()
                ):
                    run = (tag, relation_runs.pop()[1], run[2])
                relation_runs.append(run)
            elif tag == CONTEXT:
                context_runs.append(run)
            elif tag in ARGUMENTS or (tag == OWNER and not arguments):
                arguments.append([run])
            elif arguments:
                arguments[-1].append(run)
            else:
                arguments.append([(BARE, run[1], run[2])])
            previous = run
        if not relation_runs and not (subject_runs and arguments):
            return
        if len(subject_runs) > 1 and relation_runs and subject_runs[0][1] < relation_runs[0][1]:
            # A subject is on one side of its verb. Words on the other are another clause's.
            subject_runs = [run for run in subject_runs if run[1] < relation_runs[0][1]]
        phrase = self._phrase
        subject = phrase(subject_runs) if subject_runs else None
        copula = self.copulas.get(kind) or self.copulas[APPOSITION]
        relation = phrase(relation_runs) if relation_runs else Phrase(copula, [])
        context = None
        if status != "asserted":
            # An order or a bare question is made so by its verb alone.
            context = phrase(context_runs) if context_runs else relation if relation_runs else None
        make = self.maker.of_dates if kind == DATES else self.maker.triples
        triples = make(subject or Phrase("", []), relation, arguments)
        triples = self._new(triples, status)
        closed, opened = (triples, []) if subject else ([], triples)
        negated = self.cues is not None and self.cues.negate(subject_runs, relation_runs, arguments)
        phrases = [phrase(argument) for argument in arguments]
        self.facts.append(
            Fact(subject, relation, phrases, negated, status, context, confidence, closed, opened)
        )

    def _phrase(self, runs: list[Run]) -> Phrase:
        text, offset = self.text, self.offset
        _, start, end = runs[0]
        if len(runs) == 1:
            return Phrase(text[start:end], [(offset + start, offset + end)])
        slices, spans = [], []
        for _, next_start, next_end in runs[1:]:
            if text[end:next_start].strip():
                slices.append(text[start:end])
                spans.append((offset + start, offset + end))
                start = next_start
            end = next_end
        slices.append(text[start:end])
        spans.append((offset + start, offset + end))
        return Phrase(" ".join(slices), spans)

    def _new(self, triples: list[Triple], status: Status) -> list[Triple]:
        fresh = []
        for triple in triples:
            if self.untidy:
                triple.subject, triple.relation, triple.object = (
                    " ".join(respell(p, self.lang).split()) for p in triple
                )
            key = (triple.subject, triple.relation, triple.object, status)
            if key not in self.seen:
                self.seen.add(key)
                fresh.append(triple)
        return fresh
