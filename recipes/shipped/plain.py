"""Short sentences, put together from the phrases of parsed ones and from templates.

Prose has few of them, yet they are what people try first, and they are hard: nothing but the
words' order says that "Farmers plant rice" has a verb. The templates also put parsed clauses
under reports, conditions and denials, in wordings too rare to be learned from prose.
"""

import random
from contextlib import suppress

from recipes.shipped.grammar import TemplateGrammar, UnfitError
from recipes.shipped.pieces import Entities, Subtree, laid_out, word
from recipes.shipped.stock import Stock
from tripla.training.labels.tree import Tree

_AND = {"en": "and", "pt": "e"}
_FROM_TEMPLATES = 0.78
_MOST_TRIES = 20  # for each sentence asked for


class PlainSentences:
    def __init__(self, lang: str) -> None:
        self.lang, self.stock = lang, Stock(lang)

    def collect(self, tree: Tree, entities: Entities) -> None:
        self.stock.collect(tree, entities)

    def draw(self, count: int, rng: random.Random) -> list[tuple[Tree, Entities]]:
        """Fewer than `count` only if too little has been collected."""
        grammar, transitive = TemplateGrammar(self.stock), self.stock.transitive
        # Each verb as often as the root of its count, which favours the rare ones.
        lemmas = [v for v in sorted(transitive) for _ in range(round(len(transitive[v]) ** 0.5))]
        sentences: list[tuple[Tree, Entities]] = []
        for _ in range(count * _MOST_TRIES):
            if len(sentences) == count:
                break
            with suppress(UnfitError):
                templated = not lemmas or rng.random() < _FROM_TEMPLATES
                root = grammar.draw("TOP", rng) if templated else self._sentence(lemmas, rng)
                sentences.append(laid_out(_with_stop(root), self.lang))
        return sentences

    def _sentence(self, lemmas: list[str], rng: random.Random) -> Subtree:
        clause, plural = self._clause(rng.choice(lemmas), rng)
        if rng.random() < 0.2:
            other, also_plural = self._clause(rng.choice(lemmas), rng)
            if plural == also_plural and rng.random() < 0.7:
                other.before = []  # the two verbs share their subject
            clause.after.append(other.under("conj", word(_AND[self.lang], "CCONJ", "cc")))
        return clause

    def _clause(self, lemma: str, rng: random.Random) -> tuple[Subtree, bool]:
        """A subject, a verb and an object, and whether the verb is plural."""
        subject, verb, target = rng.choice(self.stock.transitive[lemma])
        free = self.lang == "en" and lemma != "be"  # its present tense follows from its lemma
        plural = self.stock.is_plural(subject.node, verb)
        names = self.stock.entities[rng.choice(("PER", "ORG", "LOC"))]
        if (free or plural) and len(names) > 1 and rng.random() < 0.35:
            subject, plural = self._list(rng.sample(names, 2)), True
        label = target.node.entity[2:]
        # A list's members are alike: names of one kind, all with determiners, or all without.
        determined = any(piece.node.relation == "det" for piece in target.before)
        alike = self.stock.entities.get(label) or self.stock.things[determined]
        if rng.random() < 0.3 and alike:
            others = rng.sample(alike, min(len(alike), rng.choice((1, 1, 2, 2, 3))))
            target = self._list([target, *others], serial=rng.random() < 0.3)
        form = self.stock.inflector.form(lemma, "pres", plural) if free else None
        node = word(form or verb.word, verb.tag, "root", lemma, "Fin").node
        return Subtree(node, [subject.under("nsubj")], [target.under("obj")]), plural

    def _list(self, members: list[Subtree], serial: bool = False) -> Subtree:
        first, *middle, last = members
        comma, joint = word(",", "PUNCT", "punct"), word(_AND[self.lang], "CCONJ", "cc")
        later = [member.under("conj", comma) for member in middle]
        later.append(
            last.under("conj", *[comma] * (serial and bool(middle) and self.lang == "en"), joint)
        )
        return Subtree(first.node, first.before, first.after + later)


def _with_stop(root: Subtree) -> Subtree:
    stop = [] if root.last().form[-1] in '.?”»"' else [word(".", "PUNCT", "punct")]
    return Subtree(root.node, root.before, root.after + stop)
