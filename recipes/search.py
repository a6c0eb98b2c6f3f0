"""Fits the weights of search, and writes them to `src/tripla/store/weights.json`.

    python -m recipes.search DATA WORK

The weights make each question's gold set of passages the likeliest, among the sets that the beam
finds. The questions are the dev ones of `DATA/en/multihop`, with and without titles; pairs of
those, as for a comparison; and garbled pieces of long untitled texts in both languages, so that
one passage can still be the whole answer. `--without NAME…` leaves out corpora, and only reports.
The model-written questions of `search_questions.tsv`, on the same texts, are always left out.
"""

import argparse
import csv
import gzip
import json
import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, permutations
from pathlib import Path

import numpy as np
from scipy.optimize import minimize

from benchmarks.multihop import corpus_store
from tripla import Source
from tripla.evaluation.search import read_questions
from tripla.store import Hit, Store
from tripla.store.database import Database
from tripla.store.index import Ids, Index
from tripla.store.question import Floats, Question
from tripla.store.ranking import WEIGHT_NAMES, WEIGHTS_FILE, Ranking, SearchWeights, shipped_weights
from tripla.store.search import Search
from tripla.store.signals import N_OWN
from tripla.store.texts import hit
from tripla.store.words import WORD

# The characters taken of each. NTREX goes on with another translation of the same news.
LONG_TEXTS = {
    "en/raw/wikinews": 400_000,
    "en/raw/pubmed": 400_000,
    "pt/raw/ntrex-news": 220_000,
    "pt/raw/wikipedia": 400_000,
}
WRITTEN = Path(__file__).with_name("search_questions.tsv")  # with the line that answers each
GARBLED, PAIRED = 50, 20  # questions for each store
# Where fitting is drawn back to. All other weights are drawn to 0.
PRIOR = {
    "match": dict.fromkeys(WEIGHT_NAMES["match"], 1) | {"present": 2},
    "link": {"rarity": 4, "to subject": 3, "to variant": 2, "asked": -2, "from near": 1},
    "size": {"second": -6, "third": -9, "fourth": -9},
}


@dataclass
class Questions:
    """Each has the passages of each gold answer; any one of them will do."""

    name: str
    store: Store
    lang: str
    asked: list[tuple[str, list[set[int]]]]

    def rankings(self, weights: SearchWeights) -> Iterator[tuple[Ranking | None, list[set[int]]]]:
        with Database(self.store.file, read_only=True).reading() as db:
            index, size = Index(db), self.store.counts().passages
            for text, gold in self.asked:
                yield (
                    Search(index, Question(text, index, [self.lang], size), weights).ranking(),
                    gold,
                )


def passages_of(store: Store) -> dict[int, Hit]:
    with Database(store.file, read_only=True).reading() as db:
        return {row: hit(db, row, 0, []) for (row,) in db.execute("SELECT id FROM passages")}


def multihop(file: Path, work: Path, titles: bool) -> Iterator[Questions]:
    store, own = corpus_store(file.parent, work, titles), dict[str, set[int]]()
    for passage, found in passages_of(store).items():
        own.setdefault(found.doc, set()).add(passage)
    asked = [(q.question, [own[str(doc)] for doc in q.gold]) for q in read_questions(file)]
    name = file.parent.name + ("" if titles else ", untitled")
    yield Questions(name, store, "en", asked)
    rng, short = random.Random(0), [pair for pair in asked if len(pair[1]) == 2]
    pairs = (rng.sample(short, 2) for _ in range(PAIRED))
    yield Questions(
        f"{name}, paired", store, "en", [(f"{a} {b}", x + y) for (a, x), (b, y) in pairs]
    )


def one_hop(data: Path, name: str, work: Path) -> Iterator[Questions]:
    with gzip.open(data / f"{name}.txt.gz", "rt", encoding="utf-8") as file:
        text = file.read(LONG_TEXTS[name]).rpartition("\n")[0]
    store = Store(work / f"{name.replace('/', '-')}.db")
    store.add(Source(name, text))
    passages = passages_of(store)
    yield Questions(f"{name}, garbled", store, name[:2], garbled(text, passages))
    starts = list(accumulate((len(line) + 1 for line in text.split("\n")), initial=0))
    asked = []
    for row in csv.DictReader(WRITTEN.read_text(encoding="utf-8").splitlines(), delimiter="\t"):
        if row["text"] == name:
            start, end = starts[int(row["line"]) - 1 :][:2]
            gold = {n for n, own in passages.items() if own.start < end - 1 and own.end > start}
            asked.append((row["question"], [gold]))
    if asked:
        yield Questions(f"written, {name}", store, name[:2], asked)


def garbled(text: str, passages: dict[int, Hit]) -> list[tuple[str, list[set[int]]]]:
    """Runs of a passage's words, in which nearly half of the small-lettered ones are replaced."""
    rng, noise = random.Random(0), [word for word in WORD.findall(text) if word.islower()]
    asked = []
    for passage in rng.sample(sorted(passages), GARBLED):
        words = WORD.findall(passages[passage].text)
        start = rng.randrange(max(1, len(words) - 12))
        run = words[start : start + rng.randint(7, 12)]
        kept = (w if not w.islower() or rng.random() < 0.55 else rng.choice(noise) for w in run)
        asked.append((" ".join(kept), [{passage}]))
    return asked


def as_weights(vector: Floats) -> SearchWeights:
    return SearchWeights(*np.split(vector, list(accumulate(map(len, WEIGHT_NAMES.values())))[:-1]))


class Signals:
    """The signals that a chain's score is the weighted sum of."""

    def __init__(self, ranking: Ranking, weights: SearchWeights) -> None:
        self._ranking, self._weights, links = ranking, weights, ranking.links
        strengths = links.signals @ weights.link
        rows = np.argsort(strengths)
        rows = rows[strengths[rows] > 0]
        self._rows = np.full(ranking.link.shape, -1)  # of the best link; the last row is no link
        self._rows[links.sources[rows], links.targets[rows]] = rows
        self._links = np.vstack([links.signals, np.zeros(len(weights.link))])

    def of(self, chains: Ids) -> Floats:
        match = self._ranking.signals[chains]  # [chains, members, words, signals]
        best = (match @ self._weights.match).argmax(1)
        covered = np.take_along_axis(match, best[:, None, :, None], 1).sum((1, 2))
        links = np.zeros((len(chains), len(self._weights.link)))
        for n in range(1, chains.shape[1]):
            sources = self._ranking.link[chains[:, :n], chains[:, n : n + 1]].argmax(1)
            links += self._links[self._rows[chains[np.arange(len(chains)), sources], chains[:, n]]]
        sizes = np.zeros((len(chains), len(self._weights.size)))
        sizes[:, : chains.shape[1] - 1] = 1
        return np.hstack([covered, match[..., :N_OWN].sum((1, 2)), links, sizes])


def contest(ranking: Ranking, gold: list[set[int]], vector: Floats) -> Floats | None:
    """The signals of each chain less those of the gold one, which is the first row."""
    numbers = {candidate.passage: n for n, candidate in enumerate(ranking.candidates)}
    order = [candidate.passage for candidate in ranking.in_order()]
    found = {numbers[next(p for p in order if p in own)] for own in gold if own & numbers.keys()}
    if len(found) < min(2, len(gold)):
        return None
    signals = Signals(ranking, as_weights(vector))
    orders = signals.of(np.array(list(permutations(found))))
    rows = [orders[[(orders @ vector).argmax()]]]
    for chains in ranking.chains.members:
        is_gold = np.isin(chains, list(found)).all(1) & (chains.shape[1] == len(found))
        rows.append(signals.of(chains[~is_gold]))
    return np.vstack(rows) - rows[0]


def tried(questions: Questions, vector: Floats) -> list[Floats]:
    """Prints the recall@5 of these weights."""
    contests, recalls = [], []
    for ranking, gold in questions.rankings(as_weights(vector)):
        best = {candidate.passage for candidate in ranking.in_order()[:5]} if ranking else set()
        recalls.append(np.mean([bool(own & best) for own in gold]))
        if ranking and (rows := contest(ranking, gold, vector)) is not None:
            contests.append(rows)
    print(f"{questions.name} {100 * np.mean(recalls):.1f}", end="; ", flush=True)
    return contests


def fitted(contests: list[Floats], start: Floats) -> Floats:
    prior = np.array([PRIOR.get(k, {}).get(n, 0) for k, own in WEIGHT_NAMES.items() for n in own])
    rows, sizes = np.vstack(contests), [len(contest) for contest in contests]
    firsts = np.cumsum(sizes) - sizes

    def loss(vector: Floats) -> tuple[float, Floats]:
        scores = rows @ vector
        tops = np.maximum.reduceat(scores, firsts)
        weights = np.exp(scores - np.repeat(tops, sizes))
        totals = np.add.reduceat(weights, firsts)
        value = (np.log(totals) + tops).sum() + ((vector - prior) ** 2).sum()
        return value, weights / np.repeat(totals, sizes) @ rows + 2 * (vector - prior)

    best: Floats = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 50}).x
    return best


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument(
        "work", type=Path, help="keeps extractions and stores; empty it for a new model"
    )
    parser.add_argument("--rounds", type=int, default=2, help="of searching and fitting")
    parser.add_argument("--without", nargs="+", default=[], metavar="NAME")
    arguments = parser.parse_args()
    data, work = arguments.data, arguments.work
    work.mkdir(parents=True, exist_ok=True)
    files = sorted(data.glob("en/multihop/*/dev.jsonl.gz"))
    sets = [
        own for file in files for titles in (True, False) for own in multihop(file, work, titles)
    ]
    sets += [own for name in LONG_TEXTS for own in one_hop(data, name, work)]
    left_out = [
        own for own in sets if own.name.partition(",")[0] in ("written", *arguments.without)
    ]
    vector = np.concatenate([getattr(shipped_weights(), kind) for kind in WEIGHT_NAMES])
    for _ in range(arguments.rounds):
        contests = [rows for own in sets if own not in left_out for rows in tried(own, vector)]
        vector = fitted(contests, vector).round(1)
        print()
    for own in left_out:
        tried(own, vector)
    if not arguments.without:
        values = iter(vector.tolist())
        named = {kind: {name: next(values) for name in own} for kind, own in WEIGHT_NAMES.items()}
        WEIGHTS_FILE.write_text(json.dumps(named, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
