"""The names that an argument holds, each with the words that lead to it."""

from collections.abc import Iterator

import msgspec

from tripla.document import Span
from tripla.graph.about import About, PhraseReader
from tripla.graph.clauses import Spans, View
from tripla.graph.items import Item
from tripla.graph.usage import Usage
from tripla.lang import Language

_LONGEST_RELATION = 12  # words
_LONGEST_OWNED = 6  # words before a phrase that is turned round, which makes it harder to read
_LOOK_AHEAD = 32  # items


class EdgeEnd(msgspec.Struct, gc=False):
    things: tuple[Usage, ...]
    relation: str
    relation_spans: Spans
    spans: Spans


def named_ends(
    phrases: PhraseReader, view: View, items: list[Item], first: About, subjects: tuple[Usage, ...]
) -> Iterator[EdgeEnd]:
    """`first` is what the argument's first words are about.

    "Is | the head of Acme" gives "is the head of | Acme", and "is | Acme's head" the same.
    """
    marked, table = phrases.marked, phrases.table

    def longer(relation: str, spans: Spans, more: Span | None) -> tuple[str, Spans]:
        return (
            (f"{relation} {marked.as_noun(*more)}", (*spans, more)) if more else (relation, spans)
        )

    last = max((n for n, item in enumerate(items) if item.mark and item.mark.things), default=0)
    room = _LONGEST_RELATION - view.relation.count(" ")
    place, found, path = 0, first, (view.relation, view.relation_spans)
    while True:
        extent = ((items[place].start, items[place + max(found.size, 1) - 1].end),)
        if found.things:
            yield EdgeEnd(found.things, *longer(*path, found.lead), extent)
        elif found.owners and found.owners != subjects and path[0].count(" ") < _LONGEST_OWNED:
            words, spans = longer(*longer(*path, found.tenure), found.owned)
            if (
                path[0] == marked.lang.copula and not table.head_first
            ):  # each of "her parents" is one
                before, _, noun = words.rpartition(" ")
                words = (
                    f"{before} {marked.lang.lemmas.lemma(noun, 'NOUN')}"
                    if noun.islower()
                    else words
                )
            joining = phrases.owner_link(found.owners[0], found.owned)
            yield EdgeEnd(found.owners, f"{words} {joining}", spans, extent)
        link = place = place + found.size
        if place < last and not found.things and items[place].word in phrases.grammar.additive:
            # "A day and boarding school in Ohio" is one phrase, unless a name comes next.
            place += 1
            found = phrases.about(items[place : place + _LOOK_AHEAD], nouns=False)
            if found.things or found.owners or items[place].word in phrases.grammar.determiners:
                return
            continue
        while place <= last and (
            items[place].word == "," or items[place].word in phrases.grammar.links
        ):
            place += 1
        if place == link or place > last:
            return
        inner, found = found, phrases.about(items[place : place + _LOOK_AHEAD], nouns=False)
        word = items[place - 1].word
        located = (
            word in table.inside and path[0].rpartition(" ")[2].lower() in phrases.grammar.locative
        )
        if (word == "," or located) and is_place(inner) and is_place(found):
            path = for_wider_place(path[0], marked.lang), path[1]
            continue  # who is born in Dayton, Ohio, is born in both
        if word == ",":
            return
        if view.fronted or marked.text.count(" ", items[0].start, items[place].start) > room:
            return
        # In "a move to pressure Iran" the verb leads to the name.
        verb = word == table.infinitive_marker and found.things and found.size > 1
        verb = (
            verb
            and marked.text[items[place].start].islower()
            and items[place].word not in table.articles
        )
        path = longer(
            view.relation, view.relation_spans, (items[0].start, items[place - (not verb)].end)
        )


def for_wider_place(relation: str, lang: Language) -> str:
    """Who works at the embassy in Beirut works in Beirut, and "vem do" becomes "vem de"."""
    before, space, last = relation.rpartition(" ")
    if last in lang.things.inside:
        return before + space + lang.syntax.supplied.place.split()[-1]
    return before + space + lang.contractions.get(last, (last,))[0]


def is_place(found: About) -> bool:
    return len(found.things) == 1 and found.things[0].role == "LOC"
