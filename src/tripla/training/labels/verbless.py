"""Relations that no verb carries: appositions, titles, places, dates and actions as nouns."""

import re
from collections.abc import Iterator

from tripla.tagging.schemes import APPOSITION, DATES, OWNED, PLACE
from tripla.training.labels.example import ClauseLabels, Roles
from tripla.training.labels.phrases import NOMINAL, Phrases, tagged
from tripla.training.labels.tree import DASHES, Node, lead_in, wording

_YEAR, _DAY = re.compile(r"\d{3,4}"), re.compile(r"\d\d?")
_YEARS = re.compile(r"\d{3,4}[-–—]\d{2,4}")
_MOST_IN_BRACKETS, _MOST_IN_DATE = 40, 4  # tokens
_AGENTS = ("PER", "ORG", "LOC", "?")  # the last is a name of unknown type
_MODIFIERS = ("appos", "nmod", "parataxis", "compound", "amod", "acl")


class Verbless:
    def __init__(self, phrases: Phrases) -> None:
        self.phrases, self.tree, self.lexicon = phrases, phrases.tree, phrases.lexicon

    def at(self, node: Node) -> Iterator[ClauseLabels]:
        """The relations that this word makes with the phrase that it modifies, or heads."""
        if node.relation in ("flat", "goeswith", "punct", "det", "case", "cc", "aux", "mark"):
            return
        head = self.tree.parent(node)
        lone_adjective = node.pos == "ADJ" and not node.children and node.relation == "amod"
        if head and node.relation in _MODIFIERS and head.pos in NOMINAL and not lone_adjective:
            rules = (self._place, self._apposition, self._title, self._origin, self._owned)
            for rule in (*rules, self._examples, self._compound, self._quality):
                if clause := rule(node, head):
                    yield clause
                    break
        if node.pos == "NOUN" and (clause := self._action(node)):
            yield clause
        if node.is_name and node.entity in ("PER", "EVENT"):
            yield from filter(None, self._life(node))

    def _described(self, subject: list[Node], roles: Roles, kind: str) -> ClauseLabels | None:
        return (
            ClauseLabels(roles | tagged(subject, "SUBJECT"), kind=kind)
            if subject and roles
            else None
        )

    def _object(self, words: list[Node]) -> Roles:
        return self.phrases.begin(tagged(words, "BODY"), [], needed=True)

    def _place(self, node: Node, head: Node) -> ClauseLabels | None:
        """A place after a place: "Dayton, Ohio", "Campinas (SP)"."""
        if node.relation == "compound" and node.entity == head.entity == "LOC" and head.name:
            node, head = head, node  # "a Dayton, Ohio, lawyer"
        loose = node.relation in ("appos", "nmod", "parataxis", "compound") and not lead_in(node)
        if not (loose and node.entity == "LOC" and head.entity in ("LOC", "ORG") and head.name):
            return None
        region, place = self.phrases.name(node), self.phrases.name(head)
        if region[0].index != place[-1].index + 2 or node.having("det"):
            return None
        mark = self.tree.nodes[region[0].index - 1].form
        # In brackets there is more often another name for the same place, or its initials.
        short = len(region) == 1 and node.form.isupper() and node.form[0] != place[0].form[0]
        if (mark == "," and not (node.having("conj") or head.having("conj"))) or (
            mark == "(" and short
        ):
            return self._described(place, self._object(region), PLACE)
        return None

    def _apposition(self, node: Node, head: Node) -> ClauseLabels | None:
        """ "Norvane, a supplier", "her brother, Tom". The name is always the subject."""
        if node.relation != "appos" or self.phrases.is_eponym(node):
            return None
        kinds = (self._noun_kind(head), self._noun_kind(node))
        if kinds == ("NOUN", "NOUN") and not self._explains(node, head):
            return None
        nouns = "NOUN" in kinds and set(kinds) <= {"NOUN", "PROPN"}
        titled = kinds == ("PROPN", "PROPN") and (node.entity == "PER") != (head.entity == "PER")
        titled = titled and not (node.name and head.name)
        # "bars, especially the cheap ones" picks some out, and does not say what they are.
        if not (nouns or titled) or node.having("advmod") or "TIME" in (node.entity, head.entity):
            return None
        if head.word.rstrip(".") in self.lexicon.pointers or head.lemma in self.lexicon.pointers:
            return None  # "(Figure 3, lane 1)"
        if self.phrases.is_address(node) and not titled:
            return None
        if self.phrases.is_bracketed(node) and not (node.form.isupper() or node.having("det")):
            return None  # a dose, a maker or a source, more often than another name
        if node.index < head.index:
            roles = self._with_owner(self.phrases.argument(node, needed=True), node)
            return self._described(self.phrases.name(head), roles, APPOSITION)
        if kinds == ("NOUN", "PROPN") or (titled and node.entity == "PER"):
            roles = tagged(self.phrases.antecedent(node), "BODY")
            self.phrases.mark_parts(head, roles)
            self.phrases.begin(roles, [], needed=True)
            subject = self.phrases.words(node, tuple(node.having("acl", "appos")))
            return self._described(subject, self._with_owner(roles, head), APPOSITION)
        roles = self._with_owner(self.phrases.argument(node, needed=True), node)
        return self._described(self.phrases.antecedent(node), roles, APPOSITION)

    def _quality(self, node: Node, head: Node) -> ClauseLabels | None:
        """ "Rui Lima, responsible for the inquiry"."""
        if node.pos != "ADJ" or not node.children or lead_in(node) or head.entity == "TIME":
            return None
        if not any(c.index > node.index and lead_in(c) for c in node.having("obl", "nmod")):
            return None
        if not self.phrases.is_set_off(node) or self.phrases.is_bracketed(node):
            return None
        roles = self.phrases.argument(node, needed=True)
        return self._described(self.phrases.antecedent(node), roles, APPOSITION)

    def _noun_kind(self, node: Node) -> str:
        """The part of speech, with "one of the founders" as a noun."""
        partitive = node.pos in ("NUM", "PRON") and node.word in self.lexicon.one
        return "NOUN" if partitive and node.having("nmod") else node.pos

    def _explains(self, node: Node, head: Node) -> bool:
        """Whether a common noun says what another is. Often the two are only part of a list."""
        if node.form.isupper() or node.name or head.name or self.phrases.name_for(head):
            return True
        listed = head.relation in ("conj", "appos") or len(head.having("appos", "conj")) > 1
        amount = "VALUE" in (node.entity, head.entity)
        introduced = node.having("det", "nmod:poss") or node.pos != "NOUN"
        return bool(introduced) and not (listed or amount or node.having("conj"))

    def _title(self, node: Node, head: Node) -> ClauseLabels | None:
        """ "Apple CEO Tim Cook", "carmaker Fiat"."""
        if node.relation not in ("compound", "nmod") or node.deprel == "nmod:poss" or node.name:
            return None
        kind = node.pos == "NOUN" and node.form.islower() and head.entity == "ORG"
        office = node.pos in ("NOUN", "PROPN") and head.entity == "PER"
        if not (kind or office) or node.word in self.lexicon.honorific or node.form.endswith("."):
            return None
        name = self.phrases.name(head)
        if (
            lead_in(node)
            or node.index > head.index
            or node.subtree()[-1].index != name[0].index - 1
        ):
            return None
        words = self.phrases.words(head, tuple(head.having("conj", "acl", "appos")))
        roles = tagged([word for word in words if word.index < name[0].index], "BODY")
        self.phrases.mark_parts(node, roles)
        self.phrases.begin(roles, [], needed=True)
        return self._described(name, self._with_owner(roles, node), APPOSITION)

    def _with_owner(self, roles: Roles, noun: Node) -> Roles:
        """Mark whose the noun is, where that stands before it: [Apple] CEO, [the firm]'s chief."""
        before = [self.tree.nodes[index] for index in sorted(roles) if index < noun.index]
        marks = [w for w in before if w.relation == "case" and w.head < w.index]
        names = [w for w in before if w.name and w.entity in ("ORG", "LOC")]
        if marks and not (names and names[-1].index > marks[-1].index):
            first, last = self.tree.nodes[marks[-1].head].subtree()[0].index, marks[-1].index - 1
        elif names and not noun.name:
            first, last = (before if marks else names)[0].index, names[-1].index
        else:
            return roles
        owner, after = range(first, last + 1), self.tree.nodes[last + 1]
        if after.tag == "PUNCT" or not all(index in roles for index in (*owner, after.index)):
            return roles
        roles |= dict.fromkeys(owner, "OWNER")
        return roles | {after.index: "BOUND" if after in marks else "BODY"}

    def _origin(self, node: Node, head: Node) -> ClauseLabels | None:
        """ "Acme in Leeds", "Ann Moss of Acme". A person "in Paris" need not be there now."""
        if node.relation != "nmod" or node.index < head.index or not (node.name and head.name):
            return None
        lead = wording(lead_in(node))
        stays = head.entity in ("LOC", "ORG") and node.entity == "LOC"
        belongs = head.entity in ("PER", "ORG") and node.entity in ("ORG", "LOC")
        if (stays and lead in self.lexicon.locative) or (belongs and lead in self.lexicon.origin):
            roles = self.phrases.argument(node, needed=True)
            return self._described(self.phrases.name(head), roles, APPOSITION)
        return None

    def _owned(self, node: Node, head: Node) -> ClauseLabels | None:
        """One name's other: "Microsoft's Windows", "Brazil's Embraer"."""
        if node.deprel != "nmod:poss" or not (node.name and head.name):
            return None
        owner, thing = self.phrases.name(node), self.phrases.name(head)
        if node.entity not in _AGENTS or thing[0].index - owner[-1].index not in (2, 3):
            return None
        if self.tree.nodes[thing[0].index - 1].pos in ("NOUN", "PROPN"):
            return None  # a title stands between them
        return self._described(thing, self._object(owner), OWNED)

    def _examples(self, node: Node, head: Node) -> ClauseLabels | None:
        """ "metals, including tin", "firms such as Acme"."""
        lead = lead_in(node)
        if node.relation != "nmod" or not lead or node.index < head.index:
            return None
        if wording(lead) not in self.lexicon.including:
            several = head.pos == "NOUN" and head.word != head.lemma
            listed = node.name or (node.having("conj") and self.phrases.is_set_off(node))
            alike = wording(lead) in self.lexicon.like
            if not (alike and several and listed):
                return None
        subject = self.phrases.antecedent(node)
        if not subject or subject[0].word in self.phrases.polarity.negatives:
            return None
        roles = tagged(self.phrases.words(node), "BODY")
        self.phrases.mark_parts(node, roles)
        roles = self.phrases.begin(roles, [], needed=True) | tagged(subject, "SUBJECT")
        return ClauseLabels(roles | tagged(lead, "RELATION"))

    def _compound(self, node: Node, head: Node) -> ClauseLabels | None:
        """ "cisplatin-induced nausea" is cisplatin | induced | nausea. "Leeds-based" is a place."""
        if node.relation not in ("amod", "acl", "compound") or not 1 < node.index < head.index:
            return None
        if self.tree.nodes[node.index - 1].form != "-" or node.name:
            return None
        last = self.tree.nodes[node.index - 2]
        own = [word for word in node.subtree() if word.index <= last.index]
        agent = self.phrases.name(last) if last.name else self.phrases.trimmed(own)
        later = tuple(c for c in head.children if c.index > head.index)
        later = tuple(c for c in later if c.relation not in ("flat", "goeswith"))
        thing = [word for word in self.phrases.words(head, later) if word.index > node.index]
        if not agent or not thing or node.having("conj") or last.pos not in ("NOUN", "PROPN"):
            return None
        thing = self.phrases.trimmed(thing)
        if node.word in self.lexicon.seated and last.entity == "LOC":
            return self._described(thing, self._object(agent), PLACE)
        if node.word in self.lexicon.causing or (node.word in self.lexicon.agentive and last.name):
            return ClauseLabels(
                self._object(thing) | tagged(agent, "SUBJECT") | {node.index: "RELATION"}
            )
        return None

    def _action(self, noun: Node) -> ClauseLabels | None:
        """ "Northwind's acquisition of Contoso", "a compra da Inco pela Vale"."""
        listed = noun.lemma in self.lexicon.actions
        if not listed and not noun.lemma.endswith(self.lexicon.action_endings):
            return None
        phrases = [c for c in noun.having("nmod", "obl") if c.index > noun.index and lead_in(c)]
        phrases = [c for c in phrases if not self.phrases.is_set_off(c)]
        if not phrases or noun.name or phrases[0].entity == "TIME":
            return None
        theme, *others = phrases
        agents = [
            c
            for c in others + self._after_names(theme)
            if wording(lead_in(c)) in self.lexicon.agent and c.entity not in ("TIME", "VALUE")
        ]
        if wording(lead_in(theme)) not in self.lexicon.genitive:
            agents = []
        if listed or not self.lexicon.agent_is_sure:
            agents = [c for c in agents if c.name or self.phrases.name_for(c)]
        named = theme.name or self.phrases.name_for(theme)
        for owner in noun.having("nmod:poss", "det") if listed else ():
            if owner.entity in _AGENTS or (owner.word in self.lexicon.possessive and named):
                agents.append(owner)
        if not agents or wording(lead_in(theme)) in self.lexicon.agent:
            return None
        agent = agents[0]
        roles = self.phrases.argument(theme, needed=True, without=(agent,))
        for time in (c for c in others + noun.having("nummod", "compound") if c.entity == "TIME"):
            roles |= self.phrases.argument(time, needed=False)
        # "planned", "failed" and "alleged" must stay with the action.
        relation = [noun, *(w for c in noun.having("amod") if not c.entity for w in c.subtree())]
        agent = self.phrases.name_for(agent) or agent
        subject = self.phrases.words(agent, tuple(agent.having("case", "acl")))
        return ClauseLabels(roles | tagged(subject, "SUBJECT") | tagged(relation, "RELATION"))

    def _after_names(self, theme: Node) -> list[Node]:
        """Parsers hang the agent from the nearest name: "de 30% da Inco [pela Vale]"."""
        names = [node for node in (theme, *theme.having("nmod")) if node.name]
        return [phrase for name in names for phrase in name.having("nmod")]

    def _life(self, node: Node) -> Iterator[ClauseLabels | None]:
        """Dates and a birthplace in brackets. Parsers make anything of them, so tokens are read."""
        name = self.phrases.name(node)
        after = self.tree.nodes[name[-1].index + 1 :][:_MOST_IN_BRACKETS]
        forms = [word.form for word in after]
        if forms[:1] != ["("] or ")" not in forms[2:]:
            return
        inside = after[1 : forms.index(")", 2)]
        dashes = [place for place, word in enumerate(inside) if word.form in DASHES]
        dates = [(self._date(inside[:place]), self._date(inside[place + 1 :])) for place in dashes]
        birthplace = self.phrases.name(inside[0]) if inside[0].entity == "LOC" else []
        if _YEARS.fullmatch(inside[-1].form):
            yield self._described(name, {inside[-1].index: "OBJECT"}, DATES)
        elif pair := next(filter(all, dates), None):
            yield self._described(name, self._object(pair[0]) | self._object(pair[1]), DATES)
        elif birthplace and len(birth := self._date(inside)) > 2:
            yield self._described(name, self._object(birth), OWNED)
        else:
            return
        if node.entity == "PER":
            yield self._described(name, self._object(birthplace), OWNED)

    def _date(self, words: list[Node]) -> list[Node]:
        """The last date among these words: a year, with the day and month before it."""
        years = [place for place, word in enumerate(words) if _YEAR.fullmatch(word.form)]
        if not years:
            return []
        first = years[-1]
        days = [place for place in range(first) if _DAY.fullmatch(words[place].form)]
        first = days[-1] if days and first - days[-1] <= _MOST_IN_DATE else first
        while first and words[first - 1].entity == "TIME":
            first -= 1
        return self.phrases.trimmed(words[first : years[-1] + 1])
