import pytest
from hypothesis import given
from hypothesis import strategies as st

from tripla.text.language import detect_language

EASY = {
    "The company sold the mill.": "en",
    "Dogs bark.": "en",
    "Paris is big.": "en",
    "O gato dorme.": "pt",
    "Lisboa é a capital de Portugal.": "pt",
    "A empresa vende carros.": "pt",
    "Los niños juegan en el parque todos los días.": "es",
    "Le président a visité Paris hier soir.": "fr",
    "Москва — столица России.": "ru",
    "東京は2020年も日本の首都です。": "ja",
}


@pytest.mark.parametrize("case", [str, str.lower, str.upper])
def test_short_sentences_in_any_letter_case(case):
    assert {text: detect_language(case(text)) for text in EASY} == EASY


@pytest.mark.parametrize(
    ("text", "lang"),
    [
        ("Lula visited São Paulo.", "en"),
        ("Obama met Merkel.", "en"),
        ("Steve Jobs fundou a Apple.", "pt"),
        ("Obama visitou New York.", "pt"),
        ("Madrid es la capital de España.", "es"),
        ('In 1990, "Il ne faut pas que tu le saches" won a Moss Award and a Lee Prize.', "en"),
    ],
)
def test_names_do_not_decide(text, lang):
    assert detect_language(text) == lang


@pytest.mark.parametrize("text", ["", "12/03/2020", "Nihon Keizai Shimbun", "α = β + γ", "😀😀"])
def test_names_and_numbers_are_no_third_language(text):
    assert detect_language(text) in ("en", "pt")


def test_a_long_text_is_sampled_from_end_to_end():
    english = "This is the abstract of the thesis, which comes first. " * 30
    assert detect_language(english + "O governo anunciou ontem novas medidas. " * 900) == "pt"
    assert detect_language(" " * 50_000 + "O gato dorme no telhado." + "\n" * 9_000) == "pt"


def test_text_after_a_nul_or_a_surrogate_counts():
    assert detect_language("\0\ud800 o gato dorme no telhado") == "pt"


@given(st.text(st.characters(exclude_categories=())))
def test_any_text_gets_a_code(text):
    assert len(detect_language(text)) in (2, 3)
