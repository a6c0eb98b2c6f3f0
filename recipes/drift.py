"""How far fine-tuning has moved the heads that it was not meant to change.

    python -m recipes.drift BEFORE AFTER TREEBANK.conllu [--sentences N]

Both models are scored against the labels that tripla's rules read off the treebank.
"""

import argparse
from itertools import islice
from pathlib import Path

from tripla.corpora.conllu import read_conllu
from tripla.document import Sentence
from tripla.evaluation.scores import table
from tripla.pipeline import analyse
from tripla.tagging.model import Model, load_model
from tripla.training.labels.example import Example
from tripla.training.labels.from_model import examples_from_model
from tripla.training.labels.from_tree import example_from_tree
from tripla.training.labels.tree import tree_of
from tripla.training.tasks.base import f1_of

HEADS = ("pos", "chunks", "relations", "lists", "roles")


def tags_of(examples: list[Example], head: str) -> set[tuple[int, int, int, str]]:
    found = set()
    for index, example in enumerate(examples):
        roles = [(relation.anchor, relation.roles) for relation in example.relations]
        for key, tags in roles if head == "roles" else [(0, example.tags[head])]:
            found |= {(index, key, at, tag) for at, tag in enumerate(tags) if tag != "O"}
    return found


def tag_scores(model: Model, treebank: Path, sentences: int | None = None) -> dict[str, float]:
    """Each head's F1 over tags. The rules read the model's own names, which a treebank lacks."""
    read = list(islice(read_conllu(treebank), sentences))
    named = [Sentence("", model.lang, 0, len(s.text), s.text, [], []) for s in read]
    analyse(named, model, 0)
    labelled = (
        example_from_tree(tree_of(s), model.lang, [(e.start, e.end, e.label) for e in n.entities])
        for s, n in zip(read, named, strict=True)
    )
    gold = list(filter(None, labelled))
    found = examples_from_model(model, [example.words for example in gold], HEADS)
    return {head: f1_of(tags_of(found, head), tags_of(gold, head)) for head in HEADS}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs=2, metavar="MODEL")
    parser.add_argument("treebank", type=Path)
    parser.add_argument("--sentences", type=int)
    arguments = parser.parse_args()
    rows = [["F1 over tags", *HEADS]]
    for name in arguments.models:
        scores = tag_scores(load_model(name), arguments.treebank, arguments.sentences)
        rows.append([name, *(f"{100 * score:.1f}" for score in scores.values())])
    print(table(rows))


if __name__ == "__main__":
    main()
