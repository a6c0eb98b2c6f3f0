"""What the labelling rules keep whole, find without a verb, and put under a frame."""

import pytest

from tests.tags import labelled, shown, tree

SOLD = "Rui/PROPN/{0}/nsubj sold/VERB/{1}/{2}/Fin/sell tin/NOUN/{0}/obj"
ENGLISH = {
    "title": (
        "Acme/PROPN=ORG/2/compound CEO/NOUN/3/compound Ana/PROPN=PER/4/nsubj left/VERB/0/root/Fin",
        ["Ana | is | Acme CEO", "Ana | is CEO of | Acme"],
    ),
    "possessive, and a name for its description": (
        "Acme/PROPN=ORG/3/nmod:poss ~'s/PART/1/case founder/NOUN/7/nsubj ~,/PUNCT/5/punct "
        "Ana/PROPN=PER/3/appos ~,/PUNCT/5/punct sold/VERB/0/root/Fin tin/NOUN/7/obj",
        ["Ana | is | Acme's founder", "Ana | is founder of | Acme", "Ana | sold | tin"],
    ),
    "action as a noun": (
        "Acme/PROPN=ORG/3/nmod:poss ~'s/PART/1/case purchase/NOUN/0/root of/ADP/5/case "
        "Ola/PROPN=ORG/3/nmod",
        ["Acme | purchase of | Ola"],
    ),
    "action with a pronoun for its agent": (
        "Its/PRON/2/nmod:poss purchase/NOUN/0/root of/ADP/4/case Ola/PROPN=ORG/2/nmod",
        ["Its | purchase of | Ola"],
    ),
    "second object": (
        "Acme/PROPN=ORG/2/nsubj bought/VERB/0/root/Fin Ola/PROPN=ORG/2/obj in/ADP/5/case "
        "2006/NUM=TIME/2/obl and/CCONJ/7/cc Orvo/PROPN=ORG/3/conj in/ADP/9/case "
        "2021/NUM=TIME/7/nmod",
        [
            "Acme | bought | Ola",
            "Acme | bought Ola in | 2006",
            "Acme | bought | Orvo",
            "Acme | bought Orvo in | 2021",
        ],
    ),
    "dateline": (
        "FARO/PROPN=LOC/6/nsubj (/PUNCT/3/punct ~AP/PROPN=ORG/1/appos ~)/PUNCT/3/punct "
        "—/PUNCT/6/punct Sell/VERB/0/root/Fin tin/NOUN/6/obj",
        [],
    ),
    "both of which": (
        "Mills/NOUN/0/root ~,/PUNCT/6/punct both/PRON/6/nsubj of/ADP/5/case which/PRON/3/nmod "
        "make/VERB/1/acl:relcl/Fin tin/NOUN/6/obj",
        ["Mills | make | tin"],
    ),
    "some of which": (
        "Mills/NOUN/0/root ~,/PUNCT/6/punct some/PRON/6/nsubj of/ADP/5/case which/PRON/3/nmod "
        "make/VERB/1/acl:relcl/Fin tin/NOUN/6/obj",
        [],
    ),
    "list that is something together": (
        "Ana/PROPN=PER/4/nsubj and/CCONJ/3/cc Rui/PROPN=PER/1/conj are/AUX/0/root/Fin/be "
        "foes/NOUN/4/obj//foe",
        ["Ana and Rui | are | foes"],
    ),
    "description before its subject": (
        "A/DET/2/det poet/NOUN/5/advcl ~,/PUNCT/5/punct Ana/PROPN=PER/5/nsubj "
        "sold/VERB/0/root/Fin tin/NOUN/5/obj",
        ["Ana | is | A poet", "Ana | sold | tin"],
    ),
    "common nouns in a list are no apposition": (
        "tin/NOUN/0/root ~,/PUNCT/3/punct lead/NOUN/1/appos ~,/PUNCT/5/punct zinc/NOUN/1/appos",
        [],
    ),
    "action that was stopped": (
        "Judges/NOUN/2/nsubj blocked/VERB/0/root/Fin/block Acme/PROPN=ORG/5/nmod:poss "
        "~'s/PART/3/case purchase/NOUN/2/obj of/ADP/7/case Ola/PROPN=ORG/5/nmod",
        [
            "Judges | blocked | Acme's purchase of Ola",
            "Judges | blocked Acme's purchase of | Ola",
            "Acme | purchase of | Ola <h: blocked>",
        ],
    ),
    "compound": (
        "lithium/NOUN=CHEMICAL/3/obl ~-/PUNCT/3/punct ~induced/VERB/4/amod/Part tremor/NOUN/0/root",
        ["lithium | induced | tremor"],
    ),
    "dates": (
        "Ada/PROPN=PER/0/root (/PUNCT/3/punct ~1815/NUM/1/appos ~–/PUNCT/5/punct "
        "~1852/NUM/3/nmod ~)/PUNCT/3/punct",
        ["Ada | was from | 1815", "Ada | was until | 1852"],
    ),
    "examples": (
        "metals/NOUN/0/root//metal such/ADJ/4/amod as/ADP/4/case tin/NOUN/1/nmod",
        ["metals | such as | tin"],
    ),
    "gapped verb": (
        SOLD.format(2, 0, "root") + " and/CCONJ/5/cc Ana/PROPN/2/conj zinc/NOUN/5/orphan",
        ["Rui | sold | tin", "Ana | sold | zinc"],
    ),
    "respectively": (
        "Rui/PROPN/4/nsubj and/CCONJ/3/cc Ana/PROPN/1/conj sold/VERB/0/root/Fin tin/NOUN/4/obj "
        "and/CCONJ/7/cc zinc/NOUN/5/conj respectively/ADV/4/advmod",
        ["Rui | sold | tin", "Ana | sold | zinc"],
    ),
    "name": (
        "Rui/PROPN/2/nsubj left/VERB/0/root/Fin Marks/PROPN=ORG/2/obj &/CCONJ=ORG/5/cc "
        "Spencer/PROPN=ORG/3/conj",
        ["Rui | left | Marks & Spencer"],
    ),
    "quoted title": (
        "Rui/PROPN/2/nsubj wrote/VERB/0/root/Fin “/PUNCT/4/punct ~Salt/NOUN/2/obj and/CCONJ/6/cc "
        "Pepper/NOUN/4/conj ~”/PUNCT/4/punct",
        ["Rui | wrote | Salt and Pepper"],
    ),
    "preposition of several words": (
        "Rui/PROPN/2/nsubj spoke/VERB/0/root/Fin on/ADP/4/case behalf/NOUN/2/obl of/ADP/6/case "
        "Ana/PROPN/4/nmod",
        ["Rui | spoke on behalf of | Ana"],
    ),
    "idiom": (
        SOLD.format(2, 0, "root") + " in/ADP/5/case principle/NOUN/2/obl",
        ["Rui | sold | tin"],
    ),
    "limiting clause": (
        "Rui/PROPN/2/nsubj paid/VERB/0/root/Fin all/DET/4/det debts/NOUN/2/obj that/PRON/6/nsubj "
        "fell/VERB/4/acl:relcl/Fin",
        ["Rui | paid | all debts that fell"],
    ),
    "rate": (
        "Rui/PROPN/2/nsubj earns/VERB/0/root/Fin nine/NUM/4/nummod euros/NOUN/2/obj "
        "per/ADP/6/case hour/NOUN/2/obl",
        ["Rui | earns | nine euros per hour"],
    ),
    "negated infinitive": (
        "Rui/PROPN/2/nsubj told/VERB/0/root/Fin/tell Ana/PROPN/2/obj not/PART/6/advmod "
        "to/PART/6/mark sell/VERB/2/xcomp/Inf tin/NOUN/6/obj",
        ["Rui | told Ana not to sell | tin -"],
    ),
    "speaker before a colon": (
        "Pilot/NOUN/0/root ~:/PUNCT/1/punct " + SOLD.format(4, 1, "parataxis"),
        ["Rui | sold | tin <a: Pilot>"],
    ),
    "heading before a colon": (
        "Note/NOUN/0/root ~:/PUNCT/1/punct " + SOLD.format(4, 1, "parataxis"),
        ["Rui | sold | tin"],
    ),
    "viewpoint": (
        "In/ADP/3/case her/PRON/3/nmod:poss view/NOUN/5/obl " + SOLD.format(5, 0, "root"),
        ["Rui | sold | tin <a: In her view>"],
    ),
    "open past": (
        "Rui/PROPN/4/nsubj may/AUX/4/aux/Fin have/AUX/4/aux/Inf sold/VERB/0/root/Part "
        "tin/NOUN/4/obj",
        ["Rui | may have sold | tin <h: may have sold>"],
    ),
}
PORTUGUESE = {
    "conjunction on the second verb": (
        "Se/SCONJ/4/mark Rui/PROPN=PER/4/nsubj puder/VERB/0/root/Fin/poder "
        "vender/VERB/3/xcomp/Inf sal/NOUN/4/obj",
        ["Rui | puder vender | sal"],
    ),
    "a name that only says which": (
        "O/DET/2/det governo/NOUN/4/nsubj Lima/PROPN=PER/2/appos vendeu/VERB/0/root/Fin "
        "sal/NOUN/4/obj",
        ["O governo Lima | vendeu | sal"],
    ),
    "relative clause under an aim": (
        "Saiu/VERB/0/root/Fin para/SCONJ/3/mark ver/VERB/1/advcl/Inf a/DET/5/det casa/NOUN/3/obj "
        "que/PRON/8/obj Rui/PROPN=PER/8/nsubj fez/VERB/5/acl:relcl/Fin",
        ["Rui | fez | a casa"],
    ),
    "since, and no condition": (
        "Ana/PROPN=PER/2/nsubj tem/VERB/0/root/Fin sal/NOUN/2/obj desde/SCONJ/6/mark "
        "que/SCONJ/4/fixed chegou/VERB/2/advcl/Fin",
        ["Ana | tem | sal"],
    ),
    "office": (
        "o/DET/2/det presidente/NOUN/0/root da/ADP+DET/4/case Vale/PROPN=ORG/2/nmod "
        "~,/PUNCT/6/punct Rui/PROPN=PER/2/appos",
        ["Rui | é | o presidente da Vale", "Rui | é o presidente da | Vale"],
    ),
    "action as a noun": (
        "a/DET/2/det compra/NOUN/0/root da/ADP+DET/4/case Inco/PROPN=ORG/2/nmod "
        "pela/ADP+DET/6/case Vale/PROPN=ORG/2/nmod",
        ["Vale | compra da | Inco"],
    ),
    "prohibition, after its label": (
        "Art./NOUN/4/nsubj 4º/ADJ/1/amod É/AUX/4/cop/Fin vedado/VERB/0/root/Part/vedar "
        "ao/ADP+DET/6/case juiz/NOUN/4/obl aceitar/VERB/4/csubj/Inf presentes/NOUN/7/obj",
        ["juiz | É vedado aceitar | presentes"],
    ),
    "a person is a source": (
        "Para/ADP/2/case Ana/PROPN=PER/5/obl ~,/PUNCT/2/punct Rui/PROPN/5/nsubj "
        "vendeu/VERB/0/root/Fin tudo/PRON/5/obj",
        ["Rui | vendeu | tudo <a: Para Ana>"],
    ),
    "a place is none": (
        "Para/ADP/2/case Faro/PROPN=LOC/5/obl ~,/PUNCT/2/punct Rui/PROPN/5/nsubj "
        "levou/VERB/0/root/Fin tudo/PRON/5/obj",
        ["Rui | levou | tudo", "Rui | levou tudo Para | Faro"],
    ),
    "hearsay": (
        "Rui/PROPN/3/nsubj teria/AUX/3/aux/Fin vendido/VERB/0/root/Part tudo/PRON/3/obj",
        ["Rui | teria vendido | tudo <a: teria vendido>"],
    ),
}
CASES = {"en": ENGLISH, "pt": PORTUGUESE}


@pytest.mark.parametrize(("lang", "kind"), [(lang, k) for lang in CASES for k in CASES[lang]])
def test_a_convention(lang, kind):
    rows, expected = CASES[lang][kind]
    assert shown(labelled(*tree(rows), lang)) == expected
