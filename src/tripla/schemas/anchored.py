"""A probe's tree, made fit for reading paths: names become words, and common slips are mended."""

import re
from collections.abc import Sequence

from tripla.lang import Language
from tripla.schemas import trees as t
from tripla.schemas.ends import End
from tripla.schemas.trees import NOUN, OBJECT, SUBJECT, VERB, XCOMP, Tree

DEEPEST = 14  # arcs above a word


class Anchored:
    """One sentence's tree, in which each end is a single word: its anchor."""

    def __init__(
        self, words: Sequence[str], tree: Tree, ends: Sequence[End], language: Language
    ) -> None:
        self.language, self.forms = language, [word.lower() for word in words]
        self.heads, self.functions, self.kinds = map(list, tree)
        self.labels: dict[int, str] = {}  # of the anchors that are names
        self.inside: dict[int, int] = {}  # the anchor of each other word of a name
        self.ends = list(ends)
        self.relatives: list[int] = []  # the numbers of the ends that `_follow_whose` adds
        self.anchors = [self._anchor(end) for end in ends]
        self.heads = heads = [self.inside.get(head, head) for head in self.heads]
        self._hang_titles()
        self._mend_gerunds()
        self.children: list[list[int]] = [[] for _ in heads]
        for token, head in enumerate(heads):
            if token != head and token not in self.inside:
                self.children[head].append(token)
        if t.CONJUNCT in self.functions:
            self._mend_lists()
        if not language.syntax.possessive_relative.isdisjoint(self.forms):
            self._follow_whose()
        self._chains = [self._chain(anchor) for anchor in self.anchors]

    def _anchor(self, end: End) -> int:
        heads, first, after = self.heads, end.first, end.after
        if first == after:  # a dropped subject gets a word of its own
            helps = self.functions[first] in (t.AUXILIARY, t.ADVERB, t.OTHER)
            heads.append(heads[first] if helps else first)
            self.functions.append(SUBJECT)
            self.kinds.append(NOUN)
            self.forms.append("")
            return len(heads) - 1
        anchor, outward = after - 1, False
        for token in range(first, after):
            if heads[token] == token or not first <= heads[token] < after:
                real = self.functions[token] not in (t.OTHER, t.MARKER, t.COMPOUND)
                if real or not outward:
                    anchor, outward = token, real
        if not end.refers:
            self.labels[anchor], self.kinds[anchor] = end.label, NOUN
            for token in range(first, after):
                if token != anchor:
                    self.inside[token] = anchor
        elif after - first == 1 and self.functions[anchor] == t.OTHER:
            self.functions[anchor] = t.POSSESSOR  # some treebanks call it a determiner
        return anchor

    def _hang_titles(self) -> None:
        """In "Apple CEO Tim Cook", Apple belongs to the title, wherever the probe hung it."""
        heads = self.heads
        for end, anchor in zip(self.ends, self.anchors, strict=True):
            title = end.first - 1
            if title > 0 and heads[title] == anchor and self.kinds[title] == NOUN:
                for other in self.labels if title not in self.labels else ():
                    if other < title and heads[other] == anchor:
                        heads[other] = title

    def _mend_gerunds(self) -> None:
        """The probe may take "is suing Acme" for a passive, or for "is named Acme"."""
        for name in self.labels:
            head, function = self.heads[name], self.functions[name]
            odd = function == XCOMP or (function == OBJECT and self.kinds[head] == t.PASSIVE)
            if odd and re.search(self.language.relations.verb_forms["gerund"], self.forms[head]):
                self.functions[name], self.kinds[head] = OBJECT, VERB

    def _mend_lists(self) -> None:
        """Two nouns with only a comma between them are an apposition: a list has a conjunction."""
        words = self.language.syntax
        for token, function in enumerate(self.functions):
            if function == t.CONJUNCT and self.kinds[token] == NOUN and token not in self.inside:
                head = self.heads[token]
                listed = sum(self.functions[c] == t.CONJUNCT for c in self.children[head])
                if listed == 1 and self.kinds[head] == NOUN and self.functions[head] != t.CONJUNCT:
                    between = {*self.forms[head : token + 4]}
                    joins = (words.conjunction, words.disjunction, self.language.polarity.negations)
                    if "," in between and all(map(between.isdisjoint, joins)):
                        self.functions[token] = t.APPOSITION

    def _follow_whose(self) -> None:
        """A possessive relative is one more reference to its antecedent."""
        names = dict(zip(self.anchors, self.ends, strict=True))
        for token, form in enumerate(self.forms):
            if form in self.language.syntax.possessive_relative:
                clause = next((w for w in self._chain(token) if self.functions[w] == t.RELATIVE), 0)
                if end := names.get(self.heads[clause]) if clause else None:
                    self.relatives.append(len(self.ends))
                    self.ends.append(End(token, token + 1, end.label, end.name, True))
                    self.anchors.append(token)
                    self.functions[token] = t.POSSESSOR

    def _chain(self, token: int) -> list[int]:
        chain = [token]
        while (token := self.heads[token]) not in chain and len(chain) < DEEPEST:
            chain.append(token)
        return chain
