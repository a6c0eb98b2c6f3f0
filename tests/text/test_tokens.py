import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tripla.text.spelling import may_be_respelled, respell
from tripla.text.tokens import token_spans, tokenize


# A ¦ stands where tokens touch.
@pytest.mark.parametrize(
    ("lang", "marked"),
    [
        ("en", "I do¦n't think Ana¦’s well¦-¦known dog can¦not¦, or wo¦n’t¦."),
        ("en", "Mr. O'Neil¦, Ph.D.¦, paid AT&T $¦3,000.50 in the U.S. (¦see No. 5¦)¦!!"),
        ("en", "Write to a.b@example.org¦, Amazon.com or https://example.com/a?b=c¦."),
        ("en", "He said no¦."),
        ("en", "From 10⁻³ to 10⁶ m²¦."),
        ("en", "He did n't say `` hi '' ."),
        ("en", "Hi¦👩🏽‍🚀¦🇵🇹¦🇧🇷 :)"),
        ("pt", "A Sr.ª Ana mudou-se do n.º 5 para o 2.º andar¦, na segunda-feira¦."),
        ("pt", "«¦Dá-lo-ei por R$¦1.500,00¦»¦, disse a Profa. D. Inês¦..."),
    ],
)
def test_tokens(lang, marked):
    assert tokenize(marked.replace("¦", ""), lang)[0] == marked.replace("¦", " ").split()


@given(st.text() | st.text("aN'’t.-@/w:1 \n\u0301\u200d\xad´"), st.sampled_from(["en", "pt", "de"]))
def test_tokens_are_in_order_and_hold_all_that_is_visible(text, lang):
    words, starts, ends = tokenize(text, lang)
    assert all(start < end for start, end in token_spans(text, lang))
    gaps = list(zip([0, *ends], [*starts, len(text)], strict=True))
    assert all(start <= end for start, end in gaps)
    between = "".join(text[start:end] for start, end in gaps)
    assert all(c.isspace() or unicodedata.category(c) == "Cf" or c == "\u034f" for c in between)
    assert all(words)
    if not may_be_respelled(text):
        assert [text[a:b] for a, b in token_spans(text, lang)] == words


@pytest.mark.parametrize(
    ("lang", "text", "words"),
    [
        *[("en", f"It didn{mark}t go", "It did n't go") for mark in "´‘`ʼ′"],
        (
            "en",
            "the workers´ union, a ‘good’ `ls` call",
            "the workers ' union , a ‘ good ’ ` ls ` call",
        ),
        ("en", "\ufeffIt nev\xader\u200b n\u200do\u2060t \u200eran", "It never not ran"),
        (
            "en",
            "a com-\npany, the govern- \r\n  ment, COM-\nPANY",
            "a company , the government , COMPANY",
        ),
        ("en", "a well-\nknown, state-\nrun firm", "a well - known , state - run firm"),
        ("en", "Anglo-\nSaxon pre-\nand post-war", "Anglo - Saxon pre - and post - war"),
        ("en", "it nev\xad\ner can-\nnot", "it never can not"),
        ("en", "a list-\n\nitem", "a list - item"),
        ("pt", "A fa\u0301brica na\u0303o e\u0301 la\u0301", "A fábrica não é lá"),
        (
            "pt",
            "nun-\nca mudou-\nse, vende-\n-se, ex-\nministro",
            "nunca mudou-se , vende-se , ex-ministro",
        ),
        (
            "pt",
            "segunda\u2011feira, segunda-\nfeira, d´água",
            "segunda-feira , segunda-feira , d'água",
        ),
    ],
)
def test_words_have_one_spelling(lang, text, words):
    assert tokenize(text, lang)[0] == words.split()


@given(
    st.lists(st.sampled_from(["não", "É", "pág.", "Inês,", "n.º", "(lá)"]), min_size=1), st.data()
)
def test_accents_and_invisible_characters_move_only_offsets(parts, data):
    text = " ".join(parts)
    noise = st.sampled_from(["", "", "\xad", "\u200b", "\ufeff"])
    odd = "".join(unicodedata.normalize("NFD", c) + data.draw(noise) for c in text)
    words = tokenize(text, "pt")[0]
    assert tokenize(odd, "pt")[0] == words
    assert [respell(odd[a:b], "pt") for a, b in token_spans(odd, "pt")] == words
