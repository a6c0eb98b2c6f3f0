"""Finds a block's names, noun phrases, pronouns, dropped subjects and lists of them."""

import numpy as np

from tripla.references import words as w
from tripla.references.dropped import subjectless_verbs
from tripla.references.text import (
    NO_NAME,
    NOUN,
    PREPOSITION,
    PRONOUN,
    PROPER,
    VERB,
    Bools,
    FlatText,
)
from tripla.tagging.crf import Ints

# In the order in which those with one head token are read.
DROPPED, NAME, COMMON, PERSONAL, GROUP = KINDS = range(5)
_LONGEST_LIST = 6


class Mentions:
    """One place for each mention, in reading order. `first`, `end` and `head` are tokens."""

    def __init__(self, text: FlatText) -> None:
        self.text, self.relation_starts = text, subjectless_verbs(text)
        verbs = np.array(list(self.relation_starts), dtype=np.intp)
        pronouns = _pronouns(text)
        names, nouns, titles = _nominals(text)
        found = [
            (DROPPED, verbs, verbs + 1, verbs),
            (NAME, *names),
            (COMMON, *nouns),
            (PERSONAL, pronouns, pronouns + 1, pronouns),
        ]
        self._keep(found)
        firsts, lasts = self._lists()
        found.append((GROUP, self.first[firsts], self.end[lasts], self.head[lasts]))
        leaders = self.head[firsts][np.argsort(lasts)]
        self._keep(found)

        kind, head = self.kind, self.head
        self.size = len(kind)
        self.sentence = text.sentence[head]
        self.document = text.document[self.sentence]
        # The mention at each token; a group is found only from its first member.
        self.at = np.full(text.size + 1, -1)
        for wanted in (kind == PERSONAL, kind < PERSONAL):
            self.at[head[wanted]] = np.flatnonzero(wanted)
        self.leader = np.arange(self.size)  # of a group: its first member
        self.leader[kind == GROUP] = self.at[leaders]
        self.title = np.where(kind == NAME, titles[self.first], -1)  # the token of "president"
        # "many of the mills"
        self.counted = (kind == COMMON) & (self.first < text.phrase_first[head])
        self.classes = np.where(kind == NAME, text.classes[head], 0)

        forms = text.lexicon.pronouns[w.pronouns_of(text.codes[head]) * (kind == PERSONAL)]
        self.wants = forms[:, :3]  # plural, feminine, person: as in `Pronoun`
        self.dependent = self._dependent()
        self.possessive = (forms[:, 3] > 0) | ((forms[:, 3] == 0) & self.dependent)
        self.reflexive = forms[:, 4] > 0
        self.dependent |= self.possessive

    def members(self, mention: int) -> list[int]:
        """The mention itself, or the members of a group."""
        if self.kind[mention] != GROUP:
            return [mention]
        return [m for m in range(self.leader[mention], mention) if not self.dependent[m]]

    def _keep(self, found: list[tuple[int, Ints, Ints, Ints]]) -> None:
        kind = np.repeat([row[0] for row in found], [len(row[1]) for row in found])
        first, end, head = (np.concatenate([row[n] for row in found]) for n in (1, 2, 3))
        order = np.argsort(head * len(KINDS) + kind)
        self.kind: Ints = kind[order]
        self.first: Ints = first[order]
        self.end: Ints = end[order]
        self.head: Ints = head[order]

    def _dependent(self) -> Bools:
        """Whether each mention only modifies the next: "Acme" of "Acme's mill"."""
        text, after = self.text, self.text.beside(self.end - 1, 1)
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
        free = ~self._dependent() & (self.kind != DROPPED)
        free &= text.lexicon.pronouns[w.pronouns_of(text.codes[self.head]), 3] <= 0
        members = np.flatnonzero(free)
        left, right = members[:-1], members[1:]
        after = self.end[left]
        # "and the Beatles", "and President Moss": the name's phrase starts before it.
        opening = np.minimum(text.phrase_first[self.first[right]], self.first[right])
        opening = np.where(opening > after, opening, self.first[right])
        close = text.sentence[self.head[left]] == text.sentence[self.head[right]]
        comma, gap = close & text.has(w.COMMA, after), opening - after
        named = (self.kind[left] == NAME) & (self.kind[right] == NAME)
        joined = close & text.has(w.AND, opening - 1) & ((gap == 1) | (comma & named & (gap == 2)))
        listed = np.append(comma & (gap == 1) & named, False)
        lasts = np.flatnonzero(joined)
        firsts = lasts.copy()
        for _ in range(_LONGEST_LIST - 2):
            firsts -= listed[firsts - 1]
        # "met Ann, and Bob left" is no list.
        whole = (gap[lasts] == 1) | (firsts < lasts)
        person = (self.kind == NAME) & (text.classes[self.head] == w.PER)
        pronoun = text.lexicon.pronouns[w.pronouns_of(text.codes[self.head[left]]), 2] > 0
        # Two people on either side of a verb may be "they" too, unless one is in a list.
        met = close & (person[left] | pronoun) & person[right] & (gap > 0) & (gap <= 3)
        met &= (text.parts[after] == VERB) & ~text.has(w.COPULA, opening - 1)
        met &= np.isin(text.parts[opening - 1], (VERB, PREPOSITION))
        met &= ~np.append(joined[1:], False) & ~np.append(False, joined[:-1])
        firsts, lasts = (np.append(own[whole], np.flatnonzero(met)) for own in (firsts, lasts))
        return left[firsts], right[lasts]


def _pronouns(text: FlatText) -> Ints:
    tokens = np.flatnonzero(w.pronouns_of(text.codes))
    parts = text.parts[tokens]
    fits = ~text.has(w.ENCLITIC, tokens) | (parts == VERB)
    before_verb = (parts == PRONOUN) & (text.parts[text.beside(tokens, 1)] == VERB)
    fits &= ~text.has(w.PROCLITIC, tokens) | before_verb
    # A pronoun inside a title is part of it. One tagged alone is the tagger's slip.
    fits &= ~(text.in_entity[tokens] & (text.in_entity[text.beside(tokens, 1)] | (parts == PROPER)))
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
    nouns = np.flatnonzero(((text.parts == NOUN) | (text.parts == PROPER)) & ~text.in_entity)
    cuts = text.codes[:-1] & (w.MARK | w.AND | w.COMMA) != 0
    nouns = nouns[(w.pronouns_of(text.codes[nouns]) == 0) & ~cuts[nouns]]
    cuts |= text.phrase_first == np.arange(text.size)
    part, starts = np.cumsum(cuts) - 1, np.append(np.flatnonzero(cuts), text.size)
    changes = np.ones(len(nouns) + 1, bool)
    changes[1:-1] = part[nouns[1:]] != part[nouns[:-1]]
    heads = nouns[changes[:-1] if head_first else changes[1:]]
    lasts = nouns[changes[1:]]
    opening = starts[part[heads]]
    opening += text.has(w.AND | w.COMMA, opening)
    opening = np.where(text.has(w.MARK, opening), text.phrase_first[heads], opening)
    closing = starts[part[heads] + 1] if head_first else heads + 1

    # "the banker Ann Moss" is one mention. The name may be inside the phrase or follow it.
    follower = np.append(first, text.size)[first.searchsorted(heads)]
    is_title = name_at[follower] & (follower <= closing)
    is_title &= text.sentence[heads] == text.sentence[follower.clip(max=text.size - 1)]
    titles = np.full(text.size + 1, -1)
    titles[follower[is_title]] = heads[is_title]

    # A proper noun that got no label is a name all the same, without its article.
    proper = (text.parts[heads] == PROPER) & ~is_title
    common = ~proper & ~is_title
    # "a lot of people" is one mention too.
    link = text.beside(opening, -1)
    amount = text.beside(link, -1)
    counted = common & text.has(w.GENITIVE, link) & text.has(w.QUANTITY, amount) & (link >= 0)
    common &= ~np.isin(heads, amount[counted])
    opening = np.where(counted, text.phrase_first[amount], opening)
    own_first = np.maximum(opening, nouns[changes[:-1]])
    first, end = np.append(first, own_first[proper]), np.append(end, lasts[proper] + 1)
    names = first, end, first if head_first else end - 1
    return names, (opening[common], closing[common], heads[common]), titles
