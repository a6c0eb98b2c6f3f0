"""Reads the clauses of a sentence off its tree: these rules set tripla's conventions."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from tripla.document import Status
from tripla.lang import language
from tripla.training.labels.arguments import Arguments
from tripla.training.labels.phrases import (
    NOMINAL,
    Phrases,
    Roles,
    is_verb,
    lead_in,
    with_parts,
    wording,
)
from tripla.training.labels.stance import Stances
from tripla.training.labels.tree import Node

_CLAUSAL = ("root", "ccomp", "parataxis", "advcl", "acl", "csubj", "dep")


@dataclass
class Clause:
    """Role tags by token. A clause without a verb has no RELATION among them."""

    roles: Roles
    status: Status = "asserted"


class Clauses:
    def __init__(self, phrases: Phrases) -> None:
        self.phrases, self.tree, self.lexicon = phrases, phrases.tree, phrases.lexicon
        self.stances = Stances(phrases)
        self.arguments = Arguments(phrases, self.stances)
        self.negations = language(self.lexicon.lang).polarity.negations

    def __iter__(self) -> Iterator[Clause]:
        for node in self.tree.nodes:
            roles = self._verbal(node) or self._verbless(node) or self._inclusion(node)
            if roles:
                status, context = self.stances.of(node)
                yield Clause({word.index: "CONTEXT" for word in context} | roles, status)

    def _first(self, node: Node) -> Node:
        """The first of the coordinated words that this one is among."""
        while node.relation == "conj" and node.head >= 0:
            node = self.tree.nodes[node.head]
        return node

    def _continues(self, node: Node) -> bool:
        """Whether a word makes one relation with its governor: failed to [repay]."""
        if node.relation != "xcomp" or node.head < 0:
            return False
        governor = self.tree.nodes[node.head]
        if any(c.index > governor.index for c in governor.having("obj", "iobj")):
            return False
        if is_verb(node):
            return node.verb_form != "Part" or bool(node.having("aux", "mark", "obl"))
        completed = [c for c in node.having("xcomp", "obl", "ccomp") if c.index > node.index]
        return node.pos == "ADJ" and bool(completed) and not node.having("conj")

    def _chain(self, node: Node) -> list[Node]:
        """The words that make one relation, from the one that has the subject down to this."""
        first = self._first(node)
        if self._continues(first) and not (node is not first and node.having("nsubj")):
            return [*self._chain(self.tree.nodes[first.head]), node]
        return [node]

    def _verbal(self, node: Node) -> Roles:
        if any(map(self._continues, node.children)) or node.relation == "goeswith":
            return {}
        chain = self._chain(node)
        top = chain[0]
        if not is_verb(top) or not self._is_stated(top):
            return {}
        subject = self._subject(top)
        if subject is None:
            return {}
        relation = [word for link in chain for word in self._relation_words(link, link is top)]
        roles = self.arguments.of(chain, relation)
        roles |= self._relative_object(chain, subject)
        if not roles and not (subject and self._is_finite(top) and node.pos != "AUX"):
            return {}
        roles |= {word.index: "SUBJECT" for word in subject}
        return roles | {word.index: "RELATION" for word in relation}

    def _is_finite(self, verb: Node) -> bool:
        if self.phrases.is_tensed(verb):
            return True
        shares = verb.relation == "conj" and not lead_in(verb)
        return shares and self._is_finite(self.tree.nodes[verb.head])

    def _is_stated(self, verb: Node) -> bool:
        """Aims, manners and verbs used as nouns are parts of other facts, not facts."""
        first = self._first(verb)
        if first.relation in ("ccomp", "csubj") or (first.deprel == "acl" and verb.having("nsubj")):
            # In "knows what he did" a part of the clause is unknown.
            opening = self.phrases.trimmed(first.subtree())[:1]
            if (
                any(word.word in self.lexicon.asking for word in opening)
                and opening[0].relation != "advmod"
            ):
                return False
        if self._is_finite(verb):
            return first.relation in _CLAUSAL or verb is not first
        if first.relation not in ("acl", "advcl") and not verb.having("nsubj"):
            return False
        return verb.verb_form != "Inf" and not (lead_in(verb) or lead_in(first))

    def _subject(self, verb: Node) -> list[Node] | None:
        """The subject's words; none where it is dropped; None where the clause is no fact."""
        first = self._first(verb)
        if subjects := verb.having("nsubj", "csubj"):
            subject = subjects[-1]
            if subject.word in self.lexicon.impersonal:
                return []
            words = self.phrases.words(subject)
            if any(word.word in self.lexicon.possessive_relative for word in words[:2]):
                return None
            if first.relation == "acl" and subject.word in self.lexicon.relative:
                return self._antecedent(first)
            if first.relation == "advcl" and subject.word in self.lexicon.relative:
                return None
            return words + (lead_in(subject) if subject.relation == "csubj" else [])
        parent = self.tree.parent(verb)
        if parent is None or verb.verb_form == "Imp" or verb.lemma in self.lexicon.impersonal:
            return []
        if verb.relation == "acl":
            related = self.arguments.relative_word(verb)
            return [] if related and related.relation != "mark" else self._antecedent(verb)
        if verb.relation == "conj":
            earlier = [
                c for c in parent.having("conj") if c.index < verb.index and c.having("nsubj")
            ]
            parent = earlier[-1] if earlier else parent
        if not is_verb(self._chain(parent)[0]):
            return [] if self._is_finite(verb) else None
        shared = self._subject(self._chain(parent)[0])
        if self.phrases.is_tensed(verb):
            return shared if self._may_share_subject(verb, self._chain(parent)[0]) else []
        return shared if self._is_finite(verb) else shared or None

    def _may_share_subject(self, verb: Node, other: Node) -> bool:
        if not self.lexicon.person_endings:
            return verb.relation in ("conj", "advcl", "parataxis")
        finite = (
            next((w for w in (*v.having("aux"), v) if w.verb_form == "Fin"), other)
            for v in (verb, other)
        )
        endings = [re.search(self.lexicon.person_endings, w.word.partition("-")[0]) for w in finite]
        agree = len({ending and ending.lastindex for ending in endings}) == 1
        return agree and verb.relation != "csubj" and not self.stances.is_report_frame(verb)

    def _antecedent(self, clause: Node) -> list[Node] | None:
        if clause.head < 0:
            return None
        words = self._named(self.tree.nodes[clause.head]) or self.phrases.antecedent(clause)
        negatives = language(self.lexicon.lang).polarity.negatives
        return None if not words or words[0].word in negatives else words

    def _named(self, noun: Node) -> list[Node] | None:
        """In "Norvane is a firm founded in 1990" it is Norvane that was founded."""
        host = self.tree.parent(noun)
        if host is None or not any(d.word in self.lexicon.indefinite for d in noun.having("det")):
            return None
        if noun.relation == "appos" and host.pos == "PROPN":
            return self.phrases.antecedent(noun)
        plain = host.pos == "AUX" and not any(map(self.arguments.negates, host.having("advmod")))
        subjects = host.having("nsubj") if plain and noun.relation == "obj" else []
        return self.phrases.words(subjects[0]) if subjects and subjects[0].pos != "PRON" else None

    def _relative_object(self, chain: list[Node], subject: list[Node]) -> Roles:
        """The noun of "the army that Charles raised" is the object of its relative clause."""
        top, verb = chain[0], chain[-1]
        own = [node for node in top.having("nsubj") if node.word not in self.lexicon.relative]
        if top.deprel != "acl:relcl" or not (own or not subject):
            return {}
        pronoun = next(filter(None, map(self.arguments.relative_word, chain)), None)
        if pronoun is None or pronoun.relation == "mark":
            if verb.having("obj", "ccomp", "xcomp") or top.having("aux:pass"):
                return {}
            if self.tree.nodes[top.head].lemma in self.lexicon.circumstance:
                return {}
        elif pronoun.relation != "obj":  # "in China, where it invests"
            noun = self.tree.nodes[top.head]
            place = self.phrases.antecedent(top) + (lead_in(noun) if noun.relation == "obl" else [])
            return self.phrases.whole(place, "ASIDE")
        words = self._antecedent(top) or []
        return self.phrases.begin({word.index: "BODY" for word in words}, [], needed=True)

    def _relation_words(self, verb: Node, is_top: bool) -> list[Node]:
        words = with_parts(verb) + self._helpers(verb)
        if not is_top:
            words += lead_in(verb) or lead_in(self._first(verb))
        if verb.relation == "conj" and not verb.having("nsubj", "aux") and verb.verb_form != "Fin":
            # "did not buy it or sell it": the second verb takes the first one's helpers.
            first = self.tree.nodes[verb.head]
            contrast = any(cc.word in self.lexicon.contrast for cc in verb.having("cc"))
            words += [
                helper
                for helper in self._helpers(first)
                if helper.index < first.index
                and (helper.relation == "aux" or (helper.word in self.negations and not contrast))
            ]
        return words

    def _helpers(self, verb: Node) -> list[Node]:
        """Auxiliaries, particles, clitics, negation, and the adverbs just before the verb."""
        words = []
        opening = max((s.index for s in verb.having("nsubj") if s.index < verb.index), default=-1)
        if opening < 0:
            opening = min((c.index for c in verb.having("aux")), default=verb.index) - 2
        for child in verb.children:
            if child.relation in ("aux", "compound") or self.arguments.is_clitic(child, verb):
                words += child.subtree() if child.relation == "compound" else with_parts(child)
            elif child.relation in ("advmod", "cc") and self.arguments.negates(child):
                words += self.phrases.trimmed(child.subtree())
            elif child.relation == "advmod" and self.arguments.is_adverbial(child):
                close = opening < child.index < verb.index or (
                    verb.pos == "AUX" and child.index == verb.index + 1 and len(verb.children) > 2
                )
                if close and not self.phrases.is_set_off(child):
                    words += self.phrases.trimmed(child.subtree())
        return words

    def _verbless(self, node: Node) -> Roles:
        """An apposition, a title or a name's place, read as "X is Y"."""
        described = self.tree.parent(node)
        if described is None or not {node.pos, described.pos} <= set(NOMINAL):
            return {}
        if node.relation == "appos" and node.index > described.index:
            kinds = (described.pos, node.pos)
            nouns = "NOUN" in kinds and set(kinds) <= {"NOUN", "PROPN"}
            # "bars, especially the cheap ones" picks some out, and does not say what they are.
            if not nouns or node.having("advmod") or self.phrases.is_address(node):
                return {}
            if self.phrases.is_bracketed(node) and not (node.form.isupper() or node.having("det")):
                return {}  # a dose, a maker or a source, more often than another name
            if kinds != ("NOUN", "PROPN"):
                subject, roles = self.phrases.antecedent(node), self.phrases.argument(node, True)
            else:  # the name is the subject, wherever it stands
                subject = self.phrases.words(node)
                before = {word.index: "BODY" for word in self.phrases.antecedent(node)}
                roles = self.phrases.begin(before, [], needed=True)
        elif self._is_location(node, described):
            subject, roles = self.phrases.antecedent(node), self.phrases.argument(node, True)
        elif self._is_title(node, described):
            words = self.phrases.words(described, tuple(described.having("conj", "acl", "appos")))
            subject = [word for word in words if word.index > node.index]
            before = {word.index: "BODY" for word in words if word.index <= node.index}
            roles = self.phrases.begin(before, [], needed=True)
        else:
            return {}
        return roles | {word.index: "SUBJECT" for word in subject} if subject and roles else {}

    def _inclusion(self, node: Node) -> Roles:
        """A preposition that is a verb at heart: "metals, including tin"."""
        lead = lead_in(node)
        if node.relation != "nmod" or wording(lead) not in self.lexicon.including:
            return {}
        roles = dict.fromkeys((word.index for word in self.phrases.words(node)), "BODY")
        self.phrases.begin(roles, [], needed=True)
        roles |= {word.index: "SUBJECT" for word in self._antecedent(node) or []}
        return roles | {word.index: "RELATION" for word in lead}

    def _is_location(self, node: Node, name: Node) -> bool:
        """Only of things that stay put: a mayor in Paris need not be there now."""
        named = name.pos == "PROPN" and name.entity in ("LOC", "ORG") and node.entity == "LOC"
        placed = node.relation == "nmod" and wording(lead_in(node)) in self.lexicon.locative
        return named and placed and node.index > name.index

    def _is_title(self, node: Node, name: Node) -> bool:
        return (
            node.relation in ("compound", "nmod")
            and node.index < name.index
            and node.pos in ("NOUN", "PROPN")
            and node.word not in self.lexicon.honorific
            and not node.form.endswith(".")
            and name.pos == "PROPN"
            and name.entity == self.tree.nodes[node.index + 1].entity == "PER" != node.entity
        )
