"""Negations and question marks overrule the network's tags. Nothing else in a sentence does."""

import pytest

import tripla
from tests.tags import shown, tagged


@pytest.mark.parametrize(
    ("tags", "expected"),
    [
        ("Acme/SUBJECT never sold/RELATION tin/OBJECT", "Acme | never sold | tin -"),
        ("Acme/SUBJECT never/ASIDE sold/RELATION tin/OBJECT", "Acme | never sold | tin -"),
        ("No firm/SUBJECT sold/RELATION tin/OBJECT", "No firm | sold | tin -"),
        ("Acme/SUBJECT sold/RELATION no/OBJECT tin/BODY", "Acme | sold | no tin -"),
        ("Few/SUBJECT firms/SUBJECT sold/RELATION tin/OBJECT", "Few firms | sold | tin -"),
        ("A/SUBJECT few/SUBJECT sold/RELATION tin/OBJECT", "A few | sold | tin"),
        ("Acme/SUBJECT did/RELATION ~n´t sell/RELATION tin/OBJECT", "Acme | didn't sell | tin -"),
        ("Acme/SUBJECT sold/RELATION tin/OBJECT ~, not zinc", "Acme | sold | tin"),
        ("Acme/SUBJECT not only sold/RELATION tin/OBJECT", "Acme | sold | tin"),
        ("It/SUBJECT reached/RELATION No./OBJECT 5/BODY", "It | reached | No. 5"),
        ("Acme/SUBJECT sold/RELATION tin/OBJECT ~?", "Acme | sold | tin <h: ?>"),
    ],
)
def test_a_cue_in_english(tags, expected):
    assert shown(tagged(tags)) == [expected]


@pytest.mark.parametrize(
    ("tags", "negated"),
    [
        ("Em/OPTIONAL momento/BODY algum/BODY ele/SUBJECT avisou/RELATION Rui/OBJECT", True),
        ("Ele/SUBJECT avisou/RELATION algum/OBJECT cliente/BODY", False),
        ("Ele/SUBJECT nada disse/RELATION sobre/NEEDED Rui/BODY", True),
    ],
)
def test_a_cue_in_portuguese(tags, negated):
    assert [fact.negated for fact in tagged(tags, lang="pt").facts] == [negated]


def test_the_network_alone_judges_a_report():
    """So that fine-tuning can correct it."""
    tags = "Police ~: Acme/SUBJECT allegedly sold/RELATION tin/OBJECT"
    assert shown(tagged(tags)) == ["Acme | sold | tin"]


@pytest.mark.parametrize(
    "text",
    [
        "Neither Chile nor Peru signed the treaty.",
        "The study found no link.",
        "The firm cannot pay its debts.",
        "O banco nunca avisou os clientes.",
    ],
)
def test_the_shipped_models_keep_a_negation(text):
    assert {triple.negated for triple in tripla.extract(text).triples} == {True}
