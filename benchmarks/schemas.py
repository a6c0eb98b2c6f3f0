"""Typed relations: CoNLL04 from raw text, and given pairs from five examples of each relation.

    python benchmarks/schemas.py --data DATA --split dev|test

FewRel and the Portuguese pairs have only a test split. For `dev`, CoNLL04's pairs stand in.
"""

import argparse
import json
import random
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from tripla.classic.gaps import locate
from tripla.corpora.lines import read_lines
from tripla.corpora.pairs import Pair
from tripla.document import Sentence
from tripla.evaluation.scores import table
from tripla.evaluation.typed import ALL, extracted, score_typed
from tripla.extractor import Extractor
from tripla.schemas import RelationType, Schema, load_schema
from tripla.schemas.definition import Example, Marked
from tripla.schemas.examples import labelled_pairs
from tripla.schemas.labelled import read_labelled, typed_out, types_of
from tripla.schemas.schema import Definition
from tripla.schemas.shipped import load_shipped

SHOTS, DRAWS = 5, 5
# CoNLL04's Live_In covers birthplaces, and its Work_For a person who leads or belongs to an
# organisation. Its fifth relation, Kill, is not scored.
AS_CONLL04 = {
    "works_for": "Work_For",
    "leads": "Work_For",
    "member_of": "Work_For",
    "lives_in": "Live_In",
    "born_in": "Live_In",
    "based_in": "OrgBased_In",
    "located_in": "Located_In",
}


def conll04(folder: Path, split: str) -> list[Example]:
    path = folder / "conll04" / f"{split}.jsonl.gz"
    return read_labelled(path, read_lines(path), "en")


def row(name: str, examples: Sequence[Example], sentences: Sequence[Sentence]) -> list[str]:
    scored = [
        replace(each, marked=tuple(m for m in each.marked if m.relation in AS_CONLL04.values()))
        for each in examples
    ]
    return [name, *score_typed(scored, sentences)[ALL][0].percentages()]


def with_general(examples: Sequence[Example]) -> list[Sentence]:
    sentences = extracted(examples, load_schema("general").only(AS_CONLL04))
    for sentence in sentences:
        labels = {entity.start: entity.label for entity in sentence.entities}
        renamed = [
            replace(r, type=AS_CONLL04[r.type])
            for r in sentence.relations or ()
            if AS_CONLL04[r.type] != "Work_For"
            or (labels.get(r.subject.start), labels.get(r.object.start)) == ("PER", "ORG")
        ]
        once = {(r.type, r.subject.start, r.object.start): r for r in renamed}
        sentence.relations = list(once.values())
    return sentences


def single(examples: Sequence[Example]) -> list[Example]:
    """An example for each marked pair."""
    return [Example(e.text, e.lang, (mark,)) for e in examples for mark in e.marked]


def drawn(examples: Sequence[Example], seed: int) -> list[int]:
    rng = random.Random(seed)
    names = [each.marked[0].relation for each in examples]
    return [
        number
        for name in sorted(set(names))
        for number in rng.sample([n for n, own in enumerate(names) if own == name], SHOTS)
    ]


def few_shot_rows(train: list[Example], gold: list[Example]) -> list[str]:
    pool, rows = single(train), []
    types = tuple(replace(t, subject=t.subject[:1], object=t.object[:1]) for t in types_of(train))
    for seed in range(DRAWS):
        shown = tuple(pool[number] for number in drawn(pool, seed))
        schema = Schema.learn(Definition(types=types, examples=shown))
        rows.append(list(map(float, row("", gold, extracted(gold, schema))[1:])))
    return [f"{value:.1f}" for value in np.mean(rows, 0)]


def given_pairs(examples: Sequence[Example]) -> str:
    """The share of the other pairs whose likeliest relation is theirs, as a mean of the draws."""
    lang, names = examples[0].lang, np.array([each.marked[0].relation for each in examples])
    types = tuple(map(RelationType, sorted(set(names.tolist()))))
    observed, pairs, _ = labelled_pairs(examples, types, load_shipped(lang))
    rows = [2 * number + (not pair.marks[0][1]) for number, pair in enumerate(pairs)]
    shares = []
    for seed in range(DRAWS):
        shown = drawn(examples, seed)
        schema = Schema.learn(Definition(types=types, examples=tuple(examples[n] for n in shown)))
        best = schema.finder(lang).chances(observed)[rows].argmax(1)
        shares.append(np.delete(np.array([t.name for t in types])[best] == names, shown).mean())
    return f"{100 * np.mean(shares):.1f}"


def fewrel(folder: Path) -> Iterator[Example]:
    for given in map(json.loads, filter(None, read_lines(folder / "fewrel" / "test.jsonl.gz"))):
        text, starts, ends = typed_out(given["tokens"])
        (a, b), (c, d) = (given[end]["spans"][0] for end in ("head", "tail"))
        mark = Marked(given["name"], (starts[a], ends[b - 1]), (starts[c], ends[d - 1]))
        yield Example(text, "en", (mark,))


def dbpedia(folder: Path) -> Iterator[Example]:
    path = folder / "dbpedia-relations" / "test.jsonl.gz"
    for given in map(json.loads, filter(None, read_lines(path))):
        if spans := locate(Pair("", "", given["text"], given["head"], "", "", given["tail"], "")):
            yield Example(given["text"], "pt", (Marked(given["relation"], *spans),))


def time_ratio(path: Path, lang: str) -> list[str]:
    """Processor time of extraction with `general`, against without: the best of five runs."""
    text = "\n\n".join(read_lines(path))[:150_000]
    extractors = Extractor(lang), Extractor(lang, schema="general")
    best = [float("inf")] * 2
    for number in [0, 1] * 5:
        start = time.process_time()
        extractors[number].extract(text)
        best[number] = min(best[number], time.process_time() - start)
    return [f"{lang}: {path.name}", f"{best[1] / best[0]:.2f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="the corpora of docs/data.md")
    parser.add_argument("--split", choices=("dev", "test"), default="dev")
    parser.add_argument("--speed", action="store_true", help="measure only the cost in time")
    arguments = parser.parse_args()
    if arguments.speed:
        news = {"en": "wikinews.txt.gz", "pt": "ntrex-news.txt.gz"}
        ratios = [time_ratio(arguments.data / k / "raw" / name, k) for k, name in news.items()]
        print(table([["News", "Time with general"], *ratios]))
        return
    english, split = arguments.data / "en", arguments.split
    train, gold = conll04(english, "train"), conll04(english, split)
    trained = Schema.learn(Definition(types=types_of(train), examples=tuple(train)))
    rows = [
        [f"CoNLL04 {split}", "Precision", "Recall", "F1"],
        row("general", gold, with_general(gold)),
        ["five examples of each relation", *few_shot_rows(train, gold)],
        row("trained on its train split", gold, extracted(gold, trained)),
    ]
    print(table(rows), end="\n\n")
    sets = (
        {"FewRel": list(fewrel(english)), "dbpedia-relations": list(dbpedia(arguments.data / "pt"))}
        if split == "test"
        else {"CoNLL04 dev": single(gold)}
    )
    rows = [[name, str(len(own)), given_pairs(own)] for name, own in sets.items()]
    print(table([["Given pairs, five examples of each", "Pairs", "Accuracy"], *rows]))


if __name__ == "__main__":
    main()
