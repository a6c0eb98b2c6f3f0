"""Which words of a subtree make a subject or an argument, and the role tag of each."""

from tripla.training.labels.lexicon import Lexicon
from tripla.training.labels.tree import Node, Tree

Roles = dict[int, str]

NOMINAL = ("NOUN", "PROPN", "PRON", "NUM", "SYM", "X", "DET")
_ASIDE = ("parataxis", "discourse", "vocative", "reparandum", "list", "orphan", "dislocated")
_BREAKS = frozenset((",", "(", "[", "--", "—", "–", ":", ";", "-"))
_PAIRS = {")": "(", "]": "[", "”": "“", "»": "«", "''": "``", '"': '"', "’": "‘"}
_PART_OF_WORD = frozenset("%$#&@+°§")


def is_verb(node: Node) -> bool:
    return node.pos in ("VERB", "AUX")


def with_parts(node: Node) -> list[Node]:
    """A word with the rest of its fixed expression."""
    return [node, *(part for child in node.having("fixed", "goeswith") for part in child.subtree())]


def lead_in(node: Node) -> list[Node]:
    """The prepositions or conjunctions that introduce a phrase or a clause."""
    marks = [c for c in node.having("case", "mark") if c.index < node.index]
    return sorted((part for mark in marks for part in with_parts(mark)), key=lambda n: n.index)


def wording(nodes: list[Node]) -> str:
    return " ".join(node.word for node in nodes)


class Phrases:
    def __init__(self, tree: Tree, lexicon: Lexicon) -> None:
        self.tree, self.lexicon = tree, lexicon

    def trimmed(self, nodes: list[Node]) -> list[Node]:
        """In order, and without punctuation at the edges unless its partner is inside."""
        nodes = sorted(set(nodes), key=lambda node: node.index)
        words = [
            i
            for i, node in enumerate(nodes)
            if node.tag != "PUNCT" or node.form in _PART_OF_WORD or node.form.isalnum()
        ]
        if not words:
            return []
        first, last = words[0], words[-1]
        inside = [node.form for node in nodes[first:last]]
        if last + 1 < len(nodes) and inside.count(_PAIRS.get(nodes[last + 1].form, "")) % 2:
            last += 1
        elif first and any(_PAIRS.get(form) == nodes[first - 1].form for form in inside):
            first -= 1
        return nodes[first : last + 1]

    def is_set_off(self, node: Node) -> bool:
        """Whether a comma, dash or bracket stands between a modifier and the words before it."""
        words = self.trimmed(node.subtree())
        if not words or words[0].index < node.head:
            return False
        before = self.tree.nodes[words[0].index - 1]
        return before.form in _BREAKS and (before.form != "-" or before.end < words[0].start)

    def _is_aside(self, child: Node) -> bool:
        if child.relation in _ASIDE:
            return True
        if child.relation == "conj":
            return is_verb(child) and not is_verb(self.tree.nodes[child.head])
        if child.relation == "appos":
            return self.is_set_off(child) and not self.is_address(child)
        modifier = child.relation in ("acl", "advcl", "amod") or (
            child.relation == "nmod" and bool(lead_in(child))
        )
        return modifier and self.is_set_off(child)

    def is_address(self, node: Node) -> bool:
        """The second part of "Murray, Utah" or "May 4, 1990"."""
        head = self.tree.nodes[node.head]
        bare = all(child.relation in ("compound", "flat", "punct") for child in node.children)
        first = self.trimmed(node.subtree())[:1]
        after_comma = bool(first) and self.tree.nodes[first[0].index - 1].form == ","
        return bare and after_comma and head.pos == "PROPN" and node.pos in ("PROPN", "NUM")

    def words(self, node: Node, without: tuple[Node, ...] = ()) -> list[Node]:
        """A phrase without its lead-in, its asides and the given dependents."""
        skipped = {*without, *lead_in(node), *node.having("cc")}
        kept = [node]
        for member in kept:
            kept += [c for c in member.children if c not in skipped and not self._is_aside(c)]
        words = self.trimmed(kept)
        # The punctuation around an aside goes with it.
        present = {word.index for word in words}
        return [
            word
            for word in words
            if word.form not in _BREAKS | {")"}
            or word is words[-1]
            or {word.index - 1, word.index + 1} <= present
        ]

    def antecedent(self, clause: Node) -> list[Node]:
        """The phrase that a relative clause, participle or apposition describes."""
        noun = self.tree.nodes[clause.head]
        later = [c for c in noun.children if c.index >= clause.index > noun.index]
        others = noun.having("acl") + (noun.having("conj") if noun.relation == "conj" else [])
        return self.words(noun, (clause, *later, *others))

    def argument(self, node: Node, needed: bool, without: tuple[Node, ...] = ()) -> Roles:
        """Role tags for a phrase as an argument."""
        words = self.words(node, without)
        if not words:
            return {}
        roles = dict.fromkeys((word.index for word in words), "BODY")
        self._mark_parts(node, roles)
        self.begin(roles, lead_in(node), needed)
        for other in node.having("conj"):
            lead = lead_in(other)
            if lead and lead_in(node) and self.is_distributive(other) and other.index in roles:
                own = {
                    n.index: roles[n.index]
                    for n in other.subtree()
                    if n.index > lead[-1].index and n.index in roles
                }
                roles.update(self.begin(own, lead, needed))
        return roles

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

    def _mark_parts(self, node: Node, roles: Roles) -> None:
        """Mark the inner prepositions, and the clauses that the triples can do without."""
        for child in node.children:
            if child.index not in roles or child.index < node.index:
                continue
            if child.relation == "acl" and self._is_dispensable(child, node):
                roles.update({n.index: "TAIL" for n in child.subtree() if n.index in roles})
            elif child.relation in ("nmod", "obl", "conj"):
                self._mark_parts(child, roles)
                lead = [n.index for n in lead_in(child)]
                if lead and self._can_link(node, child):
                    around = [roles.get(i) for i in range(lead[0] - 1, lead[-1] + 2)]
                    if set(around) == {"BODY"}:
                        roles.update(dict.fromkeys(range(lead[0], lead[-1] + 1), "LINK"))

    def _is_dispensable(self, clause: Node, noun: Node) -> bool:
        describes = clause.deprel == "acl:relcl" or not lead_in(clause)
        return describes and clause.verb_form != "Inf" and noun.pos in ("NOUN", "PROPN")

    def _can_link(self, noun: Node, child: Node) -> bool:
        if child.relation == "conj":
            return False
        if wording(lead_in(child)) not in self.lexicon.genitive:
            return noun.pos in ("NOUN", "PROPN", "ADJ")
        return noun.pos == "NOUN" and noun.lemma not in self.lexicon.quantity
