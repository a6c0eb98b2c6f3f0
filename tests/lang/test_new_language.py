"""A language that is one folder outside the package tokenises, labels and decodes."""

import pytest

from tests.lang.es import SPANISH
from tests.tags import labelled, shown, tree
from tripla import lang
from tripla.text.sentences import sentence_spans
from tripla.text.tokens import tokenize


@pytest.fixture(autouse=True)
def _spanish(monkeypatch):
    monkeypatch.setattr(lang, "_KNOWN", dict(lang._KNOWN))
    lang.register(SPANISH)


def test_sentences_and_tokens():
    text = "La Dra. Ruiz vive en León. El año 2020 fue duro."
    first, second = (text[start:end] for start, end in sentence_spans(text, "es"))
    assert tokenize(first, "es")[0] == ["La", "Dra.", "Ruiz", "vive", "en", "León", "."]
    assert second == "El año 2020 fue duro."


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        (
            "Ana/PROPN/3/nsubj no/ADV/3/advmod vende/VERB/0/root/Fin vino/NOUN/3/obj",
            ["Ana | no vende | vino -"],
        ),
        (
            "Según/ADP/2/case Ana/PROPN/5/obl ~,/PUNCT/2/punct Luis/PROPN/5/nsubj "
            "vende/VERB/0/root/Fin vino/NOUN/5/obj y/CCONJ/8/cc pan/NOUN/6/conj",
            ["Luis | vende | vino <a: Según Ana>", "Luis | vende | pan <a: Según Ana>"],
        ),
        (
            "Luis/PROPN/2/nsubj cayó/VERB/0/root/Fin a/ADP/4/case causa/NOUN/2/obl "
            "del/ADP+DET/6/case hielo/NOUN/4/nmod",
            ["Luis | cayó a causa del | hielo"],
        ),
        (
            "Ana/PROPN/2/nsubj visitó/VERB/0/root/Fin Rosario/PROPN=LOC/2/obj ~,/PUNCT/5/punct "
            "Argentina/PROPN=LOC/3/appos",
            ["Ana | visitó | Rosario, Argentina", "Rosario | está en | Argentina"],
        ),
    ],
)
def test_trees(rows, expected):
    assert shown(labelled(*tree(rows), "es")) == expected
