"""Joins the words of names, titles and set phrases in a tree, so that no rule takes them apart."""

import re
from collections import defaultdict
from functools import cache
from itertools import groupby, pairwise

from tripla.lang import Language
from tripla.text.stops import LABEL_NUMBER
from tripla.training.labels.tree import DASHES, Node, Tree, is_verb

_CLOSERS = {"“": "”", "«": "»", "``": "''", '"': '"', "‘": "’"}
_MOST_IN_TITLE, _MOST_IN_DATELINE, _MOST_IN_HEADING = 10, 14, 4  # tokens
_AS_PHRASE = {"advmod": "obl", "xcomp": "obl", "amod": "nmod", "advcl": "obl", "acl": "nmod"}
_AS_CLAUSE = {"advmod": "advcl", "obl": "advcl", "amod": "acl", "nmod": "acl"}


def join(tree: Tree, words: list[Node], deprel: str) -> Node:
    """Hang these neighbours, and all that hung from them, from the highest, and give that one."""
    inside = range(words[0].index, words[-1].index + 1)
    tops = [word for word in words if not tree.hangs_from(word, inside)]
    main = max(tops, key=lambda word: (word.pos in ("NOUN", "PROPN"), word.tag != "PUNCT"))
    for node in tree.nodes if len(words) > 1 else ():
        if node is not main and (node.index in inside or node.head in inside):
            node.head = main.index
            node.deprel = deprel if node.index in inside else node.deprel
    return main


def join_names(tree: Tree) -> None:
    for number, group in groupby(tree.nodes, lambda node: node.name):
        if not number:
            continue
        words = list(group)
        main = join(tree, words, "flat")
        # An entity with a subject outside it was wrongly found.
        is_verb = any(subject.name != number for subject in main.having("nsubj"))
        common = main.entity in ("DISEASE", "CHEMICAL") and main.pos == "NOUN"
        if not (is_verb or common) and (len(words) > 1 or main.pos in ("NOUN", "NUM", "X")):
            main.tag, main.verb_form = "PROPN", ""
    tree.link()


def join_quoted(tree: Tree) -> None:
    """A few words in quotation marks that make one noun phrase are a title or a term."""
    opener = None
    for mark in tree.nodes:
        if opener is None or mark.form != _CLOSERS[opener.form]:
            opener = mark if mark.form in _CLOSERS else opener
            continue
        words, opener = tree.nodes[opener.index + 1 : mark.index], None
        words = words[:-1] if words and words[-1].form in ",." else words
        inside = range(mark.index - 1 - len(words), mark.index + 1)
        tops = [word for word in words if word.head not in inside]
        if not 1 < len(words) <= _MOST_IN_TITLE or len(tops) != 1 or tops[0].head < 0:
            continue
        if tops[0].pos in ("NOUN", "PROPN") and not any(w.verb_form == "Fin" for w in words):
            join(tree, words, "flat")
            tree.link()


def join_prepositions(tree: Tree, language: Language) -> None:
    """Make "on behalf of" and "such as" one lead-in of the phrase after them."""
    for last in tree.nodes:
        if last.relation not in ("case", "mark") or last.head < last.index:
            continue
        for size in (4, 3, 2):
            words = tree.nodes[max(0, last.index + 1 - size) : last.index + 1]
            if len(words) == size and words[-2].word in _inner_words(language)[size]:
                known = plain_wording(words, language) in language.syntax.prepositions
                if known and not any(word.name for word in words):
                    _lead_in_with(tree, words, tree.nodes[last.head])
                    break


@cache
def _inner_words(language: Language) -> dict[int, set[str]]:
    """By length, the last word but one of each preposition, as it may be written."""
    found: dict[int, set[str]] = defaultdict(set)
    for words in map(str.split, language.syntax.prepositions):
        fused = (form for form, parts in language.contractions.items() if parts[0] == words[-2])
        found[len(words)] |= {words[-2], *fused}
    return found


def plain_wording(words: list[Node], language: Language) -> str:
    """In lower case, and with the bare preposition for each contraction: "a longo de"."""
    return " ".join([language.contractions.get(word.word, (word.word,))[0] for word in words])


def _lead_in_with(tree: Tree, words: list[Node], target: Node) -> None:
    inside = range(words[0].index, words[-1].index + 1)
    deprel = words[-1].deprel
    if tree.hangs_from(target, inside):
        top = next(w for w in words if w.head not in inside and target in w.subtree())
        if target.head not in inside or top.relation in ("nsubj", "obj"):
            return
        table = _AS_CLAUSE if target.pos in ("VERB", "AUX") else _AS_PHRASE
        target.head, target.deprel = top.head, table.get(top.relation, top.deprel)
    for node in tree.nodes:
        if node.index in inside:
            node.head, node.deprel = words[0].index, "fixed"
        elif node.head in inside:
            node.head = target.index
    words[0].head, words[0].deprel = target.index, deprel
    tree.link()


def join_rates(tree: Tree, language: Language) -> None:
    """The "per hour" of "75 miles per hour" is part of the amount."""
    for per, unit in zip(tree.nodes[1:], tree.nodes[2:], strict=False):
        if per.word not in language.syntax.per or per.head != unit.index:
            continue
        amount = tree.nodes[per.index - 1]
        is_rate = unit.lemma in language.syntax.units or not language.syntax.units
        if is_rate and amount.pos in ("NOUN", "NUM", "SYM") and amount not in unit.subtree():
            per.deprel = "flat"
            tree.move(unit, amount.index, "flat")


@cache
def _item_label(language: Language) -> re.Pattern[str]:
    divisions = "|".join(map(re.escape, sorted({*language.sentences.divisions, "§"})))
    named = rf"(?i:{divisions}) ?(?:{LABEL_NUMBER}|[IVXLC]+\b)"
    listed = r"\(?(?:\d{1,2}|[a-zA-Z]|[ivx]{2,4})\)|[IVXL]+(?:-[A-Z])? ?[-–—]|\d{1,2}(?:\.\d+)*\."
    lone = rf"(?i:{language.syntax.lone_division})"
    # "Section 5 requires" has a subject and no label.
    return re.compile(
        rf"(?:(?:{named}|{lone})(?:\.| ?[-–—:])? (?=[^\Wa-zà-ü\d]|\()|(?:{listed}) )+"
    )


def _dateline(tree: Tree) -> list[Node]:
    """A place before a dash, in capitals or with its agency, and then a sentence."""
    nodes = tree.nodes
    for dash, following in pairwise(nodes[:_MOST_IN_DATELINE] if nodes[0].entity == "LOC" else ()):
        if is_verb(dash):
            break
        if dash.form in DASHES and (dash.form != "-" or dash.end < following.start):
            capitals = nodes[0].form.isupper() and len(nodes[0].form) > 2
            marked = capitals or nodes[dash.index - 1].form == ")"
            opens = not following.form[0].islower() and following.entity != "LOC"
            opens |= following.form.istitle() and capitals
            return nodes[: following.index] if marked and opens else []
    return []


def _heading(tree: Tree, language: Language) -> list[Node]:
    """The "RESULTS:" of an abstract."""
    forms = [node.form for node in tree.nodes[:_MOST_IN_HEADING]]
    words = tree.nodes[: forms.index(":") + 1] if ":" in forms[1:] else []
    known = bool(words) and words[0].lemma in language.syntax.headings
    return words if known and not any(map(is_verb, words)) else []


def detach_opening(tree: Tree, language: Language) -> None:
    """A provision's "Art. 4º" or "(a)", a dateline or a heading belongs to no phrase."""
    found = _item_label(language).match(tree.text)
    label = [node for node in tree.nodes if node.end <= found.end()] if found else []
    label = label or _dateline(tree) or _heading(tree, language)
    rest = tree.nodes[len(label) :]
    if not label or not rest:
        return
    loose = [node for node in rest if node.head < len(label)]
    root = max(loose, key=lambda node: (node.head < 0, node.pos == "VERB", len(node.subtree())))
    for node in loose:
        node.head = root.index
    root.head, root.deprel = -1, "root"
    for node in label:
        node.head, node.deprel, node.name = root.index, "discourse", 0
    tree.link()
