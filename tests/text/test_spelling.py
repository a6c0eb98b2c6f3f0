import unicodedata

import pytest

from tripla import extract
from tripla.tagger import tag
from tripla.writers.conllu import conllu_blocks


def facts(text):
    return [fact for sentence in extract(text).sentences for fact in sentence.facts]


@pytest.mark.parametrize(
    "text",
    [
        *[f"Acme didn{mark}t sell the mill." for mark in "´‘`ʼ"],
        "Ola can‘t buy the farm.",
        "Acme nev\xader sold the mill.",
        "Acme nev-\ner sold the mill.",
        "Acme did n\u200bot sell the mill.",
        "A Vale nun\xadca pagou a multa.",
        unicodedata.normalize("NFD", "A Embraer não vendeu a fábrica."),
    ],
)
def test_negation_survives_any_spelling(text):
    found = facts(text)
    assert found and all(fact.negated for fact in found)


def test_triples_are_respelled_and_phrases_stay_slices():
    text = "The com-\npany sold the mill to the govern-\nment of Peru."
    (fact,) = facts(text)
    assert fact.subject.text == "The com-\npany" == text[slice(*fact.subject.spans[0])]
    assert {triple.subject for triple in fact.triples} == {"The company"}
    assert any("government" in triple.object for triple in fact.triples)


def test_a_tagged_token_is_a_slice_and_its_words_are_plain():
    text = "A empre-\nsa mudou-\nse para o Porto."
    (sentence,) = tag(text)
    assert all(token.text == text[token.start : token.end] for token in sentence.tokens)
    assert [word.form for word in sentence.words[:4]] == ["A", "empresa", "mudou", "se"]
    lines = b"".join(conllu_blocks([sentence])).decode().strip().split("\n")
    assert all(line.startswith("#") or line.count("\t") == 9 for line in lines)
