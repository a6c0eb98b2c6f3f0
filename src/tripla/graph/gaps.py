"""What the few words between two neighbouring names say of them, where no verb does."""

from typing import NamedTuple

from tripla.graph.items import OWNS, Item
from tripla.graph.links import Linker
from tripla.graph.marks import Mark

_LONGEST_DESCRIPTION = 5  # words
_LONGEST_CAUSE = 7  # words: "after long treatment with"


class Gap(NamedTuple):
    first: Mark
    items: list[Item]
    second: Mark


class Reading(NamedTuple):
    relation: str
    backwards: bool = False  # it runs from the second name to the first
    # "Acme's bid for Bolt" may be denied or only feared. "Acme's founder Ann" is the writer's own.
    presupposed: bool = True


def read_gap(linker: Linker, gap: Gap) -> Reading | None:
    first, second = gap.first.things[0], gap.second.things[0]
    if {first.role, second.role} == {"CHEMICAL", "DISEASE"}:
        return _caused(linker, gap)
    if gap.second.kind != "name" or not gap.items or "noun" in (first.kind, second.kind):
        return None
    owns = gap.items[0].word in OWNS or linker.phrases.is_possessive(gap.first)
    if found := _described(linker, gap, owns):
        return found
    if gap.first.kind == "name" and not owns:
        return _attached(linker, gap)
    return _owned_action(linker, gap) if owns else None


def _is_plain(linker: Linker, items: list[Item]) -> bool:
    """Whether these are only modifiers and nouns."""
    boundaries = linker.grammar.boundaries
    return all(i.mark or (i.word[0].isalnum() and i.word not in boundaries) for i in items)


def _described(linker: Linker, gap: Gap, owns: bool) -> Reading | None:
    """ "Acme's founder Ann", "French carmaker Renault", "Joyce's Ulysses", "her novel, Rain"."""
    table, marked, phrases = linker.table, linker.marked, linker.phrases
    first, second, copula = gap.first.things[0], gap.second.things[0], marked.lang.copula
    words, supplied = gap.items[gap.items[0].word in OWNS :], marked.lang.syntax.supplied.place
    if len(words) == 2 and words[1].word in linker.grammar.genitives:  # "the US state of Ohio"
        named = phrases.role_of(words[0]) == "LOC"
        if named and first.role == second.role == "LOC" and not table.head_first:
            return Reading(supplied, backwards=True)
    comma = bool(words) and words[-1].word == ","
    words = words[: len(words) - comma]
    if len(words) > _LONGEST_DESCRIPTION or not _is_plain(linker, words):
        return None
    if comma and marked.text[gap.second.end :].strip(' "”»')[:1].isalpha():
        return None  # no apposition: "according to Acme's founder, Ann left"
    if not words:
        if not owns or comma or gap.first.kind != "name" or second.role == "PER" == first.role:
            return None
        placed = first.role == second.role == "LOC"
        return Reading(supplied if placed else f"{copula} {table.genitive}", backwards=True)
    if not (
        owns or gap.first.kind == "origin" or (gap.first.kind == "name" and first.role != "LOC")
    ):
        return None  # a place before a noun only says where it is from: "Texas lawyer Ann"
    head = words[0] if table.head_first else words[-1]
    if (table.head_first and not owns) or not phrases.may_describe(head, second):
        return None
    if not owns and any(item.word in linker.grammar.determiners for item in words):
        return None
    before = marked.text[max(gap.first.start - 12, 0) : gap.first.start].lower().replace("-", " ")
    tenure = [word for word in before.split()[-1:] if word in table.tenure]
    noun = [marked.wording(item.start, item.end) for item in words if not item.mark]
    if phrases.lemma(head) != head.word and not table.head_first:
        noun[-1] = phrases.lemma(head)  # each of "its subsidiaries A and B" is one
    link = phrases.origin_link(head, second) if gap.first.kind == "origin" else table.genitive
    return Reading(" ".join([copula, *tenure, *noun, link]), backwards=True)


def _attached(linker: Linker, gap: Gap) -> Reading | None:
    """ "Rain by the French band Ola" and "Ann Moss of Acme", if the network reads one phrase."""
    table, first, second = linker.table, gap.first.things[0], gap.second.things[0]
    items = gap.items[gap.items[0].word in table.names.kinds :]
    office = [gap.items[0].word] if first.role == "PER" and len(items) < len(gap.items) else []
    if not items or len(items) > _LONGEST_DESCRIPTION + 2 or not _is_plain(linker, items[1:]):
        return None
    word, roles = items[0].word, (first.role, second.role)
    described = [item for item in items[1:] if item.word not in table.articles]
    if described and not linker.phrases.may_describe(
        described[0 if table.head_first else -1], second
    ):
        return None
    made = word in table.agents and first.role in ("WORK", "PRODUCT") and second.role != "LOC"
    belongs = word in linker.grammar.genitives and roles[0] in ("PER", "ORG")
    if (made or (belongs and roles[1] in ("ORG", "LOC"))) and linker.in_one_phrase(
        gap.first, gap.second
    ):
        return Reading(" ".join([linker.marked.lang.copula, *office, word]))
    return None


def _owned_action(linker: Linker, gap: Gap) -> Reading | None:
    """ "Acme's $2bn bid for Bolt" and "its lawsuit against Bolt"."""
    table, phrases = linker.table, linker.phrases
    items = [
        item for item in gap.items if item.word not in OWNS and item.word not in table.articles
    ]
    if not 1 < len(items) <= _LONGEST_DESCRIPTION or items[-1].word not in table.prepositions:
        return None
    noun = items[:-1]
    head = phrases.lemma(noun[0] if table.head_first else noun[-1])
    if not _is_plain(linker, noun) or head not in linker.marked.lang.syntax.actions:
        return None
    if not linker.in_one_phrase(gap.first, gap.second):
        return None
    words = (linker.marked.wording(item.start, item.end) for item in items if not item.mark)
    return Reading(" ".join(words), presupposed=False)


def _caused(linker: Linker, gap: Gap) -> Reading | None:
    """ "Hepatitis due to isoniazid", "a rash in patients on it", "lithium toxicity"."""
    marked, table, grammar = linker.marked, linker.table, linker.grammar
    items = gap.items[bool(gap.items) and gap.items[0].word == ")" :]  # after an acronym
    words = [item.word.lstrip("-") for item in items]
    if gap.first.things[0].role == "CHEMICAL":
        return None if table.head_first else _cause_first(linker, gap, words)
    if not words or len(words) > _LONGEST_CAUSE or not grammar.stops.isdisjoint(words):
        return None
    ensues = words[0] in table.ensuing or " ".join(words[:2]) in table.ensuing
    treated = words[0] in table.prepositions and not table.patients.isdisjoint(words)
    if not (ensues or (treated and words[-1] not in table.patients)):
        return None
    if not all(item.mark or item.word[0].isalnum() for item in items):
        return None
    after = linker.phrases.word_after(gap.second)
    modifies = after.startswith("-") or (after.isalpha() and _is_noun(linker, after))
    if modifies or not grammar.conjunctions.isdisjoint(words):
        return None  # "due to serotonin antagonists"
    wording = marked.wording(items[0].start, items[-1].end)
    return Reading(f"{marked.lang.copula} {wording}", presupposed=False)


def _is_noun(linker: Linker, word: str) -> bool:
    grammar, table = linker.grammar, linker.table
    other = word in grammar.boundaries or word in table.transparent or word in table.adverbs
    return not (other or table.head_first or grammar.participle.search(word))


def _cause_first(linker: Linker, gap: Gap, words: list[str]) -> Reading | None:
    marked = linker.marked
    if marked.text[gap.first.end : gap.second.start] == " ":
        return Reading(f"{marked.lang.copula} {linker.table.origin}", True, presupposed=False)
    if 0 < len(words) <= 3 and words[0] in linker.table.causing | marked.lang.syntax.causing:
        hyphenated = "-" in marked.text[gap.first.end : gap.first.end + 2]
        if hyphenated and _is_plain(linker, gap.items[len(gap.items) - len(words) + 1 :]):
            return Reading(words[0])  # "cocaine-related aneurysms"
    return None
