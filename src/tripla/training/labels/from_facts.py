"""Labels from finished facts: the reverse of `tripla.facts`. Lists are folded back together."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from tripla.tagging.schemes import GAPPED
from tripla.training.labels.example import ClauseLabels, Example, Roles, add_relations
from tripla.training.labels.fact_roles import TokenFact, roles_of

_AS_NEEDED = {"BARE": "OBJECT", "OPTIONAL": "NEEDED"}


def example_from_facts(guide: Example, facts: Sequence[TokenFact]) -> tuple[Example, int]:
    """The labelled sentence, and how many of the facts its tags cannot hold.

    `guide` is a model's reading of the sentence. It settles what the facts leave open.
    """
    example = Example(guide.words, {"lists": ["O"] * len(guide.words)})
    groups: dict[tuple[int, ...], list[TokenFact]] = defaultdict(list)
    for fact in facts:
        key = tuple(fact.relation) or _verbless_key(fact, facts, guide)
        if key in groups and _is_gapped(fact, groups[key][0]):
            fact, key = replace(fact, kind=GAPPED), (-2, fact.subject[0])
        groups[key].append(fact)
    clauses, lost = [], 0
    for group in groups.values():
        readings = [roles_of(fact, guide) for fact in group]
        if group[0].kind == GAPPED:  # its anchor must open a needed argument
            readings = [
                roles | {first: _AS_NEEDED.get(roles[first], roles[first])}
                for fact, roles in zip(group, readings, strict=True)
                for first in [next(a[0] for a in fact.arguments if a[0] > fact.subject[-1])]
            ]
        roles, left_out = _folded(readings, guide, example.tags["lists"])
        clauses.append(ClauseLabels(roles, group[0].status, group[0].kind))
        lost += left_out
    add_relations(example, clauses)
    return example, lost + len(clauses) - len(example.relations)


def _is_gapped(fact: TokenFact, first: TokenFact) -> bool:
    """Whether a fact has the first one's verb, but a later subject and argument of its own."""
    if not (fact.relation and fact.subject and first.subject and fact.arguments):
        return False
    return first.subject[0] < fact.relation[0] < fact.subject[0] < fact.arguments[-1][0]


def _verbless_key(fact: TokenFact, facts: Sequence[TokenFact], guide: Example) -> tuple[int, ...]:
    """Appositions are one relation if they share their first word, or their subject and a list."""
    own = sorted(f.arguments[0] for f in facts if not f.relation and f.subject == fact.subject)
    first = fact.arguments[0]
    for earlier in reversed([tokens for tokens in own if tokens < first]):
        if _only_joins(range(earlier[-1] + 1, first[0]), guide):
            first = earlier
    return (-1, first[0])


def _folded(readings: list[Roles], guide: Example, lists: list[str]) -> tuple[Roles, int]:
    """One relation's facts as one clause, with their lists tagged; and how many do not fit."""
    holders = {
        token: frozenset(n for n, roles in enumerate(readings) if token in roles)
        for token in sorted({token for roles in readings for token in roles})
    }
    varying = [token for token, held in holders.items() if len(held) < len(readings)]
    stretches = [
        [token for _, token in group]
        for _, group in groupby(enumerate(varying), lambda x: (x[1] - x[0], holders[x[1]]))
    ]
    chains: list[list[list[int]]] = []
    for stretch in stretches:
        last = chains[-1][-1] if chains else None
        apart = last and holders[last[0]].isdisjoint(holders[stretch[0]])
        gap = range(last[-1] + 1, stretch[0]) if last else range(0)
        if apart and _only_joins(gap, guide) and holders.keys().isdisjoint(gap):
            chains[-1].append(stretch)
        else:
            chains.append([stretch])
    chains = [members for members in chains if len(members) > 1]
    listed = {token for members in chains for member in members for token in member}

    def subject(roles: Roles) -> set[int]:
        return {token for token, role in roles.items() if role == "SUBJECT"} - listed

    fitting = [roles for roles in readings if subject(roles) == subject(readings[0])]
    merged = {token: role for roles in reversed(fitting) for token, role in roles.items()}
    in_step = len(chains) > 1 and all(len(members) == len(readings) for members in chains)
    for members in chains:
        if all(token in merged for member in members for token in member):
            _join(members, merged, lists, "PAIRED" if in_step else "FIRST")
    return merged, len(readings) - len(fitting)


def _only_joins(gap: range, guide: Example) -> bool:
    """Whether these tokens are no more than what stands between the members of a list."""
    kinds, lists = guide.tags["pos"], guide.tags.get("lists") or guide.tags["pos"]
    return bool(gap) and all(kinds[t] in ("PUNCT", "CCONJ") or lists[t] == "AND" for t in gap)


def _join(members: list[list[int]], roles: Roles, lists: list[str], opening: str) -> None:
    """Make the members one phrase, unless each has its own lead-in, and tag them as a list."""
    for before, member in pairwise(members):
        role = roles[member[0]]
        if role not in ("NEEDED", "OPTIONAL"):
            filler = role if role in ("SUBJECT", "CONTEXT") else "BODY"
            roles |= dict.fromkeys(range(before[-1] + 1, member[0] + 1), filler)
    start, end = members[0][0], members[-1][-1] + 1
    if set(lists[start:end]) == {"O"}:
        lists[start:end] = ["AND"] * (end - start)
        for first, *rest in members:
            lists[first : first + 1 + len(rest)] = ["NEXT"] + ["IN"] * len(rest)
        lists[start] = opening
