"""Negations and hedges survive, with the shipped models and when the network loses them."""

import pytest

import tripla
from tripla.facts.clause import FactBuilder
from tripla.facts.wording import WORDING
from tripla.tagging.schemes import ROLE_TAGS
from tripla.text.tokens import tokenize


@pytest.mark.parametrize(
    ("text", "negated"),
    [
        ("Neither Chile nor Peru signed the treaty.", True),
        ("The study found no link.", True),
        ("The firm cannot pay its debts.", True),
        ("Em momento algum o banco avisou os clientes.", True),
        ("O ministro nada disse sobre o caso.", True),
        ("The army enforced a no-fly zone.", False),
        ("The song reached No. 5 in Britain.", False),
        ("O banco avisou algum cliente.", False),
    ],
)
def test_negation(text, negated):
    assert {triple.negated for triple in tripla.extract(text).triples} == {negated}


def built(text, relation):
    """The fact, had the network tagged only `Acme`, these words and `tin`, as asserted."""
    parts = [("SUBJECT", "Acme"), *(("RELATION", word) for word in relation), ("OBJECT", "tin")]
    runs = [(ROLE_TAGS.index(tag), text.index(w), text.index(w) + len(w)) for tag, w in parts]
    builder = FactBuilder(text, 0, [], WORDING["en"].cues_in(text, *tokenize(text, "en")), "is")
    builder.add(runs, "asserted", 1)
    (fact,) = builder.facts
    return fact.relation.text, fact.negated, fact.status


@pytest.mark.parametrize(
    ("text", "relation", "expected"),
    [
        ("Acme never sold tin.", ["sold"], ("never sold", True, "asserted")),
        ("Acme has yet to sell tin.", ["has", "to sell"], ("has yet to sell", False, "asserted")),
        ("Acme allegedly sold tin.", ["sold"], ("sold", False, "attributed")),
        ("Perhaps Acme sold tin.", ["sold"], ("sold", False, "hypothetical")),
        ("Acme sold tin?", ["sold"], ("sold", False, "hypothetical")),
        ("Acme sold tin, not zinc.", ["sold"], ("sold", False, "asserted")),
    ],
)
def test_a_cue_that_the_network_left_out(text, relation, expected):
    assert built(text, relation) == expected
