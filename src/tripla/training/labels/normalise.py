"""Brings any treebank's tree into the one shape that the labelling rules read."""

from bisect import bisect_right

from tripla.lang import language
from tripla.lang.tables.syntax import SyntaxWords
from tripla.text.tokens import token_spans
from tripla.training.labels.phrases import OPENERS
from tripla.training.labels.tree import Node, Tree, is_verb, lead_in, wording

_OF_THE_CLAUSE = frozenset(
    ("nsubj", "csubj", "aux", "mark", "advcl", "expl", "parataxis", "discourse", "vocative", "cc")
)
_FRONTED = ("advcl", "acl", "appos", "dislocated")
_CLOSING_QUOTES = frozenset(("”", "»", "''", '"'))


def on_own_tokens(tree: Tree, lang: str) -> Tree | None:
    """The same tree over tripla's tokens, or None where they cannot carry it."""
    spans = token_spans(tree.text, lang)
    if not spans:
        return None
    starts = [start for start, _ in spans]
    token_of = [max(0, bisect_right(starts, node.start) - 1) for node in tree.nodes]
    mains: dict[int, Node] = {}
    for node, token in zip(tree.nodes, token_of, strict=True):
        inner = node.head >= 0 and token_of[node.head] == token
        if not inner and (token not in mains or mains[token].tag == "PUNCT"):
            mains[token] = node
    nodes: list[Node] = []
    for index, (start, end) in enumerate(spans):
        form = tree.text[start:end]
        if main := mains.get(index):
            head = token_of[main.head] if main.head >= 0 else -1
            grammar = main.lemma, main.tag, main.verb_form
            nodes.append(Node(index, start, end, form, *grammar, head, main.deprel))
        elif nodes:
            whole = nodes[nodes[-1].head] if nodes[-1].deprel == "goeswith" else nodes[-1]
            tag = whole.tag if form[0].isalnum() else "PUNCT"
            nodes.append(Node(index, start, end, form, form, tag, "", whole.index, "goeswith"))
        else:
            return None
    result = Tree(tree.text, nodes)
    return result if result.link() else None


def join_hyphenated(tree: Tree) -> None:
    """Make the tokens of "re-elected" hang from one of them, so that no phrase parts them."""
    if "-" not in tree.text:
        return
    nodes, first = tree.nodes, 0
    for last, node in enumerate(nodes):
        after = nodes[last + 1] if last + 1 < len(nodes) else None
        if after and node.end == after.start and "-" in (node.form, after.form):
            continue
        word, first = nodes[first : last + 1], last + 1
        inside = range(word[0].index, first)
        outward = [n for n in word if n.head not in inside and n.form != "-"]
        if len(word) > 2 and outward and not tree.hangs_from(outward[-1], inside):
            for other in nodes:
                if other.head in inside or (other.index in inside and other is not outward[-1]):
                    other.head = outward[-1].index
            for part in word:
                part.deprel = part.deprel if part is outward[-1] else "goeswith"
    tree.link()


def mend_attachments(tree: Tree, lexicon: SyntaxWords) -> None:
    """Move what parsers often hang from the wrong word."""
    for node in tree.nodes:
        head = tree.parent(node)
        if node.word in lexicon.respectively:
            node.deprel = "discourse"
        elif head and head.entity == "TIME" and head.relation == "obl" and node.relation == "nmod":
            marks = {mark.word for mark in node.having("case")}
            if head.pos == "NUM" and marks and marks.isdisjoint(lexicon.genitive):
                tree.move(node, head.head, "obl")  # "opened in 1982 [for painters]"
        elif head and node.relation == "nmod" and _is_afterthought(tree, node, lexicon):
            while head.relation == "nmod" and head.head >= 0:
                head = tree.nodes[head.head]
            if head.relation in ("obj", "obl") and 0 <= head.head < head.index:
                tree.move(node, head.head, "obl")  # "won the race, [by a second]"


def _is_afterthought(tree: Tree, phrase: Node, lexicon: SyntaxWords) -> bool:
    """A prepositional phrase after a comma, which says more of the clause than of its noun."""
    first, lead = phrase.subtree()[0], wording(lead_in(phrase))
    if not lead or first.index < phrase.head or (phrase.name and tree.nodes[phrase.head].name):
        return False
    of_noun = (lexicon.genitive, lexicon.including, lexicon.like, lexicon.excepting)
    after_comma = "," in (first.form, tree.nodes[first.index - 1].form)
    return after_comma and not any(lead in words for words in of_noun)


def mend_relations(tree: Tree, lexicon: SyntaxWords) -> None:
    """Give the first of several verbs the words that open their clause: "[se] pode vender"."""
    for node in tree.nodes:
        verb = tree.parent(node)
        if verb is None:
            continue
        if node.deprel == "cop" and verb.pos == "VERB" and verb.verb_form == "Part":
            node.deprel = "aux:pass"  # "está situada"
        elif node.relation == "advmod" and node.index < verb.index and is_verb(verb):
            parts = [part.word for part in node.having("fixed")]
            if len(parts) == 1 and parts[0] in lexicon.complementizer:
                node.deprel = "mark"  # "logo que"
        elif node.relation in ("mark", "nsubj") and verb.relation == "xcomp":
            governor = tree.nodes[verb.head]
            taken = node.relation == "nsubj" and governor.having("nsubj")
            if node.index < governor.index < verb.index and is_verb(governor) and not taken:
                tree.move(node, governor.index, node.deprel)


def mend_appositions(tree: Tree, lexicon: SyntaxWords) -> None:
    """Make appositions of "o juiz [Rui Lima]", and of "[A native of Ohio], Smith left"."""
    for node in tree.nodes:
        head = tree.parent(node)
        if head is None or node.pos not in ("NOUN", "PROPN") or lead_in(node):
            continue
        if node.entity == "PER" and node.relation in ("flat", "nmod") and not head.name:
            if head.pos == "NOUN" and head.index < node.index:
                node.deprel = "appos"
        elif node.entity == "PER" and node.relation == "appos" and _is_domain(tree, head, lexicon):
            tree.move(node, head.head, node.deprel)
        elif node.pos == "NOUN" and node.relation in _FRONTED and not node.entity:
            words = node.subtree()
            subject = next(iter(head.having("nsubj")), None)
            if words[0].index or subject is None or node.having("nsubj", "cop"):
                continue
            between = tree.nodes[words[-1].index : subject.subtree()[0].index]
            beside = 0 < len(between) <= 2 and between[-1].form == ","
            if (
                beside
                and subject.entity in ("PER", "ORG")
                and node.lemma not in lexicon.circumstance
            ):
                tree.move(node, subject.index, "appos")


def _is_domain(tree: Tree, noun: Node, lexicon: SyntaxWords) -> bool:
    """Whether a noun is what an office is of, and no person: "o ministro da [Saúde], Rui"."""
    office = tree.parent(noun)
    if office is None or office.pos != "NOUN" or noun.relation != "nmod":
        return False
    impersonal = noun.entity in ("ORG", "LOC") or (noun.pos == "PROPN" and not noun.name)
    return impersonal and wording(lead_in(noun)) in lexicon.genitive and not office.having("appos")


def mend_obligations(tree: Tree, lexicon: SyntaxWords) -> None:
    """In "é vedado ao juiz opinar" the judge is the subject of one relation, "é vedado opinar"."""
    for word in tree.nodes:
        if word.lemma not in lexicon.obliging or word.pos not in ("VERB", "ADJ"):
            continue
        clauses = word.having("csubj", "ccomp", "advcl", "acl", "xcomp", "parataxis")
        verbs = [c for c in clauses if c.verb_form == "Inf" and c.index > word.index]
        marks = {mark.word for verb in verbs[:1] for mark in verb.having("mark")}
        if not verbs or verbs[0].having("nsubj") or marks & lexicon.unreal or word.having("obj"):
            continue
        if not word.having("nsubj"):
            parties = [c for c in word.having("iobj", "obl") if c.index < verbs[0].index]
            parties = [c for c in parties if {m.word for m in c.having("case")} & lexicon.dative]
            if not parties:
                continue
            parties[0].deprel = "nsubj"
        verbs[0].deprel = "xcomp"
        for copula in word.having("cop"):
            copula.deprel, word.tag, word.verb_form = "aux:pass", "VERB", "Part"


def mend_reports(tree: Tree, lexicon: SyntaxWords) -> None:
    """Treebanks attach «It works», he said in many ways. Leave two: `ccomp` and `parataxis`."""
    for verb in tree.nodes:
        if verb.pos != "VERB" or verb.having("ccomp", "xcomp"):
            continue
        if verb.lemma not in lexicon.saying:
            _mend_speech(tree, verb)
            continue
        for clause in verb.having("advcl"):
            if clause.index > verb.index and wording(lead_in(clause)) in lexicon.complementizer:
                clause.deprel = "ccomp"
        beside = [
            c
            for c in verb.having("parataxis", "obj")
            if _is_clause(c) and c.lemma not in lexicon.saying
        ]
        beside = beside or [c for c in verb.having("parataxis") if c.index < verb.index]
        marks = [mark.word for mark in verb.having("mark", "advmod", "case")]
        if beside:
            beside[0].deprel = "ccomp"
        elif verb.relation == "advcl" and not verb.having("obj") and set(marks) & lexicon.quoting:
            verb.deprel = "parataxis"  # "as the police said"
        elif _is_inserted(tree, verb) and not marks:
            verb.deprel = "parataxis"
            if not verb.having("nsubj") and verb.having("obj"):
                verb.having("obj")[0].deprel = "nsubj"  # the speaker follows the verb


def _mend_speech(tree: Tree, verb: Node) -> None:
    """Any verb reports the quoted clause before it: «They left», she sobbed."""
    head = tree.parent(verb)
    loose = head and verb.relation == "parataxis" and head.index < verb.index
    for speech in [head] if head and loose else verb.having("parataxis"):
        between = [node.form for node in tree.nodes[speech.index : verb.index]]
        quoted = tree.nodes[0].form in OPENERS.values() and not _CLOSING_QUOTES.isdisjoint(between)
        if quoted and "," in between and _is_clause(speech) and not verb.having("obj", "cc"):
            if loose:
                verb.head, verb.deprel = speech.head, speech.deprel
            speech.head, speech.deprel = verb.index, "ccomp"
            tree.link()
            return


def _is_inserted(tree: Tree, verb: Node) -> bool:
    """Whether a tensed verb stands right after a comma, with no subject before it."""
    loose = verb.relation in ("advcl", "parataxis") and verb.verb_form == "Fin"
    return loose and verb.index > 0 and tree.nodes[verb.index - 1].form == ","


def _is_clause(node: Node) -> bool:
    return node.verb_form == "Fin" or bool(node.having("nsubj", "cop", "aux"))


def promote_copulas(tree: Tree, lang: str) -> None:
    """Make each copula the head of its clause, so that one set of rules serves all verbs."""
    # From the right, so that a coordinated copular clause is a verb when its turn comes.
    for copula in reversed([node for node in tree.nodes if node.deprel == "cop"]):
        predicate = tree.parent(copula)
        if predicate is None:
            continue
        for child in predicate.children:
            if child is not copula and _belongs_to_clause(child, predicate, copula, lang):
                child.head = copula.index
                if child.deprel == "cop":
                    child.deprel = "aux"
        copula.head, copula.deprel = predicate.head, predicate.deprel
        predicate.head, predicate.deprel = copula.index, _complement_relation(predicate)
        tree.link()


def _belongs_to_clause(child: Node, predicate: Node, copula: Node, lang: str) -> bool:
    if predicate.verb_form == "Fin":
        # "The point is that it works": the inner clause keeps what stands after the copula.
        return child.index < copula.index
    if child.relation == "mark" and child.index > copula.index:
        return False
    if child.relation == "conj":
        return child.pos in ("VERB", "AUX") or bool(child.having("nsubj", "orphan"))
    if child.relation in _OF_THE_CLAUSE or child.index < copula.index < predicate.index:
        return True
    if child.relation == "advmod":
        degree = predicate.pos in ("ADJ", "NUM") and child.index == predicate.index - 1
        return not degree or child.word in language(lang).polarity.negations
    return child.relation in ("obl", "ccomp", "cop") and predicate.pos != "ADJ"


def _complement_relation(predicate: Node) -> str:
    if predicate.verb_form == "Fin":
        return "ccomp"
    if predicate.having("case") or predicate.tag.startswith("ADP+"):
        return "obl:arg"
    return "xcomp" if predicate.pos in ("ADJ", "VERB", "ADV") else "obj"
