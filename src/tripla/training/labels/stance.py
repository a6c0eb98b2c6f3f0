"""Whether the writer asserts a clause, reports it or only supposes it, and which words say so."""

from itertools import pairwise

from tripla.document import Status
from tripla.training.labels.frames import Frames
from tripla.training.labels.phrases import NOMINAL, Phrases
from tripla.training.labels.tree import Node, is_verb, lead_in, wording

Stance = tuple[Status, list[Node]]


class Stances:
    def __init__(self, phrases: Phrases, frames: Frames) -> None:
        self.phrases, self.tree, self.lexicon = phrases, phrases.tree, phrases.lexicon
        self.frames, self.hedges = frames, phrases.polarity.hedges

    def of(self, node: Node) -> Stance:
        """The nearest frame around a clause decides. Relative clauses share their host's."""
        below: Node | None = None
        known = False  # whether the clause describes a thing that is taken to exist
        current: Node | None = node
        while current:
            reaches = below is None or self._reaches(current, below)
            found = self._from_inside(current, below) if reaches else None
            if found := found or self._from_place(current, known):
                return found
            if current.relation == "acl" and current.verb_form != "Inf":
                known = self._is_definite(self.tree.nodes[current.head])
            below, current = current, self.tree.parent(current)
        speaker = self.frames.speaker
        return ("attributed", speaker) if speaker and node not in speaker else ("asserted", [])

    def _reaches(self, clause: Node, dependent: Node) -> bool:
        """Whether what qualifies a clause also qualifies this dependent."""
        if dependent.relation == "parataxis":
            return not self.frames.is_report(dependent) and any(
                self.frames.is_report(child) and child.index > dependent.index
                for child in clause.children
            )
        return dependent not in self.frames.sources

    def _from_inside(self, clause: Node, below: Node | None) -> Stance | None:
        for child in clause.children:
            if child is below:
                continue
            if child in self.frames.conditions:
                return "hypothetical", self.phrases.span(child)
            if child in self.frames.sources:
                return "attributed", self.phrases.span(child)
            if self.frames.is_report(child):
                return "attributed", self._frame(child)
            if child.relation == "advmod" and child.word in self.hedges:
                return self.hedges[child.word], [child]
        if question := [c for c in clause.children if "?" in c.form and c.tag == "PUNCT"]:
            return "hypothetical", question[:1]
        if below is None and clause.verb_form == "Imp":
            return "hypothetical", []
        own = below is None or below.relation == "xcomp"
        shares = below is not None and below.relation == "conj" and below.verb_form == "Part"
        if (own or shares) and (modal := self._modality(clause)):
            return modal
        return self._alternative(clause) if own else None

    def _modality(self, verb: Node) -> Stance | None:
        """Auxiliaries that leave a past event open: "may have sold", "teria vendido"."""
        helpers = [*verb.having("aux"), verb]
        if verb.relation == "xcomp" and verb.head >= 0:  # "pode ter vendido"
            helpers.insert(0, self.tree.nodes[verb.head])
        for helper, following in pairwise(helpers):
            if helper.word in self.lexicon.reportative and following.verb_form == "Part":
                return "attributed", [helper]
            perfect = following.word in self.lexicon.perfect and following is not verb
            if perfect and helper.word in self.lexicon.modals:
                return "hypothetical", [helper]
        return None

    def _alternative(self, clause: Node) -> Stance | None:
        """Of two clauses joined by "or", neither is asserted. Under a negation both are denied."""
        first = self.tree.nodes[clause.head] if clause.relation == "conj" else clause
        joints = [
            joint
            for other in first.having("conj")
            if is_verb(other) and is_verb(first)
            for joint in other.having("cc")
            if joint.word in self.lexicon.disjunction
        ]
        if not joints or any(map(self.phrases.negates, first.having("advmod", "nsubj"))):
            return None
        return "hypothetical", joints[:1]

    def _from_place(self, clause: Node, known: bool) -> Stance | None:
        governor = self.tree.parent(clause)
        if clause in self.frames.conditions:
            return "hypothetical", self.frames.conditions[clause]
        if prohibition := self._prohibition(clause):
            return "hypothetical", prohibition
        if governor is None or not (is_verb(clause) or clause.relation == "ccomp"):
            return None
        lead = lead_in(clause)
        unreal = wording(lead) in self.lexicon.condition and not self.frames.is_since(clause)
        unreal |= wording(lead) in self.lexicon.unreal
        # An aim does not put in doubt what is said of its object: "para ver a casa que comprou".
        unreal &= not (known and wording(lead) in self.lexicon.unreal and clause.verb_form == "Inf")
        unreal |= bool(lead) and lead[-1].word in self.lexicon.whether
        if unreal and clause.relation != "xcomp":
            return "hypothetical", lead
        content = clause.relation == "acl" and lead and lead[-1].word in self.lexicon.relative
        content = content and (clause.deprel == "acl" or governor.lemma in self.lexicon.reports)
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
        if participle and self.phrases.is_set_off(node):
            return []
        noun = self.tree.nodes[node.head] if participle else node
        verb = self.tree.parent(noun)
        if verb is None or noun.pos != "NOUN" or not (participle or node.having("nmod")):
            return []
        if verb.pos == "AUX" and verb.having("xcomp"):
            verb = verb.having("xcomp")[0]
        passive = noun.relation == "nsubj" and (verb.verb_form == "Part" or verb.pos == "ADJ")
        governed = verb.lemma in self.lexicon.prohibiting and (passive or noun.relation == "obj")
        return [verb, *verb.having("aux")] if governed else []

    def _is_definite(self, noun: Node) -> bool:
        """A contraction holds its article: "às" is "a as"."""
        contractions = self.phrases.language.contractions
        words = (contractions.get(c.word, (c.word,))[-1] for c in noun.having("det", "case"))
        marked = any(w in self.lexicon.definite or w in self.lexicon.possessive for w in words)
        return marked or noun.pos != "NOUN" or bool(noun.having("nmod:poss"))

    def _under_negation(self, noun: Node) -> Stance | None:
        """ "There were never machines that flew" speaks of no machine."""
        verb = self.tree.parent(noun)
        if verb is None or self._is_definite(noun) or noun.relation != "obj":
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
        judged = negated or not lemmas.isdisjoint(self.lexicon.reports | self.lexicon.saying)
        if clause.relation == "csubj" and clause.index < governor.index and not judged:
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
        for subject in governor.having("nsubj"):
            relative = subject.word in self.lexicon.relative and governor.relation == "acl"
            words += (
                self.phrases.antecedent(governor) if relative else self.phrases.referring(subject)
            )
        return words
