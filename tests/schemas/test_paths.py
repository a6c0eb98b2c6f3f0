"""Paths, pairs and stance, on trees and facts built by hand."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tripla.document import Entity, Fact, Mention, Phrase, Reference, Sentence
from tripla.lang import language
from tripla.schemas.ends import End, labels_of, named_ends, noun_ends
from tripla.schemas.pairs import pairs_in
from tripla.schemas.paths import Syntax
from tripla.schemas.stance import stance_of
from tripla.schemas.trees import FUNCTIONS, KINDS, Tree, product
from tripla.text.tokens import tokenize


def parsed(line, lang="en"):
    """Each word is form/head/function/kind, with the kind's first letter. Capitals are names."""
    forms, heads, functions, kinds = zip(*(word.split("/") for word in line.split()), strict=True)
    tree = Tree(
        list(map(int, heads)),
        [next(i for i, name in enumerate(FUNCTIONS) if name.startswith(f)) for f in functions],
        ["onavpc".index(kind) for kind in kinds],
    )
    text = " ".join(forms)
    _, starts, ends = tokenize(text, lang)
    names = [
        Entity(form, "ORG", a, b)
        for form, a, b in zip(forms, starts, ends, strict=True)
        if form.istitle()
    ]
    return Sentence("d", lang, 0, len(text), text, names, []), forms, starts, ends, tree


def syntax_of(sentence, forms, starts, ends, tree, labels=None):
    own = named_ends(sentence, starts, ends, labels or {})
    return Syntax(forms, tree, own, language(sentence.lang))


def paths(line, subject="Acme", target="Bolt"):
    syntax = syntax_of(*parsed(line))
    links = [pair.link for pair in pairs_in(syntax, lambda *_: True)]
    return [
        " ".join(x for step in zip(link.roles, (*link.words, ""), strict=True) for x in step if x)
        for link in links + [link.reversed() for link in links]
        if link.heads == (subject, target)
    ]


ACTIVE = "Acme/1/sub/n bought/1/ot/v Bolt/1/obj/n"
NOUN = "Acme/3/poss/n 's/0/mark/o {}/3/mod/a purchase/6/sub/n of/5/mark/o Bolt/3/obl/n {}/6/ot/v"


@pytest.mark.parametrize(
    "line",
    [
        ACTIVE,
        "Bolt/2/sub/n was/2/aux/c bought/2/ot/p by/4/mark/o Acme/2/ag/n",
        "Bolt/0/ot/n bought/0/rel/p by/3/mark/o Acme/1/obl/n",
        "Bolt/0/ot/n which/3/obj/o Acme/3/sub/n bought/0/rel/v",
        "Acme/0/ot/n which/2/sub/o plans/0/rel/v to/4/mark/o buy/2/xc/v Bolt/4/obj/n",
        "Acme/1/sub/n bought/1/ot/v Cog/1/obj/n and/4/ot/o Bolt/2/conj/n",
        "Acme/1/sub/n grew/1/ot/v and/3/ot/o bought/1/conj/v Bolt/3/obj/n",
        "Acme/1/sub/n bought/1/ot/v the/3/ot/o firm/1/obj/n Bolt/3/app/n",
        "Acme/2/sub/n is/2/aux/c buying/2/ot/p Bolt/2/obj/n",
        "Acme/0/ot/n which/3/sub/o is/3/aux/c buying/0/rel/v Bolt/3/xc/n",
    ],
)
def test_paraphrases_share_one_path(line):
    assert paths(line)[0] == "subj> buy <obj"


@pytest.mark.parametrize(
    "line",
    [
        "Acme/0/ot/n owner/0/app/n of/3/mark/o Bolt/1/obl/n",
        "Acme/1/sub/n is/1/ot/c owner/1/obj/n of/4/mark/o Bolt/2/obl/n",
        "owner/3/sub/n of/2/mark/o Bolt/0/obl/n is/3/ot/c Acme/3/obj/n",
    ],
)
def test_a_role_is_the_same_with_and_without_a_copula(line):
    assert paths(line) == ["= owner <of"]


def test_each_of_two_roles_gives_a_pair():
    line = "Acme/0/ot/n owner/0/app/n and/3/ot/o client/1/conj/n of/5/mark/o Bolt/3/obl/n"
    assert sorted(paths(line)) == ["= client <of", "= owner <of"]


def test_a_dropped_subject_stands_for_its_name():
    sentence, *rest = parsed("comprou/0/ot/v Bolt/0/obj/n", "pt")
    earlier = Sentence("d", "pt", 0, 0, "", [Entity("Ana", "PESSOA", 90, 93)], [])
    sentence.references = [Reference("", 0, 0, [Mention("Ana", 90, 93)])]
    (pair,) = pairs_in(syntax_of(sentence, *rest, labels_of([earlier], "d")[0]), lambda *_: True)
    assert (pair.link.subject, pair.link.roles, pair.link.words) == (
        "PER",
        ("subj>", "<obj"),
        ("comprar",),
    )


def test_a_common_noun_keeps_its_modifiers():
    sentence, _, starts, ends, tree = parsed(
        "Acme/1/sub/n makes/1/ot/v the/5/ot/o small/5/mod/a water/5/comp/n pumps/1/obj/n"
    )
    nouns = noun_ends(sentence, starts, ends, tree, named_ends(sentence, starts, ends, {}))
    assert [end.name.text for end in nouns] == ["small water pumps"]


def stance(line, relation=None, negated=False, status="asserted"):
    sentence, forms, starts, ends, tree = parsed(line)
    if relation:
        at = sentence.text.index(relation)
        spans = [(at, at + len(relation))]
        before = Phrase(sentence.text[:at], [(0, at)])
        sentence.facts = [Fact(before, Phrase(relation, spans), [], negated, status, None, 1.0, [])]
    syntax = syntax_of(sentence, forms, starts, ends, tree)
    return stance_of(next(pairs_in(syntax, lambda *_: True)), syntax, sentence, starts)[:2]


@pytest.mark.parametrize("negated", [False, True])
@pytest.mark.parametrize("status", ["asserted", "attributed", "hypothetical"])
def test_stance_comes_from_the_fact_that_joins_or_holds_an_action(negated, status):
    assert stance(ACTIVE, "bought", negated, status) == (negated, status)
    assert stance(NOUN.format("big", "closed"), "closed", negated, status) == (negated, status)


@pytest.mark.parametrize(
    ("verb", "expected"),
    [
        ("managed", (False, "asserted")),
        ("failed", (True, "asserted")),
        ("plans", (False, "hypothetical")),
        ("yearns", (False, "hypothetical")),
        ("claims", (False, "attributed")),
    ],
)
def test_a_governing_verb_says_whether_it_happened(verb, expected):
    line = f"Acme/1/sub/n {verb}/1/ot/v to/3/mark/o buy/1/xc/v Bolt/3/obj/n"
    assert stance(line, f"{verb} to buy") == expected


def test_the_words_around_an_action_noun_count():
    assert stance(NOUN.format("planned", "matters"), "matters") == (False, "hypothetical")
    assert stance(NOUN.format("big", "collapsed"), "collapsed") == (True, "asserted")


def test_a_title_is_taken_for_granted():
    line = "Bolt/1/comp/n owner/2/comp/n Acme/3/sub/n came/3/ot/v"
    assert stance(line, "came", True, "hypothetical") == (False, "asserted")


@given(st.data())
def test_any_tree_gives_sound_pairs(data):
    """The probe's trees may have circles, several roots, and names that hang from each other."""
    size = data.draw(st.integers(2, 10))
    columns = (size, len(FUNCTIONS), KINDS)
    tree = Tree(
        *(data.draw(st.lists(st.integers(0, n - 1), min_size=size, max_size=size)) for n in columns)
    )
    words = st.sampled_from(["of", "by", "whose", "as", ",", "-", "plans", "not", "to", "who"])
    forms = data.draw(st.lists(words, min_size=size, max_size=size))
    spans = st.tuples(st.integers(0, size - 1), st.integers(0, 2), st.booleans())
    ends = [
        End(a, min(size, a + (n or not refers)), "ORG", Mention(str(i), i, i + 1), refers)
        for i, (a, n, refers) in enumerate(data.draw(st.lists(spans, max_size=4)))
    ]
    syntax, sentence = Syntax(forms, tree, ends, language("en")), Sentence("", "", 0, 0, "", [], [])
    for pair in pairs_in(syntax, lambda *_: True):
        link = pair.link
        assert link.reversed().reversed() == link
        assert len(link.roles) == len(link.words) + bool(pair.path)
        assert stance_of(pair, syntax, sentence, range(size)).context is None


@given(st.integers(0, 70), st.integers(1, 300), st.integers(1, 60))
def test_a_product_in_pieces_is_the_product(rows, inner, columns):
    rng = np.random.default_rng(0)
    a, b = (rng.random(shape, np.float32) for shape in ((rows, inner), (inner, columns)))
    np.testing.assert_allclose(product(a, b), a @ b, rtol=1e-4)
