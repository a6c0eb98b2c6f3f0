"""Reads the clauses of a sentence off its tree: these rules set tripla's conventions."""

import re
from collections.abc import Iterator

from tripla.tagging.schemes import APPOSITION, GAPPED, VERB
from tripla.training.labels.arguments import Arguments
from tripla.training.labels.example import ClauseLabels, Roles
from tripla.training.labels.frames import Frames
from tripla.training.labels.gapping import gapped_subject
from tripla.training.labels.phrases import Phrases, tagged
from tripla.training.labels.stance import Stances
from tripla.training.labels.tree import Node, is_verb, lead_in, with_parts, wording
from tripla.training.labels.verbless import Verbless

_CLAUSAL = ("root", "ccomp", "parataxis", "advcl", "acl", "csubj", "dep")


class Clauses:
    def __init__(self, phrases: Phrases) -> None:
        self.phrases, self.tree, self.lexicon = phrases, phrases.tree, phrases.lexicon
        self.frames = Frames(phrases)
        self.stances = Stances(phrases, self.frames)
        self.arguments = Arguments(phrases, self.frames)
        self.verbless = Verbless(phrases)
        self.negations = self.phrases.polarity.negations

    def __iter__(self) -> Iterator[ClauseLabels]:
        for node in self.tree.nodes:
            roles = self._verbal(node)
            found = (
                [ClauseLabels(roles)] if roles else [self._gapped(node), *self.verbless.at(node)]
            )
            for clause in filter(None, found):
                status, context = self.stances.of(node)
                # A name's title, place and dates are the writer's own wherever they stand.
                described = clause.kind == APPOSITION and self.phrases.is_set_off(node)
                if clause.kind not in (VERB, GAPPED) and not (described and status == "attributed"):
                    status, context = "asserted", []
                yield ClauseLabels(tagged(context, "CONTEXT") | clause.roles, status, clause.kind)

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
        if not is_verb(node) and node.relation not in ("xcomp", "conj"):
            return {}
        if any(map(self._continues, node.children)) or node.relation == "goeswith":
            return {}
        chain = self._chain(node)
        top = chain[0]
        if not is_verb(top) or not self._is_stated(top):
            return {}
        subject = self._subject(top)
        if subject is None:
            return {}
        if node.lemma in self.lexicon.impersonal and not any(c.having("nsubj") for c in chain):
            subject = []  # "passou a haver"
        relation = self._relation(chain)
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
            opening = self.phrases.span(first)[:1]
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
            words = self.phrases.referring(subject)
            if wording(words) in self.lexicon.sentential:
                return []
            if any(word.word in self.lexicon.possessive_relative for word in words[:2]):
                return None
            if first.relation == "acl" and self._is_partitive(subject):
                # "both of which" is the noun itself. "Many of which" cannot be put in its words.
                return self._antecedent(first) if subject.word in self.lexicon.whole else None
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

    def _is_partitive(self, subject: Node) -> bool:
        return any(c.word in self.lexicon.relative for c in subject.having("nmod", "obl"))

    def _may_share_subject(self, verb: Node, other: Node) -> bool:
        if not self.lexicon.person_endings:
            return verb.relation in ("conj", "advcl", "parataxis")
        finite = (
            next((w for w in (*v.having("aux"), v) if w.verb_form == "Fin"), other)
            for v in (verb, other)
        )
        endings = [re.search(self.lexicon.person_endings, w.word.partition("-")[0]) for w in finite]
        agree = len({ending and ending.lastindex for ending in endings}) == 1
        return agree and verb.relation != "csubj" and not self.frames.is_report(verb)

    def _antecedent(self, clause: Node) -> list[Node] | None:
        if clause.head < 0 or is_verb(self.tree.nodes[clause.head]):
            return None
        if self.tree.nodes[clause.head].word in self.lexicon.sentential:
            return []  # "..., o que atrasou a obra": the subject is a whole clause
        words = self._named(self.tree.nodes[clause.head]) or self.phrases.antecedent(clause)
        negatives = self.phrases.polarity.negatives
        return None if not words or words[0].word in negatives else words

    def _named(self, noun: Node) -> list[Node] | None:
        """In "Norvane is a firm founded in 1990" it is Norvane that was founded."""
        host = self.tree.parent(noun)
        if host is None or not any(d.word in self.lexicon.indefinite for d in noun.having("det")):
            return None
        if noun.relation == "appos" and host.pos == "PROPN":
            return self.phrases.antecedent(noun)
        plain = host.pos == "AUX" and not any(map(self.phrases.negates, host.having("advmod")))
        subjects = host.having("nsubj") if plain and noun.relation == "obj" else []
        return self.phrases.words(subjects[0]) if subjects and subjects[0].pos != "PRON" else None

    def _relative_object(self, chain: list[Node], subject: list[Node]) -> Roles:
        """The noun of "the army that Charles raised" is the object of its relative clause."""
        top, verb = chain[0], chain[-1]
        related = any(
            node.word in self.lexicon.relative or self._is_partitive(node)
            for node in top.having("nsubj")
        )
        if top.deprel != "acl:relcl" or related or (subject and not top.having("nsubj")):
            return {}
        pronoun = next(filter(None, map(self.arguments.relative_word, chain)), None)
        if pronoun is None or pronoun.relation == "mark":
            if verb.having("obj", "ccomp", "xcomp") or top.having("aux:pass"):
                return {}
            if self.tree.nodes[top.head].lemma in self.lexicon.circumstance:
                return {}
        elif pronoun.relation != "obj":  # "in China, where it invests"
            noun = self.tree.nodes[top.head]
            place, lead = self.phrases.antecedent(top), lead_in(noun)
            located = noun.entity == "LOC" and wording(lead) in self.lexicon.locative
            if located and pronoun.relation == "advmod":
                return self.phrases.begin(tagged(place, "BODY"), lead, needed=False)
            return self.phrases.whole(place + (lead if noun.relation == "obl" else []), "ASIDE")
        words = self._antecedent(top) or []
        return self.phrases.begin({word.index: "BODY" for word in words}, [], needed=True)

    def _relation_words(self, verb: Node, is_top: bool) -> list[Node]:
        words = with_parts(verb) + self._helpers(verb)
        if not is_top:
            words += lead_in(verb) or lead_in(self._first(verb))
        siblings = self.tree.nodes[verb.head].having("conj")
        joints = (
            cc for other in siblings if other.index >= verb.index for cc in other.having("cc")
        )
        either = next((cc.word for cc in joints), "") in self.lexicon.disjunction
        if (
            verb.relation == "conj"
            and either
            and verb.verb_form == "Fin"
            and not verb.having("nsubj")
        ):
            first = self.tree.nodes[verb.head]  # "no longer owns it or runs it"
            adverbs = [c for c in first.having("advmod") if c.index < first.index]
            words += [
                w for c in filter(self.phrases.negates, adverbs) for w in self.phrases.span(c)
            ]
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
            elif child.relation in ("advmod", "cc") and self.phrases.negates(child):
                words += self.phrases.span(child)
            elif child.relation == "advmod" and self.arguments.is_adverbial(child):
                close = opening < child.index < verb.index or (
                    verb.pos == "AUX" and child.index == verb.index + 1 and len(verb.children) > 2
                )
                if close and not self.phrases.is_set_off(child):
                    words += self.phrases.span(child)
        return words

    def _gapped(self, node: Node) -> ClauseLabels | None:
        """A clause that takes its verb from the one before: "Ana won gold and Rui silver"."""
        verb = self.tree.parent(node)
        if node.relation != "conj" or is_verb(node) or verb is None or not is_verb(verb):
            return None
        chain, own = self._chain(verb), gapped_subject(node, verb)
        remnants = [c for c in node.having("orphan") if c.index > node.index]
        if not (remnants or node.having("nsubj")) or not self._is_finite(chain[0]):
            return None
        subject = self.phrases.words(own) if own else self._subject(chain[0])
        if subject is None or (own and lead_in(own)):
            return None
        remnants = remnants if own is node else [node, *remnants]
        roles: Roles = {}
        if lead_in(remnants[0]):
            for thing in verb.having("obj"):
                roles |= self.phrases.argument(thing, needed=True)
        for remnant in remnants:
            needed = remnant is remnants[0]
            roles |= self.phrases.argument(remnant, needed, (own, *own.having("cc")) if own else ())
        roles |= tagged(subject, "SUBJECT") | tagged(self._relation(chain), "RELATION")
        return ClauseLabels(roles, kind=GAPPED)

    def _relation(self, chain: list[Node]) -> list[Node]:
        return [word for link in chain for word in self._relation_words(link, link is chain[0])]
