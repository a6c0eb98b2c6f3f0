"""Repeats the experiments of Ferreira et al. (2019), and rebuilds what `tripla relate` ships.

    python -m recipes.nlpyport --data DIR --work DIR [--only relations|entities]

Trained CRFs stay in the work folder and are not trained again.
"""

import argparse
from pathlib import Path
from statistics import mean

from tripla.classic.clues import GRAMMAR
from tripla.classic.crf import is_crf_folder, train_crf
from tripla.classic.gaps import gaps_of
from tripla.classic.ranker import PRIOR, Ranker
from tripla.classic.relate import METHODS, SHIPPED, answer, cross_validate, learn
from tripla.corpora.entities import TaggedSentence, read_entities, tagged_sentences
from tripla.corpora.pairs import read_pairs
from tripla.evaluation.entities import entity_table, score_entities
from tripla.evaluation.pairs import score_pairs
from tripla.evaluation.predictions import predict_entities
from tripla.evaluation.scores import table
from tripla.tagging.entity_crf import CrfSettings
from tripla.writers.atomic import whole_file, whole_folder

FOLDS, SHUFFLES = 10, 10
MODEL_LABELLED = Path(__file__).with_name("relations")
TRUST = 0.7  # how much of what the model-labelled rows teach is kept; chosen by cross-validation


def prior() -> None:
    """The weights that every ranker starts from."""
    pairs = read_pairs(MODEL_LABELLED / "pt" / "train.tsv", need_relations=True)
    examples = [
        (gap, places)
        for pair, gap in zip(pairs, gaps_of(pairs), strict=True)
        if gap and (places := gap.places_of(pair.relation))
    ]
    learnt = Ranker.learn(examples, GRAMMAR, penalty=1.0).weights
    weights = {
        name: round(TRUST * learnt.get(name, 0.0) + (1 - TRUST) * GRAMMAR.get(name, 0.0), 3)
        for name in sorted({*learnt, *GRAMMAR})
    }
    with whole_file(PRIOR) as draft:
        Ranker(weights).save(draft)


def relations(lang: str, path: Path) -> None:
    """Reads only the examples; `tripla evaluate rules` scores the test."""
    dev = read_pairs(MODEL_LABELLED / lang / "dev.tsv", need_relations=True)
    examples = read_pairs(path, need_relations=True)
    gaps = gaps_of(examples)
    rows: list[list[object]] = [
        ["Method", "Exactly F1", "Partial F1", "Model-labelled dev, Exactly"]
    ]
    for name in METHODS:
        runs = [cross_validate(name, examples, gaps, FOLDS, seed) for seed in range(SHUFFLES)]
        scores = [score_pairs(examples, answers) for answers in runs]
        exactly, partial = (mean(s.exactly.f1 for s in scores), mean(s.partial.f1 for s in scores))
        method, _ = learn(name, examples, gaps)
        on_dev = score_pairs(dev, answer(method, dev, gaps_of(dev))).exactly.f1
        rows.append([name, *(f"{figure:.3f}" for figure in (exactly, partial, on_dev))])
        with whole_file(SHIPPED / lang / method.file_name) as draft:
            method.save(draft)
    print(f"{lang}: the examples, {FOLDS} folds by sentence, mean of {SHUFFLES} shuffles")
    print(table(rows), end="\n\n", flush=True)


def entities(data: Path, work: Path, trial: bool) -> None:
    harem = data / "harem"
    train = read_entities(harem / "FirstHAREM-selective-train.json.gz")
    dev = read_entities(harem / "FirstHAREM-selective-dev.json.gz")
    if trial:
        train, work, tests = train[:8], work / "trial", {"First HAREM dev": dev}
    else:
        train += dev
        tests = {
            "MiniHAREM": read_entities(harem / "MiniHAREM-selective.json.gz"),
            "IberLEF task 1, general set": read_entities(data / "iberlef/task1-general.conll.gz"),
        }
    cased = tagged_sentences(train, "pt")
    lowered = [TaggedSentence([word.lower() for word in s.words], s.tags) for s in cased]
    # The last is the authors' accident: a lower-cased corpus, and a model that does not know it.
    models = {
        "cased": (cased, CrfSettings("pt")),
        "lowercase": (cased, CrfSettings("pt", lowercase=True)),
        "accident": (lowered, CrfSettings("pt")),
    }
    for name, (sentences, settings) in models.items():
        folder = work / f"crf-{name}"
        if not is_crf_folder(folder):
            with whole_folder(folder) as draft:
                train_crf(sentences, settings, draft)
        for title, gold in tests.items():
            score = score_entities(gold, predict_entities(gold, "pt", folder))
            print(f"{title}: {name} CRF", entity_table(score), sep="\n", end="\n\n", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True, help="holds pt/harem and pt/iberlef")
    parser.add_argument("--work", type=Path, required=True, help="where the CRFs are kept")
    parser.add_argument("--only", choices=("relations", "entities"))
    parser.add_argument("--trial", action="store_true", help="a few documents, scored on dev")
    arguments = parser.parse_args()
    if arguments.only != "entities":
        prior()
        relations("pt", arguments.data / "pt/iberlef/task2-examples.tsv")
        relations("en", MODEL_LABELLED / "en" / "train.tsv")
    if arguments.only != "relations":
        entities(arguments.data / "pt", arguments.work, arguments.trial)


if __name__ == "__main__":
    main()
