"""What a phrase is about: names, a short common noun phrase, or nothing that can be a node."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import msgspec

from tripla.document import Span
from tripla.graph.keys import PARTICLES, is_acronym
from tripla.graph.marks import Mark, MarkedSentence
from tripla.graph.things import Usage
from tripla.lang import Language

_WORD = r"(?:-|(?<=\S)–)?\w[\w\u0300-\u036f\xad]*+(?:[-'’.&/]\w++)*+-?"
_TOKEN = re.compile(rf"['’]s\b|{_WORD}|[^\s\"“”«»‘]")
_OWNS = ("'s", "’s", "'", "’")
_BREAKS = frozenset(",;:()[]—–-")
_LONGEST_NOUN = 5  # words
_LONGEST_DESCRIPTION = 7  # words before a name: "the former Brazilian finance minister"


class Item(NamedTuple):
    """A word in lower case, or a whole name, reference, time or value."""

    word: str
    start: int
    end: int
    mark: Mark | None = None


class Noun(msgspec.Struct, gc=False):
    start: int
    end: int
    head: str  # its lemma
    bare: bool  # it has no determiner, number or owner, and so means its kind
    indefinite: bool
    quantified: bool
    plural: bool
    whole: bool  # nothing of the phrase comes after it
    with_name: bool
    capitalised: bool  # it has a name or its adjective: "Chilean miners"
    simple: bool  # it has no name and no genitive
    owned: bool  # it has a possessive pronoun
    vague: bool


class About(msgspec.Struct, gc=False):
    things: tuple[Usage, ...] = ()
    noun: Noun | None = None
    owners: tuple[Usage, ...] = ()  # of the noun: "her brother", "Acme's founder"
    owned: Span | None = None
    lead: Span | None = None  # words before a name that belong to the relation: "[suing] Acme"
    size: int = 0  # the items that were read


class Grammar:
    """A language's tables, as the sets that reading a phrase needs."""

    def __init__(self, lang: Language) -> None:
        table = lang.things
        self.conjunctions = lang.sentences.conjunctions | {"&"}
        self.disjunctions = lang.syntax.disjunction
        self.stops = table.clause_words | self.disjunctions | {";", ":"}
        self.boundaries = table.prepositions | self.conjunctions | self.stops | _BREAKS
        self.determiners = table.definite | table.indefinite
        self.openers = self.determiners | table.quantifiers | table.numbers | table.adverbs
        self.no_head = table.pronouns | self.openers | table.possessives
        self.locatives = lang.syntax.locative
        # A relation that has taken in one of these needs its sentence: "sold it to".
        self.unclear = (table.pronouns | table.clause_words) - self.determiners - table.prepositions
        self.genitives = lang.syntax.genitive
        self.not_noun, self.gerund = re.compile(table.not_noun), re.compile(table.gerund)


grammar = cache(Grammar)


class Phrases:
    """Reads the phrases of one sentence."""

    def __init__(self, marked: MarkedSentence) -> None:
        self.marked, self.table, self.grammar = marked, marked.lang.things, grammar(marked.lang)

    def items(self, spans: Sequence[Span]) -> list[Item]:
        text, found = self.marked.text, list[Item]()
        for start, end in spans:
            for mark in self.marked.marks:
                if mark.start >= end:
                    break
                if mark.end <= start or (found and found[-1].mark is mark):
                    continue
                if start < mark.start:
                    words = _TOKEN.finditer(text, start, mark.start)
                    found += [Item(word[0].lower(), *word.span()) for word in words]
                found.append(Item("", max(mark.start, start), min(mark.end, end), mark))
                start = mark.end
            if start < end:
                words = _TOKEN.finditer(text, start, end)
                found += [Item(word[0].lower(), *word.span()) for word in words]
        return found

    def about(self, items: list[Item], bound: bool = False) -> About:
        """`bound`: the phrase's article is in the word before it, as in "ao | governo"."""
        size = self.core_size(items)
        if not size:
            return About()
        core = items[:size]
        if name := self._name(core):
            things, size = self._listed(items, size, name)
            return About(things, lead=self._verb_before(core), size=size)
        if (named := self._named_after(items, size)) is not None:
            return named
        found = About(size=size)
        for index, item in enumerate(core[:-1]):
            if item.mark and item.mark.things and self._owns(item, core[index + 1]):
                rest = core[index + 1 + (core[index + 1].word in _OWNS) :]
                if rest and not any(other.word in _OWNS for other in rest):
                    found.owners, found.owned = item.mark.things, (rest[0].start, rest[-1].end)
        found.noun = self._noun(items, size, bound)
        return found

    def core_size(self, items: list[Item]) -> int:
        """The items before the first preposition, conjunction or comma."""
        boundaries, determiners = self.grammar.boundaries, self.grammar.determiners
        if len(items) > 2 and items[0].word in self.grammar.stops:
            return 0  # "that" opens a clause more often than a long noun phrase
        for index, item in enumerate(items):
            if item.word in boundaries and not (index == 0 and item.word in determiners):
                return index
        return len(items)

    def noun_size(self, items: list[Item]) -> int:
        """The core, with its genitive if it has one: "the capital of Peru"."""
        size = self.core_size(items)
        if size + 1 < len(items) and items[size].word in self.grammar.genitives:
            return size + 1 + self.core_size(items[size + 1 :])
        return size

    def lemma(self, item: Item) -> str:
        return self.marked.lang.lemmas.lemma(item.word, "NOUN") if item.word else ""

    def _owns(self, item: Item, following: Item) -> bool:
        own = self.marked.text[item.start : item.end].lower()
        return following.word in _OWNS or own in self.table.possessives

    def _name(self, core: list[Item]) -> tuple[Usage, ...]:
        """The name that heads these words: "oil company Varkos", "a Embraer brasileira"."""
        last, kinds = core[-1], self.table.names.kinds
        if not (last.mark and last.mark.things) and len(core) > 1:
            before = core[-2]
            if before.mark and before.mark.things and not self._owns(before, last):
                usage, opened = before.mark.things[0], self.grammar.determiners
                leads = all(item.word in opened for item in core[:-2])
                # "The Gaza region" is Gaza, but "a Gaza town" and "the Acme team" are other things.
                if leads and self.table.head_first and last.word.isalpha():
                    return before.mark.things
                if usage.role in ("WORK", "EVENT") and kinds.get(last.word) == usage.role:
                    return before.mark.things
        if not (last.mark and last.mark.things):
            return self._untagged(core)
        if len(core) == 1:
            return last.mark.things
        before = core[-2]
        if before.word.endswith("-") or len(core) > _LONGEST_DESCRIPTION + 1:
            return ()  # "anti-Bush"
        if last.mark.kind == "reference" and before.word not in self.grammar.openers:
            return ()
        if last.mark.kind == "name":
            heads = core[:-1] if self.table.head_first else [before]
            self.describe(last.mark.things[0], heads)
        return last.mark.things

    def describe(self, usage: Usage, heads: list[Item]) -> None:
        """Note the type of a name, if one of these words tells it."""
        if usage.kind == "name" and usage.described is None:
            kinds = self.table.names.kinds
            usage.described = next((kinds[i.word] for i in heads if i.word in kinds), None)

    def _untagged(self, core: list[Item]) -> tuple[Usage, ...]:
        """A name that the tagger missed, shown by its capitals."""
        marked, text = self.marked, self.marked.text
        if marked.caseless or text[core[-1].start : core[-1].end].islower():
            return ()
        words = core[1:] if core[0].word in self.table.articles else core
        if not words or len(words) > _LONGEST_NOUN or any(item.mark for item in words):
            return ()
        start, end = words[0].start, words[-1].end
        wording = marked.wording(start, end)
        if not all(item.word[0].isalnum() for item in words) or not words[0].word[0].isalpha():
            return ()
        if any(word.islower() and word not in PARTICLES for word in wording.split()):
            return ()
        if not is_acronym(wording):
            opens = len(words) == 1 and marked.opens_sentence(start)
            plain = (
                words[0].word in self.grammar.no_head or words[-1].word in self.table.names.titles
            )
            if opens or plain or len(wording) < 3:
                return ()
        usage = marked.things.name(wording, None, marked.lang)
        marked.note(usage, start, end)
        return (usage,)

    def _verb_before(self, core: list[Item]) -> Span | None:
        """The words of "suing Acme" or "to sue the BBC" that are no part of a noun phrase."""
        first = core[0]
        for index in range(len(core) - 2, 0, -1):
            if core[index].word in self.table.articles and first.word not in self.grammar.openers:
                return first.start, core[index - 1].end
        if len(core) > 1 and self.grammar.gerund.search(first.word):
            return first.start, first.end
        return None

    def _listed(
        self, items: list[Item], size: int, things: tuple[Usage, ...]
    ) -> tuple[tuple[Usage, ...], int]:
        """With the other names of "Ann, Bob and Eve". "Leeds or York" is about neither."""
        listed, place = things, size
        while place + 1 < len(items) and (
            (word := items[place].word) == "," or word in self.grammar.conjunctions
        ):
            if word == "," and items[place + 1].word in self.grammar.conjunctions:
                word, place = items[place + 1].word, place + 1
            if word in self.grammar.disjunctions:
                return (), size
            rest = items[place + 1 : place + 2 + _LONGEST_DESCRIPTION]
            if not (length := self.core_size(rest)) or not (name := self._name(rest[:length])):
                break
            listed, place = listed + name, place + 1 + length
            if word != ",":
                return listed, place
        return things, size

    def _named_after(self, items: list[Item], size: int) -> About | None:
        """ "The city of Leeds" and "her brother, Tom Marsh" are about their names."""
        head, longer = size, self.noun_size(items)
        if longer < len(items) and items[longer].word == ",":
            size = longer
        if size + 1 >= len(items):
            return None
        link, rest = items[size].word, items[size + 1 :]
        length = self.core_size(rest)
        mark = rest[length - 1].mark if length else None
        if not (mark and mark.kind == "name") or length > 1 + (rest[0].word in self.table.articles):
            return None
        kinds, usage = self.table.names.kinds, mark.things[0]
        heads = items[:head] if self.table.head_first else items[head - 1 : head]
        word = next((item.word for item in heads if item.word in kinds), "")
        role = "PER" if any(i.word in self.table.relational for i in heads) else kinds.get(word)
        if link == "," and role and role == usage.role:
            return About(mark.things, size=size + 1 + length)
        same = word in self.table.names.namesakes and items[0].word not in self.table.indefinite
        if link in self.grammar.genitives and same and usage.role == "LOC" and size <= 3:
            return About(mark.things, size=size + 1 + length)
        return None

    def _noun(self, items: list[Item], size: int, bound: bool) -> Noun | None:
        table, words = self.table, self.grammar
        first, quantified, indefinite, owned = 0, False, False, False
        while first < size:
            item = items[first]
            own = self.marked.text[item.start : item.end].lower() if item.mark else item.word
            counted = item.mark.kind == "value" if item.mark else not item.word[0].isalpha()
            if not (counted or own in words.openers or own in table.possessives):
                break
            quantified = quantified or own in table.quantifiers
            indefinite = indefinite or own in table.indefinite
            owned = owned or own in table.possessives
            first += 1
        if first == size:
            return None
        head = items[first] if table.head_first else items[size - 1]
        if not head.word[:1].isalpha() or len(head.word) < 3 or head.word in words.no_head:
            return None
        if words.not_noun.search(head.word) or (not first and self._verb_before(items[:size])):
            return None
        end = self.noun_size(items)
        kept = items[first:end]
        if end == size + 1 or any(self._spoils(item) for item in kept):
            return None
        start, stop = kept[0].start, kept[-1].end
        if any(
            b.start - a.end > 1 and self.marked.text[a.end : b.start].strip()
            for a, b in pairwise(kept)
        ):
            return None  # its words lie apart
        if self.marked.text.count(" ", start, stop) >= _LONGEST_NOUN:
            return None
        lemma, with_name = self.lemma(head), any(item.mark for item in kept)
        inner = start + self.marked.opens_sentence(start)
        return Noun(
            start,
            stop,
            lemma,
            bare=not first and not bound,
            indefinite=indefinite,
            quantified=quantified,
            plural=lemma != head.word,
            whole=end == len(items),
            with_name=with_name,
            capitalised=with_name or (len(kept) > 1 and not self.marked.text[inner:stop].islower()),
            simple=end == size and not with_name,
            owned=owned,
            vague=(lemma in table.vague or head.word in table.vague)
            and (len(kept) == 1 or end > size or lemma in table.times.units),
        )

    def _spoils(self, item: Item) -> bool:
        if item.mark:
            return item.mark.kind != "name"
        word, table = item.word, self.table
        passing = word in table.pronouns and word not in table.articles | table.indefinite
        return passing or word in table.possessives or not (word[-1].isalnum() or word in _OWNS)
