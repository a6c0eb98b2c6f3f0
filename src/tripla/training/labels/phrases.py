"""Which words of a subtree make a subject or an argument, and the role tag of each."""

import re
from itertools import groupby

from tripla.lang import Language
from tripla.training.labels.example import Roles
from tripla.training.labels.expressions import plain_wording
from tripla.training.labels.tree import BY_INDEX, Node, Tree, is_verb, lead_in, wording

NOMINAL = ("NOUN", "PROPN", "PRON", "NUM", "SYM", "X", "DET")
_ASIDE = ("parataxis", "discourse", "vocative", "reparandum", "list", "orphan", "dislocated")
_BREAKS = frozenset((",", "(", "[", "--", "—", "–", ":", ";", "-"))
OPENERS = {")": "(", "]": "[", "”": "“", "»": "«", "''": "``", '"': '"', "’": "‘"}
_PART_OF_WORD = frozenset("%$#&@+°§")
_PAIRED_MARKS = frozenset((*OPENERS, *OPENERS.values()))


def _is_punctuation(node: Node) -> bool:
    return node.tag == "PUNCT" and node.form not in _PART_OF_WORD and not node.form.isalnum()


def _before_lead_in(node: Node) -> list[Node]:
    """What modifies a preposition: [just] before the war."""
    lead = lead_in(node)
    early = node.having("advmod", "amod", "obl", "cc") if lead else []
    return [c for c in early if c.index < lead[0].index]


def _bracket_openings(tree: Tree) -> list[int]:
    """For each token between round brackets, the place of the opening one; else -1."""
    openings, opened = [-1] * len(tree.nodes), -1
    for node in tree.nodes if "(" in tree.text else ():
        if node.form == "(":
            opened = node.index
        elif node.form == ")" and opened >= 0:
            openings[opened + 1 : node.index] = [opened] * (node.index - opened - 1)
            opened = -1
    return openings


def tagged(nodes: list[Node], role: str) -> Roles:
    return {node.index: role for node in nodes}


class Phrases:
    def __init__(self, tree: Tree, language: Language) -> None:
        self.tree, self.language, self.lexicon = tree, language, language.syntax
        self.polarity = language.polarity
        self._brackets = _bracket_openings(tree)
        self.later_members: set[int] = set()  # where the lists' second and later members start
        self._spans: dict[Node, list[Node]] = {}

    def name(self, node: Node) -> list[Node]:
        """All the tokens of the name that this one is in."""
        return [n for n in self.tree.nodes if n.name == node.name] if node.name else [node]

    def trimmed(self, nodes: list[Node]) -> list[Node]:
        """In order, and without punctuation at the edges unless its partner is inside."""
        nodes = sorted(set(nodes), key=BY_INDEX)
        first, end = 0, len(nodes)
        while first < end and _is_punctuation(nodes[first]):
            first += 1
        while first < end and _is_punctuation(nodes[end - 1]):
            end -= 1
        nodes = nodes[first:end]
        forms = [node.form for node in nodes]
        if _PAIRED_MARKS.isdisjoint(forms):
            return nodes
        before = self.tree.nodes[max(0, nodes[0].index - 1) : nodes[0].index]
        after = self.tree.nodes[nodes[-1].index + 1 : nodes[-1].index + 3]
        # American style puts a comma or a full stop before the closing mark.
        after = after if after and after[0].form in (",", ".") else after[:1]
        for closer, opener in OPENERS.items():
            opened = forms.count(opener)
            unclosed = opened % 2 if opener == closer else opened - forms.count(closer)
            if unclosed > 0 and after and after[-1].form == closer:
                return [*nodes, after[-1]]
            unopened = unclosed < 0 or (unclosed and opener == closer)
            if unopened and before and before[0].form == opener:
                return before + nodes
        return nodes

    def span(self, node: Node) -> list[Node]:
        """A word's whole subtree, trimmed."""
        if node not in self._spans:
            self._spans[node] = self.trimmed(node.subtree())
        return self._spans[node]

    def negates(self, adverb: Node) -> bool:
        if wording(adverb.subtree()) in self.lexicon.connective:
            return False
        words = (adverb, *adverb.having("advmod", "det", "fixed"))
        return any(node.word in self.polarity.words for node in words)

    def is_idiom(self, node: Node) -> bool:
        return plain_wording(self.span(node)[:6], self.language) in self.lexicon.idioms

    def is_tensed(self, verb: Node) -> bool:
        return any(word.verb_form in ("Fin", "Imp") for word in (verb, *verb.having("aux")))

    def is_set_off(self, node: Node) -> bool:
        """Whether a comma, dash or bracket stands between a modifier and the words before it."""
        words = self.span(node)
        if not words or words[0].index < node.head:
            return False
        before = self.tree.nodes[words[0].index - 1]
        return before.form in _BREAKS and (before.form != "-" or before.end < words[0].start)

    def _is_aside(self, child: Node) -> bool:
        if child.relation in _ASIDE:
            return True
        if child.index < child.head and child.relation != "conj":
            return child.relation == "appos"
        if self._brackets[child.index] > max(self._brackets[child.head], child.head):
            return child.relation not in ("flat", "goeswith") or not child.name
        if child.relation == "conj":
            return is_verb(child) and not is_verb(self.tree.nodes[child.head])
        if self.is_bracketed(child):
            return True
        if wording(lead_in(child)[:1]) in self.lexicon.excepting:
            return False
        if child.relation == "appos":
            return self.is_set_off(child) and not self.is_address(child)
        modifier = child.relation in ("acl", "advcl", "amod") or (
            child.relation == "nmod" and bool(lead_in(child))
        )
        return modifier and self.is_set_off(child)

    def is_address(self, node: Node) -> bool:
        """The second part of "Murray, Utah" or "May 4, 1990"."""
        head = self.tree.nodes[node.head]
        bare = all(
            child.relation in ("compound", "flat", "punct", "appos", "goeswith")
            for child in node.children
        )
        first = self.span(node)[:1]
        after_comma = bool(first) and self.tree.nodes[first[0].index - 1].form == ","
        alike = head.entity in ("LOC", "TIME", "ORG", "") and node.entity in ("LOC", "TIME", "")
        return (
            bare and after_comma and alike and head.pos == "PROPN" and node.pos in ("PROPN", "NUM")
        )

    def words(self, node: Node, without: tuple[Node, ...] = ()) -> list[Node]:
        """A phrase without its lead-in, its asides and the given dependents."""
        skipped = {*without, *lead_in(node), *_before_lead_in(node), *node.having("cc")}
        if node.having("conj"):  # the "neither" of "neither A nor B" stays
            skipped -= {c for c in node.having("cc") if c.word in self.polarity.negations}
        kept = [node]
        for member in kept:
            kept += [c for c in member.children if c not in skipped and not self._is_aside(c)]
        words = self.trimmed(kept)
        if not words or words[-1].index - words[0].index == len(words) - 1:
            return words
        # The punctuation around an aside goes with it.
        stretches = groupby(enumerate(words), key=lambda pair: pair[1].index - pair[0])
        return [w for _, pairs in stretches for w in self.trimmed([word for _, word in pairs])]

    def name_for(self, noun: Node) -> Node | None:
        """The name that stands for the description before it: "its founder, [Ana Lima], said"."""
        names = [c for c in noun.having("appos") if c.name and c.index > noun.index]
        if len(names) != 1 or noun.name or noun.having("conj") or names[0].having("conj"):
            return None
        return None if self.is_bracketed(names[0]) or self.is_eponym(names[0]) else names[0]

    def is_eponym(self, name: Node) -> bool:
        """Whether a name only says which one its noun is: "o governo Lula"."""
        named_after = self.tree.nodes[name.head].lemma in self.lexicon.named_after
        return named_after and not self.is_set_off(name)

    def referring(self, noun: Node) -> list[Node]:
        """A phrase's words, or those of the name that stands for it."""
        name = self.name_for(noun)
        return self.name(name) if name else self.words(noun)

    def antecedent(self, clause: Node) -> list[Node]:
        """The phrase that a relative clause, participle or apposition describes."""
        noun = self.tree.nodes[clause.head]
        if (name := self.name_for(noun)) and name.index < clause.index:
            return self.name(name)
        later = [c for c in noun.children if c.index >= clause.index > noun.index]
        others = noun.having("acl") + (noun.having("conj") if noun.relation == "conj" else [])
        return self.words(noun, (clause, *later, *others))

    def argument(self, node: Node, needed: bool, without: tuple[Node, ...] = ()) -> Roles:
        """Role tags for a phrase as an argument."""
        of_verb = node.relation == "obj" and self.tree.nodes[node.head].pos == "VERB"
        if of_verb and (name := self.name_for(node)) and not lead_in(node):
            return self.begin(tagged(self.name(name), "BODY"), [], needed)
        words = self.words(node, without)
        if not words:
            return {}
        roles = dict.fromkeys((word.index for word in words), "BODY")
        self.mark_parts(node, roles)
        self.begin(roles, self._whole_lead_in(node), needed)
        for other in node.having("conj"):
            lead = lead_in(other)
            if (
                lead
                and lead_in(node)
                and lead[0].index in self.later_members
                and other.index in roles
            ):
                own = {
                    n.index: roles[n.index]
                    for n in other.subtree()
                    if n.index > lead[-1].index and n.index in roles
                }
                roles.update(self.begin(own, lead, needed))
        return roles

    def _whole_lead_in(self, node: Node) -> list[Node]:
        early = [n for c in _before_lead_in(node) if c.relation != "cc" for n in c.subtree()]
        return self.trimmed(early) + lead_in(node)

    def is_bracketed(self, node: Node) -> bool:
        words = self.span(node)
        return self.is_set_off(node) and self.tree.nodes[words[0].index - 1].form in "(["

    def whole(self, nodes: list[Node], opening: str) -> Roles:
        """Role tags for an argument that is never taken apart."""
        words = self.trimmed(nodes)
        return {word.index: "BODY" if word is not words[0] else opening for word in words}

    def begin(self, roles: Roles, lead: list[Node], needed: bool) -> Roles:
        """Put the opening tags on an argument's lead-in, or on its first word."""
        first = min(roles, default=-1)
        if lead and lead[-1].index < max(roles, default=-1):
            # What modifies the preposition ("just before"), or stands between, leads in too.
            start, end = min(first, lead[0].index), lead[-1].index
            end = min(index for index in roles if index > end)
            roles.update(dict.fromkeys(range(start, end), "LEAD"))
            roles[start], roles[end] = "NEEDED" if needed else "OPTIONAL", "BODY"
        elif roles:
            roles[first] = "OBJECT" if needed else "BARE"
        return roles

    def is_distributive(self, conjunct: Node) -> bool:
        siblings = self.tree.nodes[conjunct.head].having("conj")
        joints = [cc.word for sibling in siblings for cc in sibling.having("cc")]
        return bool(joints) and all(joint in self.lexicon.conjunction for joint in joints)

    def mark_parts(self, node: Node, roles: Roles) -> None:
        """Mark the inner prepositions, and the clauses that the triples can do without."""
        for child in node.children:
            if child.index not in roles or child.index < node.index:
                continue
            if self._is_dispensable(child, node) or self.is_idiom(child):
                roles.update({n.index: "TAIL" for n in child.subtree() if n.index in roles})
            elif child.relation == "acl":
                lead, content = self.verbal_lead_in(child)
                if content:
                    self.mark_parts(content, roles)
                    self._link(roles, lead, "BOUND")
            elif child.relation in ("nmod", "obl", "conj"):
                self.mark_parts(child, roles)
                if child.relation != "conj" and (tag := self._link_tag(node, child)):
                    self._link(roles, self._whole_lead_in(child), tag)

    def verbal_lead_in(self, verb: Node) -> tuple[list[Node], Node | None]:
        """A clause without a subject can lead in with its verb: "to buy | shares"."""
        lead = lead_in(verb)
        following = [c for c in verb.having("obj", "obl", "xcomp") if c.index > verb.index]
        if not lead or not following or verb.having("nsubj", "conj") or is_verb(following[0]):
            return lead, None
        words = self.words(following[0])
        if not words or words[0].index <= verb.index:
            return lead, None
        return self.tree.nodes[lead[0].index : words[0].index], following[0]

    def _link(self, roles: Roles, lead: list[Node], tag: str) -> None:
        if lead and all(
            roles.get(i) == "BODY" for i in range(lead[0].index - 1, lead[-1].index + 2)
        ):
            roles.update(dict.fromkeys(range(lead[0].index, lead[-1].index + 1), tag))

    def _has_examples(self, noun: Node) -> bool:
        """ "such firms as Acme"."""
        return any(c.word in self.lexicon.such for c in noun.having("amod", "det"))

    def _is_ranked(self, noun: Node) -> bool:
        return any(
            word.word in self.lexicon.ranking
            or (
                word.pos == "ADJ"
                and word.word != word.lemma
                and re.search(self.lexicon.superlative, word.word)
            )
            for modifier in noun.having("amod", "det", "advmod")
            for word in modifier.subtree()
        )

    def _is_dispensable(self, child: Node, noun: Node) -> bool:
        if child.relation not in ("acl", "amod") or noun.pos not in ("NOUN", "PROPN", "NUM"):
            return False
        if child.relation == "amod":
            return bool(child.having("obl", "xcomp")) and not self._is_ranked(noun)
        describes = child.deprel == "acl:relcl" or not lead_in(child)
        limits = self._is_ranked(noun) or self._needs_limit(noun)
        return describes and child.verb_form != "Inf" and not limits

    def _needs_limit(self, noun: Node) -> bool:
        """Whether a noun says too much without its clause: "all debts", "the men". Not "a firm"."""
        before = [c for c in noun.children if c.index < noun.index]
        before = [
            c
            for c in before
            if c.relation in ("det", "amod", "compound", "nmod", "nummod", "advmod")
        ]
        if any(word.word in self.lexicon.limiting for word in before):
            return True
        bare = all(word.word in self.lexicon.definite for word in before)
        return bare and noun.pos == "NOUN" and not noun.having("nmod", "amod", "flat")

    def _link_tag(self, noun: Node, child: Node) -> str | None:
        if (
            noun.entity
            and noun.entity == child.entity
            and wording(lead_in(child)) in self.lexicon.genitive
        ):
            return None
        if wording(lead_in(child)) in self.lexicon.genitive:
            # A bare common noun only says what kind: "a source of energy".
            modifiers = child.having("det", "nmod:poss", "nummod", "compound", "amod")
            contracted = any("+" in word.tag for word in lead_in(child))
            specific = child.pos != "NOUN" or modifiers or contracted
            counts = noun.pos == "NOUN" and noun.lemma not in self.lexicon.quantity
            return "BOUND" if (counts or noun.word in self.lexicon.title) and specific else None
        if noun.pos == "ADJ" or self._is_ranked(noun) or self._has_examples(noun):
            return "BOUND"
        if (
            noun.lemma in self.lexicon.actions
            and wording(lead_in(child)) not in self.lexicon.setting
        ):
            return "BOUND"  # "its merger with Acme"
        return (
            "LINK"
            if noun.pos in ("NOUN", "PROPN", "NUM") and noun.lemma not in self.lexicon.quantity
            else None
        )
