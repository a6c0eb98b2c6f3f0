"""A phrase as a list of items: its words, with each name, reference, time or value as one."""

import re
from collections.abc import Sequence
from functools import cache

import msgspec

from tripla.document import Span
from tripla.graph.countries import country_key
from tripla.graph.marks import Mark, MarkedSentence
from tripla.graph.usage import Usage
from tripla.lang import Language

_WORD = r"(?:-|(?<=\S)–)?\w[\w\u0300-\u036f\xad]*+(?:[-'’.&/]\w++)*+-?"
# The first branch is only quicker than the third.
_TOKEN = re.compile(rf"[A-Za-z]++(?![^ ,])|['’]s\b|{_WORD}|[^\s\"“”«»‘]")
OWNS = ("'s", "’s", "'", "’")
_BREAKS = frozenset(",;:()[]—–-")


class Item(msgspec.Struct, gc=False):
    """A word in lower case, or a whole name, reference, time or value."""

    word: str
    start: int
    end: int
    mark: Mark | None = None


class Grammar:
    """A language's tables, as the sets that reading a phrase needs."""

    def __init__(self, lang: Language) -> None:
        table = lang.things
        self.conjunctions = lang.sentences.conjunctions | {"&"}
        self.disjunctions = lang.syntax.disjunction
        self.stops = table.clause_words | self.disjunctions | {";", ":"}
        self.boundaries = table.prepositions | self.conjunctions | self.stops | _BREAKS
        self.links = table.prepositions | {words.split()[0] for words in lang.syntax.including}
        self.after_name = table.adverbs | table.reflexives
        self.determiners = table.definite | table.indefinite
        self.openers = self.determiners | table.quantifiers | table.numbers | table.adverbs
        self.no_head = table.pronouns | self.openers | table.possessives
        self.additive = lang.sentences.conjunctions - self.stops
        self.no_noun = table.pronouns - table.articles - table.indefinite | table.possessives
        self.no_owned = table.pronouns.union(OWNS)
        self.examples = lang.syntax.including | lang.syntax.like
        # A relation that has taken in one of these needs its sentence: "sold it to".
        self.unclear = (table.pronouns | table.clause_words) - self.determiners - table.prepositions
        self.genitives = lang.syntax.genitive
        self.occupation, self.participle = map(re.compile, (table.occupation, table.participle))
        self.conditions = lang.syntax.condition | lang.syntax.temporal
        self.locative = table.inside | table.upon | table.routes | self.genitives
        self.abstract = re.compile(table.abstract)
        self.mutual_verb = re.compile(table.mutual_verb)
        self.not_noun, self.gerund = re.compile(table.not_noun), re.compile(table.gerund)


grammar = cache(Grammar)


def _without_asides(items: list[Item]) -> list[Item]:
    """One word in brackets does not end a phrase: "phencyclidine (PCP)-induced"."""
    kept: list[Item] = []
    for item in items:
        kept.append(item)
        if item.word == ")" and len(kept) > 3 and kept[-3].word == "(":
            del kept[-3:]
    return kept


class ItemReader:
    """Cuts the phrases of one sentence into items, and finds where their parts end."""

    def __init__(self, marked: MarkedSentence) -> None:
        self.marked, self.table, self.grammar = marked, marked.lang.things, grammar(marked.lang)

    def items(self, spans: Sequence[Span]) -> list[Item]:
        text, found = self.marked.text, []
        for start, end in spans:
            for mark in self.marked.marks:
                if mark.end <= start:
                    continue
                if mark.start >= end:
                    break
                if start < mark.start:
                    for word in _TOKEN.finditer(text, start, mark.start):
                        found.append(Item(word[0].lower(), word.start(), word.end()))
                    start = mark.start
                elif found and found[-1].mark is mark:
                    start = mark.end
                    continue
                found.append(Item("", start, mark.end if mark.end < end else end, mark))
                start = mark.end
            if start < end:
                for word in _TOKEN.finditer(text, start, end):
                    found.append(Item(word[0].lower(), word.start(), word.end()))
        return _without_asides(found) if len(found) > 3 and "(" in text else found

    def core_size(self, items: list[Item]) -> int:
        """The items before the first preposition, conjunction or comma."""
        boundaries, determiners = self.grammar.boundaries, self.grammar.determiners
        if len(items) > 2 and items[0].word in self.grammar.stops:
            return 0  # "that" opens a clause more often than a long noun phrase
        for index, item in enumerate(items):
            if item.word in boundaries and not (index == 0 and item.word in determiners):
                return index
            if index and item.word in self.grammar.links:  # "such [as]"
                return index
            if item.mark and index + 1 < len(items) and self._ends_at(item.mark, items[index + 1]):
                return index + 1
        return len(items)

    def _ends_at(self, mark: Mark, following: Item) -> bool:
        """ "By Oswald acting alone" and "for Acme instead" end with their names."""
        if mark.kind != "name":
            return False
        person = mark.things[0].role == "PER" and self.grammar.participle.search(following.word)
        return following.word in self.grammar.after_name or bool(person)

    def noun_size(self, items: list[Item]) -> int:
        """The core, with its genitive if it has one: "the capital of Peru"."""
        size = self.core_size(items)
        if size + 1 < len(items) and items[size].word in self.grammar.genitives:
            return size + 1 + self.core_size(items[size + 1 :])
        return size

    def lemma(self, item: Item) -> str:
        return self.marked.lang.lemmas.lemma(item.word, "NOUN") if item.word else ""

    def word_after(self, mark: Mark) -> str:
        """In lower case. Empty at the end of the sentence."""
        found = _TOKEN.search(self.marked.text, mark.end)
        return found[0].lower() if found else ""

    def is_possessive(self, mark: Mark) -> bool:
        return self.marked.text[mark.start : mark.end].lower() in self.table.possessives

    def is_pronoun(self, item: Item) -> bool:
        word = item.word or self.marked.text[item.start : item.end].lower()
        return word in self.grammar.unclear and word not in self.table.possessives

    def role_of(self, head: Item) -> str | None:
        """The label of what this noun describes, where it tells: PER for "spokesman"."""
        word = head.word if head.word in self.table.names.kinds else self.lemma(head)
        word = word.removeprefix("ex-")
        return "PER" if word in self.table.relational else self.table.names.kinds.get(word)

    def may_describe(self, head: Item, usage: Usage) -> bool:
        if role := self.role_of(head):
            return role == usage.role
        return usage.role == "PER" and bool(self.grammar.occupation.search(self.lemma(head)))

    def origin_link(self, head: Item, usage: Usage) -> str:
        """The French president is president [of], a French town [in] and a chef [from] France."""
        if usage.role == "LOC":
            return self.marked.lang.syntax.supplied.place.split()[-1]
        word = self.lemma(head)
        office = word in self.table.relational or word in self.table.names.titles
        return self.table.genitive if office or word in self.table.bodies else self.table.origin

    def owner_link(self, owner: Usage, owned: Span | None) -> str:
        """ "A Honolulu library" is [in] Honolulu, but "Honolulu's" and "the Ohio senator" [of]."""
        if owned and owner.role == "LOC" and not country_key(owner.wording, owner.lang):
            modifies = self.marked.text.endswith(f"{owner.wording} ", 0, owned[0])
            head = self.items([owned])[-1]
            if modifies and self.lemma(head) in self.table.sited:
                return self.marked.lang.syntax.supplied.place.split()[-1]
        return self.table.genitive

    def verb_before(self, core: list[Item]) -> Span | None:
        """The words of "suing Acme" or "to sue the BBC" that are no part of a noun phrase."""
        first = core[0]
        for index in range(len(core) - 2, 0, -1):
            if core[index].word in self.table.articles and first.word not in self.grammar.openers:
                return first.start, core[index - 1].end
        if len(core) > 2 and self.grammar.participle.search(core[-2].word):
            noun = core[-3]  # "patients receiving heparin", but not "the ruling Labour Party"
            if noun.word in self.table.patients or noun.word not in ("", self.lemma(noun)):
                return first.start, core[-2].end
        if len(core) > 1 and self.grammar.gerund.search(first.word):
            return first.start, first.end
        return None
