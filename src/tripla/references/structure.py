"""What the facts and the wording tell of mentions: subjects, and which are one thing."""

import numpy as np

from tripla.references import words as w
from tripla.references.mentions import COMMON, DROPPED, GROUP, NAME, PERSONAL, Mentions
from tripla.references.text import VERB, latest
from tripla.references.words import KEY_BITS, Longs, key_of
from tripla.tagging.crf import Ints
from tripla.tagging.model import Relations
from tripla.tagging.schemes import (
    APPOSITION,
    CLAUSE,
    CONTEXT,
    OBJECT,
    RELATION,
    RELATION_TAGS,
    SUBJECT,
)

_TITLE_REACH = 12  # names, from the start of a document


class Structure:
    """Arrays with a place for each mention. A value that is a mention is -1 for none."""

    def __init__(self, mentions: Mentions, countries: Longs) -> None:
        self.mentions, size = mentions, mentions.size
        self.subject = np.zeros(size, bool)
        self.in_subject = np.zeros(size, bool)
        # The subject of the nearest fact that has the mention as an argument, and of the farthest.
        self.governor, self.outer_governor = np.full(size, -1), np.full(size, -1)
        self.verb = np.full(size, -1)  # the token of the verb whose subject or argument it is
        self.before_clause = np.zeros(size, bool)  # a subject whose fact goes on to a clause
        self.equals = np.full(size, -1)  # what an apposition or a copula says that it is
        if mentions.text.relations is not None and size:
            self._read_facts(mentions.text.relations)
        self.thing = self._things()  # the first mention of the same name or noun
        self.classes = self._classes(countries)
        self.topic = self._topics()
        # Whether each document opens by saying what its topic is, as an encyclopedia does.
        said = np.flatnonzero(self.equals >= 0)
        documents = mentions.document[said]
        opens = mentions.sentence[said] <= mentions.text.openings[documents] + 1
        opens &= mentions.text.has(w.INDEFINITE, mentions.first[said])
        self.defined = np.zeros(len(self.topic), bool)
        self.defined[documents[opens & (self.thing[said] == self.topic[documents])]] = True

    def keys(self, tokens: Ints, mentions: Ints) -> Longs:
        """The words at these tokens, told apart by the documents of these mentions."""
        own = self.mentions
        keys: Longs = own.document[mentions] << KEY_BITS | w.keys_of(own.text.codes[tokens])
        return keys

    def _read_facts(self, relations: Relations) -> None:
        m, text = self.mentions, self.mentions.text
        rows = np.flatnonzero((relations.roles > 0) & (m.at[relations.tokens] >= 0))
        roles, mention = relations.roles[rows], m.at[relations.tokens[rows]]
        relation = relations.batch.ends.searchsorted(rows, "right")
        count = len(relations.sentences)
        verb = np.full(count, -1)
        worded = np.flatnonzero(relations.roles == RELATION)
        worded = worded[text.parts[relations.tokens[worded]] == VERB]
        verb[relations.batch.ends.searchsorted(worded, "right")] = relations.tokens[worded]
        verbal = verb >= 0

        def first_of(wanted: np.ndarray) -> Ints:
            firsts = np.full(count, size := m.size)
            np.minimum.at(firsts, relation[wanted], mention[wanted])
            return np.where(firsts < size, firsts, -1)

        said = (roles == SUBJECT) | ((roles == RELATION) & (m.kind[mention] == DROPPED))
        subject = first_of(said & ~m.dependent[mention])
        self.in_subject[mention[said & verbal[relation]]] = True
        self.subject[subject[verbal & (subject >= 0)]] = True
        groups = np.flatnonzero(m.kind == GROUP)
        self.subject[groups] = self.subject[m.leader[groups]]
        self.in_subject[groups] = self.in_subject[m.leader[groups]]

        # A clitic is a word of its relation.
        clitic = (roles == RELATION) & (m.kind[mention] == PERSONAL)
        governed = ((roles >= CONTEXT) | clitic) & verbal[relation] & (subject[relation] >= 0)
        below, above = mention[governed], relation[governed]
        order = np.argsort(np.abs(m.head[below] - verb[above]), kind="stable")
        for target, ranked in ((self.outer_governor, order[::-1]), (self.governor, order)):
            places, firsts = np.unique(below[ranked], return_index=True)
            target[places] = subject[above[ranked[firsts]]]
        self.verb[places] = verb[above[order[firsts]]]
        led = np.flatnonzero(verbal & (subject >= 0))
        places, firsts = np.unique(subject[led], return_index=True)
        self.verb[places] = verb[led[firsts]]
        clauses = relations.batch.ends.searchsorted(
            np.flatnonzero(relations.roles == CLAUSE), "right"
        )
        self.before_clause[subject[np.intersect1d(clauses, led)]] = True

        opened = rows - (m.head[mention] - text.phrase_first[m.head[mention]])
        direct = relations.roles[opened] == OBJECT
        other = first_of(direct & (roles >= OBJECT) & ~m.dependent[mention])
        paired = (subject >= 0) & (other >= 0)
        subject, other, verb = subject[paired], other[paired], verb[paired]
        later = np.maximum(subject, other)
        apposed = relations.kinds[paired] == RELATION_TAGS.index(APPOSITION)
        apposed &= text.has(w.COMMA, text.phrase_first[m.head[later]] - 1)
        same = apposed | text.has(w.COPULA, verb)
        for noun, name in ((other, subject), (subject, other)):
            fits = same & (m.kind[noun] == COMMON) & (m.kind[name] != COMMON)
            fits &= (m.kind[name] == NAME) | (name < noun)
            places, firsts = np.unique(noun[fits], return_index=True)
            self.equals[places] = name[fits][firsts]
        # An office may be tagged as a person's name: "the Minister of Trade, Ann Moss".
        office = apposed & (m.classes[subject] == w.PER) & (m.classes[other] == w.PER)
        office &= text.has(w.DEFINITE, text.beside(m.first[other], -1)) & (other < subject)
        self.equals[other[office]] = subject[office]

    def _things(self) -> Ints:
        m = self.mentions
        thing = np.arange(m.size)
        for kind in (NAME, COMMON):
            own = np.flatnonzero(m.kind == kind)
            keys = self.keys(m.head[own], own)
            if kind == NAME:
                first, last = self.keys(m.first[own], own), self.keys(m.end[own] - 1, own)
                keys = first ^ (last * 31 & ((1 << KEY_BITS) - 1))
            else:
                own, keys = own[self.equals[own] < 0], keys[self.equals[own] < 0]
            _, firsts, same = np.unique(keys, return_index=True, return_inverse=True)
            thing[own] = own[firsts][same]

        # "Moss" or "Ann" after "Ann Moss", and "Acme" after "Acme Steel".
        named = m.kind == NAME
        short = np.flatnonzero(named & (m.end - m.first == 1))
        asked, fuller = self.keys(m.head[short], short), np.full(len(short), -1)
        for classes, tokens in ((w.PER | w.ORG, m.first), (w.PER, m.end - 1)):
            long = np.flatnonzero(named & (m.end - m.first > 1) & (m.classes & classes != 0))
            keys = self.keys(tokens[long], long)
            found = latest(keys, long, asked, short)
            # Of a family, the surname means the one whom the document opens on.
            early = m.sentence[long] <= m.text.openings[m.document[long]] + 1
            keys, firsts = np.unique(keys[early], return_index=True)
            order = np.argsort(places := long[early][firsts])
            leading = latest(keys[order], places[order], asked, short)
            found = np.where(leading >= 0, leading, found)
            # "Leeds" is not "Leeds United".
            apart = (m.classes[short] == w.LOC) & (m.classes[found] == w.ORG)
            fuller = np.where((found >= 0) & ~apart, found, fuller)
        thing[short[fuller >= 0]] = thing[fuller[fuller >= 0]]
        return np.where(self.equals >= 0, thing[self.equals], thing)

    def _classes(self, countries: Longs) -> Longs:
        """The class of each name, which its first, fullest mention tells best."""
        m, codes = self.mentions, self.mentions.text.codes
        classes = np.where(m.classes[self.thing] > 0, m.classes[self.thing], m.classes)
        places = np.flatnonzero(classes == w.LOC)
        first, last = w.keys_of(codes[m.first[places]]), w.keys_of(codes[m.end[places] - 1])
        classes[places[np.isin(first << KEY_BITS | last, countries)]] = w.COUNTRY
        return classes

    def _topics(self) -> Ints:
        """For each document, the name in its title, or else its first named subject."""
        m, text = self.mentions, self.mentions.text
        topic = np.full(len(text.openings), -1)
        named = np.flatnonzero((m.kind[self.thing] == NAME) & self.subject & (m.kind != PERSONAL))
        documents, firsts = np.unique(m.document[named], return_index=True)
        topic[documents] = self.thing[named[firsts]]
        names = np.flatnonzero(m.kind == NAME)
        bounds = m.document[names].searchsorted(np.arange(len(topic) + 1)).tolist()
        for document, opening in enumerate(text.openings.tolist()):
            if title := text.sentences[opening].title:
                title = title.partition(" (")[0]
                for name in names[bounds[document] : bounds[document + 1]][:_TITLE_REACH].tolist():
                    if " ".join(text.words[m.first[name] : m.end[name]]) == title:
                        topic[document] = self.thing[name]
                        break
        return topic


def country_key(words: list[str]) -> int:
    """How `Structure` knows the name of a country: by its first and last word."""
    return key_of(words[0]) << KEY_BITS | key_of(words[-1])
