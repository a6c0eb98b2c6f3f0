"""The paper's task: predicates and their arguments, under either tagging scheme."""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path

from tripla.corpora.entities import language_of
from tripla.corpora.oie2016 import RelationSentence, read_oie2016
from tripla.evaluation.relations import score_relations
from tripla.tagging.folder import Config
from tripla.tagging.predicates import PREDICATES, read_predicates
from tripla.training.labels.from_predicates import (
    OUTLINE,
    OUTLINE_TAGS,
    SCHEMES,
    tag_set,
    with_outline,
)
from tripla.training.network import Network
from tripla.training.tasks.base import Start, Task, language_for
from tripla.training.trainer import half_precision

_THRESHOLDS = [step / 20 for step in range(1, 15)]
_NEAR_ENOUGH = 0.01


@dataclass(kw_only=True)
class RelationsTask(Task):
    kind, measure = "relations", "F1 over predicates"

    dev: list[RelationSentence]

    @classmethod
    def read(
        cls, train: Sequence[Path], dev: Path, start: Start, scheme: str, lang: str = "auto"
    ) -> RelationsTask:
        sentences = [sentence for path in train for sentence in read_oie2016(path)]
        examples = list(map(SCHEMES[scheme], sentences))
        texts = (" ".join(sentence.words) for sentence in sentences)
        return cls(
            lang=language_for(start, lang) or language_of(texts, train[0]),
            start=start,
            examples=list(map(with_outline, examples)),
            heads={PREDICATES: tag_set(examples), OUTLINE: list(OUTLINE_TAGS)},
            sources=[f"{path.name}, in the scheme `{scheme}`" for path in train],
            dev=read_oie2016(dev),
        )

    def score(self, network: Network) -> float:
        return max(self._f1_by_threshold(network).values())

    def config(self, network: Network) -> Config:
        """F1 is flat near its best, and PMS is not: so the lowest threshold that is near enough."""
        scores = self._f1_by_threshold(network)
        least = min(cut for cut, f1 in scores.items() if f1 >= max(scores.values()) - _NEAR_ENOUGH)
        return Config(lang=self.lang, architecture=network.architecture, min_confidence=least)

    def _f1_by_threshold(self, network: Network) -> dict[float, float]:
        is_large = self.start.embedder == "bert"
        with half_precision(next(network.parameters()).device) if is_large else nullcontext():
            readings = read_predicates(self.model(network), [s.words for s in self.dev])
        return {
            least: score_relations(self.dev, [r.predicates(least) for r in readings]).f1
            for least in _THRESHOLDS
        }
