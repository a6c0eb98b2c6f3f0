"""Dev scores of Portuguese facts, on two small sets of triples that people judged.

Both sets hold only what earlier systems found, so precision against them is a lower bound.
They serve to compare models and rules, and their figures mean little alone.
"""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from tripla.corpora.carb import Extraction
from tripla.corpora.judged import read_gamallo, read_pud
from tripla.document import Sentence, Source
from tripla.evaluation.carb import CarbScore, extractions_of, score_carb
from tripla.evaluation.matching import rejoin
from tripla.extractor import Extractor
from tripla.lang.pt import PORTUGUESE


def judged_gold(folder: Path) -> dict[str, list[Extraction]]:
    """By name. `folder` holds the Portuguese corpora."""
    return {
        "oie-pud": opened(read_pud(folder / "oie-pud/dev.txt")),
        "oie-gamallo": opened(read_gamallo(folder / "oie-gamallo/dev.jsonl.gz")),
    }


def texts_of(gold: Iterable[Extraction]) -> list[str]:
    return list(dict.fromkeys(row.sentence for row in gold))


def opened(rows: Iterable[Extraction]) -> list[Extraction]:
    """Without punctuation and with "do" as "de o", since the gold has either spelling."""

    def plain(phrase: str) -> str:
        words = re.findall(r"\w+", phrase.lower())
        return " ".join(part for w in words for part in PORTUGUESE.contractions.get(w, (w,)))

    return [
        Extraction(r.sentence, plain(r.relation), list(map(plain, r.arguments)), r.confidence)
        for r in rows
    ]


def score_judged(gold: Sequence[Extraction], sentences: Sequence[Sentence]) -> CarbScore:
    return score_carb(gold, opened(extractions_of(rejoin(sentences, texts_of(gold)))))


def judged_scores(extractor: Extractor, folder: Path) -> dict[str, float]:
    """CaRB's F1 on each set, from 0 to 1."""
    scores = {}
    for name, gold in judged_gold(folder).items():
        documents = extractor.batch([Source("dev", text) for text in texts_of(gold)])
        scores[name] = score_judged(gold, [s for d in documents for s in d.sentences]).f1
    return scores
