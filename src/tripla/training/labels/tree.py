"""A dependency tree over the tokens of a sentence, in Universal Dependencies' terms."""

from dataclasses import dataclass, field
from functools import cache
from operator import attrgetter

from tripla.corpora.conllu import TreebankSentence

BY_INDEX = attrgetter("index")
DASHES = ("-", "–", "—", "--")


@dataclass(slots=True, eq=False)
class Node:
    """One token. A contraction or a verb with its clitic is one node, as it is one token."""

    index: int
    start: int
    end: int
    form: str
    lemma: str
    tag: str  # UPOS; joined by "+" where the token holds several words
    verb_form: str  # Fin, Imp, Inf, Ger, Part or empty
    head: int  # -1 at the root
    deprel: str
    entity: str = ""
    children: list[Node] = field(default_factory=list, repr=False)
    name: int = 0  # the same number, from 1, on all the tokens of one name
    word: str = field(init=False, repr=False)  # the form in lower case
    _subtree: list[Node] | None = field(init=False, repr=False)

    def __post_init__(self) -> None:
        self.word, self._subtree = self.form.lower().replace("’", "'"), None

    @property
    def is_name(self) -> bool:
        """Whether this token heads a name."""
        return bool(self.name) and self.relation not in ("flat", "goeswith")

    @property
    def relation(self) -> str:
        """The dependency relation without its subtype."""
        return _universal(self.deprel)

    @property
    def pos(self) -> str:
        """The part of speech of the word that carries the token's place in the tree."""
        return _main_tag(self.tag)

    def having(self, *relations: str) -> list[Node]:
        """The children under any of these relations; a bare name takes its subtypes too."""
        if not self.children:
            return []
        return [
            c for c in self.children if c.deprel in relations or _universal(c.deprel) in relations
        ]

    def subtree(self) -> list[Node]:
        """In order. The list is kept until the tree is linked again, so do not change it."""
        if self._subtree is None:
            nodes = [self]
            for node in nodes:
                nodes += node.children
            self._subtree = sorted(nodes, key=BY_INDEX)
        return self._subtree


@cache
def _universal(deprel: str) -> str:
    return deprel.partition(":")[0]


@cache
def _main_tag(tag: str) -> str:
    return "PRON" if tag == "ADP+PRON" else tag.partition("+")[0]


@dataclass(slots=True)
class Tree:
    text: str
    nodes: list[Node]

    def link(self) -> bool:
        """Fill in the children, and tell whether every node hangs from a root."""
        for node in self.nodes:
            node.children, node._subtree = [], None
        for node in self.nodes:
            if node.head >= 0:
                self.nodes[node.head].children.append(node)
        return sum(len(node.subtree()) for node in self.nodes if node.head < 0) == len(self.nodes)

    def move(self, node: Node, head: int, deprel: str) -> None:
        """Hang a word from another, which must not be below it."""
        node.head, node.deprel = head, deprel
        self.link()

    def parent(self, node: Node) -> Node | None:
        return self.nodes[node.head] if node.head >= 0 else None

    def hangs_from(self, node: Node, indices: range) -> bool:
        """Whether any of these tokens is above this one."""
        while (parent := self.parent(node)) and parent.index not in indices:
            node = parent
        return parent is not None


def tree_of(sentence: TreebankSentence) -> Tree:
    """Fold a treebank's words into its tokens. Call `link` before walking the result."""
    token_of = {word.id: i for i, token in enumerate(sentence.tokens) for word in token.words}
    nodes = []
    for index, token in enumerate(sentence.tokens):
        main = next((w for w in token.words if token_of.get(w.head) != index), token.words[0])
        feats = dict(pair.partition("=")[::2] for pair in main.feats.split("|"))
        verb_form = "Imp" if feats.get("Mood") == "Imp" else feats.get("VerbForm", "")
        tag = "+".join(word.upos for word in token.words)
        form, head = sentence.text[token.start : token.end], token_of.get(main.head, -1)
        nodes.append(
            Node(
                index,
                token.start,
                token.end,
                form,
                main.lemma.lower(),
                tag,
                verb_form,
                head,
                main.deprel,
            )
        )
    return Tree(sentence.text, nodes)


def is_verb(node: Node) -> bool:
    return node.pos in ("VERB", "AUX")


def with_parts(node: Node) -> list[Node]:
    """A word with the rest of its fixed expression."""
    return [node, *(part for child in node.having("fixed", "goeswith") for part in child.subtree())]


def lead_in(node: Node) -> list[Node]:
    """The prepositions or conjunctions that introduce a phrase or a clause."""
    if not node.children or node.children[0].index > node.index:
        return []
    marks = [c for c in node.having("case", "mark") if c.index < node.index]
    if not marks or (len(marks) == 1 and not marks[0].children):
        return marks
    return sorted((part for mark in marks for part in with_parts(mark)), key=BY_INDEX)


def wording(nodes: list[Node]) -> str:
    return " ".join([node.word for node in nodes])
