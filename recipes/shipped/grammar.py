"""Expands the templates of `templates/` into trees. `templates/README.md` gives the notation."""

import random
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from recipes.shipped.inflection import VERB_FORMS
from recipes.shipped.pieces import Subtree, word
from recipes.shipped.stock import Stock
from tripla.text.words import lemma

_ITEM = re.compile(r"(\?(?=.))?(?:(\*)|([a-z:]+)=)?(\^*)(.+?)(?:/([A-Z]))?(?:~(\w+))?(?:@(\w+))?")
_TAGS = {
    "N": "NOUN", "V": "VERB", "X": "AUX", "A": "ADJ", "R": "ADV", "P": "PRON", "M": "NUM",
    "T": "PART", "S": "SYM", "E": "ADP", "G": "PROPN",
}  # fmt: skip
_TAG_OF_RELATION = {
    "mark": "SCONJ", "case": "ADP", "det": "DET", "aux": "AUX", "cc": "CCONJ", "advmod": "ADV",
    "amod": "ADJ", "expl": "PRON", "punct": "PUNCT", "nummod": "NUM",
}  # fmt: skip


class UnfitError(Exception):
    """The stock has nothing that fits a template's slot."""


@dataclass
class _Item:
    deprel: str  # empty for the head
    atom: str | list[_Item]
    tag: str = ""
    form: str = ""
    optional: bool = False
    capitals: int = 0  # 1 for the first letter, 2 for all
    label: str = ""  # makes all its words one entity


@dataclass
class _Draw:
    """What one sentence's slots have in common."""

    rng: random.Random
    plural: bool
    split: list[tuple[Subtree, Subtree]] = field(default_factory=list)
    follows_number: bool = False  # whether the last phrase was chosen to suit `plural`


def _is_plural(subject: Subtree) -> bool:
    """A list, unless it is inside one name; or a common noun in -s."""
    members = [piece for piece in subject.after if piece.node.relation == "conj"]
    common = subject.node.tag == "NOUN" and subject.node.entity == "O"
    listed = any(part.node.entity == "O" for member in members for part in member.before)
    return listed or (common and subject.node.word.endswith("s"))


def _parse(tokens: Iterator[str]) -> list[_Item]:
    items = []
    for token in iter(lambda: next(tokens, "]"), "]"):
        found = _ITEM.fullmatch(token)
        assert found, token
        optional, head, deprel, capital, atom, tag, form, label = found.groups("")
        inner = _parse(tokens) if atom == "[" else atom
        deprel = "" if head else deprel or "punct"
        tag = _TAGS.get(tag, "")
        items.append(_Item(deprel, inner, tag, form, bool(optional), len(capital), label))
    return items


class TemplateGrammar:
    def __init__(self, stock: Stock) -> None:
        self.stock = stock
        self.rules: dict[str, list[list[_Item]]] = defaultdict(list)
        for path in sorted((Path(__file__).with_name("templates") / stock.lang).glob("*.txt")):
            text = re.sub(r"\|\n +", "|", path.read_text(encoding="utf-8"))
            for line in re.sub(r"\n +", " ", text).splitlines():
                if rule := re.fullmatch(r"([A-Z_]+)(?: x(\d+))?: (.*)", line):
                    self.rules[rule[1]] += [_parse(iter(rule[3].split()))] * int(rule[2] or 1)
                elif line and not line.startswith("#"):
                    raise ValueError(f"{path}: not a template: {line}")

    def draw(self, name: str, rng: random.Random) -> Subtree:
        """One expansion of the rule with this name. May raise `UnfitError`."""
        return self._item(_Item("", name), _Draw(rng, plural=rng.random() < 0.3))

    def _group(self, items: list[_Item], deprel: str, form: str, draw: _Draw) -> Subtree:
        """The head takes the group's relation and verb form."""
        place = next(place for place, item in enumerate(items) if not item.deprel)
        own = items[place]
        before, after = [], []
        for item in items[:place]:
            if not item.optional or draw.rng.random() < 0.5:
                draw.follows_number &= item.deprel != "nsubj"
                before.append(piece := self._item(item, draw))
                if item.deprel == "nsubj" and not draw.follows_number:
                    draw = _Draw(draw.rng, _is_plural(piece))
        head = self._item(replace(own, deprel=deprel, form=own.form or form), draw)
        for item in items[place + 1 :]:
            if not item.optional or draw.rng.random() < 0.5:
                after.append(self._item(item, draw))
        return Subtree(head.node, before + head.before, head.after + after)

    def _item(self, item: _Item, draw: _Draw) -> Subtree:
        if isinstance(item.atom, list):
            piece = self._group(item.atom, item.deprel, item.form, draw)
        elif (atom := draw.rng.choice(item.atom.split("|"))) in self.rules:
            piece = self._group(draw.rng.choice(self.rules[atom]), item.deprel, item.form, draw)
        elif re.fullmatch("[A-Z]{2,}", atom):
            piece = self._slot(atom, item.form, draw).under(item.deprel)
        else:
            piece = self._words(atom, item, draw)
        piece = piece.as_entity(item.label) if item.label else piece
        if item.capitals > 1:
            return piece.in_capitals()
        return piece.capitalised() if item.capitals else piece

    def _words(self, atom: str, item: _Item, draw: _Draw) -> Subtree:
        draw.follows_number |= "+" in atom
        text = atom.split("+")[-1 if draw.plural else 0].replace("`", "")
        first, *others = text.split("_")
        tag = item.tag or _TAG_OF_RELATION.get(item.deprel.partition(":")[0], "NOUN")
        base = lemma(
            first.partition("-")[0] if tag == "VERB" else first, tag, self.stock.lang
        ).lower()
        piece = word(first, tag, item.deprel, base, "Fin" if tag in ("VERB", "AUX") else "")
        if tag == "VERB" and item.form and "+" not in atom:
            piece = self._inflected(word(first, tag, item.deprel), item.form, draw)
        elif item.form:
            piece.node.verb_form = VERB_FORMS.get(item.form, "Fin")
        if tag == "VERB" and "-" in first:
            piece.node.tag = "VERB+PRON"
        # Only a last word that is a preposition can be fused with the article after it.
        tags = [self.stock.tags.get(other, "ADP") for other in others]
        tags = [*tags[:-1], "ADP"] if others and item.deprel == "case" else tags
        piece.after = [word(other, t, "fixed") for other, t in zip(others, tags, strict=True)]
        return piece

    def _inflected(self, verb: Subtree, name: str, draw: _Draw) -> Subtree:
        if not name:
            return verb
        name = draw.rng.choice(("past", "pres")) if name == "fin" else name
        if not (form := self.stock.inflector.form(verb.node.lemma, name, draw.plural)):
            raise UnfitError
        node = replace(verb.node, form=form, verb_form=VERB_FORMS.get(name, "Fin"))
        return Subtree(node, verb.before, verb.after)

    def _slot(self, name: str, form: str, draw: _Draw) -> Subtree:
        stock = self.stock
        draw.follows_number |= name in ("SUBJ", "SPEAKER")

        def pick[T](pieces: Sequence[T]) -> T:
            if not pieces:
                raise UnfitError
            return draw.rng.choice(pieces)

        def split() -> tuple[Subtree, Subtree]:
            draw.split = draw.split or [pick(stock.bare[draw.plural])]
            return draw.split[0]

        def clause() -> Subtree:
            if not form:
                return pick(stock.clauses)
            subject, verb = pick(stock.bare[draw.plural])
            return self._inflected(verb, form, draw).under("", subject.under("nsubj"))

        def number(least: int, most: int, entity: str) -> Subtree:
            digits = word(str(draw.rng.randint(least, most)), "NUM", "")
            digits.node.entity = entity
            return digits

        slots: dict[str, Callable[[], Subtree]] = {
            "CLAUSE": clause,
            "SENTENCE": lambda: pick(stock.sentences),
            "SUBJ": lambda: split()[0],
            "VP": lambda: self._inflected(split()[1], form, draw),
            "OTHERVP": lambda: self._inflected(pick(stock.bare[draw.plural])[1], form, draw),
            "SPEAKER": lambda: pick(stock.speakers[draw.plural]),
            "THING": lambda: pick(stock.things[draw.rng.random() < 0.6]),
            "NOUN": lambda: pick(stock.things[False]),
            "SURNAME": lambda: word(pick(stock.entities["PER"]).last().form, "PROPN", ""),
            "YEAR": lambda: number(1500, 2030, "B-TIME"),
            "DIGIT": lambda: number(1, 9, "O"),
            "NUMBER": lambda: number(10, 400, "O"),
        }
        return slots[name]() if name in slots else pick(stock.entities[name])
