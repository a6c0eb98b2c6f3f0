"""Reads what one language's weights are fitted on, with that language's model."""

import random
import re
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
from babel import Locale

from recipes.pronouns import Gold, read_gold
from recipes.references.given_names import given_names
from recipes.references.probes import fit_cues, fit_probes, lexical_labels, treebank_labels
from recipes.references.reading import Reading, read_records
from recipes.shipped.leaks import HeldOut
from tripla.corpora.conllu import read_conllu
from tripla.corpora.lines import read_lines
from tripla.lang import language
from tripla.references.structure import country_key
from tripla.references.traits import expected
from tripla.references.weights import FILE
from tripla.references.words import Lexicon, Longs
from tripla.tagging.folder import folder_of
from tripla.tagging.model import Model
from tripla.text.tokens import tokenize

_OPENING = {
    "en": re.compile(r"[^.]{2,60}(?:\([^)]*\))?,? (?:is|was) an? .*\. [A-Z]"),
    "pt": re.compile(r"[^.]{2,60}(?:\([^)]*\))?,? (?:é|foi) uma? .*\. [A-ZÉ]"),
}
_NEWS = {"en": "wikinews", "pt": "ntrex-news"}
_NAMED_IN = {"en": ("wikipedia", "wikinews"), "pt": ("wikipedia", "wikipedia-dbpedia")}
_OTHER_COUNTRIES = {
    "en": "US,U.S.,USA,UK,U.K.,America,Britain,England,Scotland,Wales,Soviet Union,Turkey,Myanmar",
    "pt": "EUA,Inglaterra,Escócia,Holanda,União Soviética,Irão,Polónia",
}
# Openings, other paragraphs and stories. English has labels by people, and gains little from more.
_AMOUNTS = {"en": (900, 300, 350), "pt": (2000, 700, 250)}
_STORY_LINES = 4
_LONGEST = 1200  # characters of a paragraph


def countries_of(lang: str) -> Longs:
    names = [name for code, name in Locale(lang).territories.items() if code.isalpha()]
    names += _OTHER_COUNTRIES[lang].split(",")
    return np.array(sorted({country_key(tokenize(name, lang)[0]) for name in names}))


class Corpora:
    """The texts. No sentence of a split that is measured gets a label."""

    def __init__(self, data: Path, count_names: bool) -> None:
        self.data = data
        self.gap: list[dict[str, Any]] = []
        for split in ("train", "dev"):
            self.gap += read_records(data / f"en/gap/{split}.jsonl.gz")
        self.gum = read_gold(data / "en/ud-gum-open/train.conllu.gz")
        # Given names do not depend on the encoder, so those that were counted last will do.
        if count_names or not (last := folder_of("en") / FILE).is_file():
            english, portuguese = (
                "\n".join(line for name in names for line in self._raw(lang, name))
                for lang, names in _NAMED_IN.items()
            )
            self.given_names = given_names(english, portuguese, self.gap)
        else:
            with np.load(last) as arrays:
                self.given_names = dict.fromkeys(arrays["men"].tolist(), False)
                self.given_names |= dict.fromkeys(arrays["women"].tolist(), True)

    def _raw(self, lang: str, name: str) -> list[str]:
        return read_lines(self.data / lang / "raw" / f"{name}.txt.gz")

    def treebank(self, lang: str) -> list[Gold]:
        """For the probes. English has GUM too, and needs more only of "it"."""
        name = {"en": "ud-ewt", "pt": "ud-bosque"}[lang]
        sentences = list(read_conllu(self.data / lang / name / "train.conllu.gz"))
        if lang == "en":
            sentences = [s for s in sentences if any(w.form.lower() == "it" for w in s.words)]
        golds = [Gold(name) for _ in range(100)]
        for number, sentence in enumerate(sentences):
            golds[number % len(golds)].add(sentence)
        return golds

    def paragraphs(self, lang: str) -> list[str]:
        """The openings of articles, other paragraphs, and a few lines of news at a time."""
        lines = [line for line in self._raw(lang, "wikipedia") if len(line) < _LONGEST]
        openings, paragraphs, stories = _AMOUNTS[lang]
        random.Random(0).shuffle(lines)
        texts = list(islice(filter(_OPENING[lang].match, lines), openings))
        texts += [line for line in lines if line.count(". ") > 2][:paragraphs]
        news = self._raw(lang, _NEWS[lang])
        starts = range(0, len(news), _STORY_LINES)
        texts += ["\n\n".join(news[at : at + _STORY_LINES]) for at in starts][:stories]
        if lang == "pt":
            return list(dict.fromkeys(texts))
        measured = [row["text"] for row in read_records(self.data / "en/gap/test.jsonl.gz")]
        for split in ("dev", "test"):
            measured += [g.text for g in read_gold(self.data / f"en/ud-gum-open/{split}.conllu.gz")]
        held = HeldOut(measured)
        return [
            text
            for text in dict.fromkeys(texts)
            if not any(len(part) > 40 and part in held for part in text.split(". "))
        ]


class Readings:
    """The corpora of one language through its model, and the probes that they give."""

    def __init__(self, corpora: Corpora, model: Model, with_raw: bool) -> None:
        lang = model.lang
        self.countries = countries_of(lang)
        lexicon = Lexicon(language(lang), corpora.given_names)

        def read(texts: Sequence[str], lines: bool = False) -> Reading:
            return Reading(texts, model, lexicon, self.countries, lines)

        treebanks = {"treebank": corpora.treebank(lang)}
        self.of: dict[str, Reading] = {}
        if lang == "en":
            treebanks["gum"] = corpora.gum
            self.of["gap"] = read([row["text"] for row in corpora.gap])
        if with_raw:
            self.of["raw"] = read(corpora.paragraphs(lang))
        # Only GUM says which nouns are people. Elsewhere appositions and copulas must tell.
        labels = {
            name: lexical_labels(reading, nouns_too=lang != "en")
            for name, reading in self.of.items()
        }
        for name, golds in treebanks.items():
            self.of[name] = read([gold.text for gold in golds], lines=True)
            labels[name] = treebank_labels(self.of[name], golds)
        self.probes = fit_probes([self.of[name] for name in labels], list(labels.values()))
        self.cues = fit_cues(list(self.of.values()), self.probes)
        for reading in self.of.values():
            reading.sorts = expected(reading.cues, *self.cues)
