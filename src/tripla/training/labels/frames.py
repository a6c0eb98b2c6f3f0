"""Finds the words that set a clause under a report, a source or a condition."""

import re
from functools import cache, cached_property

from tripla.training.labels.expressions import plain_wording
from tripla.training.labels.phrases import NOMINAL, Phrases
from tripla.training.labels.tree import DASHES, Node, is_verb, lead_in, wording

_ADJUNCTS = ("obl", "advcl", "nmod", "advmod", "parataxis")
_MOST_IN_SPEAKER = 7  # tokens


@cache
def _first_words(expressions: frozenset[str]) -> frozenset[str]:
    return frozenset(expression.split()[0] for expression in expressions)


class Frames:
    def __init__(self, phrases: Phrases) -> None:
        self.phrases, self.tree, self.lexicon = phrases, phrases.tree, phrases.lexicon
        adjuncts = [node for node in self.tree.nodes if node.relation in _ADJUNCTS]
        self.conditions = {node: words for node in adjuncts if (words := self._condition(node))}
        self.sources = {node for node in adjuncts if self._names_source(node)}

    def is_context(self, node: Node) -> bool:
        """Whether a dependent qualifies its clause instead of being an argument of it."""
        framing = node in self.conditions or node in self.sources or node in self.speaker
        return framing or node.word in self.phrases.polarity.hedges

    def is_report(self, node: Node) -> bool:
        """The "he said" of "It works, he said"."""
        if node.relation != "parataxis" or node.lemma not in self.lexicon.saying:
            return False
        if self.tree.parent(node) in self.speaker:
            return False
        if not node.having("nsubj") and self.phrases.is_bracketed(node):
            return False
        subjects, objects = node.having("nsubj"), node.having("obj")
        # With a subject before it and an object, it is a plain clause: "he wrote a book".
        plain = objects and subjects and subjects[0].index < node.index
        told = node.lemma in self.lexicon.telling
        return (told or not plain) and not node.having("ccomp", "xcomp")

    @cached_property
    def speaker(self) -> list[Node]:
        """Who speaks in a headline: "Judge: he lied", "Bank hid losses - regulator"."""
        nodes = self.tree.nodes
        forms = [node.form for node in nodes]
        if ":" in forms[1 : _MOST_IN_SPEAKER + 1]:
            words = [node for node in nodes[: forms.index(":")] if node.relation != "discourse"]
            heads = [w for w in words if not words[0].index <= w.head <= words[-1].index]
            if heads and not any(map(is_verb, words)) and not lead_in(heads[0]):
                head = heads[-1]
                topic = head.entity not in ("", "PER", "ORG", "?")
                topic |= not self.lexicon.headings.isdisjoint((head.lemma, head.word))
                return [] if topic or head.pos not in ("NOUN", "PROPN") else words
        for place in range(len(nodes) - 2, max(len(nodes) - 6, 1), -1):
            if forms[place] in (":", *DASHES) and nodes[place].end < nodes[place + 1].start:
                words = self.phrases.trimmed(nodes[place + 1 :])
                speaks = any(word.lemma in self.lexicon.speakers for word in words)
                return words if speaks and not any(map(is_verb, words)) else []
        return []

    def is_since(self, clause: Node) -> bool:
        """Before a past tense, "desde que" gives a time and no condition."""
        opening = wording(self.phrases.span(clause)[:2])
        verbs = (w for w in (*clause.having("aux"), clause) if w.verb_form == "Fin")
        return opening in self.lexicon.since and any(
            re.search(self.lexicon.past, verb.word) for verb in verbs
        )

    def _condition(self, node: Node) -> list[Node]:
        """The words that make this dependent a condition, if it is one."""
        if opening := self._opening(node, self.lexicon.condition):
            if self.is_since(node):
                return []
            # "providing shelter" and "provided by the state" are no conditions.
            verbal = opening == [node] and not node.having("ccomp")
            return [] if verbal and node.lemma not in self.lexicon.impersonal else opening
        if node.relation != "advcl":
            return []
        lead, helpers = lead_in(node) or node.having("advmod")[:1], node.having("aux")
        first = self.phrases.span(node)[:1]
        if wording(lead) in self.lexicon.temporal and first == lead[:1]:  # "quando houver"
            tensed = next((w for w in (*helpers, node) if w.verb_form == "Fin"), None)
            return lead if tensed and re.search(self.lexicon.subjunctive, tensed.word) else []
        if first and first[0] in lead_in(node):
            return []
        # "Had she known, ...", "Não fosse a chuva, ..."
        opening = [w for w in self.phrases.span(node)[:2] if w.word in self.lexicon.inverting]
        subjects = node.having("nsubj", "obj")
        return opening[:1] if opening and subjects and opening[0].index < subjects[0].index else []

    def _names_source(self, node: Node) -> bool:
        if opening := self._opening(node, self.lexicon.sourcing):
            # "sorted according to age" gives a manner.
            known = node.lemma in self.lexicon.speakers or node.lemma in self.lexicon.reports
            manner = (
                node.pos == "NOUN" and not (known or node.name) and opening[-1] in lead_in(node)
            )
            criterion = not self.lexicon.criteria.isdisjoint((node.lemma, node.word))
            return not criterion and (not manner or self._is_apart(node))
        if node.relation == "advmod" or not self._is_apart(node):
            return False
        if is_verb(node):  # "as the mayor tells it"
            marks = {mark.word for mark in node.having("mark", "advmod")}
            stories = node.lemma in self.lexicon.narrating and [
                c.pos for c in node.having("obj")
            ] == ["PRON"]
            return stories and not marks.isdisjoint(self.lexicon.quoting)
        lead = plain_wording(lead_in(node), self.phrases.language)
        if node.lemma in self.lexicon.viewpoints:  # "in her view"
            owned = node.having("nmod") or any(
                d.word not in self.lexicon.definite for d in node.having("det")
            )
            return bool(owned) and lead in self.lexicon.viewing
        person = node.entity in ("PER", "ORG") or node.lemma in self.lexicon.speakers
        person |= node.pos == "PRON" and node.word in self.lexicon.personal
        return lead in self.lexicon.opining and person and node.index < node.head

    def _is_apart(self, node: Node) -> bool:
        """Whether a phrase stands before its clause's verb, or after a comma."""
        head = self.tree.parent(node)
        if head is None or (head.pos in NOMINAL and not self.phrases.is_set_off(node)):
            return False
        return node.index < head.index or self.phrases.is_set_off(node)

    def _opening(self, node: Node, expressions: frozenset[str]) -> list[Node]:
        """The expression that opens a modifier. Parsers disagree on how its words are attached."""
        words, language = self.phrases.span(node)[:6], self.phrases.language
        if _first_words(expressions).isdisjoint(plain_wording(words[:2], language).split()):
            return []
        for start in (0, 1) if words[0].pos == "ADV" else (0,):  # "especially if"
            for end in range(len(words), start, -1):
                opening = words[start:end]
                if plain_wording(opening, language) not in expressions:
                    continue
                if len(opening) > 1:
                    return opening
                return [] if opening[0].pos in ("ADJ", "PRON", "NOUN") else opening
        return []
