"""Scores on dev data, by which new weights replace the last ones or do not."""

from pathlib import Path

from recipes.drift import tag_scores
from recipes.shipped.corpora import TREEBANKS
from recipes.shipped.judged import judged_scores
from recipes.shipped.names.stage import names_of
from recipes.shipped.pieces import Entities
from recipes.shipped.run import Run
from tripla.corpora.entity_types import EntityDocument
from tripla.document import Source
from tripla.evaluation.entities import score_entities
from tripla.evaluation.facts import FactsGold
from tripla.extractor import Extractor
from tripla.tagging.model import load_model
from tripla.training.network import UNKNOWN_LABEL

_FACTS = {"en": ("carb/dev.tsv", "benchie/dev.txt"), "pt": ()}


def dev_scores(run: Run, model: Path) -> dict[str, float]:
    """F1 in percent: of each head against the rules on a treebank, of names, and of facts."""
    extractor = Extractor(model=model, lines=True)
    treebank = run.corpora.folder / f"{TREEBANKS[run.lang][-1].replace('train', 'dev')}.conllu.gz"
    scores = tag_scores(load_model(model), treebank)
    gold = [_document(text, entities) for text, entities in names_of(run).dev.items()]
    found = [
        EntityDocument(d.text, [(e.start, e.end, e.label) for e in d.entities])
        for d in extractor.batch([Source("dev", document.text) for document in gold])
    ]
    scores["names"] = score_entities(gold, found, ("PER", "ORG", "LOC")).f1
    scores["all entities"] = score_entities(gold, found).f1
    for name in _FACTS[run.lang]:
        facts = FactsGold(run.corpora.folder / name)
        scores[name] = facts.score(extractor.extract("\n".join(facts.texts)).sentences).score.f1
    if run.lang == "pt":
        scores |= judged_scores(extractor, run.corpora.folder)
    return {name: round(100 * score, 1) for name, score in scores.items()}


def _document(text: str, entities: Entities) -> EntityDocument:
    unknown = [(start, end) for start, end, label in entities if label == UNKNOWN_LABEL]
    return EntityDocument(text, [e for e in entities if e[2] != UNKNOWN_LABEL], unknown)
