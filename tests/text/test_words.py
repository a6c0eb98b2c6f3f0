import pytest
from hypothesis import given
from hypothesis import strategies as st

from recipes.lemmas import ending_rules
from tripla.lang.lemmas import Lemmatizer
from tripla.text.words import lemma, open_token


@pytest.mark.parametrize(
    ("lang", "cases"),
    [
        ("en", "went/VERB/go mice/NOUN/mouse Cities/NOUN/city is/AUX/be n’t/PART/not"),
        ("en", "Jobs/PROPN/Jobs blorfed/VERB/blorf"),
        ("pt", "fizeram/VERB/fazer foi/AUX/ser CÃES/NOUN/cão boas/ADJ/bom as/DET/o"),
        ("pt", "tuitaram/VERB/tuitar tremem/VERB/tremer Santos/PROPN/Santos XIV/NUM/XIV"),
    ],
)
def test_lemmas(lang, cases):
    for word, upos, wanted in (case.split("/") for case in cases.split()):
        assert lemma(word, upos, lang) == wanted


@pytest.mark.parametrize(
    ("form", "pos", "wanted"),
    [
        ("do", "ADP+DET", "de/de/ADP/prp o/o/DET/art"),
        ("Do", "ADP+PRON", "De/de/ADP/prp o/o/PRON/pron"),
        ("À", "ADP", "A/a/ADP/prp a/o/DET/art"),
        ("NUMA", "NOUN", "EM/em/ADP/prp UMA/um/DET/art"),
        ("daqui", "ADP+DET", "de/de/ADP/prp aqui/aqui/ADV/adv"),
        ("nos", "ADP+DET", "em/em/ADP/prp os/o/DET/art"),
        ("nos", "PRON", "nos/nós/PRON/pron"),
        ("consigo", "ADP+PRON", "com/com/ADP/prp si/si/PRON/pron"),
        ("consigo", "VERB", "consigo/conseguir/VERB/v"),
        ("dá-lo-ei", "VERB+PRON", "darei/dar/VERB/v lo/ele/PRON/pron"),
        ("Far-se-á", "VERB+PRON", "Fará/fazer/VERB/v se/se/PRON/pron"),
        ("vendê-las", "VERB+PRON", "vendê/vender/VERB/v las/elas/PRON/pron"),
        ("fê-lo", "VERB+PRON", "fê/fazer/VERB/v lo/ele/PRON/pron"),
        ("vamo-nos", "VERB+PRON", "vamo/ir/VERB/v nos/nós/PRON/pron"),
        ("mudou-se", "NOUN", "mudou/mudar/VERB/v se/se/PRON/pron"),
        ("deu-se-lhe", "VERB+PRON", "deu/dar/VERB/v se/se/PRON/pron lhe/ele/PRON/pron"),
        ("segunda-feira", "NOUN", "segunda-feira/segunda-feira/NOUN/n"),
        ("Aracaju-SE", "PROPN", "Aracaju-SE/Aracaju-SE/PROPN/prop"),
        ("casas", "NOUN+PRON", "casas/casa/NOUN/n"),
    ],
)
def test_portuguese_tokens_open_into_words(form, pos, wanted):
    words = open_token(form, pos, "pt")
    assert " ".join(f"{w.form}/{w.lemma}/{w.upos}/{w.xpos}" for w in words) == wanted


def test_english_tokens_stay_whole():
    assert [(w.form, w.upos, w.xpos) for w in open_token("do", "AUX", "en")] == [("do", "AUX", "_")]


@given(
    st.text(min_size=1)
    | st.lists(st.sampled_from(["dá", "é", "-lo", "-ſe", "-LHOS", "-mas", "-ia"]), min_size=1).map(
        "".join
    ),
    st.sampled_from(["VERB+PRON", "ADP+DET", "NOUN", "AUX", "X"]),
    st.sampled_from(["en", "pt"]),
)
def test_any_token_gives_words_with_every_field(form, pos, lang):
    words = open_token(form, pos, lang)
    assert words
    assert all(w.form and w.lemma and w.upos and w.xpos for w in words)


@given(st.dictionaries(st.text("abs", min_size=1, max_size=15), st.integers(0, 2), max_size=40))
def test_ending_rules_give_back_every_lemma(cuts):
    wanted = {form: form[: len(form) - cut] + "r" * (cut > 0) for form, cut in cuts.items()}
    lemmatizer = Lemmatizer()
    lemmatizer._table = {"VERB": ending_rules(wanted)}
    assert {form: lemmatizer.lemma(form, "VERB") for form in wanted} == wanted
