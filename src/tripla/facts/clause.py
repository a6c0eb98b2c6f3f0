"""Builds the facts of one sentence from the runs of its relations."""

from functools import cache

from tripla.document import Fact, Phrase, Status, Triple
from tripla.facts.guard import Cues
from tripla.facts.lists import Coordination, readings
from tripla.facts.runs import Run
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
    ) -> None:
        self.text, self.offset, self.cues, self.lang = text, offset, cues, lang
        self.copulas = supplied_relations(lang)
        self.lists = lists
        self.maker = TripleMaker(text, offset, language(lang).syntax.supplied)
        # Phrases keep the source's line breaks. Triples are names, and do not.
        self.untidy = "  " in text or not text.isprintable() or may_be_respelled(text)
        self.seen: set[tuple[str, str, str, str]] = set()
        self.facts: list[Fact] = []

    def add(self, runs: list[Run], status: Status, confidence: float, kind: str = VERB) -> None:
        """Adds one relation's facts. `kind` is its tag in the `relations` head."""
        if self.cues:
            runs, status = self.cues.applied_to(runs, status)
        for reading in readings(runs, self.lists, self.text) if self.lists else (runs,):
            self._add_reading(reading, status, confidence, kind)

    def _parts(self, runs: list[Run]) -> tuple[list[Run], list[Run], list[Run], list[list[Run]]]:
        """The runs of the subject, of the relation, of the context, and of each argument."""
        subject: list[Run] = []
        relation: list[Run] = []
        context: list[Run] = []
        arguments: list[list[Run]] = []
        previous = None
        for run in runs:
            role = run.role
            if role is SUBJECT:
                subject.append(run)
            elif role is RELATION:
                # A lone word inside the relation is part of it: "has yet to pass".
                follows = relation and previous is relation[-1]
                if follows and self.text[relation[-1].end : run.start].strip().isalpha():
                    run = Run(role, relation.pop().start, run.end)
                relation.append(run)
            elif role is CONTEXT:
                context.append(run)
            elif role in ARGUMENTS:
                arguments.append([run])
            elif arguments:
                arguments[-1].append(run)
            else:
                arguments.append([run if role is OWNER else Run(BARE, run.start, run.end)])
            previous = run
        if len(subject) > 1 and relation and subject[0].start < relation[0].start:
            # A subject is on one side of its verb. Words on the other are another clause's.
            subject = [run for run in subject if run.start < relation[0].start]
        return subject, relation, context, arguments

    def _add_reading(self, runs: list[Run], status: Status, confidence: float, kind: str) -> None:
        subject_runs, relation_runs, context_runs, arguments = self._parts(runs)
        if not relation_runs and not (subject_runs and arguments):
            return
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
        start, end = runs[0].start, runs[0].end
        words, spans = "", []
        for run in runs[1:]:
            if text[end : run.start].strip():
                words += text[start:end] + " "
                spans.append((offset + start, offset + end))
                start = run.start
            end = run.end
        spans.append((offset + start, offset + end))
        return Phrase(words + text[start:end], spans)

    def _new(self, triples: list[Triple], status: Status) -> list[Triple]:
        """Those that no earlier fact of the sentence has given."""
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
