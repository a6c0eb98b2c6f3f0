"""The label stage: treebanks and the teacher's analyses, as examples for the student."""

import random
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from recipes.shipped import english_trees
from recipes.shipped.annotate import Record, read_records
from recipes.shipped.corpora import CUES, ENTITY_CORPORA, TREEBANKS, Corpora
from recipes.shipped.leaks import letters_and_digits
from recipes.shipped.plain import PlainSentences
from recipes.shipped.rewording import Entities, reworded
from tripla.training.labels.example import Example
from tripla.training.labels.from_tree import example_from_tree
from tripla.training.labels.tree import Tree, tree_of

MAX_TOKENS = 64  # longer sentences are too few to fill a batch of one length

# What share of an epoch's sentences is rewritten, and how: users' text is often like this.
_RECASINGS = ((0.07, str.lower), (0.05, str.upper), (0.015, str.title))
_WITHOUT_STOP = 0.15
_PLAIN = 50_000


@dataclass
class Labelled:
    """Examples by where their labels come from. A missing head is filled in by the teacher."""

    treebank: list[Example] = field(default_factory=list)
    entity_corpus: list[Example] = field(default_factory=list)
    cued: list[Example] = field(default_factory=list)
    taught: list[Example] = field(default_factory=list)
    reworded: list[Example] = field(default_factory=list)
    plain: list[Example] = field(default_factory=list)

    def epoch(self, lang: str, rng: random.Random) -> list[Example]:
        # The Portuguese teacher learned from its treebank; the English one is better than a
        # treebank of web text for most prose.
        repeats = 2 if lang == "pt" else 1
        examples = [
            *self.treebank * repeats,
            *self.entity_corpus * (1 + repeats),
            *self.cued,
            *self.taught,
        ]
        examples += rng.sample(self.cued, len(self.cued) // 3) + self.reworded
        return [_rewritten(example, rng) for example in examples]

    def finishing_epoch(self, lang: str, rng: random.Random) -> list[Example]:
        plain = rng.sample(self.plain, len(self.plain) // 2)
        return self.epoch(lang, rng) + [_rewritten(example, rng) for example in plain]


def _rewritten(example: Example, rng: random.Random) -> Example:
    draw = rng.random()
    for share, recase in _RECASINGS:
        if 0 <= draw < share:
            example = msgspec.structs.replace(example, words=list(map(recase, example.words)))
        draw -= share
    last = len(example.words) - 1
    if example.words[-1] != "." or not last or last in example.arcs or rng.random() > _WITHOUT_STOP:
        return example
    if any(relation.roles[-1] != "O" for relation in example.relations):
        return example
    return Example(
        example.words[:-1],
        {head: tags[:-1] for head, tags in example.tags.items()},
        [msgspec.structs.replace(r, roles=r.roles[:-1]) for r in example.relations],
        example.arcs[:-1],
    )


def label(corpora: Corpora, work: Path) -> Labelled:
    lang, labelled = corpora.lang, Labelled()
    if lang == "en":
        entities_of, tree_of_record = english_trees.entities_of, english_trees.tree_of_record
    else:
        from recipes.shipped import portuguese_trees

        entities_of, tree_of_record = portuguese_trees.entities_of, portuguese_trees.tree_of_record
    records: dict[str, Record] = {r["text"]: r for r in read_records(work) if r["words"]}
    named = {s.text: s.entities for s in corpora.entity_sentences(ENTITY_CORPORA[lang])}
    used, rng, plain = set(), random.Random(0), PlainSentences(lang)

    def keep(group: list[Example], tree: Tree, entities: Entities | None) -> None:
        example = example_from_tree(tree, lang, entities)
        if example and len(example.words) <= MAX_TOKENS:
            group.append(example)
            copy = entities is not None and reworded(tree, entities, lang, rng)
            if copy and (example := example_from_tree(copy[0], lang, copy[1])):
                labelled.reworded.append(example)

    for sentence in corpora.treebank(*TREEBANKS[lang]):
        record = records.get(sentence.text)
        keep(labelled.treebank, tree_of(sentence), entities_of(record) if record else None)
        used.add(letters_and_digits(sentence.text))
    for text, record in records.items():
        if text in named:
            amounts = _amounts(entities_of(record), named[text]) if lang == "en" else []
            keep(labelled.entity_corpus, tree_of_record(record), named[text] + amounts)
        elif letters_and_digits(text) not in used and text not in corpora.held_out:
            group = labelled.cued if CUES[lang].search(text) else labelled.taught
            keep(group, tree := tree_of_record(record), entities_of(record))
            plain.collect(tree, entities_of(record))
    composed = (example_from_tree(tree, lang, names) for tree, names in plain.draw(_PLAIN, rng))
    labelled.plain = [example for example in composed if example]
    return labelled


def _amounts(found: Entities, names: Entities) -> Entities:
    """The English corpus labels names alone, so its dates and values are the teacher's."""
    return [
        (start, end, label)
        for start, end, label in found
        if label in ("TIME", "VALUE") and not any(a < end and b > start for a, b, _ in names)
    ]
