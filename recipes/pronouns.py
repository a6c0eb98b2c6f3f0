"""Precision and coverage of pronoun resolution, on GUM's third-person subject pronouns.

    python recipes/pronouns.py --data DIR --split dev

DIR holds the treebank as `dev.conllu.gz` and so on. Only its sentence boundaries are given to
tripla. Coverage is the share of all subjects he, she, it and they that get an answer. An answer
is right if the phrase it points to has the head of a mention in the pronoun's own chain. An answer
for an expletive "it" is wrong, and adds nothing to coverage.
"""

import argparse
import re
from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from tripla.corpora.conllu import TreebankSentence, TreebankWord, read_conllu
from tripla.document import Sentence, Source, Span
from tripla.extractor import Extractor

PRONOUNS = ("he", "she", "it", "they")
_BRACKET = re.compile(r"\((\d+)[^()]*(\))?|(\d+)\)")


@dataclass
class Gold:
    """One document, a sentence a line. Words are known by their number in the document."""

    name: str
    text: str = ""
    spans: list[Span] = field(default_factory=list)
    tree: list[TreebankWord] = field(default_factory=list)
    heads: list[int] = field(default_factory=list)
    mentions: list[tuple[range, str]] = field(default_factory=list)  # words, chain
    pronouns: list[tuple[int, str, bool]] = field(default_factory=list)  # word, form, expletive

    def add(self, sentence: TreebankSentence) -> None:
        first, opened = len(self.spans), defaultdict[str, list[int]](list)
        for token in sentence.tokens:
            for word in token.words:
                number, form = len(self.spans), word.form.lower()
                self.spans.append((len(self.text) + token.start, len(self.text) + token.end))
                self.tree.append(word)
                self.heads.append(first + word.head - 1 if word.head else -1)
                if form in PRONOUNS and word.deprel.startswith(("nsubj", "expl")):
                    self.pronouns.append((number, form, word.deprel.startswith("expl")))
                entity = re.search(r"(?:^|\|)Entity=([^|]*)", word.misc)
                for opens, closes_too, closes in _BRACKET.findall(entity[1] if entity else ""):
                    if opens:
                        opened[opens].append(number)
                    if (chain := opens if closes_too else closes) and opened[chain]:
                        self.mentions.append((range(opened[chain].pop(), number + 1), chain))
        self.text += sentence.text + "\n"

    def head(self, words: range) -> int:
        """The word that hangs outside the phrase; of several, the one with most below it."""
        outer = [word for word in words if self.heads[word] not in words]
        return max(outer, key=lambda word: sum(self.heads[other] == word for other in words))

    def chain(self, words: range) -> str | None:
        """The chain of the mention with this head; of several, the nearest in extent."""
        rivals = self._by_head.get(self.head(words))
        return min(rivals, key=lambda m: len({*m[0]} ^ {*words}))[1] if rivals else None

    @cached_property
    def _by_head(self) -> dict[int, list[tuple[range, str]]]:
        found = defaultdict(list)
        for mention in self.mentions:
            found[self.head(mention[0])].append(mention)
        return found

    def words(self, span: Span) -> range:
        first = bisect_right(self.spans, span[0], key=lambda own: own[1])
        return range(first, bisect_left(self.spans, span[1], key=lambda own: own[0]))


def read_gold(path: Path) -> list[Gold]:
    documents: list[Gold] = []
    for sentence in read_conllu(path):
        for comment in sentence.comments:
            if comment.startswith("# newdoc"):
                documents.append(Gold(comment.rpartition(" ")[2]))
        documents[-1].add(sentence)
    return documents


def outcomes(gold: Gold, sentences: Iterable[Sentence]) -> Iterator[tuple[str, str]]:
    """Each pronoun's form, with right, wrong or open, or expletive if one was answered."""
    answers = {
        reference.start: (min(m.start for m in reference.to), max(m.end for m in reference.to))
        for sentence in sentences
        for reference in sentence.references
    }
    for number, form, expletive in gold.pronouns:
        answer = answers.get(gold.spans[number][0])
        if answer is None:
            yield from [] if expletive else [(form, "open")]
        elif expletive:
            yield form, "expletive"
        else:
            chain = gold.chain(range(number, number + 1))
            yield form, "right" if chain and chain == gold.chain(gold.words(answer)) else "wrong"


def report(results: Iterable[tuple[str, str]]) -> str:
    counts = defaultdict[str, Counter[str]](Counter)
    for form, outcome in results:
        counts[form][outcome] += 1
        counts["all"][outcome] += 1
    rows = ["pronoun  subjects  precision  coverage"]
    for form in (*PRONOUNS, "all"):
        count = counts[form]
        answered = count["right"] + count["wrong"]
        subjects = answered + count["open"]
        precision = count["right"] / max(1, answered + count["expletive"])
        rows.append(f"{form:7}  {subjects:8}  {precision:9.1%}  {answered / max(1, subjects):8.1%}")
    return "\n".join(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, metavar="DIR")
    parser.add_argument("--split", choices=("train", "dev", "test"), default="dev")
    parser.add_argument("--model", type=Path, metavar="DIR")
    arguments = parser.parse_args()
    extractor = Extractor("en", model=arguments.model, lines=True)
    results: list[tuple[str, str]] = []
    for gold in read_gold(arguments.data / f"{arguments.split}.conllu.gz"):
        results += outcomes(gold, extractor.extract(Source(gold.name, gold.text)).sentences)
    print(report(results))


if __name__ == "__main__":
    main()
