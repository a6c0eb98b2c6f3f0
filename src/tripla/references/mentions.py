"""Finds a block's names, noun phrases, pronouns, dropped subjects and lists of them."""

import numpy as np

from tripla.references import words as w
from tripla.references.arrays import Bools, ending_on, first_alike, where
from tripla.references.text import (
    NO_NAME,
    NOUN,
    PREPOSITION,
    PRONOUN,
    PROPER,
    VERB,
    FlatText,
)
from tripla.tagging.crf import Ints

# In the order in which those with one head token are read.
DROPPED, NAME, COMMON, PERSONAL, GROUP = KINDS = range(5)
_LONGEST_LIST = 6


def needed_sentences(text: FlatText, verbs: Ints) -> Bools:
    """Those up to each document's last word that may refer. `verbs` may have dropped a subject."""
    parts = text.parts
    named = where(text.in_entity[:-1] & (text.classes != NO_NAME) | (parts[:-1] == PROPER))
    found = [verbs, _pronouns(text)]
    if len(named):
        # A description follows a name. Its noun is a listed one, or else has been used before.
        nouns = where((parts == NOUN) | (parts == PROPER) | text.in_entity)
        documents = text.document[text.sentence[nouns]]
        fits = first_alike(documents << w.KEY_BITS | text.keys[nouns]) < np.arange(len(nouns))
        fits |= text.has(w.CLASS_BITS, nouns)
        opening = text.batch.starts[text.openings[documents]]
        fits &= named.searchsorted(nouns) > named.searchsorted(opening)
        nouns = nouns[fits & (parts[nouns] == NOUN) & ~text.in_entity[nouns]]
        first, definite = text.phrase_first[nouns], w.DEFINITE | w.DEMONSTRATIVE
        found.append(nouns[text.has(definite, first) | text.has(definite, text.before[first])])
    sentences, last = text.sentence[np.concatenate(found)], np.full(len(text.openings), -1)
    np.maximum.at(last, text.document[sentences], sentences)
    needed: Bools = np.arange(len(text.sentences)) <= last[text.document]
    return needed


class Mentions:
    """One place for each mention, in reading order. `first`, `end` and `head` are tokens."""

    def __init__(self, text: FlatText, verbs: Ints, needed: Bools) -> None:
        """Only the sentences that are `needed` get any."""
        self.text = text
        pronouns = _pronouns(text)
        names, nouns, titles = _nominals(text)
        found = [
            (verbs, verbs + 1, verbs),
            names,
            nouns,
            (pronouns, pronouns + 1, pronouns),
        ]
        kind = np.array([DROPPED, NAME, COMMON, PERSONAL]).repeat([len(own[0]) for own in found])
        table = np.empty((4, len(kind)), np.intp)
        table[0], table[1:] = kind, np.concatenate(found, 1)
        table = self._keep(table[:, needed[text.sentence[table[3]]]])
        self.dependent = self._dependent()
        firsts, lasts = self._lists()
        leaders = self.head[firsts][lasts.argsort()]
        if len(firsts):
            groups = table[:, lasts]
            groups[0], groups[1] = GROUP, self.first[firsts]
            self._keep(np.concatenate([table, groups], 1))
            self.dependent = self._dependent()

        kind, head = self.kind, self.head
        self.size = len(kind)
        self.sentence = text.sentence[head]
        self.document = text.document[self.sentence]
        # The mention at each token; a group is found only from its first member.
        self.at = np.full(text.size + 1, -1)
        for wanted in (kind == PERSONAL, kind < PERSONAL):
            self.at[head[wanted]] = where(wanted)
        self.leader = np.arange(self.size)  # of a group: its first member
        self.leader[kind == GROUP] = self.at[leaders]
        self.title = np.where(kind == NAME, titles[self.first], -1)  # the token of "president"
        # "many of the mills"
        self.counted = (kind == COMMON) & (self.first < text.phrase_first[head])
        self.classes = np.where(kind == NAME, text.classes[head], 0)

        forms = text.lexicon.pronouns[w.pronouns_of(text.codes[head]) * (kind == PERSONAL)]
        self.wants = forms[:, :3]  # plural, feminine, person: as in `Pronoun`
        self.possessive = (forms[:, 3] > 0) | ((forms[:, 3] == 0) & self.dependent)
        self.reflexive = forms[:, 4] > 0
        self.dependent |= self.possessive

    def members(self, mention: int) -> list[int]:
        """The mention itself, or the members of a group."""
        if self.kind[mention] != GROUP:
            return [mention]
        return [m for m in range(self.leader[mention], mention) if not self.dependent[m]]

    def _keep(self, table: Ints) -> Ints:
        """Its rows are kinds, firsts, ends and heads. Gives it back in reading order."""
        order: Ints = (table[3] * len(KINDS) + table[0]).argsort()
        table = table.take(order, 1)
        self.kind: Ints = table[0]
        self.first: Ints = table[1]
        self.end: Ints = table[2]
        self.head: Ints = table[3]
        return table

    def _dependent(self) -> Bools:
        """Whether each mention only modifies the next: "Acme" of "Acme's mill"."""
        text, after = self.text, self.text.after[self.end - 1]
        owns: Bools = (
            text.has(w.MARK, after) & (text.parts[after] != VERB) & (self.kind != PERSONAL)
        )
        if text.lexicon.table.head_first:
            return owns
        goes_on = text.phrase_end[self.end - 1] > self.end
        modifies: Bools = goes_on & ~text.has(w.AND | w.COMMA | w.QUOTE | w.CLOSING, after)
        return owns | modifies

    def _lists(self) -> tuple[Ints, Ints]:
        """The first and last member of each "Ann and Bob", "Ann, Bob and Cy" or "Ann met Bob"."""
        text = self.text
        free = ~self.dependent & (self.kind != DROPPED)
        free &= text.lexicon.pronouns[w.pronouns_of(text.codes[self.head]), 3] <= 0
        members = where(free)
        left, right = members[:-1], members[1:]
        after = self.end[left]
        # "and the Beatles", "and President Moss": the name's phrase starts before it.
        opening = np.minimum(text.phrase_first[self.first[right]], self.first[right])
        opening = np.where(opening > after, opening, self.first[right])
        close = text.sentence[self.head[left]] == text.sentence[self.head[right]]
        comma, gap = close & text.has(w.COMMA, after), opening - after
        named = (self.kind[left] == NAME) & (self.kind[right] == NAME)
        joined = close & text.has(w.AND, opening - 1) & ((gap == 1) | (comma & named & (gap == 2)))
        listed = ending_on(comma & (gap == 1) & named, False)
        lasts = where(joined)
        firsts = lasts.copy()
        for _ in range(_LONGEST_LIST - 2 if len(lasts) else 0):
            firsts -= listed[firsts - 1]
        # "met Ann, and Bob left" is no list.
        whole = (gap[lasts] == 1) | (firsts < lasts)
        person = (self.kind == NAME) & (text.classes[self.head] == w.PER)
        pronoun = text.lexicon.pronouns[w.pronouns_of(text.codes[self.head[left]]), 2] > 0
        # Two people on either side of a verb may be "they" too, unless one is in a list.
        may_meet = close & (person[left] | pronoun) & person[right] & (gap > 0) & (gap <= 3)
        if len(met := where(may_meet)):
            last, beside = opening[met] - 1, ending_on(joined, False)
            fits = (text.parts[after[met]] == VERB) & ~text.has(w.COPULA, last)
            fits &= (text.parts[last] == VERB) | (text.parts[last] == PREPOSITION)
            met = met[fits & ~beside[met + 1] & ~beside[met - 1]]
        firsts, lasts = (np.concatenate([own[whole], met]) for own in (firsts, lasts))
        return left[firsts], right[lasts]


def _pronouns(text: FlatText) -> Ints:
    if not len(tokens := where(text.codes & w.ANY_PRONOUN)):
        return tokens
    parts = text.parts[tokens]
    fits = ~text.has(w.ENCLITIC, tokens) | (parts == VERB)
    before_verb = (parts == PRONOUN) & (text.parts[text.after[tokens]] == VERB)
    fits &= ~text.has(w.PROCLITIC, tokens) | before_verb
    # A pronoun inside a title is part of it. One tagged alone is the tagger's slip.
    fits &= ~(text.in_entity[tokens] & (text.in_entity[text.after[tokens]] | (parts == PROPER)))
    found: Ints = tokens[fits]
    return found


def _nominals(text: FlatText) -> tuple[tuple[Ints, Ints, Ints], tuple[Ints, Ints, Ints], Ints]:
    """The first, end and head of names and of common nouns; and by token, a name's title."""
    head_first = text.lexicon.table.head_first
    first, end = text.entities
    keep = (text.classes[first] != NO_NAME) & ((end - first > 1) | (text.parts[first] != PRONOUN))
    first, end = first[keep], end[keep]
    name_at = np.zeros(text.size + 1, bool)
    name_at[first] = True

    # Of the nouns of a phrase one is its head, but "'s" and "and" begin a new count.
    nouns = where(((text.parts == NOUN) | (text.parts == PROPER)) & ~text.in_entity)
    cuts = text.codes[:-1] & (w.MARK | w.AND | w.COMMA) != 0
    nouns = nouns[~text.has(w.ANY_PRONOUN, nouns) & ~cuts[nouns]]
    cuts |= text.opens_phrase
    part, starts = cuts.cumsum()[nouns] - 1, where(ending_on(cuts, True))
    changes = np.ones(len(nouns) + 1, bool)
    changes[1:-1] = part[1:] != part[:-1]
    heads = nouns[changes[:-1] if head_first else changes[1:]]
    lasts = nouns[changes[1:]]
    part = part[changes[1:]]
    opening = starts[part]
    opening += text.has(w.AND | w.COMMA, opening)
    opening = np.where(text.has(w.MARK, opening), text.phrase_first[heads], opening)
    closing = starts[part + 1] if head_first else heads + 1

    # "the banker Ann Moss" is one mention. The name may be inside the phrase or follow it.
    follower = ending_on(first, text.size)[first.searchsorted(heads)]
    is_title = name_at[follower] & (follower <= closing)
    is_title &= text.sentence[heads] == text.sentence[np.minimum(follower, text.size - 1)]
    titles = np.full(text.size + 1, -1)
    titles[follower[is_title]] = heads[is_title]

    # A proper noun that got no label is a name all the same, without its article.
    proper = (text.parts[heads] == PROPER) & ~is_title
    common = ~proper & ~is_title
    # "a lot of people" is one mention too.
    link = text.before[opening]
    amount = text.before[link]
    counted = common & text.has(w.GENITIVE, link) & text.has(w.QUANTITY, amount) & (link >= 0)
    amounts = np.zeros(text.size + 1, bool)
    amounts[amount[counted]] = True
    common &= ~amounts[heads]
    opening = np.where(counted, text.phrase_first[amount], opening)
    own_first = np.maximum(opening, nouns[changes[:-1]])
    first, end = np.concatenate([(first, end), (own_first[proper], lasts[proper] + 1)], 1)
    names = first, end, first if head_first else end - 1
    return names, (opening[common], closing[common], heads[common]), titles
