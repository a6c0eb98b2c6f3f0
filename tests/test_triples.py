"""What the shipped models' triples keep together, and what they leave out."""

import pytest

import tripla


def triples(text):
    return [" | ".join(triple) for triple in tripla.extract(text).triples]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "The lawyer spoke on behalf of the miners.",
            "The lawyer | spoke on behalf of | the miners",
        ),
        (
            "The port closed as a result of the storm.",
            "The port | closed as a result of | the storm",
        ),
        ("A guerra começou por causa de um boato.", "A guerra | começou por causa de | um boato"),
        ("O poeta morreu depois da guerra.", "O poeta | morreu depois da | guerra"),
        ("A fábrica fechou devido à crise.", "A fábrica | fechou devido à | crise"),
    ],
)
def test_a_preposition_of_several_words_joins_the_relation(text, expected):
    assert triples(text) == [expected]


def test_an_idiom_stays_in_the_fact_and_makes_no_triple():
    text = "A lista inclui, entre outros, Rui Costa."
    assert triples(text) == ["A lista | inclui | Rui Costa"]
    assert "entre outros" in " ".join(a.text for a in tripla.extract(text).facts[0].arguments)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "The bank forgave all debts that fell due.",
            "The bank | forgave | all debts that fell due",
        ),
        ("Norvane is a firm that makes pumps.", "Norvane | is | a firm"),
        (
            "O banco perdoou todas as dívidas que venceram.",
            "O banco | perdoou | todas as dívidas que venceram",
        ),
    ],
)
def test_a_relative_clause_stays_only_where_it_limits(text, expected):
    assert triples(text)[0] == expected


def test_a_name_stands_for_the_description_before_it():
    found = triples("The company's founder, Maria Santos, sold the mill.")
    assert "Maria Santos | sold | the mill" in found
    assert "Maria Santos | is | The company's founder" in found


def test_a_whole_clause_is_no_subject():
    found = triples("O governo mudou a lei, o que atrasou a obra.")
    assert found == ["O governo | mudou | a lei"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('He wrote "Tears in the Rain".', "He | wrote | Tears in the Rain"),
        ("He wrote “Salt and Pepper”.", "He | wrote | Salt and Pepper"),
        ('They sang the song "Rain of Paris".', 'They | sang | the song "Rain of Paris"'),
        (
            "Ele chamou o plano de «uma perda de tempo».",
            "Ele | chamou o plano de | uma perda de tempo",
        ),
    ],
)
def test_a_title_stays_whole(text, expected):
    assert [triple for triple in triples(text) if " | is | " not in triple] == [expected]


def test_a_reference_in_brackets_makes_no_triple():
    found = triples("In the apex, weak expression was observed (Figure 8F).")
    assert found == ["weak expression | was observed In | the apex"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The storm had winds of 75 miles per hour.", "75 miles per hour"),
        ("A empresa produz mil carros por dia.", "mil carros por dia"),
    ],
)
def test_a_rate_keeps_its_unit(text, expected):
    found = triples(text)
    assert found and all(triple.endswith(expected) for triple in found)


def test_a_title_belongs_to_the_name_without_its_possessive():
    found = triples("The paper printed US Ambassador David Mulford's letter.")
    assert "David Mulford | is | US Ambassador" in found


def test_a_pointer_to_a_figure_is_no_apposition():
    found = triples("A weak signal was detected in the outer layer (Fig. 2B, arrow).")
    assert found == ["A weak signal | was detected in | the outer layer"]
