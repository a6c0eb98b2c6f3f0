import pytest
from hypothesis import given
from hypothesis import strategies as st

from tripla.text.tokens import token_spans, tokenize


# A ¦ stands where tokens touch.
@pytest.mark.parametrize(
    ("lang", "marked"),
    [
        ("en", "I do¦n't think Ana¦’s well¦-¦known dog can¦not¦, or wo¦n’t¦."),
        ("en", "Mr. O'Neil¦, Ph.D.¦, paid AT&T $¦3,000.50 in the U.S. (¦see No. 5¦)¦!!"),
        ("en", "Write to a.b@example.org¦, Amazon.com or https://example.com/a?b=c¦."),
        ("en", "He said no¦."),
        ("en", "He did n't say `` hi '' ."),
        ("en", "Hi¦👩🏽‍🚀¦🇵🇹¦🇧🇷 :)"),
        ("pt", "A Sr.ª Ana mudou-se do n.º 5 para o 2.º andar¦, na segunda-feira¦."),
        ("pt", "«¦Dá-lo-ei por R$¦1.500,00¦»¦, disse a Profa. D. Ine\u0302s¦..."),
    ],
)
def test_tokens(lang, marked):
    assert tokenize(marked.replace("¦", ""), lang)[0] == marked.replace("¦", " ").split()


@given(st.text() | st.text("aN'’t.-@/w:1 \n\u0301\u200d"), st.sampled_from(["en", "pt", "de"]))
def test_tokens_are_slices_that_hold_all_but_white_space(text, lang):
    words, starts, ends = tokenize(text, lang)
    assert [text[a:b] for a, b in token_spans(text, lang)] == words
    assert all(end <= start for end, start in zip(ends, starts[1:], strict=False))
    assert "".join(words) == "".join(text.split())
    assert all(words)
