"""Subtrees that can be put together into new sentences, with their trees and entities."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, repeat

from tripla.lang import language
from tripla.training.labels.tree import Node, Tree

Entities = list[tuple[int, int, str]]

_CLOSING = frozenset((",", ".", ":", ";", "?", "!", ")", "%", "”", "»", "'s", "’s", "n't", "n’t"))
_OPENING = frozenset(("(", "“", "«", "$", "£"))


@dataclass(slots=True)
class Subtree:
    """A word with what hangs from it. `node.entity` holds its IOB2 tag. Subtrees are shared."""

    node: Node
    before: list[Subtree]
    after: list[Subtree]

    def under(self, deprel: str, *before: Subtree) -> Subtree:
        return Subtree(replace(self.node, deprel=deprel), [*before, *self.before], self.after)

    def capitalised(self) -> Subtree:
        if self.before:
            return Subtree(self.node, [self.before[0].capitalised(), *self.before[1:]], self.after)
        form = self.node.form
        return Subtree(replace(self.node, form=form[0].upper() + form[1:]), [], self.after)

    def in_capitals(self) -> Subtree:
        return self._changed(lambda node: replace(node, form=node.form.upper()))

    def as_entity(self, label: str) -> Subtree:
        tags = chain(["B-"], repeat("I-"))
        return self._changed(lambda node: replace(node, entity=next(tags) + label))

    def last(self) -> Node:
        return self.after[-1].last() if self.after else self.node

    def _changed(self, change: Callable[[Node], Node]) -> Subtree:
        """A copy, whose words are changed in their order."""
        before = [piece._changed(change) for piece in self.before]
        return Subtree(change(self.node), before, [piece._changed(change) for piece in self.after])


def word(form: str, tag: str, deprel: str, lemma: str = "", verb_form: str = "") -> Subtree:
    return Subtree(Node(0, 0, 0, form, lemma or form, tag, verb_form, -1, deprel, "O"), [], [])


def piece_of(node: Node, children: list[Node] | None = None) -> Subtree:
    """A word with these children, or all. The sentence's first word loses its capital."""
    children = node.children if children is None else children
    common = node.index == 0 and node.pos != "PROPN" and node.entity == "O" and node.form != "I"
    own = replace(node, form=node.form.lower() if common else node.form, children=[])
    before = [piece_of(child) for child in children if child.index < node.index]
    return Subtree(own, before, [piece_of(child) for child in children if child.index > node.index])


def laid_out(root: Subtree, lang: str) -> tuple[Tree, Entities]:
    """The sentence as it would be typed."""
    nodes: list[Node] = []
    heads: dict[Node, Node] = {}

    def place(piece: Subtree) -> Node:
        children = [place(child) for child in piece.before]
        nodes.append(node := replace(piece.node))
        heads.update(dict.fromkeys(children + [place(child) for child in piece.after], node))
        return node

    place(root.capitalised())
    nodes = _tidied(nodes, set(heads.values()), lang)
    text, entities = "", Entities()
    dashes = {node for node in nodes if node.form == "-" and node.deprel == "punct:dash"}
    for index, node in enumerate(nodes):
        before = nodes[index - 1].form if index else "("
        joined = before in _OPENING or node.form in _CLOSING or "-" in (before, node.form)
        joined &= "-" not in (before, node.form) or not {node, nodes[index - 1]} & dashes
        text += "" if joined or (node.form in "'’" and node.relation == "case") else " "
        node.index, node.start, node.end = index, len(text), len(text) + len(node.form)
        text += node.form
        if node.entity.startswith("I-") and entities and entities[-1][1] >= node.start - 1:
            entities[-1] = (entities[-1][0], node.end, entities[-1][2])
        elif node.entity != "O":
            entities.append((node.start, node.end, node.entity[2:]))
    for node in nodes:
        node.head, node.entity = heads[node].index if node in heads else -1, ""
        node.deprel = node.deprel if node in heads else "root"
    return Tree(text, nodes), entities


def _tidied(nodes: list[Node], governors: set[Node], lang: str) -> list[Node]:
    """Without a comma before other punctuation, and with "de o" made "do"."""
    kept = nodes[:1]
    for node in nodes[1:]:
        last = kept[-1]
        fused = _fusions(lang).get((last.word, node.word)) if last.tag == "ADP" else None
        if last.form == "," and node.form in ",.:?" and last not in governors:
            kept[-1] = node
        elif fused and node.tag == "DET" and node not in governors and node.entity == "O":
            last.form = fused.capitalize() if last.form.istitle() else fused
            last.tag = "ADP+DET"
        else:
            kept.append(node)
    return kept


@cache
def _fusions(lang: str) -> dict[tuple[str, str], str]:
    """Those that writing requires."""
    pairs = language(lang).contractions.items()
    return {parts: form for form, parts in pairs if parts[0] != "para" and parts[1][0] != "u"}
