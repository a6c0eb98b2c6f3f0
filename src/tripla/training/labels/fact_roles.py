"""The role tags from which extraction would build a given fact, with its triples."""

from dataclasses import dataclass, field
from itertools import groupby, islice, product

from tripla.document import Phrase, Status
from tripla.facts.runs import Run
from tripla.facts.triples import TripleMaker
from tripla.lang.tables.syntax import SuppliedWords
from tripla.tagging.schemes import DATES, VERB, Role
from tripla.training.labels.example import Example, Roles

_PLAIN, _LEADING = ["OBJECT", "BARE", "CLAUSE", "ASIDE"], ["NEEDED", "OPTIONAL"]
_INNER = ("LEAD", "BODY", "LINK", "BOUND", "TAIL")
_MOST_TRIALS = 500


@dataclass(slots=True)
class TokenFact:
    """A fact as token indices. A relation without a verb has none."""

    subject: list[int]
    relation: list[int]
    arguments: list[list[int]]
    status: Status = "asserted"
    context: list[int] = field(default_factory=list)
    objects: dict[int, list[list[int]]] = field(default_factory=dict)  # of triples, by argument
    triples: set[tuple[str, str]] = field(default_factory=set)  # as `triple_key` gives them
    kind: str = VERB
    owner: Roles = field(default_factory=dict)  # the tags of "Northwind's" in an apposition


def triple_key(added: str, thing: str) -> tuple[str, str]:
    """What a triple adds to its fact's relation, and its object, without spaces."""
    return "".join(added.split()), "".join(thing.split())


def twin_of(fact: TokenFact, guide: Example) -> tuple[list[str], Status] | None:
    """The roles and the status of the guide's relation in the same place."""
    places = fact.relation or fact.arguments[0][:1]
    return next(
        ((r.roles, r.status) for r in reversed(guide.relations) if r.anchor in places), None
    )


def roles_of(fact: TokenFact, guide: Example) -> Roles:
    """Of the tags that give the fact's own triples, those closest to the guide's."""
    twin = twin_of(fact, guide)
    hints = twin[0] if twin else ["O"] * len(guide.words)
    choices = [_shapes(fact, place, hints, guide) for place in range(len(fact.arguments))]
    best, fewest = [shapes[0] for shapes in choices], len(fact.triples) + _MOST_TRIALS
    for trial in islice(product(*choices), _MOST_TRIALS if fact.triples else 0):
        if (misses := len(fact.triples ^ _triples(trial, guide.words))) < fewest:
            best, fewest = list(trial), misses
        if not misses:
            break
    roles = dict.fromkeys(fact.context, "CONTEXT")
    for shape in best:
        roles |= shape
    if fact.kind == DATES:
        roles |= {tokens[0]: "OBJECT" for tokens in fact.arguments}
    roles |= fact.owner
    return roles | dict.fromkeys(fact.subject, "SUBJECT") | dict.fromkeys(fact.relation, "RELATION")


def _shapes(fact: TokenFact, place: int, hints: list[str], guide: Example) -> list[Roles]:
    """The ways to tag one argument, the likeliest first."""
    tokens, pos = fact.arguments[place], guide.tags["pos"]
    first, *rest = tokens
    lead = next((n for n, token in enumerate(tokens) if not pos[token].startswith("ADP")), 0)
    inner = _inner_tags(tokens, fact.objects.get(place) or [tokens[lead:]])
    kinds = list(_LEADING if inner[first] == "LEAD" else _PLAIN)
    if place or first < min(fact.relation, default=0):  # seldom the object
        kinds[:2] = kinds[1], kinds[0]
    shapes = [inner | {first: kind} for kind in kinds]
    if inner[first] == "LEAD":
        shapes.append(dict.fromkeys(tokens, "BODY") | {first: "ASIDE"})
    if place not in fact.objects:  # it may stand in a later triple's relation, cut short
        needed = {first: "NEEDED" if lead else "OBJECT"}
        shapes += [inner | needed | dict.fromkeys(rest[n:], "TAIL") for n in range(lead, len(rest))]
    is_argument = hints[first] in _PLAIN or (hints[first] in _LEADING and bool(rest))
    if is_argument and all(hints[token] in _INNER for token in rest):
        shapes.insert(0, {token: hints[token] for token in tokens})
    return shapes


def _inner_tags(tokens: list[int], objects: list[list[int]]) -> Roles:
    """What comes before the first object leads in, and each other object follows a preposition."""
    main, *others = sorted(objects)
    end = max(found[-1] for found in objects)
    tags = {t: "LEAD" if t < main[0] else "TAIL" if t > end else "BODY" for t in tokens}
    for other in others:
        if other[0] > main[-1]:
            tags |= {t: "LINK" for t in tokens if main[-1] < t < other[0]}
        elif other[0] - 1 in main[1:]:
            tags[other[0] - 1] = "BOUND"
    return tags


def _triples(shapes: tuple[Roles, ...], words: list[str]) -> set[tuple[str, str]]:
    """Those that extraction makes of arguments with these tags."""
    text, arguments = "", []
    for shape in shapes:
        runs: list[Run] = []
        for tag, group in groupby(shape, shape.__getitem__):
            start, text = len(text) + 1, " ".join([text, *(words[token] for token in group)])
            if len(runs) == 1 and tag == ("BODY" if runs[0].role.name in _PLAIN else "LEAD"):
                runs[0].end = len(text)
            else:
                runs.append(Run(Role[tag], start, len(text)))
        arguments.append(runs)
    triples = TripleMaker(text, 0, SuppliedWords()).triples(
        Phrase("", []), Phrase("", []), arguments
    )
    return {triple_key(t.relation, t.object) for t in triples}
