"""Gives a passage the names that only the rest of its document spells out.

"She" and "Moss" both stand for Ann Moss, and a question will say "Ann Moss". So too "Greek"
and "U.S." give their countries' names.
"""

from bisect import bisect_right
from collections.abc import Sequence

from tripla.graph.countries import country_name, is_nationality
from tripla.graph.keys import COUNTRY
from tripla.graph.record import Record
from tripla.store.profiles import Name, Prominence
from tripla.store.ready import ReadyPassage
from tripla.store.spotting import LONGEST_NAME
from tripla.store.words import folded_words, vocabulary


def add_full_names(record: Record, passages: Sequence[ReadyPassage]) -> None:
    """`passages` are in order, and hold all the record's sentences."""
    named = [thing for thing in record.things if thing.kind not in ("noun", "own")]
    fullest = {thing.key: thing.wording for thing in sorted(named, key=lambda t: len(t.wording))}
    starts = [passage.start for passage in passages]
    for mention in record.mentions:
        thing = record.things[mention.thing]
        lang, full = record.sentences[mention.sentence].lang, fullest.get(thing.key)
        is_country = thing.key.startswith(COUNTRY)
        full = country_name(thing.key, lang) if is_country else full
        if full is None or (full == thing.wording and not mention.by_reference):
            continue
        passage = passages[bisect_right(starts, mention.start) - 1]
        own, words = vocabulary(lang), folded_words(full)
        key, profile = own.name_key(words), passage.profile
        if is_country and is_nationality(thing.wording):  # it matches the word, but leads nowhere
            profile.implied += own.terms(words)
        elif key and key not in profile.names and len(words) <= LONGEST_NAME:
            short = profile.names.get(own.name_key(folded_words(thing.wording)))
            opens = mention.start == passage.start or (
                short and short.role is not Prominence.MENTION
            )
            number = bisect_right(passage.sentence_starts, mention.start) - 1
            first = profile.bounds[number]
            places = short.places if short else [(number, first, first)]
            profile.names[key] = Name(
                full, Prominence.VARIANT if opens else Prominence.MENTION, True, places
            )
            profile.implied += own.terms(words)
