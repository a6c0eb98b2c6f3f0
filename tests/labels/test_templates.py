"""The recipe's composed sentences get the labels that their templates are meant to teach."""

import random
from contextlib import suppress

import pytest

from recipes.shipped.grammar import TemplateGrammar, UnfitError
from recipes.shipped.pieces import laid_out
from recipes.shipped.plain import PlainSentences
from tests.tags import labelled, tree
from tripla.training.labels.from_tree import example_from_tree

PARSED = {
    "en": [
        "Rui/PROPN=PER/2/nsubj painted/VERB/0/root/Fin/paint walls/NOUN/2/obj//wall "
        "~./PUNCT/2/punct",
        "Firms/NOUN/2/nsubj//firm painted/VERB/0/root/Fin/paint Faro/PROPN=LOC/2/obj "
        "~./PUNCT/2/punct",
        "Acme/PROPN=ORG/2/nsubj painted/VERB/0/root/Fin/paint the/DET/4/det mill/NOUN/2/obj",
    ],
    "pt": [
        "Rui/PROPN=PER/2/nsubj pintou/VERB/0/root/Fin/pintar muros/NOUN/2/obj ~./PUNCT/2/punct",
        "Firmas/NOUN/2/nsubj pintaram/VERB/0/root/Fin/pintar Faro/PROPN=LOC/2/obj ~./PUNCT/2/punct",
        "Acme/PROPN=ORG/2/nsubj pintou/VERB/0/root/Fin/pintar a/DET/4/det casa/NOUN/2/obj",
    ],
}


@pytest.fixture(params=PARSED)
def plain(request):
    sentences = PlainSentences(request.param)
    for rows in PARSED[request.param]:
        sentences.collect(*tree(rows))
    return sentences


def test_each_sentence_has_a_tree_that_can_be_labelled(plain):
    drawn = plain.draw(300, random.Random(0))
    assert len(drawn) == 300
    assert all(example_from_tree(parsed, plain.lang, entities) for parsed, entities in drawn)


@pytest.mark.parametrize("rule", ["REPORT", "AFTER", "SOURCE", "CONDITION", "ASKED", "HEADLINE"])
def test_a_framed_clause_is_not_asserted(plain, rule):
    grammar, rng, checked = TemplateGrammar(plain.stock), random.Random(0), 0
    for _ in range(150):
        with suppress(UnfitError):
            sentence = labelled(*laid_out(grammar.draw(rule, rng), plain.lang), plain.lang)
            assert any(fact.status != "asserted" for fact in sentence.facts), sentence.text
            checked += 1
    assert checked > 100
