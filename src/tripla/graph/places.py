"""Chains of places: in "Dayton, Ohio, in the United States" each is in the next ones."""

from itertools import pairwise

from msgspec.structs import replace

from tripla.graph.countries import country_key
from tripla.graph.items import Item
from tripla.graph.links import Linker, Tie
from tripla.graph.marks import Mark
from tripla.graph.paths import for_wider_place

_LONGEST_GAP = 60  # characters between two names
_LONGEST_CHAIN = 6  # places
_LONGEST_PART = 4  # words: "in the northern part of"


def wider_places(linker: Linker, names: list[Mark], placed: set[Mark]) -> dict[Mark, list[Mark]]:
    """The places that each name lies in. Those of `placed` are known to be in the next name."""
    wider: dict[Mark, list[Mark]] = {}
    chain: list[Mark] = []
    for number, (first, second) in enumerate(pairwise(names)):
        near = second.things[0].role == "LOC" and second.start - first.end < _LONGEST_GAP
        if near and (first in placed or _lies_in(linker, names[number:])):
            chain = [*chain[1 - _LONGEST_CHAIN :], first]
            for inner in chain:
                wider.setdefault(inner, []).append(second)
        else:
            chain = []
    return wider


def _lies_in(linker: Linker, names: list[Mark]) -> bool:
    """Whether the first name is in the second, which is a place."""
    first, second, table = names[0], names[1], linker.table
    inner = first.things[0]
    if inner.role not in ("LOC", "ORG", "EVENT") or country_key(inner.wording, inner.lang):
        return False
    gap = linker.phrases.items([(first.end, second.start)])
    words = [item.word for item in gap]
    if words == [","]:
        if inner.role != "LOC" or _is_list(linker, names[1:]):
            return False
        # "Unlike Dayton, Ohio has …" has its comma for another reason.
        after = linker.phrases.word_after(second)
        closed = not after.isalpha() or after in table.prepositions | linker.grammar.conjunctions
        return closed or linker.in_one_phrase(first, second)
    if words == ["("]:
        return inner.role == "LOC" and country_key(second.things[0].wording, inner.lang) is not None
    if words and (words[0] in table.names.areas or words[0] in table.names.kinds):
        if words[0] not in table.names.areas and not linker.grammar.genitives.isdisjoint(
            words[1:2]
        ):
            return False  # "the Paris suburb of Clichy" is the other way round
        words, gap = words[1:], gap[1:]
    if inner.role == "LOC":
        if words[:1] == [","] and _is_list(linker, names[1:3]):
            return False  # "in the delta, in Damietta and Idku"
        words = words[words[:1] == [","] :]
    elif not linker.in_one_phrase(first, second):
        return False  # "met Acme in Leeds"
    return bool(words) and _leads_inside(linker, words, gap, inner.role == "LOC")


def _leads_inside(linker: Linker, words: list[str], gap: list[Item], is_place: bool) -> bool:
    table, grammar = linker.table, linker.grammar
    if words[0] not in table.inside and not (is_place and words[0] in grammar.genitives):
        # Only what is a kind of place tells "on the island of Maui" from "on the road to Maui".
        kind = len(words) > 2 and words[-1] in grammar.genitives and words[-2] in table.names.areas
        if not (kind and words[0] in table.upon):
            return False
    rest = [word for word in words[1:] if word not in table.articles]
    parts = [word for word in rest if word not in grammar.genitives]
    if rest and rest[-1] not in grammar.genitives and len(parts) < len(rest):
        return False
    if any(item.mark and item.mark.kind != "name" for item in gap):
        return False
    return len(parts) <= _LONGEST_PART and all(
        word.replace("-", "").isalpha() and word not in grammar.boundaries for word in parts
    )


def _is_list(linker: Linker, names: list[Mark]) -> bool:
    """A list has commas too: "Leeds, York, Hull and Bath". `names` start at its second place."""
    text, grammar = linker.marked.text, linker.grammar
    for number, (first, second) in enumerate(pairwise(names)):
        between = text[first.end : second.start].replace(",", " , ").split()
        between = [word for word in between if word not in linker.table.articles]
        if len(between) > 2 or (second.things[0].role != "LOC" and not number and between == [","]):
            return False
        if between != [","]:
            return not (grammar.conjunctions | grammar.disjunctions).isdisjoint(between)
        if number == 2 or country_key(first.things[0].wording, linker.marked.lang.code):
            return True
    return False


def widen(linker: Linker, ties: list[list[Tie]], wider: dict[Mark, list[Mark]]) -> None:
    """Who is born in Dayton, Ohio, is born in Ohio."""
    table = linker.table
    by_end = {inner.end: places for inner, places in wider.items()}
    for clause, own in zip(linker.clauses, ties, strict=True):
        reached = {(tie.source, tie.target) for tie in own}
        for tie in [] if clause.negated else own[:]:
            start, end = tie.object_spans[0][0], tie.object_spans[-1][1]
            places = next((by_end[e] for e in by_end if start < e <= end), [])
            words = tie.relation.split()
            if words and words[-1] in linker.grammar.genitives:  # "lies in the east of"
                cut = next((n for n in range(len(words), 1, -1) if words[n - 1] in table.inside), 0)
                words = words[:cut] if len(words) - cut <= _LONGEST_PART + 2 else []
            if not words or words[-1].lower() not in table.inside:
                continue
            for place in places:
                if (pair := (tie.source, place.things[0])) not in reached:
                    reached.add(pair)
                    spans = ((place.start, place.end),)
                    relation = for_wider_place(" ".join(words), linker.marked.lang)
                    own.append(replace(tie, target=pair[1], relation=relation, object_spans=spans))
