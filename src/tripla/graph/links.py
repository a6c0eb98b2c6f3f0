"""The edges that one fact supports: from what its subject is about, to each thing it reaches."""

from collections.abc import Iterator
from typing import NamedTuple

import msgspec

from tripla.document import Span
from tripla.graph.about import About, Item, Noun, Phrases
from tripla.graph.clauses import Clause, View, overlap
from tripla.graph.relations import relation_lemma
from tripla.graph.things import Usage

_LONGEST_PATH = 8  # words between an argument's start and a name in it
_LONGEST_RELATION = 14


class Tie(msgspec.Struct, gc=False):
    source: Usage
    target: Usage
    relation: str
    subject_spans: tuple[Span, ...]
    relation_spans: tuple[Span, ...]
    object_spans: tuple[Span, ...]


class _End(NamedTuple):
    things: tuple[Usage, ...]
    relation: str
    relation_spans: tuple[Span, ...]
    spans: tuple[Span, ...]


class Linker:
    """Links the clauses of one sentence.

    With `nouns_matter`, as in a statute or a manual, two plain nouns may share an edge.
    """

    def __init__(self, phrases: Phrases, clauses: list[Clause], nouns_matter: bool) -> None:
        self.phrases, self.clauses, self.nouns_matter = phrases, clauses, nouns_matter
        self.marked, self.table, self.grammar = phrases.marked, phrases.table, phrases.grammar
        self._subjects: dict[tuple[Span, ...], About] = {}
        self._stands_for: dict[int, tuple[Usage, ...]] = {}  # descriptions, by where they start
        for clause in clauses:
            if clause.lemma in self.table.copulas and clause.views and not clause.negated:
                self._equate(clause)

    def subject(self, clause: Clause) -> About:
        spans = clause.spans.subject
        if clause.given:
            return About(clause.given)
        if not spans:
            return About()
        if (found := self._subjects.get(spans)) is None:
            found = self._subjects[spans] = self.phrases.about(self.phrases.items(spans))
        if not found.things and (things := self._stands_for.get(spans[0][0])):
            return About(things)
        return found

    def noun(self, noun: Noun, shared: bool | None = None, owner: Usage | None = None) -> Usage:
        marked = self.marked
        wording = marked.as_noun(noun.start, noun.end)
        if owner and not noun.with_name:
            wording = f"{wording} {self.table.genitive} {owner.wording}"
        if shared is None:
            shared = noun.whole and (noun.bare or (noun.with_name and not noun.indefinite))
        usage = marked.things.noun(wording, None, marked.lang, shared)
        marked.note(usage, noun.start, noun.end)
        return usage

    def ties(self, clause: Clause) -> list[Tie]:
        subject = self.subject(clause)
        if not clause.views:
            return []
        if not subject.things and (turned := self._turned(clause)):
            return turned
        noun = subject.noun
        if not subject.things and (noun is None or noun.vague or self._is_loose(subject, clause)):
            return []
        ends = list(self._ends(clause, subject))
        if not ends:
            return []
        owner = subject.owners[0] if len(subject.owners) == 1 else None
        sources = subject.things or ((self.noun(noun, owner=owner),) if noun else ())
        ties, seen = [], set(sources)
        for end in ends:
            targets = [target for target in end.things if target not in seen]
            seen.update(targets)
            pairs = [(source, target) for source in sources for target in targets]
            if len(sources) > 1 and len(targets) > 1 and self._is_respective():
                pairs = list(zip(sources, targets, strict=False))
            words = end.relation, clause.spans.subject, end.relation_spans, end.spans
            ties += [Tie(source, target, *words) for source, target in pairs]
        return ties

    def _is_loose(self, subject: About, clause: Clause) -> bool:
        """ "Some drugs" are not drugs, and nobody knows whose "their parents" are."""
        assert subject.noun is not None
        before = self.marked.text[clause.spans.subject[0][0] : subject.noun.start].lower().split()
        owned = not subject.owners and not self.table.possessives.isdisjoint(before)
        return owned or (subject.noun.quantified and not clause.force)

    def _is_respective(self) -> bool:
        return any(word in self.marked.text for word in self.table.respectively)

    def _equate(self, clause: Clause) -> None:
        """ "X is a film" tells X's type, and who "a film" is in "a film directed by Y"."""
        view, things = clause.views[0], self.subject(clause).things
        if len(things) != 1 or clause.status == "hypothetical" or view.relation != clause.relation:
            return
        items = self.phrases.items(view.object_spans)
        core = items[: self.phrases.core_size(items)]
        if not core or (core[-1].mark and core[-1].mark.things):
            return
        if clause.status == "asserted":
            self._stands_for[core[0].start] = things
        heads = core[:3] if self.table.head_first else core[-1:]
        kinds = self.table.names.kinds
        self.phrases.describe(
            things[0], next((kinds[i.word] for i in heads if i.word in kinds), None)
        )

    def _turned(self, clause: Clause) -> list[Tie]:
        """ "The capital of Peru is Lima" says that Lima is the capital of Peru."""
        view = clause.views[0]
        if relation_lemma(view.relation, self.marked.lang.code) not in self.table.copulas:
            return []
        items = self.phrases.items(view.object_spans)
        found = self.phrases.about(items)
        if found.size < len(items) or not any(usage.label for usage in found.things):
            return []
        subject = View(
            view.relation, view.relation_spans, clause.spans.subject, clause.spans.subject
        )
        return [
            Tie(source, target, end.relation, view.object_spans, end.relation_spans, end.spans)
            for end in self._names(subject, self.phrases.items(subject.rest), found.things)
            for source in found.things
            for target in end.things
        ]

    def _ends(self, clause: Clause, subject: About) -> Iterator[_End]:
        specific = any(usage.specific for usage in subject.things)
        for number, view in enumerate(clause.views):
            if view.relation.count(" ") >= _LONGEST_RELATION or self._is_report(clause, view):
                continue
            items = self.phrases.items(view.rest)
            end = view.object_spans[-1][1]
            own = [item for item in items if item.start < end]
            found = self.phrases.about(own, self._ends_in_article(view.relation))
            if self._is_adjective(view, own, found):
                found = About(size=found.size)
            names = list(self._names(view, items, subject.things, found, len(own)))
            noun = found.noun
            if (
                noun
                and not (names and (noun.with_name or found.owners))
                and noun.whole
                and not noun.vague
            ):
                is_class = noun.indefinite and clause.lemma in self.table.copulas
                if self._is_telling(clause, subject, noun, specific, number):
                    usage = self.noun(noun, True if is_class else None)
                    yield _End((usage,), view.relation, view.relation_spans, view.object_spans)
            yield from names

    def _is_telling(
        self, clause: Clause, subject: About, noun: Noun, specific: bool, number: int
    ) -> bool:
        """Whether an edge to this common noun says something away from its sentence."""
        if self.nouns_matter or clause.force:
            return True
        return specific and number == 0

    def _ends_in_article(self, relation: str) -> bool:
        return relation.rpartition(" ")[2].lower() in self.marked.lang.contractions

    def _is_adjective(self, view: View, items: list[Item], found: About) -> bool:
        """ "Is viable" and "is Brazilian" end at no thing."""
        if not items or items[0].word in self.grammar.determiners:
            return False
        named = found.owners or any(usage.label for usage in found.things)
        if named or (found.noun and found.noun.plural):
            return False
        words = relation_lemma(view.relation, self.marked.lang.code).split()
        last = words[-1] if words else ""
        return last not in self.table.prepositions and not self.table.linking.isdisjoint(words[-2:])

    def _is_report(self, clause: Clause, view: View) -> bool:
        """Whether the object is a clause, which has its own facts and edges."""
        if view.relation == clause.relation and clause.verb in self.table.reporting:
            return True
        if view.relation.rpartition(" ")[2].lower() in self.table.clause_words - self.table.copulas:
            return view.relation != clause.relation
        for other in self.clauses:
            if other is not clause and overlap(other.spans.relation, view.object_spans):
                framed = overlap(other.context_spans, clause.spans.relation)
                opens = other.spans.subject and other.spans.subject[0][0] <= view.object_spans[0][0]
                if framed or (opens and other.spans.subject != clause.spans.subject):
                    return True
        return False

    def _names(
        self,
        view: View,
        items: list[Item],
        subjects: tuple[Usage, ...],
        found: About | None = None,
        own: int = 0,
    ) -> Iterator[_End]:
        """The names of an argument, each with the words that lead to it."""
        if not any(item.mark and item.mark.things for item in items) and not (
            found and found.things
        ):
            return
        place, relation, spans = 0, view.relation, view.relation_spans
        start, last = items[0].start, None
        while place < len(items):
            found = found or self.phrases.about(items[place:])
            extent = ((items[place].start, items[place + max(found.size, 1) - 1].end),)
            if found.things:
                yield _End(found.things, *self._longer(relation, spans, found.lead), extent)
            elif found.owners and found.owners != subjects and self.table.genitive:
                words, places = self._longer(relation, spans, found.owned)
                yield _End(found.owners, f"{words} {self.table.genitive}", places, extent)
            last = found.things[-1] if found.things else None
            place, found = place + found.size, None
            link = place
            while place < len(items) and self._is_link(items[place].word):
                place += 1
            if place == link or place >= len(items):
                return
            following = items[place].mark
            if items[place - 1].word == ",":
                # "Born in Dayton, Ohio" is born in both.
                wider = following.things if following and last and last.role == "LOC" else ()
                if not (wider and wider[0].role == "LOC"):
                    return
            elif self.marked.text.count(" ", start, items[place].start) > _LONGEST_PATH:
                return
            else:
                path = start, items[place - 1].end
                relation, spans = self._longer(view.relation, view.relation_spans, path)

    def _is_link(self, word: str) -> bool:
        return word == "," or word in self.table.prepositions

    def _longer(
        self, relation: str, spans: tuple[Span, ...], more: Span | None
    ) -> tuple[str, tuple[Span, ...]]:
        if more is None:
            return relation, spans
        return f"{relation} {self.marked.as_noun(*more)}", (*spans, more)
