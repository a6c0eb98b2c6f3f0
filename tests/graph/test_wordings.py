import pytest

from tripla.graph.acronyms import definitions
from tripla.graph.relations import relation_lemma


@pytest.mark.parametrize(
    ("lang", "lemma", "wordings"),
    [
        ("en", "buy", ["bought", "buys", "has bought", "is buying", "had been buying", "BUYS"]),
        ("en", "not sell", ["did not sell", "doesn't sell", "has not sold", "does n't sell"]),
        ("en", "can not explain", ["can't explain", "cannot explain", "can’t explain"]),
        ("en", "may close", ["may close"]),
        ("en", "found by", ["founded by", "was founded by"]),
        ("en", "be attack in", ["was attacked in", "has been attacked in"]),
        ("en", "attack in", ["attacked in"]),
        ("en", "have", ["has", "had"]),
        ("en", "have to pay", ["had to pay"]),
        ("en", "be capital of", ["is the capital of", "was a capital of"]),
        ("en", "sell mill to", ["sold the mill to", "sells a mill to"]),
        ("pt", "morar em", ["mora no", "moravam na", "morou em"]),
        ("pt", "vender avião a", ["vendeu o avião ao", "vende um avião à"]),
        ("pt", "mudar se para", ["mudou-se para", "se mudou para"]),
        ("pt", "construir por", ["foi construída pela", "construído pelo"]),
        ("pt", "não aceitar", ["não aceitou", "não aceitam"]),
        ("pt", "ir para", ["foi para", "vai para"]),
        ("pt", "ser", ["foi", "é", "eram"]),
    ],
)
def test_relation_lemmas(lang, lemma, wordings):
    assert {relation_lemma(wording, lang) for wording in wordings} == {lemma}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It joined the Bank of England (BoE).", [("BoE", "Bank of England")]),
        ("They store deoxyribonucleic acid (DNA).", [("DNA", "deoxyribonucleic acid")]),
        ("He teaches at the University of Kansas (USA).", []),
        ("Sales rose (again) in May (2019).", []),
    ],
)
def test_acronym_definitions(text, expected):
    assert list(definitions(text)) == expected
