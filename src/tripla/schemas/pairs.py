"""Reads the pairs of names in a sentence. Schemas and `tripla relate` both start from these."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import msgspec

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

    def reversed(self) -> "Link":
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
    barred: frozenset[str] = frozenset()  # roles


USUAL, FAR = Reach(), Reach(3 * NEAR)
# The built-in relations are all worded inside one clause.
ONE_CLAUSE = Reach(arcs=7, barred=frozenset(("<ccomp", "ccomp>", "<adverbial", "adverbial>")))


def pairs_in(
    syntax: Syntax, wanted: Callable[[str, str], bool], reach: Reach = USUAL
) -> Iterator[Joined]:
    """Those pairs with `wanted` labels that the words might relate.

    A pair comes once for each of several words that join it, as in "founder and CEO of".
    """
    ends = syntax.ends
    order = sorted(range(len(ends)), key=lambda number: ends[number][:2])
    for place, first in enumerate(order):
        one = ends[first]
        for second in order[place + 1 :]:
            other = ends[second]
            if not wanted(one.label, other.label) or one.name.text == other.name.text:
                continue
            if other.first < one.after and syntax.anchors[first] == syntax.anchors[second]:
                continue
            near = other.first - one.after <= reach.tokens
            path = syntax.path(first, second) if near else syntax.path(first, second, reach.arcs)
            if path is None:
                yield from [pair_of(syntax, first, second, None)] if near else ()
            elif (near or _is_short(path, reach)) and reach.barred.isdisjoint(path.roles):
                if path.tokens and _is_anothers(syntax, first, second, path):
                    continue
                yield pair_of(syntax, first, second, path)
                for partner in syntax.partners(path.tokens[0]) if len(path.tokens) == 1 else ():
                    yield pair_of(syntax, first, second, path._replace(tokens=[partner]))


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
