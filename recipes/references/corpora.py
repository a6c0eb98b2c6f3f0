"""Reads what one language's weights are fitted on, with that language's model."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from babel import Locale

from recipes.pronouns import Gold, read_gold
from recipes.references.given_names import given_names
from recipes.references.labels import read_labelled
from recipes.references.passages import draw_passages
from recipes.references.probes import fit_probes, lexical_labels, treebank_labels
from recipes.references.reading import Reading, read_records
from tripla.corpora.conllu import read_conllu
from tripla.corpora.lines import read_lines
from tripla.lang import language
from tripla.references.arrays import Longs
from tripla.references.structure import country_key
from tripla.references.weights import FILE
from tripla.references.words import Lexicon
from tripla.tagging.folder import folder_of
from tripla.tagging.model import Model
from tripla.text.tokens import tokenize

_NAMED_IN = {"en": ("wikipedia", "wikinews"), "pt": ("wikipedia", "wikipedia-dbpedia")}
_OTHER_COUNTRIES = {
    "en": "US,U.S.,USA,UK,U.K.,America,Britain,England,Scotland,Wales,Soviet Union,Turkey,Myanmar",
    "pt": "EUA,Inglaterra,Escócia,Holanda,União Soviética,Irão,Polónia",
}
_OPENINGS = {"en": 900, "pt": 2000}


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


class Readings:
    """The corpora of one language through its model, and the probes that they give."""

    def __init__(self, corpora: Corpora, model: Model) -> None:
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
        # Later paragraphs of an opening's passage may be of the next article.
        openings = draw_passages(corpora.data, lang, "openings", _OPENINGS[lang])
        self.of["openings"] = read([text.partition("\n")[0] for text in openings])
        texts, self.links = read_labelled(corpora.data, lang)
        self.of["labelled"] = read(texts)
        # Only GUM says which nouns are people. Elsewhere appositions and copulas must tell.
        labels = {
            name: lexical_labels(reading, nouns_too=lang != "en")
            for name, reading in self.of.items()
        }
        for name, golds in treebanks.items():
            self.of[name] = read([gold.text for gold in golds], lines=True)
            labels[name] = treebank_labels(self.of[name], golds)
        self.probes = fit_probes([self.of[name] for name in labels], list(labels.values()))
