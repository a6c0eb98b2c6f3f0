"""The labelling rules, from a small tree to the triples that its tags give."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.tags import labelled, shown, tree
from tripla.tagging.schemes import LIST_TAGS, ROLE_TAGS, allowed_transitions
from tripla.training.labels.from_tree import example_from_tree

ENGLISH = {
    "copula": (
        "Rui/PROPN/4/nsubj is/AUX/4/cop/Fin a/DET/4/det cook/NOUN/0/root",
        ["Rui | is | a cook"],
    ),
    "control": (
        "Rui/PROPN/2/nsubj tried/VERB/0/root/Fin to/PART/4/mark sell/VERB/2/xcomp/Inf "
        "it/PRON/4/obj",
        ["Rui | tried to sell | it"],
    ),
    "lists": (
        "Rui/PROPN/4/nsubj and/CCONJ/3/cc Ana/PROPN/1/conj live/VERB/0/root/Fin in/ADP/6/case "
        "Faro/PROPN/4/obl and/CCONJ/8/cc Beja/PROPN/6/conj",
        [
            "Rui | live in | Faro",
            "Rui | live in | Beja",
            "Ana | live in | Faro",
            "Ana | live in | Beja",
        ],
    ),
    "both": (
        "Both/CCONJ/2/cc:preconj Rui/PROPN/5/nsubj and/CCONJ/4/cc Ana/PROPN/2/conj "
        "sold/VERB/0/root/Fin tin/NOUN/5/obj",
        ["Rui | sold | tin", "Ana | sold | tin"],
    ),
    "list that acts as one": (
        "Rui/PROPN/5/nsubj and/CCONJ/3/cc Ana/PROPN/1/conj are/AUX/5/cop/Fin "
        "twins/NOUN/0/root//twin",
        ["Rui and Ana | are | twins"],
    ),
    "shared negation": (
        "Rui/PROPN/4/nsubj did/AUX/4/aux/Fin not/PART/4/advmod buy/VERB/0/root/Inf tin/NOUN/4/obj "
        "or/CCONJ/7/cc sell/VERB/4/conj/Inf zinc/NOUN/7/obj",
        ["Rui | did not buy | tin -", "Rui | did not sell | zinc -"],
    ),
    "neither": (
        "Neither/CCONJ/2/cc:preconj Rui/PROPN/5/nsubj nor/CCONJ/4/cc Ana/PROPN/2/conj "
        "sold/VERB/0/root/Fin tin/NOUN/5/obj",
        ["Neither Rui nor Ana | sold | tin -"],
    ),
    "relative clause and inner phrase": (
        "Rui/PROPN/2/nsubj owns/VERB/0/root/Fin mills/NOUN/2/obj in/ADP/5/case "
        "Faro/PROPN/3/nmod that/PRON/8/obj Ana/PROPN/8/nsubj built/VERB/3/acl:relcl/Fin",
        ["Rui | owns | mills", "Rui | owns mills in | Faro", "Ana | built | mills in Faro"],
    ),
    "apposition": (
        "Rui/PROPN/6/nsubj ,/PUNCT/4/punct a/DET/4/det cook/NOUN/1/appos ,/PUNCT/4/punct "
        "sold/VERB/0/root/Fin tin/NOUN/6/obj",
        ["Rui | is | a cook", "Rui | sold | tin"],
    ),
    "report after the fact": (
        "Rui/PROPN/2/nsubj sold/VERB/0/root/Fin tin/NOUN/2/obj ,/PUNCT/6/punct Ana/PROPN/6/nsubj "
        "said/VERB/2/parataxis/Fin/say",
        ["Rui | sold | tin <a: Ana said>", "Ana | said | Rui sold tin"],
    ),
    "condition": (
        "If/SCONJ/3/mark Rui/PROPN/3/nsubj sells/VERB/6/advcl/Fin tin/NOUN/3/obj Ana/PROPN/6/nsubj "
        "buys/VERB/0/root/Fin zinc/NOUN/6/obj",
        ["Rui | sells | tin <h: If>", "Ana | buys | zinc <h: If Rui sells tin>"],
    ),
}
PORTUGUESE = {
    "dropped subject and contraction": (
        "Rui/PROPN/2/nsubj saiu/VERB/0/root/Fin e/CCONJ/4/cc foi/VERB/2/conj/Fin "
        "ao/ADP+DET/6/case Porto/PROPN/4/obl",
        ["Rui | foi ao | Porto"],
    ),
    "dropped subject of another person": (
        "Rui/PROPN/2/nsubj saiu/VERB/0/root/Fin/sair e/CCONJ/4/cc vendemos/VERB/2/conj/Fin "
        "tudo/PRON/4/obj",
        [],
    ),
    "report before its verb": (
        "Rui/PROPN/2/nsubj vendeu/VERB/5/parataxis/Fin tudo/PRON/2/obj ,/PUNCT/2/punct "
        "diz/VERB/0/root/Fin/dizer Ana/PROPN/5/nsubj",
        ["Rui | vendeu | tudo <a: diz Ana>", "Ana | diz | Rui vendeu tudo"],
    ),
}


@pytest.mark.parametrize(
    ("lang", "kind"), [*(("en", k) for k in ENGLISH), *(("pt", k) for k in PORTUGUESE)]
)
def test_a_kind_of_sentence(lang, kind):
    rows, expected = (ENGLISH if lang == "en" else PORTUGUESE)[kind]
    assert shown(labelled(*tree(rows), lang)) == expected


@st.composite
def any_trees(draw):
    words = st.sampled_from(
        [
            "Rui/PROPN=PER",
            "Acme/PROPN=ORG",
            "Faro/PROPN=LOC",
            "(/PUNCT",
            ")/PUNCT",
            ":/PUNCT",
            "of/ADP",
            "tin/NOUN",
            "said/VERB",
            "is/AUX",
            "to/ADP",
            "not/ADV",
            "and/CCONJ",
            ",/PUNCT",
            "that/PRON",
            "if/SCONJ",
        ]
    )
    relations = st.sampled_from(
        [
            "nsubj",
            "obj",
            "obl",
            "ccomp",
            "xcomp",
            "advcl",
            "acl",
            "acl:relcl",
            "conj",
            "cc",
            "case",
            "mark",
            "cop",
            "aux",
            "appos",
            "nmod",
            "nmod:poss",
            "compound",
            "orphan",
            "advmod",
            "parataxis",
        ]
    )
    order = draw(st.permutations(range(draw(st.integers(1, 10)))))
    rows = {}
    for place, index in enumerate(order):
        head, deprel = (
            (draw(st.sampled_from(order[:place])) + 1, draw(relations)) if place else (0, "root")
        )
        rows[index] = (
            f"{draw(words)}/{head}/{deprel}/{draw(st.sampled_from(['Fin', 'Inf', 'Part']))}"
        )
    return " ".join(rows[index] for index in sorted(rows))


@given(any_trees(), st.sampled_from(["en", "pt"]))
def test_any_tree_gives_tags_that_the_crfs_allow(rows, lang):
    parsed, entities = tree(rows)
    example = example_from_tree(parsed, lang, entities)
    sequences = [("roles", ROLE_TAGS, relation.roles) for relation in example.relations]
    for head, names, tags in [("lists", LIST_TAGS, example.tags["lists"]), *sequences]:
        path = [-1, *map(names.index, tags), -1]
        assert allowed_transitions(head, names)[path[:-1], path[1:]].all()
