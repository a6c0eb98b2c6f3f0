"""What a phrase is about: names, a short common noun phrase, or nothing that can be a node."""

import msgspec

from tripla.document import Span
from tripla.graph.countries import is_nationality
from tripla.graph.items import OWNS, Item, ItemReader
from tripla.graph.keys import PARTICLES, is_acronym
from tripla.graph.marks import SERIAL
from tripla.graph.nouns import LONGEST_NOUN, Noun, read_noun
from tripla.graph.times import calendar_words
from tripla.graph.usage import Usage, is_common_word

_OWNERS = ("PER", "ORG", "LOC", "WORK", "PRODUCT", "EVENT")
_LONGEST_ACRONYM = 7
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

    def about(self, items: list[Item], bound: bool = False, nouns: bool = True) -> About:
        """`bound`: the phrase's article is in the word before it, as in "ao | governo".

        Without `nouns` only names are looked for, which is quicker.
        """
        size = self.core_size(items)
        if not size:
            return About()
        core = items[:size]
        if size < len(items) and (named := self._named_after(items, size)) is not None:
            return named
        if name := self._name(core):
            things, size = self._listed(items, size, name)
            lead = self.verb_before(core) if core[-1].mark else None
            if name[0].kind == "noun" and core[-1].mark:
                lead = lead or self._modifiers(core)
            return About(things, lead=lead, size=size)
        found = About(noun=read_noun(self, items, size, bound) if nouns else None, size=size)
        for index, item in enumerate(core[:-1]):
            if item.mark and item.mark.things:
                self._find_owner(found, item, core[index + 1 :])
            elif item.word.rstrip("-") in self.table.tenure and not found.owners:
                found.tenure = item.start, item.end
        return found

    def subject(self, items: list[Item]) -> About:
        """As `about`. "High doses of cocaine" are cocaine, and "rats given cocaine" are not."""
        found = self.about(items)
        if found.things:
            lead = self.marked.wording(*found.lead) if found.lead else ""
            return About() if " " in lead and self.grammar.participle.search(lead) else found
        size = found.size
        if 0 < size < len(items) - 1 and items[size].word in self.table.prepositions:
            heads = items[:size] if self.table.head_first else items[size - 1 : size]
            if not self.table.transparent.isdisjoint(map(self.lemma, heads)):
                inner = self.subject(items[size + 1 :])
                if inner.things and inner.things[0].role == "CHEMICAL":
                    return inner
        return found

    def body(self, found: About) -> tuple[Usage, ...]:
        """ "The Israeli army" and "a polícia de Lisboa" are as good as names."""
        marked, noun = self.marked, found.noun
        if not noun or noun.head not in self.table.bodies or noun.indefinite or noun.quantified:
            return ()
        inside = [m for m in marked.marks + marked.origins if noun.start <= m.start < noun.end]
        if len(inside) != 1 or inside[0].kind not in ("name", "origin"):
            return ()
        rest = marked.text[noun.start : inside[0].start] + marked.text[inside[0].end : noun.end]
        if len([word for word in rest.split() if word not in self.grammar.genitives]) != 1:
            return ()
        usage = marked.things.name(marked.as_noun(noun.start, noun.end), None, marked.lang)
        usage.described = "ORG"
        marked.note(usage, noun.start, noun.end)
        return (usage,)

    def _find_owner(self, found: About, item: Item, rest: list[Item]) -> None:
        """The name or pronoun in "Acme's plant", "its plant" and "the Acme plant"."""
        assert item.mark is not None
        role = item.mark.things[0].role if item.mark.kind == "name" else None
        named = role in _OWNERS and not role == "PER" == self.role_of(rest[-1])  # "Ann, chairman"
        if self._owns(item, rest[0]) or (named and not self.table.head_first):
            rest = rest[rest[0].word in OWNS :]
            if (
                rest
                and rest[0].word[:1].isalnum()
                and self.grammar.no_owned.isdisjoint(i.word for i in rest)
            ):
                last = rest[-1].word
                if self.grammar.not_noun.search(last) or last in self.table.adverbs:
                    return  # "calls Ann's estimate baseless"
                found.owners, found.owned = item.mark.things, (rest[0].start, rest[-1].end)

    def _owns(self, item: Item, following: Item) -> bool:
        return following.word in OWNS or (item.mark is not None and self.is_possessive(item.mark))

    def _name(self, core: list[Item]) -> tuple[Usage, ...]:
        """The name that heads these words: "oil company Varkos", "a Embraer brasileira"."""
        last = core[-1]
        if not (last.mark and last.mark.things):
            return self._before_head(core) or self._untagged(core)
        if len(core) == 1:
            return last.mark.things
        before = core[-2]
        if before.word.endswith("-") or len(core) > _LONGEST_DESCRIPTION + 1:
            return ()  # "anti-Bush"
        if last.mark.kind == "reference" and before.word not in self.grammar.openers:
            return ()
        if before.word not in self.grammar.openers and any(map(self.is_pronoun, core[:-1])):
            return ()  # a clause: "admitting he shot Mendes"
        if last.mark.kind == "name":
            heads = core[:-1] if self.table.head_first else [before]
            self.describe(last.mark.things[0], heads)
        return last.mark.things

    def _before_head(self, core: list[Item]) -> tuple[Usage, ...]:
        """ "The Gaza region" is Gaza, but "a Gaza town" and "the Acme team" are other things."""
        last, table = core[-1], self.table
        mark = core[-2].mark if len(core) > 1 else None
        if not (mark and mark.things) or self._owns(core[-2], last):
            return ()
        role, word = mark.things[0].role, last.word
        leads = all(item.word in self.grammar.determiners for item in core[:-2])
        definite = core[0].word in table.definite
        if leads and table.head_first:
            same = word.isalpha()
        elif role == "LOC":
            same = word in table.names.areas and core[0].word not in table.indefinite
        elif role == "CHEMICAL":
            same = word in table.transparent and len(core) <= 4  # "heparin therapy"
        elif role == "DISEASE":
            same = leads and bool(self.grammar.participle.search(word))  # "pain caused [by]"
        else:
            same = role in ("WORK", "EVENT") and table.names.kinds.get(word) == role
            same = same or (
                leads and definite and role != "PER" and word in table.names.classifiers
            )
        return mark.things if same else ()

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
        if is_nationality(wording) or SERIAL.search(wording):
            return ()
        if is_acronym(wording):
            if len(wording) > _LONGEST_ACRONYM:
                return ()  # a heading
        else:
            opens = len(words) == 1 and marked.opens_sentence(start)
            head = words[0 if self.table.head_first else -1]
            office = head.word.rpartition("-")[2] in self.table.names.titles
            plain = words[0].word in self.grammar.no_head or self.role_of(head) == "PER"
            dated = words[0].word in calendar_words(marked.lang.code) and len(words) == 1
            if opens or plain or office or dated or len(wording) < 3:
                return ()
        if is_acronym(wording) or not all(is_common_word(i.word, marked.lang.code) for i in words):
            usage = marked.things.name(wording, None, marked.lang)
        elif len(words) > 1:
            usage = marked.things.possible_name(wording, marked.lang)
        else:
            return ()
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
        same = same and not any(item.mark for item in items[:head])  # "the Leeds district of"
        if link in self.grammar.genitives and same and usage.role == "LOC" and size <= 4:
            things, size = self._listed(items, size + 1 + length, mark.things)
            return About(things, size=size)
        return None
