"""One document's triples, each with the referents of its two ends."""

from collections.abc import Iterator

import msgspec

from tripla.document import Fact, Sentence, Status, Triple
from tripla.graph.dropped import dropped_number, dropped_triples
from tripla.graph.highlights import Spans, highlights
from tripla.graph.mentions import Mention
from tripla.graph.model import Evidence
from tripla.graph.pronouns import Pronouns
from tripla.graph.referents import Referent, Referents
from tripla.graph.relations import ends_in_article, relation_lemma
from tripla.graph.wordings import title_before
from tripla.writers.escaping import one_line

_COPULAS = ("be", "ser", "become", "tornar se")


class Claim(msgspec.Struct, gc=False):
    """One triple, ready to merge."""

    relation: str
    lemma: str
    negated: bool
    status: Status
    evidence: Evidence


class Reader:
    """Give it a document's sentences in order. It keeps only what later ones may point to."""

    def __init__(self) -> None:
        self.referents = Referents()
        self.pronouns: dict[int, Mention] = {}  # those of the last sentence, by where they start
        self._resolver = Pronouns()

    def read(self, sentence: Sentence) -> list[tuple[Referent, Claim, Referent]]:
        self.referents.read(sentence)
        self._sentence = sentence
        self._phrases: dict[tuple[int, str], Mention] = {}
        self._name_people()
        found = []
        for fact in sentence.facts:
            if fact.subject and fact.subject.spans:
                spans = fact.subject.spans
                self._mention(one_line(fact.subject.text), spans[0][0], spans[-1][1]).subject = True
            found += [self._claim(fact, triple) for triple in fact.triples]
        self.pronouns = self._resolver.read(sentence, list(self._phrases.values()))
        links = [(self._referent(a), claim, self._referent(b)) for a, claim, b in found]
        if sentence.lang == "pt":
            links += self._with_dropped_subjects()
        return links

    def _name_people(self) -> None:
        """A full name counts wherever it stands, also outside any triple."""
        s = self._sentence
        for entity in s.entities:
            if entity.label == "PER":
                title = title_before(s.text, entity.start - s.start, s.lang)
                self._mention(title + one_line(entity.text), entity.start - len(title), entity.end)

    def _mention(
        self, text: str, start: int, end: int, bound: bool = False, predicate: bool = False
    ) -> Mention:
        mention = self._phrases.get((end, text))
        if mention is None:
            referent = self.referents.find(text, end, bound=bound, predicate=predicate)
            mention = self._phrases[end, text] = Mention(start, end, text, referent)
        return mention

    def _claim(self, fact: Fact, triple: Triple) -> tuple[Mention, Claim, Mention]:
        s = self._sentence
        subject, relation, target = highlights(s, fact, triple)
        lemma = relation_lemma(triple.relation, s.lang)
        context = fact.context.text if fact.context else None
        evidence = Evidence(
            s.doc,
            s.page,
            s.text,
            s.start,
            s.end,
            context,
            fact.confidence,
            subject,
            relation,
            target,
        )
        bound, predicate = ends_in_article(triple.relation, s.lang), lemma in _COPULAS
        return (
            self._mention(triple.subject, *self._extent(subject)),
            Claim(triple.relation, lemma, fact.negated, fact.status, evidence),
            self._mention(triple.object, *self._extent(target), bound, predicate),
        )

    def _extent(self, spans: Spans) -> tuple[int, int]:
        offset = self._sentence.start
        return (offset + spans[0][0], offset + spans[-1][1]) if spans else (offset, offset)

    def _referent(self, mention: Mention) -> Referent:
        pronoun = self.pronouns.get(mention.start)
        return pronoun.referent if pronoun and pronoun.end == mention.end else mention.referent

    def _with_dropped_subjects(self) -> Iterator[tuple[Referent, Claim, Referent]]:
        for fact in self._sentence.facts:
            if fact.subject or (plural := dropped_number(fact, self._sentence.text)) is None:
                continue
            if subject := self._resolver.dropped_subject(fact.relation.spans[0][0], plural):
                for triple in dropped_triples(fact):
                    _, claim, target = self._claim(fact, triple)
                    yield subject.referent, claim, self._referent(target)
