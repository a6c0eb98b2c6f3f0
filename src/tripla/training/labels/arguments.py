"""The arguments of a verb, as role tags."""

from tripla.training.labels.example import Roles
from tripla.training.labels.frames import Frames
from tripla.training.labels.phrases import Phrases
from tripla.training.labels.tree import Node, is_verb, lead_in, wording


class Arguments:
    def __init__(self, phrases: Phrases, frames: Frames) -> None:
        self.phrases, self.frames = phrases, frames
        self.tree, self.lexicon = phrases.tree, phrases.lexicon

    def of(self, chain: list[Node], relation: list[Node]) -> Roles:
        """The arguments of all the verbs that make one relation."""
        verb = chain[-1]
        skipped = {*relation, *chain}
        skipped |= {self.tree.nodes[link.head] for link in chain if link.relation == "conj"}
        dependents = [child for link in chain for child in link.children] + self._shared(verb)
        dependents = [
            node
            for node in sorted(dependents, key=lambda node: node.index)
            if node not in skipped and not self.frames.is_context(node)
        ]
        has_object = any(node.relation in ("obj", "xcomp", "ccomp") for node in dependents)
        relative = (
            {self.relative_word(link) for link in chain} if self._in_relative(chain[0]) else set()
        )
        alone = not has_object and not any(node.relation == "obl" for node in dependents)
        roles: Roles = {}
        for node in dependents:
            if node not in relative:
                needed = self._completes(node, verb, has_object)
                has_object |= needed
                roles |= self._argument(node, needed, alone)
        if self.frames.is_report(verb):
            roles |= self._reported(verb)
        return roles

    def _in_relative(self, verb: Node) -> bool:
        first = self.tree.nodes[verb.head] if verb.relation == "conj" else verb
        return first.relation == "acl"

    def relative_word(self, verb: Node) -> Node | None:
        """The dependent that is, or holds, the relative pronoun."""
        for child in verb.having("nsubj", "obj", "iobj", "obl", "advmod", "mark"):
            if child.index < verb.index and child.word in self.lexicon.relative:
                return child
        return None

    def is_adverbial(self, adverb: Node) -> bool:
        """Whether an adverb says something of its verb, and does not just tie or ask."""
        words = wording(self.phrases.span(adverb))
        ties = words in self.lexicon.connective or adverb.word in self.lexicon.relative
        return not ties and not self.frames.is_context(adverb)

    def is_clitic(self, node: Node, verb: Node) -> bool:
        """A weak pronoun before its verb ("se tornou"), or a preposition left behind it."""
        if node.tag == "ADP" and node.relation in ("obl", "case"):
            return node.index > verb.index and not node.children
        weak = node.pos == "PRON" and not node.children and bool(self.lexicon.person_endings)
        before = 0 < verb.index - node.index <= 1 + len(verb.having("aux"))
        plain = node.word not in self.lexicon.relative | self.phrases.polarity.words
        unnamed = node.word in self.lexicon.impersonal
        return weak and before and plain and (unnamed or node.relation in ("expl", "obj", "iobj"))

    def _shared(self, verb: Node) -> list[Node]:
        """What coordinated verbs have in common: "designed and built the turbine"."""
        if verb.relation == "conj" and not verb.having("nsubj"):
            first = self.tree.nodes[verb.head]
            later = [c for c in first.having("obj", "obl", "ccomp") if c.index > verb.index]
            # "In 1990 she left and never came back": not where the second has a time of its own.
            dated = any(c.entity == "TIME" for c in verb.children)
            dated |= any(cc.word in self.lexicon.contrast for cc in verb.having("cc"))
            fronted = [c for c in first.having("obl") if c.index < first.index and not dated]
            return fronted + [c for c in later if c.relation != "obj" or not verb.having("obj")]
        others = [c for c in verb.having("conj") if is_verb(c) and not c.having("nsubj", "aux")]
        if others and not any(
            verb.index < c.index and c.relation not in ("conj", "punct", "cc")
            for c in verb.children
        ):
            passive = bool(verb.having("aux:pass")) or verb.verb_form == "Part"
            takes_one = verb.lemma not in self.lexicon.intransitive and not verb.having(
                "expl", "obj"
            )
            if others[0].index - verb.index <= 2 and takes_one:
                return others[-1].having("obj", "obl") if passive else others[-1].having("obj")
        return []

    def _completes(self, node: Node, verb: Node, has_object: bool) -> bool:
        """Whether the relation is incomplete without this prepositional phrase."""
        lead = wording(lead_in(node))
        if node.relation != "obl" or not lead or node.entity == "TIME":
            return False
        if self.phrases.is_idiom(node):
            return False
        if has_object:
            return (
                lead in self.lexicon.comparing
                and node.index > verb.index
                and not self.phrases.is_set_off(node)
            )
        if node.deprel == "obl:arg":
            return True
        between = self.tree.nodes[verb.index + 1 : node.subtree()[0].index]
        follows = node.index > verb.index and all(
            word.pos in ("ADV", "ADP", "PART") for word in between
        )
        passive = verb.verb_form == "Part" and (verb.having("aux:pass") or not verb.having("aux"))
        return follows and not (passive and lead in self.lexicon.setting)

    def _argument(self, node: Node, needed: bool, alone: bool) -> Roles:
        relation = node.relation
        if relation == "ccomp":
            return self.phrases.whole(node.subtree(), "CLAUSE")
        if relation in ("advcl", "xcomp") and is_verb(node):
            return self._verbal(node)
        if relation == "obj" and self.phrases.is_bracketed(node):
            return self.phrases.whole(node.subtree(), "ASIDE")
        if relation in ("obj", "iobj", "xcomp"):
            return self.phrases.argument(node, needed=True)
        if wording(self.phrases.span(node)) in self.lexicon.connective:
            return {}
        pointer = relation == "obl" and not lead_in(node) and self.phrases.is_bracketed(node)
        idiom = (node.pos == "ADP" and node.having("fixed")) or self.phrases.is_idiom(node)
        if pointer or (relation in ("obl", "advmod") and idiom):
            return self.phrases.whole(node.subtree(), "ASIDE")
        if relation == "advmod" and self.is_adverbial(node):
            telling = node.entity or node.having("obl") or (alone and node.index > node.head)
            if not telling or node.subtree()[0].pos == "SCONJ":
                return self.phrases.whole(node.subtree(), "ASIDE")
        elif relation == "advcl" and node.pos == "ADJ":
            return self.phrases.whole(node.subtree(), "ASIDE")
        elif relation not in ("obl", "advcl", "nmod"):
            return {}
        return self.phrases.argument(node, needed)

    def _reported(self, frame: Node) -> Roles:
        """What "he said" says, when it stands after or inside the report."""
        own = set(frame.subtree())
        report = [n for n in self.tree.nodes[frame.head].subtree() if n not in own]
        before = [n for n in report if n.index < frame.index]
        parts = self.phrases.trimmed(before) + self.phrases.trimmed(report[len(before) :])
        return self.phrases.whole(parts, "CLAUSE")

    def _verbal(self, verb: Node) -> Roles:
        """A subordinate clause, which makes a triple only where it has no subject of its own."""
        needed = verb.relation == "xcomp"
        lead, content = self.phrases.verbal_lead_in(verb)
        if not lead and not needed and not verb.having("advmod"):
            return {}
        if not needed and (verb.having("nsubj") or verb.verb_form == "Fin" or not lead):
            return self.phrases.whole(verb.subtree(), "ASIDE")
        # "told him [not] to sell"
        early = [c for c in verb.having("advmod") if lead and c.index < lead[0].index]
        lead = [*filter(self.phrases.negates, early), *lead]
        roles = {word.index: "BODY" for word in self.phrases.words(verb)}
        if content:
            self.phrases.mark_parts(content, roles)
            last = content.subtree()[-1].index
            roles |= {index: "TAIL" for index in roles if index > last}
        return self.phrases.begin(roles, lead, needed)
