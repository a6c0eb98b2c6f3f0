"""Which corpora each language's model learns from, and which it must never see."""

import random
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from recipes.shipped.leaks import HeldOut
from recipes.shipped.names.portuguese_words import NAMING
from tripla.corpora.conllu import TreebankSentence, read_conllu
from tripla.corpora.entities import read_entities, sentence_tokens
from tripla.corpora.entity_types import EntityDocument
from tripla.corpora.lines import read_lines
from tripla.document import standard_label
from tripla.tagging.schemes import ENTITY_LABELS
from tripla.text.sentences import sentence_spans

TREEBANKS = {
    "en": ("ud-ewt/train", "ud-gum-open/train"),
    "pt": ("ud-bosque/train",),
}
# Their guidelines differ from Bosque's, so only their text is used: it is the one source of news.
NEWS = {
    "en": (),
    "pt": ("ud-gsd/train", "ud-gsd/dev", "ud-porttinari/dev", "ud-porttinari/test"),
}
ENTITY_CORPORA = {"en": "uner-ewt/dev.iob2.gz", "pt": "harem/FirstHAREM-total-train.json.gz"}
SECOND_HAREM = "harem/CDSegundoHAREMReRelEM.xml.gz"
# CaRB dev is held out too, since the rules and the confidence are fitted on it.
_HELD_OUT = {
    "en": (
        "carb/test.txt",
        "carb/dev.txt",
        "ud-ewt/test.conllu.gz",
        "ud-gum-open/test.conllu.gz",
        "bc5cdr/test.jsonl.gz",
    ),
    "pt": (
        "ud-bosque/test.conllu.gz",
        "harem/MiniHAREM-selective.json.gz",
        "reoie2016/test.txt",
        "iberlef/task2-test-key.tsv",
        "iberlef/task1-general.conll.gz",
        "lener-br/test.conll.gz",
    ),
}
# Relative weights of the raw files. Wikipedia would otherwise crowd out news, science and law.
_RAW_SHARES = {
    "en": {
        "wikipedia": 45, "wikinews": 11, "wikipedia-current-events": 8, "wikipedia-gap": 9,
        "craft": 4, "plos": 6, "medquad-nih": 7, "state-of-the-union": 9, "us-court-opinions": 4,
        "world-factbook": 2, "pubmed": 5,
    },
    "pt": {"wikipedia": 72, "wikipedia-dbpedia": 18, "leis-brasil": 10, "ntrex-news": 6},
}  # fmt: skip
# Denial, doubt and report are rare in prose, and are what a model can least afford to miss.
CUES = {
    "en": re.compile(
        r"\?|\b(?:neither|nobody|none|nothing|no longer|fail\w* to|refus\w+|den(?:y|ies|ied)|"
        r"alleg\w+|reportedly|supposedly|purportedly|apparently|according to|unless|whether|"
        r"claim(?:s|ed)|insist\w+|doubt\w*|rumou?r\w*|suspect(?:s|ed)|false\w*|provided that|"
        r"as long as|perhaps|hopes?|argue[sd])\b|^(?:if|no|had|should|were)\b|(?:said|says)\W*$",
        re.IGNORECASE,
    ),
    "pt": re.compile(
        r"\?|\b(?:nem|ninguém|nenhuma?|nada|jamais|já não|deix\w+ de|recus\w+|neg(?:a|ou|am|aram)|"
        r"aleg\w+|supostamente|aparentemente|de acordo com|a menos que|talvez|disse|diz|afirm\w+|"
        r"duvid\w+|suspeit\w+|acredit\w+|desmen\w+|desde que|declarou)\b|(?:^|, )(?:se|caso|"
        r"segundo|conforme)\b",
        re.IGNORECASE,
    ),
}
_CUE_WEIGHT, _NAMING_WEIGHT, _SHORT_WEIGHT, _SHORT_WORDS, _MAX_WORDS = 6, 8, 2, 12, 50


@dataclass(frozen=True)
class Corpora:
    """`folder` is one language's folder of the layout in docs/data.md."""

    lang: str
    folder: Path

    @cached_property
    def held_out(self) -> HeldOut:
        return HeldOut(text for name in _HELD_OUT[self.lang] for text in self._texts(name))

    def _texts(self, name: str) -> list[str]:
        if ".conllu" in name:
            return [sentence.text for sentence in read_conllu(self.folder / name)]
        if name.endswith(".gz"):
            return [s.text for s in self.entity_sentences(name)]
        return read_lines(self.folder / name)

    def treebank(self, *names: str) -> list[TreebankSentence]:
        files = [self.folder / f"{name}.conllu.gz" for name in names]
        return [s for file in files for s in read_conllu(file) if s.text not in self.held_out]

    def entity_sentences(self, name: str) -> Iterator[EntityDocument]:
        """A corpus's fully labelled sentences, with tripla's classes."""
        for document in read_entities(self.folder / name):
            for tokens in sentence_tokens(document, self.lang):
                start, end = tokens[0][0], tokens[-1][1]
                if not any(a < end and b > start for a, b in document.unscored):
                    entities = [
                        (a - start, b - start, standard_label(label))
                        for a, b, label in document.entities
                        if start <= a < end and standard_label(label) in ENTITY_LABELS
                    ]
                    yield EntityDocument(document.text[start:end], entities)

    def raw_sentences(self, name: str) -> list[str]:
        return [
            " ".join(line[start:end].split())
            for line in read_lines(self.folder / "raw" / f"{name}.txt.gz")
            for start, end in sentence_spans(line, self.lang)
        ]

    def all_raw(self) -> Iterator[str]:
        for name in _RAW_SHARES[self.lang]:
            yield from self.raw_sentences(name)

    def for_the_teacher(self) -> Iterator[str]:
        """Labelled sentences, to fill in the labels they lack; then raw ones, drawn by weight."""
        yield from (s.text for s in self.entity_sentences(ENTITY_CORPORA[self.lang]))
        yield from (s.text for s in self.treebank(*TREEBANKS[self.lang], *NEWS[self.lang]))
        rng, drawn = random.Random(0), []
        for name, share in _RAW_SHARES[self.lang].items():
            texts = list(dict.fromkeys(self.raw_sentences(name)))
            for text in texts:
                if 3 <= (words := text.count(" ") + 1) <= _MAX_WORDS:
                    weight = _CUE_WEIGHT if CUES[self.lang].search(text) else 1
                    weight *= _NAMING_WEIGHT if self.lang == "pt" and NAMING.search(text) else 1
                    weight *= _SHORT_WEIGHT if words <= _SHORT_WORDS else 1
                    drawn.append((rng.expovariate(weight * share / len(texts)), text))
        others = self.entity_sentences(SECOND_HAREM) if self.lang == "pt" else ()
        for text in [*(s.text for s in others), *(text for _, text in sorted(drawn))]:
            if text not in self.held_out:
                yield text
