"""Negations and hedges survive, with the shipped models and when the network loses them."""

import pytest

import tripla
from tripla.facts.clause import FactBuilder
from tripla.facts.wording import cue_finder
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
    builder = FactBuilder(text, 0, [], cue_finder("en").cues_in(text, *tokenize(text, "en")), "en")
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


def facts_of(text, verb):
    return [fact for fact in tripla.extract(text).facts if fact.relation.text.endswith(verb)]


@pytest.mark.parametrize(
    ("text", "verb", "status", "context"),
    [
        ("Witnesses told the BBC that soldiers opened fire.", "opened", "attributed", "told"),
        ("Coffee protects the liver, study finds", "protects", "attributed", "study finds"),
        ("Per the indictment, Voss wired the money.", "wired", "attributed", "Per the indictment"),
        ("Police: the driver stole the van", "stole", "attributed", "Police"),
        ('"The mayor took the money.', "took", "attributed", '"'),
        ("Café protege o fígado, aponta estudo", "protege", "attributed", "aponta estudo"),
        ("A geleira, alertam os cientistas, perde gelo.", "perde", "attributed", "alertam"),
        ("Para os juízes, os crimes prescreveram.", "prescreveram", "attributed", "Para os juízes"),
        ("We are looking into whether Voss bought votes.", "bought", "hypothetical", "whether"),
        ("Havendo empate, o presidente decide a questão.", "decide", "hypothetical", "Havendo"),
        ("Em caso de atraso, a empresa devolve o valor.", "devolve", "hypothetical", "Em caso"),
    ],
)
def test_a_frame_reaches_its_clause(text, verb, status, context):
    (fact,) = facts_of(text, verb)
    assert fact.status == status
    assert context in fact.context.text


def test_a_source_is_no_argument():
    (fact,) = facts_of("In the prosecution's view, the brothers planned the robbery.", "planned")
    assert [argument.text for argument in fact.arguments] == ["the robbery"]


@pytest.mark.parametrize(
    ("text", "verb"),
    [
        ("Obama, who denied the charge, was born in Hawaii.", "was born"),
        ("Acme not only sold tin but also bought zinc.", "sold"),
        ("Trump said that the aid was late but denied the deal.", "denied"),
        ("We can't afford it,\" said Newsom.", "said"),
        ("Born in Rome, he wrote for the Times.", "Born"),
        ("The museum keeps maps, letters and annual reports.", "keeps"),
        ("A few members signed the letter.", "signed"),
        ("The few survivors reached the coast.", "reached"),
        ("O poeta nasceu em Faro, escreveu dois livros e morreu em Lisboa.", "nasceu"),
        ("Para a construção da ponte, a câmara comprou dois terrenos.", "comprou"),
        ("Poucos dias depois, o rei assinou a paz.", "assinou"),
    ],
)
def test_a_plain_statement_stays_plain(text, verb):
    assert {(fact.status, fact.negated) for fact in facts_of(text, verb)} == {("asserted", False)}


@pytest.mark.parametrize(
    "text",
    [
        "O banco não informou os clientes ou devolveu as tarifas.",
        "Dunmore no longer owns the brewery or sits on its board.",
        "Few of the survivors received compensation.",
        "Hardly anyone in the village speaks the old dialect.",
        "The mice showed little or no response to insulin.",
    ],
)
def test_every_verb_is_plainly_denied(text):
    facts = tripla.extract(text).facts
    assert {(fact.status, fact.negated) for fact in facts} == {("asserted", True)}


def test_an_alternative_under_a_condition_stays_supposed():
    facts = tripla.extract("Se o réu não pagar a multa ou fugir do país, perde a fiança.").facts
    assert {fact.status for fact in facts} == {"hypothetical"}
