import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tripla import Extractor, extract
from tripla.text.segment import segment

PARAGRAPHS = {
    "en": "Mr. Brown opened a bakery in Leeds. It sells bread and cakes. Nobody complained.",
    "pt": "A Profa. Ana abriu uma padaria. Vende pão e bolos. Ninguém se queixou.",
    "es": "El ministro no firmó el acuerdo. La empresa vende barcos. Nadie protestó ayer.",
    "fr": "Le ministre n'a pas signé l'accord. La société vend des bateaux. Personne ne proteste.",
    "gl": "O concello non asinou o acordo. A empresa vende barcos. Ninguén protestou onte.",
    "ru": "Министр не подписал соглашение. Компания продаёт лодки. Никто не возражал.",
}


def languages(text):
    return [lang for lang, _, _ in segment(text, "auto", False)]


@given(st.lists(st.sampled_from(sorted(PARAGRAPHS)), min_size=1, max_size=6), st.integers(1, 2))
def test_each_paragraph_has_its_language_and_its_abbreviations(codes, breaks):
    text = ("\n" * breaks).join(PARAGRAPHS[code] for code in codes)
    assert languages(text) == [code for code in codes for _ in range(3)]


@pytest.mark.parametrize("short", ["2019", "Chicago", "Ana Silva", "Total", "Google Brasil"])
@pytest.mark.parametrize("code", ["en", "pt"])
def test_a_short_paragraph_leans_on_its_neighbours(short, code):
    assert set(languages("\n\n".join([short, PARAGRAPHS[code]] * 2))) == {code}


@pytest.mark.parametrize(
    ("around", "code", "sentence"),
    [
        ("en", "pt", "Boeing não comprou Embraer."),
        ("en", "pt", "Lula nunca visitou Boston."),
        ("pt", "en", "Boeing never bought Embraer."),
        ("pt", "en", "Vale didn't pay."),
        ("en", "es", "Telefónica no compró la empresa."),
    ],
)
def test_one_sentence_inside_a_paragraph_of_another_language(around, code, sentence):
    text = f"{PARAGRAPHS[around]} {sentence} {PARAGRAPHS[around]}"
    assert languages(text) == [around] * 3 + [code] + [around] * 3


@pytest.mark.parametrize(
    "sentence",
    [
        "Critics call Lorenzo di Credi a minor painter.",
        'He then wrote "Essai sur les données immédiates de la conscience" in Paris.',
        "Omsk Oblast, in Russian Омская область, borders Kazakhstan.",
        "Source: Costa et al. (2011).",
    ],
)
def test_foreign_names_and_titles_lose_no_sentence(sentence):
    assert set(languages(f"{PARAGRAPHS['en']}\n\n{sentence}")) == {"en"}


def test_negation_in_the_lesser_language_is_kept():
    portuguese = "A Embraer não vendeu a fábrica. Boeing não comprou Embraer. A Vale nunca pagou."
    document = extract(f"{PARAGRAPHS['en']} {PARAGRAPHS['en']}\n\n{portuguese}")
    assert document.lang == "en"
    facts = [fact for s in document.sentences if s.lang == "pt" for fact in s.facts]
    assert [fact.negated for fact in facts] == [True] * 3


def test_extract_returns_what_it_can_and_names_the_rest():
    with pytest.warns(UserWarning, match=r"another language \(es\)"):
        document = Extractor().extract(f"{PARAGRAPHS['es']}\n\nAcme sold the mill.")
    assert document.lang == "en"
    assert [bool(sentence.facts) for sentence in document.sentences] == [False] * 3 + [True]


def test_the_slow_identifier_is_not_loaded_for_ordinary_text():
    text = f"{PARAGRAPHS['en']}\n\n{PARAGRAPHS['pt']}"
    code = f"import sys, tripla; tripla.extract({text!a}); assert 'py3langid' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)
