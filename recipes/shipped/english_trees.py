"""Turns the English teacher's analysis (ClearNLP arcs, OntoNotes entities) into UD's terms."""

from typing import Any

from tripla.lang.en import ENGLISH
from tripla.training.labels.tree import Node, Tree

_RELATIONS = {
    "ROOT": "root", "dobj": "obj", "attr": "obj", "acomp": "xcomp", "oprd": "xcomp",
    "nsubjpass": "nsubj:pass", "csubjpass": "csubj:pass", "auxpass": "aux:pass",
    "poss": "nmod:poss", "prt": "compound:prt", "neg": "advmod", "relcl": "acl:relcl",
    "npadvmod": "obl:unmarked", "predet": "det", "preconj": "cc:preconj", "quantmod": "advmod",
    "intj": "discourse", "meta": "dep", "nmod": "compound", "dative": "iobj",
}  # fmt: skip
_OF_NOUN = "nmod:ud"  # becomes `nmod` once ClearNLP's own, which means something else, is gone
_VERB_FORMS = {
    "VB": "Inf", "VBG": "Ger", "VBN": "Part", "VBD": "Fin", "VBP": "Fin", "VBZ": "Fin", "MD": "Fin",
}  # fmt: skip


def tree_of_record(record: dict[str, Any]) -> Tree:
    text = record["text"]
    nodes = [
        Node(
            i,
            a,
            b,
            text[a:b],
            lemma.lower(),
            pos,
            _VERB_FORMS.get(tag, ""),
            -1 if head == i else head,
            dep,
        )
        for i, (a, b, lemma, pos, tag, head, dep) in enumerate(record["words"])
    ]
    tree = Tree(text, nodes)
    tree.link()
    for node in reversed(nodes):
        if node.having("pobj", "pcomp"):
            _sink_preposition(tree, node)
    for step in (_flatten_list, _relabel, _mend_clause):
        for node in nodes:
            step(tree, node)
        tree.link()
    return tree


def _sink_preposition(tree: Tree, preposition: Node) -> None:
    """The object becomes the head, with the preposition as its `case`."""
    content = (preposition.having("pobj") or preposition.having("pcomp"))[-1]
    governor = tree.parent(preposition)
    of_noun = governor is not None and governor.pos in (
        "NOUN",
        "PROPN",
        "PRON",
        "NUM",
        "SYM",
        "DET",
    )
    clausal = content.pos in ("VERB", "AUX")
    relation = preposition.deprel
    if relation in ("prep", "agent", "dative", "advmod", "acomp", "attr"):
        if clausal:
            relation = "acl" if of_noun else "advcl"
        else:
            relation = _OF_NOUN if of_noun else "obl:agent" if relation == "agent" else "obl"
    for child in preposition.children:
        child.head = content.index
        if child.deprel == "pcomp":
            child.head, child.deprel = preposition.index, "fixed"
        elif child.deprel == "pobj":
            child.deprel = "compound"
    content.head, content.deprel = preposition.head, relation
    preposition.head, preposition.deprel = content.index, "mark" if clausal else "case"
    tree.link()


def _flatten_list(tree: Tree, node: Node) -> None:
    """Members hang from the first, and a conjunction from the member after it."""
    parent = tree.parent(node)
    if parent is None:
        return
    if node.deprel == "conj" and parent.deprel == "conj":
        nested = node.pos in ("VERB", "AUX") and parent.having("nsubj", "nsubjpass", "aux")
        if not nested:
            node.head = parent.head
    elif node.deprel == "cc":
        later = [c for c in parent.having("conj") if c.index > node.index]
        if later:
            node.head = later[0].index


def _relabel(tree: Tree, node: Node) -> None:
    parent = tree.parent(node)
    of_noun = parent is not None and parent.pos in ("NOUN", "PROPN")
    if node.deprel == "aux" and node.word == "to":
        node.deprel = "mark"
    elif node.deprel in ("prep", "agent"):
        # Without an object: left behind by a relative clause, or the first word of "out of".
        inner = node.having("obl", "advcl", "nmod", _OF_NOUN)
        node.deprel = "nmod" if of_noun else "obl"
        if inner and inner[0].subtree()[0].index == node.index + 1:
            inner[0].head, inner[0].deprel = node.head, node.deprel
            node.head, node.deprel = inner[0].index, "case"
    elif node.deprel == _OF_NOUN or (node.deprel == "npadvmod" and of_noun):
        node.deprel = "nmod"
    elif node.deprel == "attr" and parent is not None and parent.having("expl"):
        node.deprel = "nsubj"
    elif node.deprel == "advmod" and node.pos == "SCONJ" and parent and parent.deprel == "advcl":
        node.deprel = "mark"
    else:
        node.deprel = _RELATIONS.get(node.deprel, node.deprel)


def _mend_clause(tree: Tree, node: Node) -> None:
    parent = tree.parent(node)
    finite = any(word.verb_form == "Fin" for word in (node, *node.having("aux")))
    marks = [mark.word for mark in node.having("mark")]
    if node.verb_form == "Inf" and not marks and not node.having("nsubj"):
        helpers = {aux.word for aux in node.having("aux")}
        ordered = parent is None or (node.deprel == "conj" and parent.verb_form == "Imp")
        if ordered and helpers <= {"do"}:
            node.verb_form = "Imp"
    if parent is None:
        return
    if node.deprel == "acl:relcl" and node.verb_form == "Inf" and not finite:
        node.deprel = "acl"
    elif node.deprel == "ccomp" and node.index < parent.index:
        # ClearNLP also uses `ccomp` for the first of two clauses that merely stand side by side.
        complete = parent.having("ccomp")[-1].index > parent.index or parent.having("xcomp")
        joined = any(n.form in ";:" for n in tree.nodes[node.index : parent.index])
        # A last verb with nothing but its subject can only report: "..., the team proposes."
        bare = (
            parent.pos == "VERB"
            and not joined
            and tree.nodes[parent.index + 1 :][:1] == tree.nodes[-1:]
        )
        if not (bare or parent.lemma in ENGLISH.syntax.saying) or complete:
            node.deprel = "parataxis"
    elif node.deprel == "ccomp" and not finite and node.having("nsubj") and "that" not in marks:
        subject = node.having("nsubj")[0]  # "made him leave"
        subject.head, subject.deprel, node.deprel = parent.index, "obj", "xcomp"
