"""What "Ann is a famous French novelist" gives: the class *novelist*, and the country."""

from collections.abc import Iterator

from tripla.graph.about import PhraseReader
from tripla.graph.clauses import View
from tripla.graph.items import Item
from tripla.graph.marks import MarkedSentence
from tripla.graph.nouns import Noun
from tripla.graph.paths import EdgeEnd
from tripla.graph.usage import Usage, is_common_word

_LONGEST_CLASS = 4  # words


def class_of(phrases: PhraseReader, view: View, noun: Noun, member: Usage) -> EdgeEnd | None:
    """The class that many texts can share. Praise and nationality are no part of it."""
    marked, table = phrases.marked, phrases.table
    if noun.quantified or noun.owned or (noun.with_name and table.head_first):
        return None
    items = phrases.items([(noun.start, noun.end)])
    size = phrases.core_size(items)
    compound = table.head_first and len(items) == size + 2 and items[size].word == table.genitive
    if size < len(items) and not compound:
        return None  # "a third of the team"
    kept = [item for item in items if not _is_aside(phrases, item)]
    if not table.head_first and marked.text[items[-1].start].islower():
        kept = [item for item in kept if not _is_proper(marked, item)]
    if not (words := _next_to_head(phrases, items, kept)):
        return None
    head = words[0 if table.head_first else -1]
    lemma = phrases.lemma(head)
    if lemma in table.vague or (len(words) == 1 and lemma in table.relational):
        return None  # "is a member" needs its "of"
    placed = any(noun.start <= mark.start < noun.end for mark in marked.origins + marked.marks)
    if lemma in table.names.titles and (placed or len(words) == 1) and not noun.indefinite:
        return None  # so does "is president", and "the French president" leads to France
    role = phrases.role_of(head)
    if member.role == "PER" and not phrases.may_describe(head, member):
        return None
    if not role and member.role != "PER":
        if not noun.indefinite or (len(words) == 1 and phrases.grammar.abstract.search(lemma)):
            return None  # "is an allusion"
    elif member.role in ("PER", "LOC") and role not in (None, member.role):
        return None  # "is one of six parties"
    start, end = words[0].start, words[-1].end
    usage = marked.things.noun(marked.as_noun(start, end), None, marked.lang, shared=True)
    marked.note(usage, start, end)
    tenure = [item for item in items if item.word in table.tenure]
    relation = " ".join([view.relation, *(item.word for item in tenure)])
    spans = (*view.relation_spans, *((item.start, item.end) for item in tenure))
    return EdgeEnd((usage,), relation, spans, ((start, end),))


def _is_aside(phrases: PhraseReader, item: Item) -> bool:
    table = phrases.table
    if item.mark or item.word in table.opinions or item.word in table.tenure:
        return True
    if item.word in table.vague or not item.word[0].isalpha() or item.word in table.adverbs:
        return True
    return any(mark.start < item.end and item.start < mark.end for mark in phrases.marked.origins)


def _is_proper(marked: MarkedSentence, item: Item) -> bool:
    """An adjective such as "English" or "Catholic"."""
    if not marked.text[item.start : item.end].istitle():
        return False
    return not (marked.opens_sentence(item.start) and is_common_word(item.word, marked.lang.code))


def _next_to_head(phrases: PhraseReader, items: list[Item], kept: list[Item]) -> list[Item]:
    """The kept words that stand with the head, without one that is left out between them."""
    first = phrases.table.head_first
    ordered = items[items.index(kept[0]) :] if first and kept else [] if first else items[::-1]
    size = next((n for n, item in enumerate(ordered) if item not in kept), len(ordered))
    words = ordered[:size] if size <= _LONGEST_CLASS else ordered[:1]
    while words and words[-1].word in phrases.grammar.boundaries:
        words.pop()
    return words if first else words[::-1]


def origins_of(
    phrases: PhraseReader, view: View, items: list[Item], member: Usage
) -> Iterator[EdgeEnd]:
    """ "Is | a French novelist" gives "is novelist from | France"."""
    marked, table = phrases.marked, phrases.table
    if not marked.origins or not (core := items[: phrases.core_size(items)]):
        return
    starts = {item.start for item in core}
    origins = [mark for mark in marked.origins if mark.start in starts]
    if not origins or any(item.mark and item.mark.things for item in core):
        return  # "a French Open winner", "the French president's wife"
    words = [
        item
        for item in core
        if item.word in table.tenure
        or item.word in table.vague
        or not (item.word in phrases.grammar.openers or _is_aside(phrases, item))
    ]
    if not phrases.grammar.no_owned.isdisjoint(item.word for item in core[1:]):
        return
    head = words[0 if table.head_first else -1] if words else None
    link = phrases.origin_link(head, member) if head else table.origin
    relation = " ".join([view.relation, *(marked.as_noun(i.start, i.end) for i in words), link])
    spans = (*view.relation_spans, *((item.start, item.end) for item in words))
    for mark in origins:
        yield EdgeEnd(mark.things, relation, spans, ((mark.start, mark.end),))
