"""Whether the writer asserts a clause, reports it or only supposes it, and which words say so."""

from functools import cache

from tripla.document import Status
from tripla.training.labels.phrases import NOMINAL, Phrases, is_verb, lead_in, wording
from tripla.training.labels.tree import Node

Stance = tuple[Status, list[Node]]


@cache
def _first_words(expressions: frozenset[str]) -> frozenset[str]:
    return frozenset(expression.split()[0] for expression in expressions)


class Stances:
    def __init__(self, phrases: Phrases) -> None:
        self.phrases, self.tree, self.lexicon = phrases, phrases.tree, phrases.lexicon
        self.hedges = self.phrases.polarity.hedges

    def of(self, node: Node) -> Stance:
        """The nearest frame around a clause decides. Relative clauses share their host's."""
        below: Node | None = None
        current: Node | None = node
        while current:
            reaches = below is None or self._reaches(current, below)
            if found := (reaches and self._from_inside(current, below)) or self._from_place(
                current
            ):
                return found
            below, current = current, self.tree.parent(current)
        return "asserted", []

    def _reaches(self, clause: Node, dependent: Node) -> bool:
        """Whether what qualifies a clause also qualifies this dependent."""
        if dependent.relation == "parataxis":
            return not self.is_report_frame(dependent) and any(
                self.is_report_frame(child) and child.index > dependent.index
                for child in clause.children
            )
        return not self._names_source(dependent)

    def _from_inside(self, clause: Node, below: Node | None) -> Stance | None:
        for child in clause.children:
            if child is below:
                continue
            if self.is_condition(child) or self._names_source(child):
                status: Status = "hypothetical" if self.is_condition(child) else "attributed"
                return status, self.phrases.span(child)
            if child.relation == "parataxis" and self.is_report_frame(child):
                return "attributed", self._frame(child)
            if child.relation == "advmod" and child.word in self.hedges:
                return self.hedges[child.word], [child]
        if question := [c for c in clause.children if "?" in c.form and c.tag == "PUNCT"]:
            return "hypothetical", question[:1]
        if below is None and clause.verb_form == "Imp":
            return "hypothetical", []
        return self._alternative(clause) if below is None or below.relation == "xcomp" else None

    def _alternative(self, clause: Node) -> Stance | None:
        """Of two clauses joined by "or", neither is asserted."""
        first = self.tree.nodes[clause.head] if clause.relation == "conj" else clause
        if any(c.word in self.phrases.polarity.negations for c in first.children):
            return None
        joints = [
            joint
            for other in first.having("conj")
            if is_verb(other) and is_verb(first)
            for joint in other.having("cc")
            if joint.word in self.lexicon.disjunction
        ]
        return ("hypothetical", joints[:1]) if joints else None

    def _from_place(self, clause: Node) -> Stance | None:
        governor = self.tree.parent(clause)
        if self.is_condition(clause):
            return "hypothetical", self._opening(clause, self.lexicon.condition)
        if prohibition := self._prohibition(clause):
            return "hypothetical", prohibition
        if governor is None or not (is_verb(clause) or clause.relation == "ccomp"):
            return None
        lead = lead_in(clause)
        unreal = wording(lead) in self.lexicon.condition | self.lexicon.unreal
        if unreal and clause.relation != "xcomp":
            return "hypothetical", lead
        content = clause.deprel == "acl" and lead and lead[-1].word in self.lexicon.relative
        if clause.relation in ("ccomp", "csubj") or content:
            return self._of_complement(governor, clause)
        if clause.relation == "acl" and any(
            word.word in self.lexicon.generic for word in (governor, *governor.having("det"))
        ):
            return "hypothetical", governor.having("det")
        return self._under_negation(governor) if clause.relation == "acl" else None

    def _prohibition(self, node: Node) -> list[Node]:
        """The verb that forbids or stops an action: "blocked [the sale of X]", "é vedado o uso"."""
        participle = node.relation == "acl" and not self.phrases.is_tensed(node)
        noun = self.tree.nodes[node.head] if participle else node
        verb = self.tree.parent(noun)
        if verb is None or noun.pos != "NOUN" or not (participle or node.having("nmod")):
            return []
        if verb.pos == "AUX" and verb.having("xcomp"):
            verb = verb.having("xcomp")[0]
        passive = noun.relation == "nsubj" and (verb.verb_form == "Part" or verb.pos == "ADJ")
        governed = verb.lemma in self.lexicon.prohibiting and (passive or noun.relation == "obj")
        return [verb, *verb.having("aux")] if governed else []

    def _under_negation(self, noun: Node) -> Stance | None:
        """ "There were never machines that flew" speaks of no machine."""
        verb = self.tree.parent(noun)
        definite = (
            noun.pos != "NOUN"
            or noun.having("nmod:poss")
            or any(d.word in self.lexicon.definite for d in noun.having("det"))
        )
        if verb is None or definite or noun.relation != "obj":
            return None
        negations = [c for c in verb.children if c.word in self.phrases.polarity.negations]
        return ("hypothetical", negations) if negations else None

    def _of_complement(self, governor: Node, clause: Node) -> Stance | None:
        # "It is possible that", "the claim is that": the word that matters is not the copula.
        heads = [
            governor,
            *(governor.having("xcomp", "obj", "nsubj") if governor.pos == "AUX" else []),
        ]
        lemmas = {head.lemma for head in heads}
        negated = any(c.word in self.phrases.polarity.words for c in governor.children)
        if lemmas & self.lexicon.factive and not negated:
            return None
        if lemmas & self.lexicon.wishing:
            return "hypothetical", self._frame(governor, clause)
        if clause.relation == "csubj" and clause.index < governor.index and not negated:
            return None
        return "attributed", self._frame(governor, clause)

    def _frame(self, governor: Node, clause: Node | None = None) -> list[Node]:
        """The words that report: "the minister did not say", "the claim"."""
        if governor.pos in NOMINAL:
            return [n for n in self.phrases.words(governor) if n.index <= governor.index]
        words = [governor]
        while governor.relation == "xcomp" and (parent := self.tree.parent(governor)):
            words += [parent, *lead_in(governor)]
            governor = parent
        for word in list(words):
            words += word.having("aux", "expl", "compound:prt")
            words += [c for c in word.children if c.word in self.phrases.polarity.negations]
            if word.pos == "AUX":
                words += [c for c in word.having("xcomp", "obj") if c is not clause]
        if governor.relation == "conj" and not governor.having("nsubj"):
            governor = self.tree.nodes[governor.head]
        return words + [w for s in governor.having("nsubj") for w in self.phrases.words(s)]

    def is_report_frame(self, node: Node) -> bool:
        """The "he said" of "It works, he said"."""
        subjects = node.having("nsubj")
        # With a subject before it and an object, it is a plain clause: "he wrote a book".
        plain = node.having("obj") and subjects and subjects[0].index < node.index
        says = node.relation == "parataxis" and node.lemma in self.lexicon.saying
        return says and not plain and not node.having("ccomp", "xcomp")

    def is_condition(self, node: Node) -> bool:
        if self._opening(node, self.lexicon.condition):
            return True
        if node.relation != "advcl" or lead_in(node):
            return False
        # "Had she known, ..."
        helpers = node.having("aux") or [node] * (node.pos == "AUX")
        subjects = node.having("nsubj")
        inverted = helpers and subjects and helpers[0].index < subjects[0].index
        return bool(inverted) and self.phrases.span(node)[0] is helpers[0]

    def _names_source(self, node: Node) -> bool:
        return bool(self._opening(node, self.lexicon.sourcing))

    def _opening(self, node: Node, expressions: frozenset[str]) -> list[Node]:
        """The expression that opens a modifier. Parsers disagree on how its words are attached."""
        if node.relation not in ("obl", "advcl", "nmod", "advmod", "parataxis"):
            return []
        words = self.phrases.span(node)[:6]
        if _first_words(expressions).isdisjoint([word.word for word in words[:2]]):
            return []
        if words and words[0].pos == "ADV" and len(words) > 2 and words[1] in lead_in(node):
            words = words if wording(words[:2]) in expressions else words[1:]  # "especially if"
        found = (words[:n] for n in range(len(words), 0, -1) if wording(words[:n]) in expressions)
        opening = next(found, [])
        return [] if len(opening) == 1 and opening[0].pos in ("ADJ", "PRON", "NOUN") else opening

    def is_context(self, node: Node) -> bool:
        """Whether a dependent qualifies its clause instead of being an argument of it."""
        return self.is_condition(node) or self._names_source(node) or node.word in self.hedges
