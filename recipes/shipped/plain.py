"""Short, plain sentences, put together from the phrases of parsed ones.

Prose has few of them, yet they are what people try first, and they are hard: nothing but the
words' order says that "Farmers plant rice" has a verb.
"""

import random
import re
from collections import defaultdict
from dataclasses import dataclass, replace

from recipes.shipped.rewording import Entities
from tripla.lang import language
from tripla.training.labels.example import tags_of_spans
from tripla.training.labels.normalise import promote_copulas
from tripla.training.labels.tree import Node, Tree

_IN_PHRASE = {"det", "amod", "nummod", "compound", "flat", "nmod", "case", "fixed"}
_MAX_PHRASE = 6
_AND, _ARE = {"en": "and", "pt": "e"}, {"en": "are", "pt": "são"}
_AS_ONE = {
    "en": "rivals/rival friends/friend partners/partner allies/ally enemies/enemy twins/twin "
    "neighbours/neighbour neighbors/neighbor siblings/sibling",
    "pt": "rivais/rival amigos/amigo parceiros/parceiro aliados/aliado inimigos/inimigo "
    "vizinhos/vizinho irmãos/irmão",
}
_LONGSTANDING = {"en": "old close former bitter longtime good", "pt": "velhos antigos grandes bons"}


@dataclass
class Piece:
    """A word with what hangs from it. `node.entity` holds its IOB2 tag."""

    node: Node
    before: list["Piece"]
    after: list["Piece"]

    def under(self, deprel: str, *before: "Piece") -> "Piece":
        return Piece(replace(self.node, deprel=deprel), [*before, *self.before], self.after)

    def words(self) -> list["Piece"]:
        sides = [
            [word for piece in side for word in piece.words()] for side in (self.before, self.after)
        ]
        return [*sides[0], self, *sides[1]]


def _word(form: str, tag: str, deprel: str, lemma: str = "", verb_form: str = "") -> Piece:
    return Piece(Node(0, 0, 0, form, lemma or form, tag, verb_form, -1, deprel, "O"), [], [])


def _piece(node: Node) -> Piece:
    sides = [
        [_piece(c) for c in node.children if (c.index > node.index) == later]
        for later in (False, True)
    ]
    form = node.form.lower() if node.index == 0 and node.pos != "PROPN" else node.form
    return Piece(replace(node, form=form, children=[]), *sides)


def _is_simple(node: Node) -> bool:
    words = node.subtree()
    inner = all(word.relation in _IN_PHRASE for word in words if word is not node)
    whole = words[-1].index - words[0].index == len(words) - 1 and not words[0].entity.startswith(
        "I-"
    )
    return node.pos in ("NOUN", "PROPN") and len(words) <= _MAX_PHRASE and inner and whole


def _has_determiner(piece: Piece) -> bool:
    return any(word.node.relation == "det" for word in piece.before)


class PlainSentences:
    def __init__(self, lang: str) -> None:
        self.lang = lang
        self.clauses: dict[str, list[tuple[Piece, Node, Piece]]] = defaultdict(list)  # by lemma
        self.names: list[Piece] = []
        self.things: dict[bool, list[Piece]] = {True: [], False: []}

    def collect(self, tree: Tree, entities: Entities) -> None:
        tree = Tree(tree.text, [replace(node) for node in tree.nodes])
        if not tree.link():
            return
        promote_copulas(tree, self.lang)
        tags = tags_of_spans([(node.start, node.end) for node in tree.nodes], entities)
        for node, tag in zip(tree.nodes, tags, strict=True):
            node.entity = tag
        for verb in tree.nodes:
            subjects, objects = (list(filter(_is_simple, verb.having(r))) for r in ("nsubj", "obj"))
            usable = verb.verb_form == "Fin" or (self.lang == "en" and verb.pos == "VERB")
            if subjects and objects and usable and not verb.having("aux:pass", "compound", "expl"):
                self.clauses[verb.lemma].append((_piece(subjects[0]), verb, _piece(objects[0])))
            for thing in (_piece(o) for o in objects if not o.having("case", "nmod")):
                self.things[_has_determiner(thing)].append(thing)
            self.names += [_piece(s) for s in subjects if s.entity[2:] in ("PER", "ORG", "LOC")]

    def draw(self, count: int, rng: random.Random) -> list[tuple[Tree, Entities]]:
        lemmas = sorted(self.clauses)
        weights = [len(self.clauses[lemma]) ** 0.5 for lemma in lemmas]  # favours the rare verbs
        sentences = []
        for _ in range(count):
            first, second = rng.choices(lemmas, weights, k=2)
            clause = self._as_one(rng) if rng.random() < 0.04 else self._clause(first, rng)
            if rng.random() < 0.2:
                other = self._clause(second, rng)
                if (
                    self._is_plural(other.node) == self._is_plural(clause.node)
                    and rng.random() < 0.7
                ):
                    other.before = []  # the two verbs share their subject
                clause.after.append(other.under("conj", _word(_AND[self.lang], "CCONJ", "cc")))
            clause.after.append(_word(".", "PUNCT", "punct"))
            sentences.append(_laid_out(clause))
        return sentences

    def _clause(self, lemma: str, rng: random.Random) -> Piece:
        subject, verb, target = rng.choice(self.clauses[lemma])
        free = self.lang == "en" and lemma != "be"  # its present tense follows from its lemma
        if (free or self._is_plural(verb)) and rng.random() < 0.35:
            subject = self._list(rng.sample(self.names, 2))
        if rng.random() < 0.3:
            # A list's members are alike: all with determiners, or all without.
            alike = self.things[_has_determiner(target)]
            others = rng.sample(alike, min(len(alike), rng.choice((1, 1, 2, 2, 3))))
            target = self._list([target, *others], serial=rng.random() < 0.3) if others else target
        form = verb.form.lower()
        if free:
            several = subject.node.pos == "NOUN" and subject.node.word != subject.node.lemma
            several |= any(piece.node.deprel == "conj" for piece in subject.after)
            form = lemma if several else _third_person(lemma)
        node = _word(form, verb.tag, "root", lemma, "Fin").node
        return Piece(node, [subject.under("nsubj")], [target.under("obj")])

    def _as_one(self, rng: random.Random) -> Piece:
        form, lemma = rng.choice(_AS_ONE[self.lang].split()).split("/")
        adjectives = [_word(rng.choice(_LONGSTANDING[self.lang].split()), "ADJ", "amod")]
        complement = _word(form, "NOUN", "", lemma).under("obj", *adjectives * rng.randrange(2))
        subject = self._list(rng.sample(self.names, 2)).under("nsubj")
        return Piece(
            _word(_ARE[self.lang], "AUX", "root", verb_form="Fin").node, [subject], [complement]
        )

    def _list(self, members: list[Piece], serial: bool = False) -> Piece:
        first, *middle, last = members
        comma, joint = _word(",", "PUNCT", "punct"), _word(_AND[self.lang], "CCONJ", "cc")
        later = [member.under("conj", replace(comma)) for member in middle]
        later.append(
            last.under("conj", *[comma] * (serial and bool(middle) and self.lang == "en"), joint)
        )
        return Piece(first.node, first.before, first.after + later)

    def _is_plural(self, verb: Node) -> bool:
        if endings := language(self.lang).syntax.person_endings:
            return bool(re.search(endings, verb.word))
        return verb.word in (verb.lemma, "are", "were")


def _third_person(lemma: str) -> str:
    if re.search("[^aeiou]y$", lemma):
        return lemma[:-1] + "ies"
    return (
        "has"
        if lemma == "have"
        else lemma + ("es" if re.search("(s|x|z|ch|sh|o)$", lemma) else "s")
    )


def _laid_out(root: Piece) -> tuple[Tree, Entities]:
    forms = [word.node.form for word in root.words()]
    text = " ".join([forms[0][0].upper() + forms[0][1:], *forms[1:]])
    nodes: list[Node] = []
    entities: Entities = []

    def place(piece: Piece) -> Node:
        children = [place(child) for child in piece.before]
        start = nodes[-1].end + 1 if nodes else 0
        end, tag = start + len(piece.node.form), piece.node.entity
        nodes.append(
            node := replace(piece.node, index=len(nodes), start=start, end=end, head=-1, entity="")
        )
        if tag.startswith("I-") and entities:
            entities[-1] = (entities[-1][0], end, entities[-1][2])
        elif tag != "O":
            entities.append((start, end, tag[2:]))
        for child in children + [place(child) for child in piece.after]:
            child.head = node.index
        return node

    place(root)
    return Tree(text, nodes), entities
