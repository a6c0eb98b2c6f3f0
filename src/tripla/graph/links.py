"""The edges that one fact supports: from what its subject is about, to each thing it reaches."""

from collections.abc import Iterator
from enum import IntEnum

import msgspec

from tripla.graph.about import About, PhraseReader
from tripla.graph.classes import class_of, origins_of
from tripla.graph.clauses import Clause, Spans, View, overlap
from tripla.graph.items import Item
from tripla.graph.marks import Mark
from tripla.graph.nouns import Noun
from tripla.graph.paths import EdgeEnd, named_ends
from tripla.graph.relations import relation_lemma
from tripla.graph.usage import Usage

_LONGEST_RELATION = 12  # words that a relation takes in from other arguments


class Nouns(IntEnum):
    """Which plain nouns may end an edge. Among many names, "the plan" and "a team" say little."""

    TELLING = 0
    WITH_A_NAME = 1  # in a short text, a sentence with one name has its point in a noun
    ALL = 2  # a statute or a manual is about its nouns


_NOTHING = About()


class Tie(msgspec.Struct, gc=False):
    source: Usage
    target: Usage
    relation: str
    subject_spans: Spans
    relation_spans: Spans
    object_spans: Spans


class Linker:
    """Links the clauses of one sentence."""

    def __init__(self, phrases: PhraseReader, clauses: list[Clause], nouns: Nouns) -> None:
        self.phrases, self.clauses, self.nouns = phrases, clauses, nouns
        self.marked, self.table, self.grammar = phrases.marked, phrases.table, phrases.grammar
        self.legal = False  # it stands in a text that lays down rules
        self._subjects: dict[Spans, About] = {}
        # By where it starts, what a description stands for, and whether those are its examples.
        self._others: dict[int, tuple[tuple[Usage, ...], bool]] = {}
        for clause in clauses:
            if clause.lemma in self.table.copulas and not clause.negated:
                self._equate(clause)
            elif clause.relation in self.grammar.examples and clause.views and clause.spans.subject:
                self._exemplify(clause)

    def subject(self, clause: Clause, any_noun: bool = False) -> About:
        """A plain noun is only read where it could start an edge, or under `any_noun`."""
        spans = clause.spans.subject
        if clause.given or not spans:
            return About(clause.given)
        if (found := self._subjects.get(spans)) is None:
            if mark := self.marked.mark_at(spans):
                found = About(mark.things, size=1)
            elif self.nouns or self.legal or any_noun or self.marked.may_name(spans):
                found = self.phrases.subject(self.phrases.items(spans))
            else:
                found = _NOTHING
            if found is not _NOTHING:
                self._subjects[spans] = found
        if found.things or not self._others or clause.relation in self.grammar.examples:
            return found
        things, examples = self._others.get(spans[0][0], ((), False))
        return About(things) if things and not (examples and clause.negated) else found

    def forget_subject(self, clause: Clause) -> None:
        self._subjects[clause.spans.subject] = About()

    def in_one_phrase(self, first: Mark, second: Mark) -> bool:
        """Whether every subject and argument that holds the first name holds the second too."""
        spans = (span for c in self.clauses for span in c.spans.subject + c.spans.arguments)
        ends = [end for start, end in spans if start <= first.start < end]
        return bool(ends) and min(ends) >= second.end

    def noun(self, found: About, shared: bool | None = None) -> Usage:
        """The thing of a phrase that is about a noun. "Her brother" becomes "brother of Ann"."""
        marked, noun = self.marked, found.noun
        assert noun is not None
        wording = marked.as_noun(noun.start, noun.end)
        if len(found.owners) == 1 and noun.simple:
            wording = f"{wording} {self.table.genitive} {found.owners[0].wording}"
        if shared is None:
            shared = noun.whole and (noun.bare or (noun.with_name and not noun.indefinite))
        usage = marked.things.noun(wording, None, marked.lang, shared)
        marked.note(usage, noun.start, noun.end)
        return usage

    def ties(self, clause: Clause) -> list[Tie]:
        if not clause.arguments:
            return []
        subject = self.subject(clause)
        if (subject is _NOTHING and clause.lemma not in self.table.copulas) or not clause.views:
            return []
        if not subject.things and (turned := self._turned(clause)):
            return turned
        if not subject.things and (body := self.phrases.body(subject)):
            subject = About(body)
        if not subject.things and (found := self._in_patients(clause)):
            return found
        nouns = Nouns.ALL if clause.force and self.legal else self.nouns
        specific = any(usage.specific for usage in subject.things)
        if not (specific or self._may_start(subject, clause, nouns)):
            return []
        if not (ends := list(self._ends(clause, subject, nouns, specific))):
            return []
        sources = subject.things or (self.noun(subject),)
        ties, seen = [], set(sources)
        for end in ends:
            targets = [target for target in end.things if target not in seen]
            if end.relation == self.marked.lang.syntax.supplied.place:
                targets = [target for target in targets if target.role != "PER"]
            seen.update(targets)
            pairs = [(source, target) for source in sources for target in targets]
            if len(sources) > 1 and len(targets) > 1 and self._is_respective():
                pairs = list(zip(sources, targets, strict=False))
            words = end.relation, clause.spans.subject, end.relation_spans, end.spans
            ties += [Tie(source, target, *words) for source, target in pairs]
        return ties

    def _may_start(self, subject: About, clause: Clause, nouns: Nouns) -> bool:
        """Whether a subject that is no name can be the source of an edge."""
        if subject.things:
            return nouns > Nouns.TELLING or subject.things[0].named
        if (noun := subject.noun) is None or noun.vague:
            return False
        # "Some drugs" are not drugs, and nobody knows whose "their parents" are.
        if (noun.quantified and not clause.force) or (noun.owned and not subject.owners):
            return False
        # "Ola's son" and "the capital of Peru" are one thing each, as a name is.
        role = self.table.names.kinds.get(noun.head)
        single = noun.of_name and noun.whole and not (noun.plural or noun.indefinite)
        return nouns > Nouns.TELLING or (single and role in ("PER", "LOC"))

    def _in_patients(self, clause: Clause) -> list[Tie]:
        """ "Patients on heparin developed a rash": the rash is in patients on heparin."""
        view, spans = clause.views[0], clause.spans.subject
        if not spans or clause.verb not in self.table.suffering:
            return []
        items = self.phrases.items(spans)
        drug = next((n for n, item in enumerate(items) if item.mark and item.mark.things), 0)
        heads = [n for n, item in enumerate(items[:drug]) if item.word in self.table.patients]
        if not heads or drug - heads[-1] > _LONGEST_RELATION // 2 or clause.negated:
            return []
        mark, found = items[drug].mark, self.phrases.about(self.phrases.items(view.object_spans))
        if not mark or mark.things[0].role != "CHEMICAL":
            return []
        words = items[heads[-1]].start, items[drug - 1].end
        relation = f"{self.marked.lang.syntax.supplied.place} {self.marked.as_noun(*words)}"
        parts = view.object_spans, (words,), ((mark.start, mark.end),)
        return [
            Tie(u, mark.things[0], relation, *parts) for u in found.things if u.role == "DISEASE"
        ]

    def _is_respective(self) -> bool:
        return any(word in self.marked.text for word in self.table.respectively)

    def _equate(self, clause: Clause) -> None:
        """ "X is a film" tells X's type, and who "a film" is in "a film directed by Y"."""
        things = self.subject(clause).things
        if len(things) != 1 or clause.status == "hypothetical" or not clause.views:
            return
        if (view := clause.views[0]).relation != clause.relation:
            return
        items = self.phrases.items(view.object_spans)
        core = items[: self.phrases.core_size(items)]
        if not core or (core[-1].mark and core[-1].mark.things):
            return
        if clause.status == "asserted":
            self._others[core[0].start] = things, False
        self.phrases.describe(things[0], core[:3] if self.table.head_first else core[-1:])

    def _exemplify(self, clause: Clause) -> None:
        """What is said of "several films, such as Blue Velvet" is said of Blue Velvet."""
        found = self.phrases.about(self.phrases.items(clause.views[0].object_spans))
        start = clause.spans.subject[0][0]
        things, examples = self._others.get(start, ((), True))
        self._others[start] = (things + found.things, True) if examples else (things, False)

    def _turned(self, clause: Clause) -> list[Tie]:
        """ "The capital of Peru is Lima" says that Lima is the capital of Peru."""
        view, spans = clause.views[0], clause.spans.subject
        if clause.lemma not in self.table.copulas or view.relation != clause.relation or not spans:
            return []
        if not self.marked.may_name(view.object_spans):
            return []
        items = self.phrases.items(view.object_spans)
        found = self.phrases.about(items)
        if found.size < len(items) or not any(usage.label for usage in found.things):
            return []
        if not (described := self.phrases.items(spans)):
            return []
        subject = self.subject(clause, any_noun=True)
        back = View(view.relation, view.relation_spans, spans, spans)
        return [
            Tie(source, target, end.relation, view.object_spans, end.relation_spans, end.spans)
            for end in named_ends(self.phrases, back, described, subject, found.things)
            for source in found.things
            for target in end.things
            if target.specific
        ]

    def _ends(
        self, clause: Clause, subject: About, nouns: Nouns, specific: bool
    ) -> Iterator[EdgeEnd]:
        plain_nouns = nouns is Nouns.ALL or specific
        for number, view in enumerate(clause.views):
            is_class = clause.lemma in self.table.copulas and view.relation == clause.relation
            wants_noun = plain_nouns and (number == 0 or nouns is Nouns.ALL)
            if wants_noun and not (nouns or is_class or self._takes_nouns(clause, view, subject)):
                wants_noun = self.marked.may_name(view.object_spans)
            if not (wants_noun or self.marked.may_name(view.rest)):
                continue
            if not self._is_clear(clause, view):
                continue
            if (mark := self.marked.mark_at(view.rest)) and mark.things[0].label:
                yield EdgeEnd(mark.things, view.relation, view.relation_spans, view.rest)
                continue
            if not (items := self.phrases.items(view.rest)):
                continue
            if (mark := items[0].mark) and mark.things and mark.start < items[0].start:
                # The relation ran into the name: "entitled In | Larger Freedom".
                taken = self.marked.wording(mark.start, items[0].start).strip()
                view = msgspec.structs.replace(
                    view, relation=view.relation.removesuffix(" " + taken)
                )
            stop = view.object_spans[-1][1]
            own = items if items[-1].start < stop else [i for i in items if i.start < stop]
            bound = view.relation.rpartition(" ")[2].lower() in self.marked.lang.contractions
            found = self.phrases.about(own, bound)
            if self._is_adjective(clause, view, own, found):
                found = About(size=found.size)
            names = list(named_ends(self.phrases, view, items, found, subject.things))
            if is_class and subject.things:
                yield from origins_of(self.phrases, view, own, subject.things[0])
            if (noun := found.noun) and wants_noun and noun.whole and not noun.vague:
                told = names and (noun.with_name or found.owners)
                if not told and (
                    end := self._noun_end(clause, view, found, subject, nouns, is_class)
                ):
                    yield end
            for name in names:
                if (plain_nouns and nouns) or any(
                    usage.named if specific else usage.specific for usage in name.things
                ):
                    yield name

    def _noun_end(
        self, clause: Clause, view: View, found: About, subject: About, nouns: Nouns, is_class: bool
    ) -> EdgeEnd | None:
        noun, named = found.noun, bool(subject.things) and subject.things[0].specific
        assert noun is not None
        if is_class and named:
            kind = class_of(self.phrases, view, noun, subject.things[0])
            if kind or not nouns:
                return kind
        *_, before, last = ("", "", *view.relation.split())
        lemma = self.marked.lang.lemmas.lemma
        if last in self.grammar.genitives and lemma(before, "NOUN") in self.table.vague:
            return None  # "nos termos da | lei"
        found.owners = () if found.owners == subject.things else found.owners
        if body := self.phrases.body(found):
            usage = body[0]
        elif nouns or (self._takes_nouns(clause, view, subject) and self._is_telling(clause, noun)):
            usage = self.noun(found, True if is_class and noun.indefinite else None)
        else:
            return None
        return EdgeEnd((usage,), view.relation, view.relation_spans, view.object_spans)

    def _takes_nouns(self, clause: Clause, view: View, subject: About) -> bool:
        """ "Exports olives" and "lowers blood sugar" say something alone; "cut ties" does not."""
        if view.relation != clause.relation or clause.verb in self.table.light:
            return False
        substance = bool(subject.things) and subject.things[0].role in ("CHEMICAL", "DISEASE")
        return substance or clause.verb in self.table.handling

    def _is_telling(self, clause: Clause, noun: Noun) -> bool:
        table, words = self.table, self.marked.text[noun.start : noun.end].split()
        if not noun.bare or noun.head in table.vague or words[0] in table.vague:
            return False
        if not table.opinions.isdisjoint(words):
            return False
        return noun.simple if clause.verb in table.handling else len(words) > 1

    def _is_adjective(self, clause: Clause, view: View, items: list[Item], found: About) -> bool:
        """ "Is viable" and "is Brazilian" end at no thing."""
        if not items or items[0].word in self.grammar.determiners or not view.relation_spans:
            return False
        named = found.owners or any(usage.label for usage in found.things)
        if named or (found.noun and found.noun.plural):
            return False
        words = relation_lemma(view.relation, self.marked.lang.code).split() or [""]
        linking = not self.table.linking.isdisjoint(words[-2:])
        second = view.relation != clause.relation  # "keep the premises | clean"
        return (linking or second) and words[-1] not in self.table.prepositions

    def _is_clear(self, clause: Clause, view: View) -> bool:
        """Whether the relation can stand alone, and the object is no clause with its own edges."""
        taken = view.relation[len(clause.relation) :].lower().split()
        if clause.verb in self.table.reporting and len(taken) != 1:
            return False  # "believes in" is clear, and "said the risk was in" is not
        if taken:
            longest = _LONGEST_RELATION // (1 + view.fronted)
            if len(taken) >= longest or not self.grammar.unclear.isdisjoint(taken):
                return False
        start = view.object_spans[0][0]
        for other in self.clauses:
            if other is not clause and overlap(other.spans.relation, view.object_spans):
                own = other.spans.subject
                if overlap(other.context_spans, clause.spans.relation):
                    return False
                if own and own[0][0] <= start and own != clause.spans.subject:
                    return False
        return True
