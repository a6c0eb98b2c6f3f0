"""Relations between the names of one phrase, which an edge to its head would lose.

"Miller's novel Tropic of Cancer" says whose novel it is, and "Acme and Bolt merged" joins the two.
"""

from itertools import pairwise

from tripla.graph.clauses import Clause, overlap
from tripla.graph.countries import country_key
from tripla.graph.gaps import Gap, read_gap
from tripla.graph.links import Linker, Tie
from tripla.graph.marks import Mark
from tripla.graph.model import FactSpans
from tripla.graph.places import widen, wider_places
from tripla.graph.relations import relation_lemma

_LONGEST_GAP = 70  # characters between the two names
_LONGEST_LIST = 20  # names


def add_nested(linker: Linker, ties: list[list[Tie]]) -> None:
    """Adds a clause and its tie for each such pair that the sentence's facts do not join yet."""
    marked = linker.marked
    marks = [mark for mark in marked.marks if len(mark.things) == 1 and mark.things[0].specific]
    if len(marks) + len(marked.inner) > 1:
        _Nesting(linker, ties).read(marks)


class _Nesting:
    def __init__(self, linker: Linker, ties: list[list[Tie]]) -> None:
        self.linker, self.ties, self.marked = linker, ties, linker.marked
        self.joined = {(tie.source, tie.target): tie.relation for own in ties for tie in own}

    def read(self, marks: list[Mark]) -> None:
        names = [mark for mark in marks if mark.kind == "name"]
        if any(mark.things[0].role == "LOC" for mark in names):
            self._places(names)
        for inner in self.marked.inner:
            self._named_after(inner, names)
        for first, second in pairwise(marks):
            self._gap(first, second, marks)
        for origin in self.marked.origins:
            if name := next((mark for mark in names if mark.start >= origin.end), None):
                self._gap(origin, name, marks)

    def _places(self, names: list[Mark]) -> None:
        supplied = self.marked.lang.syntax.supplied.place
        placed = {
            first
            for first, second in pairwise(names)
            if self.joined.get((first.things[0], second.things[0])) == supplied
        }
        if wider := wider_places(self.linker, names, placed):
            widen(self.linker, self.ties, wider)
        for inner, places in wider.items():
            for place in places:
                self._add(inner, supplied, place)

    def _named_after(self, inner: Mark, names: list[Mark]) -> None:
        """The Bank of Japan is of Japan, and the Kotayk Province of Armenia is in Armenia."""
        marked, place = self.marked, inner.things[0]
        outer = next(
            (mark for mark in names if mark.start < inner.start < inner.end == mark.end), None
        )
        if outer is None or not country_key(place.wording, place.lang):
            return
        words = marked.text[outer.start : inner.start].split()
        *_, kind, link = (
            "",
            "",
            *(word for word in words if word not in self.linker.table.articles),
        )
        if link not in self.linker.grammar.genitives:
            return
        if outer.things[0].role == "ORG":
            self._add(outer, f"{marked.lang.copula} {link}", inner)
        elif kind.lower() in self.linker.table.names.areas:
            widen(self.linker, self.ties, {outer: [inner]})
            self._add(outer, marked.lang.syntax.supplied.place, inner)

    def _gap(self, first: Mark, second: Mark, marks: list[Mark]) -> None:
        ends = first.things[0], second.things[0]
        if second.start - first.end > _LONGEST_GAP or ends[0] is ends[1]:
            return
        if ends in self.joined or ends[::-1] in self.joined:
            return
        between = self.marked.text[first.end : second.start].strip()
        if between in self.linker.grammar.additive:
            self._mutual(first, second)
        elif between != ",":
            gap = Gap(first, self.linker.phrases.items([(first.end, second.start)]), second)
            if reading := read_gap(self.linker, gap):
                for other in self._listed(gap, marks):
                    source, target = (other, first) if reading.backwards else (first, other)
                    if reading.relation == self.marked.lang.syntax.supplied.place:
                        widen(self.linker, self.ties, {source: [target]})
                    self._add(source, reading.relation, target, reading.presupposed)

    def _listed(self, gap: Gap, marks: list[Mark]) -> list[Mark]:
        """The second name, with the others of "its rivals Acme, Bolt and Cole"."""
        phrases, listed = self.linker.phrases, [gap.second]
        plural = any(phrases.lemma(item) != item.word for item in gap.items[-2:])
        if not plural and gap.second.things[0].kind != "noun":
            return listed
        for mark in marks[marks.index(gap.second) + 1 :][:_LONGEST_LIST]:
            words = [item.word for item in phrases.items([(listed[-1].end, mark.start)])]
            if mark.things[0].role != gap.second.things[0].role or not 0 < len(words) <= 2:
                break
            listed.append(mark)
            if words[-1] in self.linker.grammar.additive:
                return listed
            if words != [","]:
                break
        return listed[:1]

    def _mutual(self, first: Mark, second: Mark) -> None:
        """ "Acme and Bolt merged", "the war between Peru and Chile"."""
        linker, table = self.linker, self.linker.table
        before = linker.phrases.items([(max(first.start - _LONGEST_GAP, 0), first.start)])
        before = before[: len(before) - (bool(before) and before[-1].word in table.articles)]
        if len(before) > 1 and before[-1].word in table.between:
            sizes = (2, 3) if table.head_first else (2,)
            nouns = (n for n in sizes if linker.phrases.lemma(before[-n:][0]) in table.mutual_nouns)
            if size := min(next(nouns, 0), len(before)):
                noun = self.marked.as_noun(before[-size].start, before[-2].end)
                self._add(first, f"{noun} {table.partner}", second, presupposed=False)
            return
        if before and before[-1].word == "," and len(before) > 1 and before[-2].mark:
            return  # of three, nobody knows who met whom
        spans = ((first.start, first.end),), ((second.start, second.end),)
        for clause, own in zip(linker.clauses, self.ties, strict=True):
            ends_subject = clause.spans.subject and clause.spans.subject[-1][1] == second.end
            if ends_subject and (relation := self._mutual_verb(clause)):
                words = f"{relation} {table.partner}", spans[0], clause.spans.relation, spans[1]
                own.append(Tie(first.things[0], second.things[0], *words))
                return

    def _mutual_verb(self, clause: Clause) -> str | None:
        """The words of "merged" or "are married", unless they have an object or a partner."""
        table, mutual = self.linker.table, self.linker.grammar.mutual_verb
        arguments = [text for text, _ in clause.arguments]
        relation = clause.relation
        if arguments and clause.lemma in table.copulas:
            relation = f"{relation} {arguments.pop(0)}"
        elif any(view.relation == relation for view in clause.views):
            return None
        partnered = any(text.partition(" ")[0] in table.partnering for text in arguments)
        return relation if mutual.search(relation) and not partnered else None

    def _add(self, source: Mark, relation: str, target: Mark, presupposed: bool = True) -> None:
        ends = source.things[0], target.things[0]
        if ends in self.joined or ends[::-1] in self.joined:
            return
        subject, argument = ((source.start, source.end),), ((target.start, target.end),)
        lemma = relation_lemma(relation, self.marked.lang.code)
        spans = FactSpans(subject, (), argument)
        clause = Clause(ends[0].wording, relation, [(ends[1].wording, argument)], lemma, spans, [])
        clause.given = ends[:1]
        if not presupposed and not self._inherit(clause):
            return
        self.joined[ends] = relation
        self.linker.clauses.append(clause)
        self.ties.append([Tie(*ends, relation, subject, (), argument)])

    def _inherit(self, clause: Clause) -> bool:
        """Give it the status of the facts that hold it. False where they leave it in doubt."""
        own, lang = clause.spans.subject + clause.spans.arguments, self.marked.lang
        holders = [
            other
            for other in self.linker.clauses
            if overlap(other.spans.subject + other.spans.arguments, own)
        ]
        start = min(own)[0]
        before = self.marked.text[max(start - 40, 0) : start].lower().split()[-4:]
        if any(other.negated for other in holders) or not lang.polarity.words.isdisjoint(before):
            return False
        verbs = [word for other in holders for word in other.lemma.split()]
        if not self.linker.table.unreal.isdisjoint(verbs + before):
            return False  # "called off the merger of", "a possible bid"
        if like := next((other for other in holders if other.status != "asserted"), None):
            clause.status, clause.context = like.status, like.context
            clause.stance, clause.speaker = like.stance, like.speaker
        return not self.marked.text.endswith("?")
