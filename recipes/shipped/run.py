"""What one run of the recipe works from."""

from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from pathlib import Path

import torch

from recipes.shipped.corpora import ENTITY_CORPORA, NEWS, TREEBANKS, Corpora
from tripla.text.tokens import tokenize
from tripla.writers.atomic import whole_file

NAMES = "names.json"


@dataclass(frozen=True)
class Run:
    corpora: Corpora
    work: Path  # keeps each stage's result
    start: Path | None = None  # the model to go on from
    teacher: str | None = None  # the encoder of the Portuguese teacher

    @property
    def lang(self) -> str:
        return self.corpora.lang

    @cached_property
    def prior(self) -> tuple[list[str], torch.Tensor]:
        """The vocabulary, and a row of what is known beforehand for each word."""
        path, corpora, lang = self.work / "prior.pt", self.corpora, self.lang
        if not path.exists():
            from recipes.shipped.prior import vocabulary_and_prior

            trees = corpora.treebank(*TREEBANKS[lang], *NEWS[lang])
            named = corpora.entity_sentences(ENTITY_CORPORA[lang])
            texts = chain(corpora.all_raw(), (s.text for s in trees), (s.text for s in named))
            with whole_file(path) as part:
                torch.save(vocabulary_and_prior((tokenize(t, lang)[0] for t in texts), lang), part)
        words, prior = torch.load(path, weights_only=True)
        return words, prior
