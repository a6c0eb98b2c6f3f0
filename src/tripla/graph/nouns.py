"""A short common noun phrase, and how it is used."""

from itertools import pairwise

import msgspec

from tripla.graph.items import OWNS, Item, ItemReader
from tripla.graph.times import calendar_words

LONGEST_NOUN = 5  # words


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
    of_name: bool  # a name is its owner: "Ola's son", "the capital of Peru"
    simple: bool  # it has no name and no genitive
    owned: bool  # it has a possessive pronoun
    vague: bool


def read_noun(reader: ItemReader, items: list[Item], size: int, bound: bool) -> Noun | None:
    """The noun phrase whose core is the first `size` items, if it can be a node."""
    table, words = reader.table, reader.grammar
    first, quantified, indefinite, owned = 0, False, False, False
    while first < size:
        item = items[first]
        own = reader.marked.text[item.start : item.end].lower() if item.mark else item.word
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
    if reader.lemma(head) in table.divisions:
        return None
    if words.not_noun.search(head.word) or (not first and reader.verb_before(items[:size])):
        return None
    end = reader.noun_size(items)
    kept = items[first:end]
    if end == size + 1 or len(kept) > LONGEST_NOUN + 1:
        return None
    for item in kept:
        if item.mark.kind != "name" if item.mark else _spoils(reader, item.word):
            return None
    start, stop = kept[0].start, kept[-1].end
    if len(kept) > 1 and any(
        b.start - a.end > 1 and reader.marked.text[a.end : b.start].strip()
        for a, b in pairwise(kept)
    ):
        return None  # its words lie apart
    if reader.marked.text.count(" ", start, stop) >= LONGEST_NOUN:
        return None
    lemma, with_name = reader.lemma(head), any(item.mark for item in kept)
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
        of_name=with_name and (kept[-1].mark is not None or any(i.word in OWNS for i in kept)),
        simple=end == size and not with_name,
        owned=owned,
        vague=head.word in calendar_words(reader.marked.lang.code)
        or (
            (lemma in table.vague or head.word in table.vague)
            and (len(kept) == 1 or end > size or lemma in table.times.units)
        ),
    )


def _spoils(reader: ItemReader, word: str) -> bool:
    return word in reader.grammar.no_noun or not (word[-1].isalnum() or word in OWNS)
