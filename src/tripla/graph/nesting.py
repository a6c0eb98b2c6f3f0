"""Relations between two names of one phrase, which an edge to its head would lose.

In "Dayton, Ohio, in the United States" each place is in the next ones, and "Miller's novel
Tropic of Cancer" says whose novel it is. Such phrases are the writer's own, whatever the verb.
"""

from itertools import pairwise

from msgspec.structs import replace

from tripla.graph.clauses import Clause
from tripla.graph.items import OWNS, Item
from tripla.graph.keys import country_key
from tripla.graph.links import Linker, Tie
from tripla.graph.marks import Mark
from tripla.graph.model import FactSpans
from tripla.graph.paths import for_wider_place
from tripla.graph.relations import relation_lemma
from tripla.graph.things import Usage

_LONGEST_GAP = 60  # characters between the two names
_LONGEST_CHAIN = 6  # places


def add_nested(linker: Linker, ties: list[list[Tie]]) -> None:
    """Adds a clause and its tie for each such pair that the sentence's facts do not join yet."""
    names = [
        mark for mark in linker.marked.marks if mark.kind == "name" and mark.things[0].specific
    ]
    if len(names) < 2:
        return
    joined = {(tie.source, tie.target): tie.relation for own in ties for tie in own}
    wider: dict[Mark, list[Mark]] = {}
    chain: list[Mark] = []
    for (first, second), third in zip(pairwise(names), [*names[2:], None], strict=True):
        gap = (
            linker.phrases.items([(first.end, second.start)])
            if second.start - first.end < _LONGEST_GAP
            else []
        )
        known = joined.get((first.things[0], second.things[0]))
        supplied = linker.marked.lang.syntax.supplied.place
        if gap and (known == supplied or _lies_in(linker, first, gap, second, third, bool(chain))):
            chain = [*chain[1 - _LONGEST_CHAIN :], first]
            for inner in chain:
                wider.setdefault(inner, []).append(second)
            continue
        chain = []
        if gap and (words := _described(linker, first, gap, second)):
            _add(linker, ties, joined, second, words, first)
        elif gap and (words := _attached(linker, first, gap, second)):
            _add(linker, ties, joined, first, words, second)
    if wider:
        _widen(linker, ties, wider)
    for inner, places in wider.items():
        for place in places:
            _add(linker, ties, joined, inner, linker.marked.lang.syntax.supplied.place, place)


def _lies_in(
    linker: Linker, first: Mark, gap: list[Item], second: Mark, third: Mark | None, chained: bool
) -> bool:
    inner, outer, table = first.things[0], second.things[0], linker.table
    if not inner.role == outer.role == "LOC" or country_key(inner.wording, inner.lang):
        return False
    words = [item.word for item in gap]
    if words == [","]:
        # A list has commas too: "Leeds, York and Hull".
        after = linker.marked.text[second.end : third.start].split() if third else []
        listed = len(after) <= 2 and not linker.grammar.conjunctions.isdisjoint(after)
        return not listed and (chained or country_key(outer.wording, outer.lang) is not None)
    words = words[words[0] in table.names.areas :]
    words = words[words[:1] == [","] :]
    if not words or not (words[0] in table.inside or words[0] in linker.grammar.genitives):
        return False
    rest = words[1:]
    if len(rest) > 1 and rest[-1] in linker.grammar.genitives:  # "in the north of", "state of"
        rest = rest[:-1]
    return len(rest) <= 3 and all(w.isalpha() and w not in linker.grammar.boundaries for w in rest)


def _described(linker: Linker, first: Mark, gap: list[Item], second: Mark) -> str | None:
    """The relation in "Acme's founder Ann" and "Acme founder Ann": "is founder of"."""
    table, lang = linker.table, linker.marked.lang
    words = gap[gap[0].word in OWNS :]
    if len(words) == 2 and words[1].word in linker.grammar.genitives:  # "the US state of Ohio"
        own = first.things[0]
        named = table.names.namesakes & {words[0].word, linker.phrases.lemma(words[0])}
        if named and second.things[0].role == "LOC" and country_key(own.wording, own.lang):
            return lang.syntax.supplied.place
    words = words[: -1 if words and words[-1].word == "," else None]
    if table.head_first or not 0 < len(words) <= 4:
        return None
    if any(not item.word[:1].isalnum() or item.word in linker.grammar.boundaries for item in words):
        return None
    head = words[-1].word
    role = "PER" if head in table.relational else table.names.kinds.get(head)
    # A place before a noun only says where it is from: "Texas lawyer Ann".
    if (
        role is None
        or role != second.things[0].role
        or (words == gap and first.things[0].role == "LOC")
    ):
        return None
    before = linker.marked.text[max(first.start - 12, 0) : first.start].lower().replace("-", " ")
    if not table.tenure.isdisjoint(before.split()[-1:]):
        return None
    return f"{lang.copula} {linker.marked.wording(words[0].start, words[-1].end)} {table.genitive}"


def _attached(linker: Linker, first: Mark, gap: list[Item], second: Mark) -> str | None:
    """The relation in "the Olympics in Beijing", where the network reads that as one phrase."""
    table, (inner, outer) = linker.table, (first.things[0], second.things[0])
    words = [item.word for item in gap[gap[0].word in table.names.kinds :]]
    if not words or not all(w.isalpha() and w not in linker.grammar.boundaries for w in words[1:]):
        return None
    placed = words[0] in table.inside and outer.role == "LOC" and inner.role in ("ORG", "EVENT")
    made = words[0] in table.agents and inner.role in ("WORK", "PRODUCT") and outer.role != "LOC"
    if not (placed or made) or len(words) > 4:
        return None
    spans = (span for c in linker.clauses for span in c.spans.subject + c.spans.arguments)
    holding = [(start, end) for start, end in spans if start <= first.start < end]
    if not holding or any(end < second.end for _, end in holding):
        return None
    return f"{linker.marked.lang.copula} {words[0]}"


def _widen(linker: Linker, ties: list[list[Tie]], wider: dict[Mark, list[Mark]]) -> None:
    """Who is born in Dayton, Ohio, is born in Ohio."""
    by_end = {inner.end: places for inner, places in wider.items()}
    for clause, own in zip(linker.clauses, ties, strict=True):
        reached = {(tie.source, tie.target) for tie in own}
        for tie in [] if clause.negated else own[:]:
            if tie.relation.rpartition(" ")[2].lower() not in linker.table.inside:
                continue
            start, end = tie.object_spans[0][0], tie.object_spans[-1][1]
            for place in next((by_end[e] for e in by_end if start < e <= end), []):
                if (pair := (tie.source, place.things[0])) not in reached:
                    reached.add(pair)
                    spans = ((place.start, place.end),)
                    words = for_wider_place(tie.relation, linker.marked.lang)
                    own.append(replace(tie, target=pair[1], relation=words, object_spans=spans))


def _add(
    linker: Linker,
    ties: list[list[Tie]],
    joined: dict[tuple[Usage, Usage], str],
    source: Mark,
    relation: str,
    target: Mark,
) -> None:
    ends = source.things[0], target.things[0]
    if ends in joined or ends[::-1] in joined:
        return
    joined[ends] = relation
    subject, argument = ((source.start, source.end),), ((target.start, target.end),)
    lemma, spans = (
        relation_lemma(relation, linker.marked.lang.code),
        FactSpans(subject, (), argument),
    )
    clause = Clause(ends[0].wording, relation, [(ends[1].wording, argument)], lemma, spans, [])
    clause.given = ends[:1]
    linker.clauses.append(clause)
    ties.append([Tie(*ends, relation, subject, (), argument)])
