"""Reads the pairs of names in a sentence. Schemas and `tripla relate` both start from these."""

from collections.abc import Callable, Iterator, Sequence
from math import inf
from typing import NamedTuple

import msgspec

from tripla.schemas.ends import End
from tripla.schemas.paths import Path, Syntax, turned
from tripla.schemas.trees import APPOSITION, COMPOUND, CONJUNCT

NEAR = 8  # tokens between two ends, up to which their words are kept


class Link(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """All that a classifier sees of a pair, from its subject to its object."""

    subject: str  # labels
    object: str
    roles: tuple[str, ...]  # none, if the tree does not join the ends
    words: tuple[str, ...]  # lemmas
    qualifiers: tuple[tuple[str, ...], ...]  # of each word
    forward: bool  # whether the subject comes first
    distance: int
    gap: tuple[str, ...]  # the words between near ends, with labels for names
    around: tuple[str, str]  # the words before and after the pair
    heads: tuple[str, str]  # the ends' own text

    def reversed(self) -> Link:
        return Link(
            self.object,
            self.subject,
            tuple([turned(role) for role in self.roles[::-1]]),
            self.words[::-1],
            self.qualifiers[::-1],
            not self.forward,
            self.distance,
            self.gap,
            self.around,
            (self.heads[1], self.heads[0]),
        )


def both_ways(links: Sequence[Link]) -> list[Link]:
    return [each for link in links for each in (link, link.reversed())]


class Joined(NamedTuple):
    """Two of a `Syntax`'s ends by their numbers, in the order of the text."""

    first: int
    second: int
    path: Path | None
    link: Link


class Reach(NamedTuple):
    """Which pairs are worth asking about: those near in the text, or on a short path."""

    tokens: int = NEAR // 2
    words: int = 3  # on the path
    arcs: int = 8  # in the tree, before the path is reduced


USUAL, FAR = Reach(), Reach(3 * NEAR)


def pairs_in(
    syntax: Syntax, wanted: Callable[[str, str], bool], reach: Reach = USUAL
) -> Iterator[Joined]:
    """Those pairs with `wanted` labels that the words might relate."""
    for first, second in near_pairs(syntax.ends, wanted):
        one, other = syntax.ends[first], syntax.ends[second]
        near = other.first - one.after <= reach.tokens
        path = syntax.path(first, second) if near else syntax.path(first, second, reach.arcs)
        if near or (path and _is_short(path, reach)):
            yield from wordings_of(syntax, first, second, path)


def near_pairs(
    ends: Sequence[End], wanted: Callable[[str, str], bool], tokens: float = inf
) -> Iterator[tuple[int, int]]:
    """The numbers of two different names with `wanted` labels, at most so many tokens apart."""
    order = sorted(range(len(ends)), key=lambda number: ends[number][:2])
    for place, first in enumerate(order):
        one = ends[first]
        for second in map(order.__getitem__, range(place + 1, len(order))):
            other = ends[second]
            if other.first - one.after > tokens:
                break
            apart = one[:2] != other[:2]  # unlike the two names behind one "they"
            if apart and wanted(one.label, other.label) and one.name.text != other.name.text:
                yield first, second


def wordings_of(syntax: Syntax, first: int, second: int, path: Path | None) -> list[Joined]:
    """The pair, once for each of several words that join it, as in "founder and CEO of"."""
    if path and path.tokens and _is_anothers(syntax, first, second, path):
        return []
    partners = syntax.partners(path.tokens[0]) if path and len(path.tokens) == 1 else ()
    paths = [path, *(path._replace(tokens=[partner]) for partner in partners if path)]
    return [pair_of(syntax, first, second, each) for each in paths]


def _is_short(path: Path, reach: Reach) -> bool:
    """Two far members of one list are joined by no word."""
    return len(path.tokens) <= reach.words and path.roles != ["<conjunct"]


def _is_anothers(syntax: Syntax, first: int, second: int, path: Path) -> bool:
    """Whether a title on the path belongs to another name: one nearer to it, and not in a list."""
    own = syntax.anchors[first], syntax.anchors[second]
    for anchor, side in zip(own, (0, -1), strict=True):
        label, title = syntax.labels.get(anchor), path.tokens[side]
        if label and path.roles[side] == "=" and syntax.functions[anchor] != CONJUNCT:
            for other, its in syntax.labels.items():
                if its == label and other not in own and title not in syntax.labels:
                    apposed = syntax.heads[other] == title and syntax.functions[other] == APPOSITION
                    if apposed and (anchor < title or other < anchor):
                        return True
                    titled = syntax.heads[title] == other and syntax.functions[title] == COMPOUND
                    if titled and syntax.functions[other] != APPOSITION:
                        return True
    return False


def pair_of(syntax: Syntax, first: int, second: int, path: Path | None) -> Joined:
    one, other, forms = syntax.ends[first], syntax.ends[second], syntax.forms
    labels, tokens = syntax.labels, path.tokens if path else ()
    between = range(one.after, other.first)
    near = between if len(between) <= NEAR else ()
    before, after = syntax.inside.get(one.first - 1, one.first - 1), other.after
    after = syntax.inside.get(after, after)
    link = Link(
        one.label,
        other.label,
        tuple(path.roles) if path else (),
        tuple([syntax.lemma(token) for token in tokens]),
        tuple([tuple(syntax.qualifiers(token)) for token in tokens]),
        True,
        len(between),
        tuple([labels.get(at) or forms[at] for at in near if at not in syntax.inside]),
        (
            labels.get(before) or forms[before] if before >= 0 else "",
            labels.get(after) or forms[after] if after < len(forms) else "",
        ),
        (one.name.text, other.name.text),
    )
    return Joined(first, second, path, link)
