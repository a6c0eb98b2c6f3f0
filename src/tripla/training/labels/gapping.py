"""Clauses that leave out their verb: "Ana won gold and Rui silver", "and silver in 2008"."""

from tripla.lang import Language
from tripla.training.labels.expressions import plain_wording
from tripla.training.labels.tree import Node, Tree, is_verb, lead_in


def mend_gaps(tree: Tree, language: Language) -> None:
    """Hang each such clause from the verb as a `conj`, with its later parts as `orphan`s.

    Parsers often take "Orvo in 2021" for one phrase. The repeated preposition gives it away.
    """

    def lead(node: Node) -> str:
        return plain_wording(lead_in(node), language)

    for node in tree.nodes:
        if node.relation != "conj" or is_verb(node) or node.having("cop", "nsubj", "orphan"):
            continue
        host = tree.parent(node)
        verb = tree.parent(host) if host and host.relation in ("obj", "obl") else host
        if host is None or verb is None or verb.pos != "VERB":
            continue
        earlier = [c for c in verb.having("obl") if host.index < c.index < node.index]
        if host is verb:
            earlier += [n for c in verb.having("obj") for n in c.having("nmod")]
        leads = {lead(c) for c in earlier} - {"", *language.syntax.genitive}
        remnants = [c for c in node.having("nmod", "obl") if c.index > node.index]
        remnants = [c for c in remnants if lead(c) in leads]
        for remnant in remnants:
            remnant.deprel = "orphan"
        if remnants:
            tree.move(node, verb.index, "conj")


def gapped_subject(node: Node, verb: Node) -> Node | None:
    """The clause's own subject. None where it opens with a second object or a preposition."""
    if subjects := node.having("nsubj"):
        return subjects[0]
    if lead_in(node):
        return None
    objects, later = verb.having("obj"), node.having("orphan")
    if not objects or not all(lead_in(c) or c.entity == "TIME" for c in later):
        return node
    subjects = verb.having("nsubj")
    return node if subjects and _likeness(node, subjects[0]) > _likeness(node, objects[0]) else None


def _likeness(node: Node, other: Node) -> int:
    named = bool(node.name) and node.entity == other.entity
    return named + (node.pos == other.pos == "PRON") + (node.lemma == other.lemma)
