import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tripla.text.sentences import MAX_TOKENS, safe_cut, sentence_spans
from tripla.text.tokens import tokenize

# A ¦ stands where a sentence ends.
ENGLISH = [
    "Mr. Smith met Dr. J. K. Brown at 5 p.m. on Jan. 3.¦ They left.",
    "Joe Biden visited Apple Inc. founded by Steve Jobs.",
    "He joined Acme Inc.¦ The firm grew.¦ The U.S. Army bought it.",
    "See Fig. 2 and No. 5, e.g. The Times.¦ He said no.¦ Bob agreed.",
    "He fought in World War I.¦ Germany lost.",
    "“We won.¦ They lost.¦ It is over,” she said.¦ “Why?” Bob asked.¦ “Why?” he asked.",
    "See https://example.com/a.b?c=d.¦ It costs $3.50! 😀¦ Buy it.",
    "It opened in 1805.[3]¦ It closed.¦It burned.",
    "the cat sleeps.¦ mr. smith does not.¦ why?¦ ask him",
    "MR. SMITH LEFT.¦ ANA STAYED.",
    'He said , `` Go . \'\'¦ She did n\'t .¦ " No . "¦ " Why , " he said .',
    "Quarterly results¦\nAcme sold the mill.¦\r\n\r\nthe end",
    "Acme to buy Zeta for two billion dollars¦\nThe deal closed on Monday.",
    "# Results¦\nsales rose",
    "Title¦\n=====¦\nWe need:¦\n- milk¦\n  - eggs and\n    ham¦\n1. Buy it.¦\n2. eat it",
    "Acme bought Zeta¦\nAna founded Acme¦\nBob left",
    "He founded Apple Inc.¦\nJobs left later.",
    "The mill was sold to a firm that Steve\r\nJobs founded at the age of\r\n21.¦ It grew.",
    "Sec. 2. It shall:¦\n(A) pay; and¦\n(B) go.¦ See Art. III, § 2, cl. 1 of the Act.",
    "It closed.\u200b¦ It burned.¦\n\u200b\nthe end",
    "東京は首都です。¦大阪は違います。",
]
PORTUGUESE = [
    "D. Pedro mora na Av. Paulista, n.º 5.¦ A Profa. Ana também.",
    "A Acme Ltda. recorreu (fls. 12).¦ Perdeu para a Zeta Ltda.¦ Ninguém sabia.",
    "Foi no século XX.¦ Depois mudou.¦ Caiu no século V.¦ Roma ardeu.",
    "Art. 5. Todos são iguais:¦\nI - homens e mulheres;¦\nII - estrangeiros.¦\n§ 1º Vale já.",
    "Art. 5º-A. O juiz decide.¦\n§ 2o Paga nos termos do\n§ 3º do art. 6º.¦\nXXXVIII - cobrar",
    "Ver a pa\u0301g. 5 e o se\u0301c. XX na Bi\u0301blia.¦ E\u0301 tudo.",
    "«Vens?» perguntou o Sr. Silva.¦ — Vou! — disse ela.",
]
PIECES = [
    "Ana", "the", "The", "mill", "Mr.", "Inc.", "1.", "-", ".", "?", "…", '"', "”", ")", ":", "😀",
    " ", " ", " ", ". ", "\n", "\r\n", "\n\n", "\t", "\u2028", "\ud800", "\0",
]  # fmt: skip
TEXTS = st.text() | st.lists(st.sampled_from(PIECES), max_size=60).map("".join)


def sentences(text, lang="en", lines=False):
    return [text[a:b] for a, b in sentence_spans(text, lang, lines)]


@pytest.mark.parametrize(
    ("lang", "marked"), [("en", t) for t in ENGLISH] + [("pt", t) for t in PORTUGUESE]
)
def test_sentences_end_at_the_marks(lang, marked):
    wanted = [sentence.strip(" \r\n\u200b") for sentence in marked.split("¦")]
    assert sentences(marked.replace("¦", ""), lang) == wanted


@pytest.mark.parametrize("width", range(30, 100, 7))
def test_hard_wrapping_changes_nothing(width):
    wanted = [
        "Mr. John F. Kennedy visited New York City on Monday with Senator Robert Brown of Ohio.",
        "The U.S. Army had asked General Motors and Ford Motor Company for 300 trucks by May 1962.",
        "Nobody in Washington expected Congress to pay for them.",
    ]
    text = "Trucks for the army\n" + textwrap.fill(" ".join(wanted), width)
    assert [" ".join(s.split()) for s in sentences(text)] == ["Trucks for the army", *wanted]


def test_lines_are_sentences_when_asked():
    text = " One. Two \r\n\n  \nthree and\rfour"
    assert sentences(text, lines=True) == ["One. Two", "three and", "four"]


@pytest.mark.parametrize("lines", [False, True])
@pytest.mark.parametrize("unit", ["word ", "a,", "(", "cannot ", "- (a [b ", "😀", "Mr. "])
def test_a_run_on_is_cut_and_kept_whole(unit, lines):
    pieces = sentences(unit * 1500, lines=lines)
    assert max(len(tokenize(piece, "en")[0]) for piece in pieces) <= MAX_TOKENS + 1
    assert "".join(pieces).replace(" ", "") == unit.replace(" ", "") * 1500


def test_a_run_on_is_cut_at_its_strongest_breaks():
    pieces = sentences("the cat sat on the mat, and the dog barked at it; " * 100)
    assert len(pieces) > 5
    assert all(piece.endswith(";") for piece in pieces)


@given(TEXTS, st.sampled_from(["en", "pt", "fr"]), st.booleans())
def test_sentences_cover_the_text_in_order(text, lang, lines):
    done = 0
    for start, end in sentence_spans(text, lang, lines):
        assert done <= start < end
        assert not text[done:start].strip()
        assert text[start:end] == text[start:end].strip()
        done = end
    assert not text[done:].strip()


@given(st.sampled_from([" ", "\n", "\r\n\r\n"]), st.integers(60, 2000))
def test_a_safe_cut_keeps_the_sentences(gap, near):
    text = gap.join(["Mr. Smith joined Acme Inc. in May.", "A Profa. Ana saiu."] * 50)
    cut = safe_cut(text, near)
    assert 0 < cut <= near
    for lang in ("en", "pt"):
        assert sentences(text[:cut], lang) + sentences(text[cut:], lang) == sentences(text, lang)


def test_a_cut_falls_back_on_a_space_and_then_anywhere():
    assert safe_cut("one two three four", 10) == 8
    assert safe_cut("x" * 50, 10) == 10
    assert safe_cut("one and\ntwo. Three four", 20, lines=True) == 8
