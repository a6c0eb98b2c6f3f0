"""What the teacher learns from: GUM's chains, GAP's pronouns, and the subjects of a treebank.

A mention is known by its head word, and a list by its "and". A finite verb asks for its subject's
chain, which is how a dropped subject gets an answer.
"""

import random
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import Any

import msgspec

from recipes.pronouns import Gold
from tripla.document import Span
from tripla.lang import language

NO_VERB, SAID, UNSAID = range(3)  # of a finite verb's subject
UNKNOWN = -100
NO_CHAIN = -1
_WORD = re.compile(r"['’]s\b|\w+|\S")
_PERSONAL = {"Masc": "ele", "Fem": "ela"}
_POSSESSIVE = ("seu", "sua", "seu", "sua", "seus", "suas")
_DROPPED = 0.65  # of the subject pronouns, in a passage that is made to look Portuguese


class Word(msgspec.Struct, array_like=True):
    form: str
    chain: int = NO_CHAIN  # of the mention that it heads; UNKNOWN if no link to it is judged
    asks: int = UNKNOWN  # the chain that its links should lead to
    verb: int = UNKNOWN
    subject_of: int = 0  # how far on its verb is, if it may be dropped
    swap: str = ""  # a pronoun that may take the place of its phrase
    phrase: tuple[int, int] = (0, 1)  # counted from the word


class Lesson(msgspec.Struct, array_like=True):
    words: list[Word]
    openings: list[int]  # of sentences


def word_spans(text: str) -> list[Span]:
    """The teacher's own words, so that its labels outlive any tokeniser."""
    return [match.span() for match in _WORD.finditer(text)]


def _blank(gold: Gold) -> tuple[list[Word], list[int], list[int]]:
    """The words, the sentences' openings, and the place of each treebank word."""
    spans = word_spans(gold.text)
    starts = [start for start, _ in spans]
    places = [
        bisect_left(starts, end) - 1
        if number and gold.spans[number - 1] == (start, end)
        else bisect_right(starts, start) - 1
        for number, (start, end) in enumerate(gold.spans)
    ]
    lines = accumulate((len(line) + 1 for line in gold.text.split("\n")[:-2]), initial=0)
    words = [Word(gold.text[start:end], verb=NO_VERB) for start, end in spans]
    return words, [bisect_left(starts, line) for line in lines], places


def _finite_verbs(gold: Gold) -> Iterator[tuple[int, int | None, bool]]:
    """Each with its subject, which it may share with an earlier verb, and whether it is its own."""
    subjects = {
        gold.heads[number]: number
        for wanted in (("nsubj", "csubj"), ("expl",))
        for number, word in enumerate(gold.tree)
        if word.deprel.startswith(wanted) and word.form.lower() != "se"
    }
    for number, word in enumerate(gold.tree):
        if "VerbForm=Fin" in word.feats:
            clause = gold.heads[number] if word.deprel.startswith(("aux", "cop")) else number
            said = clause in subjects
            if not said and gold.tree[clause].deprel == "conj":
                clause = gold.heads[clause]
            yield number, subjects.get(clause), said


def _mark_verbs(gold: Gold, words: list[Word], places: list[int]) -> None:
    for verb, subject, said in _finite_verbs(gold):
        own = words[places[verb]]
        own.verb, own.asks = SAID if said else UNSAID, UNKNOWN
        if subject is not None:
            other = words[places[subject]]
            if other.chain >= 0 or gold.tree[subject].deprel == "expl":
                own.asks = other.chain
            if said and subject < verb:
                other.subject_of = places[verb] - places[subject]


def from_chains(gold: Gold) -> Lesson:
    words, openings, places = _blank(gold)
    for blank in words:
        blank.asks = NO_CHAIN
    numbers: dict[str, int] = {}
    for span, name in sorted(gold.mentions, key=lambda mention: -len(mention[0])):
        head, chain = gold.head(span), numbers.setdefault(name, len(numbers))
        below = {own: gold.tree[own].deprel for own in span if gold.heads[own] == head}
        joints = [
            n for n in span if gold.tree[n].deprel == "cc" and below.get(gold.heads[n]) == "conj"
        ]
        for own in joints[-1:] or [head, *(n for n in below if below[n] == "flat")]:
            words[places[own]].chain = words[places[own]].asks = chain
    _mark_verbs(gold, words, places)
    for word, place in zip(gold.tree, places, strict=True):
        if word.form.lower() in ("his", "her", "its", "their") and word.deprel == "nmod:poss":
            words[place].swap = _POSSESSIVE[place % len(_POSSESSIVE)]
        elif word.form.lower() == "it" and words[place].chain >= 0:
            words[place].swap = ("ele", "ela")[words[place].chain % 2]
        if word.form.lower() not in ("he", "she", "it", "they"):
            words[place].subject_of = 0
    return Lesson(words, openings)


def from_gap(row: dict[str, Any]) -> Lesson:
    words = []
    for start, end in word_spans(row["text"]):
        word = Word(
            row["text"][start:end], UNKNOWN, 0 if start == row["pronoun_offset"] else UNKNOWN
        )
        for name in row["candidates"]:
            if 0 <= start - name["offset"] < len(name["name"]) and word.form.istitle():
                word.chain = 0 if name["coref"] else NO_CHAIN
        words.append(word)
    return Lesson(words, [0])


def _chains_by_form(gold: Gold, described: frozenset[str]) -> list[int]:
    """A word that is repeated is one thing. A pronoun or a description may be any."""
    chains, numbers = [NO_CHAIN] * len(gold.tree), dict[str, int]()
    for number, word in enumerate(gold.tree):
        head = gold.heads[number]
        if word.upos == "PRON" or "Poss=" in word.feats or word.form in described:
            chains[number] = UNKNOWN
        elif word.upos in ("NOUN", "PROPN"):
            if word.deprel.startswith(("flat", "appos")) and head < number and chains[head] >= 0:
                chains[number] = numbers[word.form] = chains[head]
            else:
                chains[number] = numbers.setdefault(word.form, number)
    return chains


def from_subjects(gold: Gold) -> Lesson:
    """A Portuguese text without chains. A short subject that is repeated may become a pronoun."""
    words, openings, places = _blank(gold)
    table = language("pt").references
    chains = _chains_by_form(gold, frozenset().union(*table.descriptions.values()))
    for number, (word, chain) in enumerate(zip(gold.tree, chains, strict=True)):
        own = words[places[number]]
        below = [n for n, head in enumerate(gold.heads) if head == number]
        articles = [gold.tree[n].feats for n in below if "Definite=" in gold.tree[n].feats]
        definite = any("Definite=Def" in feats for feats in articles)
        own.chain = chain
        own.asks = UNKNOWN if definite else chain
        gender = re.search(r"Gender=(Masc|Fem)", word.feats)
        if chain >= 0 and chain in chains[:number] and gender and word.deprel.startswith("nsubj"):
            flat = [n for n in below if gold.tree[n].deprel.startswith("flat")]
            if len(articles) + len(flat) == len(below) and (definite or word.upos == "PROPN"):
                phrase = [places[n] - places[number] for n in (number, *below)]
                own.swap = _PERSONAL[gender[1]] + "s" * ("Number=Plur" in word.feats)
                own.phrase, own.asks = (min(phrase), max(phrase) + 1), chain
    _mark_verbs(gold, words, places)
    for word, place in zip(gold.tree, places, strict=True):
        nobody = word.lemma == "haver" or re.search("Person=[12]", word.feats)
        if nobody and words[place].verb == UNSAID:
            words[place].asks = NO_CHAIN
        words[place].subject_of *= bool(words[place].swap)
    return Lesson(words, openings)


def as_pronouns(words: list[Word], chance: random.Random) -> list[Word]:
    """With subjects dropped, and Portuguese pronouns where they may stand."""
    changed: list[Word | None] = list(words)
    for place, word in enumerate(words):
        first, end = place + word.phrase[0], place + word.phrase[1]
        verb = place + word.subject_of
        dropped = place < verb < len(words) and chance.random() < _DROPPED
        dropped = dropped and words[end].form.isalpha()
        if not dropped and not word.swap:
            continue
        changed[first:end] = [None] * (end - first)
        if dropped:
            changed[verb] = msgspec.structs.replace(words[verb], verb=UNSAID)
        else:
            changed[place] = msgspec.structs.replace(word, form=word.swap)
        opens = first == 0 or words[first - 1].form in '.?!"“«'
        if opens and (own := changed[shown := end if dropped else place]):
            changed[shown] = msgspec.structs.replace(own, form=own.form.capitalize())
    return [word for word in changed if word]
