"""Finds the lists whose members each make a fact of their own."""

from itertools import pairwise

from tripla.training.labels.phrases import NOMINAL, OPENERS, Phrases
from tripla.training.labels.tree import Node, is_verb, lead_in, wording

_SPLIT_UNDER = ("nsubj", "obj", "iobj", "obl", "xcomp", "nmod", "appos", "compound", "amod")


def list_tags(phrases: Phrases, entity_tags: list[str]) -> list[str]:
    """One tag per token. Of nested lists the outer is kept, and no entity is cut."""
    nodes = phrases.tree.nodes
    tags = ["O"] * len(nodes)
    in_step = any(node.word in phrases.lexicon.respectively for node in nodes)
    found = [members for node in nodes if (members := _members(phrases, node, in_step))]
    inside = {index for index, tag in enumerate(entity_tags) if tag.startswith("I-")}
    found = [members for members in found if inside.isdisjoint(end for _, end in members[:-1])]
    for members in sorted(found, key=lambda spans: spans[0][0] - spans[-1][1]):
        start, end = members[0][0], members[-1][1]
        if set(tags[start:end]) == {"O"}:
            tags[start:end] = ["AND"] * (end - start)
            for a, b in members:
                tags[a:b] = ["NEXT"] + ["IN"] * (b - a - 1)
            tags[start] = "PAIRED" if in_step else "FIRST"
            opener = start - 1
            if start and not in_step and nodes[opener].word in phrases.lexicon.both:
                tags[opener] = "BOTH" if tags[opener] == "O" else tags[opener]
    return tags


def _members(phrases: Phrases, first: Node, in_step: bool) -> list[tuple[int, int]]:
    others = [node for node in first.having("conj") if not is_verb(node)]
    if not others or first.pos not in (*NOMINAL, "ADJ") or first.relation not in _SPLIT_UNDER:
        return []
    if not phrases.is_distributive(others[0]) or (not in_step and _acts_together(phrases, first)):
        return []
    noun = phrases.tree.nodes[first.head]
    if first.relation == "amod" and noun.word == noun.lemma:
        return []  # "a black and white film" is one thing, "economic and social rights" are two
    if first.relation in ("amod", "compound") and (noun.name or noun.pos != "NOUN"):
        return []  # "writer and critic Ann Moss"
    if first.relation == "nmod" and first.head > first.index:
        return []  # "Ana and Rui's house"
    if len({node.pos == "ADJ" for node in (first, *others)}) > 1 and first.relation != "xcomp":
        return []  # a noun's adjectives, wrongly attached
    negations = phrases.polarity.negations
    if any(child.word in negations for node in (first, *others) for child in node.children):
        return []  # "a prison and not a home"
    leads = {wording(lead_in(node)) for node in others}
    if "" in leads and leads - {"", wording(lead_in(first))}:
        return []  # "with A and B, but without C"
    own_leads = all(lead_in(node) for node in others)
    shared = [c for c in first.children if c.index >= others[0].index or c.deprel == "cc:preconj"]
    shared += [c for c in first.children if c.word in phrases.lexicon.both]
    if not any(node.having("det", "nmod:poss", "nummod") or node.pos == "PROPN" for node in others):
        shared += first.having("nmod:poss")
    members = [phrases.words(first, tuple(shared))] + [phrases.words(node) for node in others]
    if not all(members):
        return []
    spans = [
        (min(n.index for n in words + (lead_in(node) if own_leads else [])), words[-1].index + 1)
        for node, words in zip([first, *others], members, strict=True)
    ]
    spans = [_with_quotes(phrases, span) for span in spans]
    apart = all(left[1] < right[0] for left, right in pairwise(spans))
    return spans if apart else []


def _with_quotes(phrases: Phrases, span: tuple[int, int]) -> tuple[int, int]:
    nodes, (start, end) = phrases.tree.nodes, span
    quoted = (
        start > 0 and end < len(nodes) and OPENERS.get(nodes[end].form) == nodes[start - 1].form
    )
    return (start - 1, end + 1) if quoted else span


def _acts_together(phrases: Phrases, first: Node) -> bool:
    together = phrases.lexicon.together
    governor = phrases.tree.nodes[first.head]
    near = [*lead_in(first), *governor.having("advmod")] + [governor] * (first.relation != "obl")
    if first.relation == "appos" and governor.having("nummod"):
        return True  # "its two parts, A and B"
    if first.relation == "nsubj":
        for complement in governor.having("obj", "xcomp", "obl"):
            near += [complement, *complement.having("amod", "fixed")]
        plurals = [c for c in governor.having("obj") if c.pos == "NOUN" and c.word != c.lemma]
        if governor.pos == "AUX" and any(not noun.having("det", "nmod") for noun in plurals):
            return True  # "A and B are rivals": nothing says that either is one alone
        if governor.having("obj") and governor.pos != "AUX":
            near.remove(governor)  # "Ana and Rui met the mayor": each did
    elif first.relation == "nmod" and not phrases.is_set_off(first):
        while governor.relation == "nmod":
            governor = phrases.tree.nodes[governor.head]
        if governor.relation == "nsubj":
            return True  # "the merger of A and B failed"
    return any(node.lemma in together or node.word in together for node in near)
