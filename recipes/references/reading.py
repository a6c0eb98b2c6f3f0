"""Texts as the resolver sees them, before it chooses."""

import gzip
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from tripla.document import Sentence, Span
from tripla.facts.assemble import HEADS, fill
from tripla.references import resolver
from tripla.references.mentions import Mentions
from tripla.references.structure import Structure
from tripla.references.text import FlatText
from tripla.references.traits import cue_inputs, probe_inputs, probed, settle
from tripla.references.words import Lexicon, Longs
from tripla.tagging.crf import Floats
from tripla.tagging.model import Model
from tripla.tagging.session import OnnxScorer
from tripla.text.segment import segment
from tripla.text.tokens import tokenize


def read_records(path: Path) -> list[dict[str, Any]]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


class Reading:
    """The mentions of some texts. `spans` are offsets in the text numbered in `texts`."""

    def __init__(
        self, texts: Sequence[str], model: Model, lexicon: Lexicon, countries: Longs, lines: bool
    ) -> None:
        assert isinstance(model.scorer, OnnxScorer)
        sentences = [
            Sentence(str(number), model.lang, start, end, text[start:end], [], [])
            for number, text in enumerate(texts)
            for _, start, end in segment(text, model.lang, lines)
        ]
        tokens = [tokenize(sentence.text, model.lang) for sentence in sentences]
        analysis = model.analyse([own[0] for own in tokens], (*HEADS, *resolver.HEADS))
        if lexicon.table.drops_subjects:
            fill(sentences, tokens, analysis, model.config, model.config.min_confidence)
        numbers = np.array([int(sentence.doc) for sentence in sentences])
        firsts = np.flatnonzero(np.diff(numbers, prepend=-1)).tolist()
        self.mentions = m = Mentions(
            FlatText(sentences, tokens, analysis, model.heads, lexicon, firsts)
        )
        self.structure = Structure(m, countries)
        self.inputs = probe_inputs(m, model.scorer, analysis.states)
        self.cues = cue_inputs(self.structure, np.arange(m.size), model.scorer)
        self.sorts = np.zeros((m.size, 3), np.float32)  # what `cues` tell, once they are fitted
        self.texts = numbers[m.sentence]
        places = map(m.text.span, m.first.tolist(), m.end.tolist())
        self.spans: list[Span] = [(s.start + start, s.start + end) for s, (start, end) in places]

    def traits(self, probes: Floats, scales: Floats) -> Floats:
        traits = probed(self.inputs, probes, scales)
        settle(traits, self.structure)
        return traits
