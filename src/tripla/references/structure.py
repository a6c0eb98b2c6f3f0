"""What the facts and the wording tell of mentions: subjects, and which are one thing."""

import numpy as np

from tripla.references import words as w
from tripla.references.arrays import Longs, ending_on, first_alike, keep_first, latest, where
from tripla.references.mentions import COMMON, DROPPED, GROUP, NAME, PERSONAL, Mentions
from tripla.references.text import VERB
from tripla.references.words import KEY_BITS, key_of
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
        self.quoted = mentions.text.quoted(mentions.head)
        # Whether each document opens by saying what its topic is, as an encyclopedia does.
        said = where(self.equals >= 0)
        documents = mentions.document[said]
        opens = mentions.sentence[said] <= mentions.text.openings[documents] + 1
        opens &= mentions.text.has(w.INDEFINITE, mentions.first[said])
        self.defined = np.zeros(len(self.topic), bool)
        self.defined[documents[opens & (self.thing[said] == self.topic[documents])]] = True

    def keys(self, tokens: Ints, mentions: Ints) -> Longs:
        """The words at these tokens, told apart by the documents of these mentions."""
        m = self.mentions
        keys: Longs = m.document[mentions] << KEY_BITS | m.text.keys[tokens]
        return keys

    def _read_facts(self, relations: Relations) -> None:
        m, text = self.mentions, self.mentions.text
        mention = m.at[relations.tokens]
        rows = where((relations.roles > 0) & (mention >= 0))
        roles, mention = relations.roles[rows], mention[rows]
        relation = relations.batch.ends.searchsorted(rows, "right")
        count = len(relations.sentences)
        verb = np.full(count, -1)
        worded = where(relations.roles == RELATION)
        worded = worded[text.parts[relations.tokens[worded]] == VERB]
        verb[relations.batch.ends.searchsorted(worded, "right")] = relations.tokens[worded]
        verbal = verb >= 0

        def first_of(wanted: np.ndarray) -> Ints:
            firsts = np.full(count, -1)
            keep_first(firsts, relation[wanted], mention[wanted])
            return firsts

        said = (roles == SUBJECT) | ((roles == RELATION) & (m.kind[mention] == DROPPED))
        subject = first_of(said & ~m.dependent[mention])
        self.in_subject[mention[said & verbal[relation]]] = True
        self.subject[subject[verbal & (subject >= 0)]] = True
        groups = where(m.kind == GROUP)
        self.subject[groups] = self.subject[m.leader[groups]]
        self.in_subject[groups] = self.in_subject[m.leader[groups]]

        # A clitic is a word of its relation.
        clitic = (roles == RELATION) & (m.kind[mention] == PERSONAL)
        governed = ((roles >= CONTEXT) | clitic) & verbal[relation] & (subject[relation] >= 0)
        below, above = mention[governed], relation[governed]
        order = np.abs(m.head[below] - verb[above]).argsort(kind="stable")
        below, above = below[order], above[order]
        self.outer_governor[below] = subject[above]
        keep_first(self.governor, below, subject[above])
        keep_first(self.verb, below, verb[above])
        led = verbal & (subject >= 0)
        keep_first(self.verb, subject[led], verb[led])
        clauses = relations.batch.ends.searchsorted(where(relations.roles == CLAUSE), "right")
        # In steps, since mypy takes minutes over indices that are nested four deep.
        with_subject = clauses[led[clauses]]
        self.before_clause[subject[with_subject]] = True

        opened = rows - (m.head[mention] - text.phrase_first[m.head[mention]])
        direct = relations.roles[opened] == OBJECT
        other = first_of(direct & (roles >= OBJECT) & ~m.dependent[mention])
        paired = (subject >= 0) & (other >= 0)
        subject, other, verb = subject[paired], other[paired], verb[paired]
        later = np.maximum(subject, other)
        apposed = relations.kinds[paired] == RELATION_TAGS.index(APPOSITION)
        apposed &= text.has(w.COMMA, text.phrase_first[m.head[later]] - 1)
        same = apposed | text.has(w.COPULA, verb)
        if not same.any():
            return
        for noun, name in ((other, subject), (subject, other)):
            fits = same & (m.kind[noun] == COMMON) & (m.kind[name] != COMMON)
            fits &= (m.kind[name] == NAME) | (name < noun)
            keep_first(self.equals, noun[fits], name[fits])
        # An office may be tagged as a person's name: "the Minister of Trade, Ann Moss".
        office = apposed & (m.classes[subject] == w.PER) & (m.classes[other] == w.PER)
        office &= text.has(w.DEFINITE, text.before[m.first[other]]) & (other < subject)
        self.equals[other[office]] = subject[office]

    def _things(self) -> Ints:
        m, text = self.mentions, self.mentions.text
        thing, named = np.arange(m.size), m.kind == NAME
        own = where(named | (m.kind == COMMON) & (self.equals < 0))
        whole = text.keys[m.first[own]] * 31 + text.keys[m.end[own] - 1]
        keys = np.where(named[own], whole * 2 + 1, text.keys[m.head[own]] * 2)
        thing[own] = own[first_alike(m.document[own] << (KEY_BITS + 6) | keys)]

        # "Moss" or "Ann" after "Ann Moss", and "Acme" after "Acme Steel".
        several = m.end - m.first > 1
        short = where(named & ~several)
        long = where(named & several & (m.classes & (w.PER | w.ORG) != 0))
        if len(short) and len(long):
            people = long[m.classes[long] == w.PER]
            keys = np.concatenate(
                [self.keys(m.first[long], long), self.keys(m.end[people] - 1, people)]
            )
            long, asked = np.concatenate([long, people]), self.keys(m.head[short], short)
            found = latest(keys, long, asked, short)
            # Of a family, the surname means the one whom the document opens on.
            early = where(m.sentence[long] <= text.openings[m.document[long]] + 1)
            early = early[first_alike(keys[early])]
            leading = latest(keys[early], long[early], asked, short)
            found = np.where(leading >= 0, leading, found)
            # "Leeds" is not "Leeds United".
            fits = (found >= 0) & ~((m.classes[short] == w.LOC) & (m.classes[found] == w.ORG))
            thing[short[fits]] = thing[found[fits]]
        return np.where(self.equals >= 0, thing[self.equals], thing)

    def _classes(self, countries: Longs) -> Longs:
        """The class of each name, which its first, fullest mention tells best."""
        m, keys = self.mentions, self.mentions.text.keys
        classes = np.where(m.classes[self.thing] > 0, m.classes[self.thing], m.classes)
        places = where(classes == w.LOC)
        asked = keys[m.first[places]] << KEY_BITS | keys[m.end[places] - 1]
        classes[places[ending_on(countries, -1)[countries.searchsorted(asked)] == asked]] = (
            w.COUNTRY
        )
        return classes

    def _topics(self) -> Ints:
        """For each document, the name in its title, or else its first named subject."""
        m, text = self.mentions, self.mentions.text
        topic = np.full(len(text.openings), -1)
        named = where((m.kind[self.thing] == NAME) & self.subject & (m.kind != PERSONAL))
        keep_first(topic, m.document[named], self.thing[named])
        titles = [text.sentences[opening].title for opening in text.openings.tolist()]
        if any(titles):
            names = where(m.kind == NAME)
            documents = m.document[names]
            names = names[np.arange(len(names)) - documents.searchsorted(documents) < _TITLE_REACH]
            fits = [
                sentence.text[start:end] == (sentence.title or "").partition(" (")[0]
                for sentence, (start, end) in text.spans(m.first[names], m.end[names])
            ]
            names = names[np.array(fits, bool)]
            keep_first(topic, m.document[names], self.thing[names])
        return topic


def country_key(words: list[str]) -> int:
    """How `Structure` knows the name of a country: by its first and last word."""
    return key_of(words[0]) << KEY_BITS | key_of(words[-1])
