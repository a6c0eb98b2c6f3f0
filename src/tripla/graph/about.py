"""What a phrase is about: names, a short common noun phrase, or nothing that can be a node."""

import msgspec

from tripla.document import Span
from tripla.graph.items import OWNS, Item, ItemReader
from tripla.graph.keys import PARTICLES, is_acronym
from tripla.graph.nouns import LONGEST_NOUN, Noun, read_noun
from tripla.graph.things import Usage

_OWNERS = ("PER", "ORG", "LOC", "WORK", "PRODUCT", "EVENT")
_LONGEST_DESCRIPTION = 7  # words before a name: "the former Brazilian finance minister"


class About(msgspec.Struct, gc=False):
    things: tuple[Usage, ...] = ()
    noun: Noun | None = None
    owners: tuple[Usage, ...] = ()  # of the noun: "her brother", "Acme's founder"
    owned: Span | None = None
    tenure: Span | None = None  # "former", before the owner
    lead: Span | None = None  # words before a name that belong to the relation: "[suing] Acme"
    size: int = 0  # the items that were read


class PhraseReader(ItemReader):
    """Reads the phrases of one sentence."""

    def about(self, items: list[Item], bound: bool = False) -> About:
        """`bound`: the phrase's article is in the word before it, as in "ao | governo"."""
        size = self.core_size(items)
        if not size:
            return About()
        core = items[:size]
        if (named := self._named_after(items, size)) is not None:
            return named
        if name := self._name(core):
            things, size = self._listed(items, size, name)
            lead = self.verb_before(core) if name[0].kind == "name" else self._modifiers(core)
            return About(things, lead=lead, size=size)
        found = About(noun=read_noun(self, items, size, bound), size=size)
        for index, item in enumerate(core[:-1]):
            if item.mark and item.mark.things:
                self._find_owner(found, item, core[index + 1 :])
            elif item.word.rstrip("-") in self.table.tenure and not found.owners:
                found.tenure = item.start, item.end
        return found

    def _find_owner(self, found: About, item: Item, rest: list[Item]) -> None:
        """The name or pronoun in "Acme's plant", "its plant" and "the Acme plant"."""
        assert item.mark is not None
        named = item.mark.kind == "name" and item.mark.things[0].role in _OWNERS
        if self._owns(item, rest[0]) or (named and not self.table.head_first):
            rest = rest[rest[0].word in OWNS :]
            if (
                rest
                and rest[0].word[:1].isalnum()
                and self.grammar.no_owned.isdisjoint(i.word for i in rest)
            ):
                if self.grammar.not_noun.search(rest[-1].word):
                    return  # "calls Ann's estimate baseless"
                found.owners, found.owned = item.mark.things, (rest[0].start, rest[-1].end)

    def _owns(self, item: Item, following: Item) -> bool:
        own = self.marked.text[item.start : item.end].lower()
        return following.word in OWNS or own in self.table.possessives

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
                definite = core[0].word not in self.table.indefinite
                if usage.role == "LOC" and definite and last.word in self.table.names.areas:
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
        if not words or len(words) > LONGEST_NOUN or any(item.mark for item in words):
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

    def _modifiers(self, core: list[Item]) -> Span | None:
        """What stands before a drug or a disease may turn it round: "less inflammation"."""
        words = core[core[0].word in self.grammar.determiners : -1]
        return (words[0].start, words[-1].end) if words else None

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
        if size + 1 >= len(items) or items[head - 1].mark:
            return None
        link, rest = items[size].word, items[size + 1 :]
        length = self.core_size(rest)
        mark = rest[length - 1].mark if length else None
        if not (mark and mark.kind == "name") or length > 1 + (rest[0].word in self.table.articles):
            return None
        kinds, usage = self.table.names.kinds, mark.things[0]
        heads = items[:head] if self.table.head_first else items[head - 1 : head]
        word = next((lemma for lemma in map(self.lemma, heads) if lemma in kinds), "")
        role = "PER" if any(i.word in self.table.relational for i in heads) else kinds.get(word)
        if link == "," and role and role == usage.role:
            return About(mark.things, size=size + 1 + length)
        same = word in self.table.names.namesakes and items[0].word not in self.table.indefinite
        if link in self.grammar.genitives and same and usage.role == "LOC" and size <= 4:
            things, size = self._listed(items, size + 1 + length, mark.things)
            return About(things, size=size)
        return None
