"""Whole facts, from tripla's own output, from CaRB's tuples or from a treebank."""

import sys
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tripla.corpora.carb import Extraction, read_carb
from tripla.corpora.conllu import read_conllu
from tripla.corpora.entities import language_of
from tripla.errors import InputError
from tripla.facts.assemble import Tokens
from tripla.readers import read_extracted
from tripla.readers.files import ending_of
from tripla.tagging.model import load_model
from tripla.tagging.schemes import LIST_TAGS, RELATION_TAGS, ROLE_TAGS, span_tags
from tripla.text.tokens import tokenize
from tripla.training.labels.example import Example
from tripla.training.labels.from_model import examples_from_model
from tripla.training.labels.from_output import example_from_output, example_from_tuples
from tripla.training.labels.from_tree import example_from_tree
from tripla.training.labels.tree import tree_of
from tripla.training.network import Network
from tripla.training.tasks.base import Start, Task, f1_of, language_for

_GUIDE_HEADS = ("pos", "relations", "lists", "roles")
_TUPLES, _TREES = (".tsv", ".txt"), (".conllu", ".conll")


@dataclass(kw_only=True)
class FactsTask(Task):
    kind, measure = "facts", "F1 over the words' roles"

    dev: list[Example]

    @classmethod
    def read(
        cls, train: Sequence[Path], dev: Path | None, start: Start, lang: str = "auto"
    ) -> FactsTask:
        lang = language_for(start, lang) or language_of(_texts(train[0]), train[0])
        examples = [example for path in train for example in read_examples(path, lang, start)]
        return cls(
            lang=lang,
            start=start,
            examples=examples,
            heads=_heads(examples, start),
            sources=[path.name for path in train],
            dev=read_examples(dev, lang, start) if dev else [],
        )

    def score(self, network: Network) -> float:
        sentences = [example.words for example in self.dev]
        found = examples_from_model(self.model(network), sentences, ("relations", "roles"))
        claimed, true = (
            {
                (index, relation.anchor, *item)
                for index, example in enumerate(side)
                for relation in example.relations
                for item in [*enumerate(relation.roles), (-1, relation.status)]
                if item[1] != "O"
            }
            for side in (found, self.dev)
        )
        return f1_of(claimed, true)


def _heads(examples: list[Example], start: Start) -> dict[str, list[str]]:
    """The starting model's tags, and any new ones of the corpus."""
    known = start.config.architecture.heads if start.config else {}
    heads = {"relations": list(RELATION_TAGS), "lists": list(LIST_TAGS), "roles": list(ROLE_TAGS)}
    for head in ("entities", "chunks", "pos"):
        seen = sorted({tag for example in examples for tag in example.tags.get(head, ())} - {"O"})
        if seen:
            tags = seen if head == "pos" else span_tags(tag[2:] for tag in seen)
            heads[head] = list(dict.fromkeys([*known.get(head, ()), *tags]))
    return heads


def _texts(path: Path) -> list[str]:
    if ending_of(path) in _TUPLES:
        return [row.sentence for row in read_carb(path)]
    return [s.text for s in (read_conllu if ending_of(path) in _TREES else read_extracted)(path)]


def read_examples(path: Path, lang: str, start: Start) -> list[Example]:
    """The ending of the file's name tells its layout. Whatever is left out is reported."""
    if ending_of(path) in _TREES:
        found = [example_from_tree(tree_of(sentence), lang) for sentence in read_conllu(path)]
        examples = [example for example in found if example and example.words]
        _note(path, len(found) - len(examples), len(found), "sentences have no proper tree")
    elif ending_of(path) in _TUPLES:
        examples = _from_tuples(path, lang, start)
    else:
        examples = _from_output(path, lang, start)
    if not any(example.relations for example in examples):
        raise InputError(f"{path}: there are no facts in {lang} to learn from in it")
    return examples


def _from_output(path: Path, lang: str, start: Start) -> list[Example]:
    read = [sentence for sentence in read_extracted(path) if sentence.text.strip()]
    sentences = [sentence for sentence in read if sentence.lang == lang]
    _note(path, len(read) - len(sentences), len(read), f"sentences are not in {lang}")
    tokens = [tokenize(sentence.text, lang) for sentence in sentences]
    results = list(
        map(example_from_output, sentences, tokens, _guides(tokens, lang, start), strict=True)
    )
    places = [f"{s.text[:40]!r}" for s, (_, lost) in zip(sentences, results, strict=True) if lost]
    total = sum(len(sentence.facts) + len(sentence.entities) for sentence in sentences)
    problem = (
        f"facts and entities do not fit their sentence's words (as in {', '.join(places[:3])})"
    )
    _note(path, sum(lost for _, lost in results), total, problem)
    if not any(sentence.entities for sentence in sentences):  # unlabelled, rather than absent
        for example, _ in results:
            del example.tags["entities"]
    return [example for example, _ in results]


def _from_tuples(path: Path, lang: str, start: Start) -> list[Example]:
    rows: dict[str, list[Extraction]] = defaultdict(list)
    for row in read_carb(path):
        rows[row.sentence].append(row)
    total = sum(map(len, rows.values()))
    unplaced = rows.pop("", [])
    guides = _guides([tokenize(text, lang) for text in rows], lang, start)
    results = list(map(example_from_tuples, rows.values(), guides, strict=True))
    lost = len(unplaced) + sum(lost for _, lost in results)
    _note(path, lost, total, "tuples could not be aligned to their sentence's words")
    return [example for example, _ in results if example.relations]


def _guides(tokens: list[Tokens], lang: str, start: Start) -> list[Example]:
    able = start.config and set(_GUIDE_HEADS) <= start.config.architecture.heads.keys()
    model = load_model(start.model if able else lang)
    return examples_from_model(model, [words for words, _, _ in tokens], _GUIDE_HEADS)


def _note(path: Path, count: int, total: int, problem: str) -> None:
    if count:
        print(f"tripla: {path}: {count:,} of {total:,} {problem}; left out", file=sys.stderr)
