"""Texts as the resolver sees them, before it chooses."""

import gzip
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from tripla.document import Sentence
from tripla.facts.assemble import HEADS, fill
from tripla.references import resolver
from tripla.references.arrays import Longs
from tripla.references.dropped import subjectless_verbs
from tripla.references.mentions import Mentions, needed_sentences
from tripla.references.structure import Structure
from tripla.references.text import FlatText
from tripla.references.traits import probe_inputs, probed, settle
from tripla.references.words import Lexicon
from tripla.tagging.crf import Floats
from tripla.tagging.model import Model
from tripla.tagging.session import OnnxScorer
from tripla.text.segment import segment
from tripla.text.tokens import tokenize

TEXT_SHIFT = 32  # a text's number and an offset in it make one integer


def read_records(path: Path) -> list[dict[str, Any]]:
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


class Reading:
    """The mentions of some texts. `spans` are offsets in the text numbered in `texts`."""

    def __init__(
        self, texts: Sequence[str], model: Model, lexicon: Lexicon, countries: Longs, lines: bool
    ) -> None:
        """With `lines` the text is a treebank's: a sentence a line, and every mention counts."""
        assert isinstance(model.scorer, OnnxScorer)
        sentences = [
            Sentence(str(number), model.lang, start, end, text[start:end], [], [])
            for number, text in enumerate(texts)
            for _, start, end in segment(text, model.lang, lines)
        ]
        tokens = [tokenize(sentence.text, model.lang) for sentence in sentences]
        analysis = model.analyse([own[0] for own in tokens], (*HEADS, *resolver.HEADS))
        numbers = np.array([int(sentence.doc) for sentence in sentences])
        firsts = np.flatnonzero(np.diff(numbers, prepend=-1)).tolist()
        if lexicon.table.drops_subjects:
            fill(sentences, tokens, analysis, model.config, model.config.min_confidence, firsts)
        embedded = model.scorer.embedded(analysis.states)
        text = FlatText(sentences, tokens, firsts, analysis, model.heads, embedded, lexicon)
        verbs = np.array(list(subjectless_verbs(text)), np.intp)
        self.mentions = m = Mentions(text, verbs, needed_sentences(text, verbs) | lines)
        self.structure = Structure(m, countries)
        self.inputs: np.ndarray = probe_inputs(m, model.scorer, analysis.states).astype(np.int8)
        self.texts = numbers[m.sentence]
        starts = [s.start + n for s, own in zip(sentences, tokens, strict=True) for n in own[1]]
        self.starts = numbers[text.sentence] << TEXT_SHIFT | np.array(starts)  # of the tokens
        places = text.spans(m.first, m.end)
        self.spans = [(s.start + start, s.start + end) for s, (start, end) in places]

    def traits(self, probes: Floats, scales: Floats) -> Floats:
        traits = probed(self.inputs.astype(np.float32), probes, scales)
        settle(traits, self.structure)
        return traits
