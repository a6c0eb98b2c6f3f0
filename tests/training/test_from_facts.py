"""Facts become tags from which extraction gives the same facts."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.tags import decode, tagged
from tripla.corpora.carb import Extraction
from tripla.document import Phrase
from tripla.text.tokens import tokenize
from tripla.training.labels.example import Example
from tripla.training.labels.from_output import example_from_output, example_from_tuples

OFFSET = 100
POS = {"in": "ADP", "to": "ADP", "for": "ADP", "and": "CCONJ", ",": "PUNCT"}


def extracted(text, example):
    return decode([text], [example], offset=OFFSET)[0]


def labelled(tags, status="asserted", kind="P-B"):
    return tagged(tags, offset=OFFSET, status=status, kind=kind)


def guide_for(text):
    """Knows the prepositions and conjunctions, and nothing else."""
    words = tokenize(text, "en")[0]
    return Example(words, {"pos": [POS.get(w, "X") for w in words]})


def again(sentence):
    tokens = tokenize(sentence.text, "en")
    example, lost = example_from_output(sentence, tokens, guide_for(sentence.text))
    return extracted(sentence.text, example), lost


SUBJECTS = ["Ana/SUBJECT", "Ana/SUBJECT/FIRST and/SUBJECT/AND Rui/SUBJECT/NEXT"]
OBJECTS = [
    "",
    "the/OBJECT mill/BODY",
    "the/OBJECT mayor/BODY of/BOUND Porto/BODY",
    "a/OBJECT mill/BODY next/LINK to/LINK Porto/BODY",
    "the/OBJECT boat/BODY that/TAIL sank/TAIL",
    "figs/OBJECT/FIRST ,/BODY/AND nuts/BODY/NEXT and/BODY/AND red/BODY/NEXT wine/BODY/IN",
]
OTHERS = [
    "",
    "to/NEEDED Eva/BODY",
    "to/NEEDED Eva/BODY very/ASIDE slowly/BODY",
    "to/NEEDED Eva/BODY last/BARE week/BODY",
    "because/OPTIONAL of/LEAD debts/BODY in/OPTIONAL May/BODY",
    "in/OPTIONAL Faro/BODY/FIRST and/BODY/AND Braga/BODY/NEXT",
    "in/OPTIONAL/FIRST May/BODY/IN and/O/AND at/OPTIONAL/NEXT Easter/BODY/IN",
]


@given(st.sampled_from(SUBJECTS), st.sampled_from(OBJECTS), st.sampled_from(OTHERS))
def test_extracted_facts_come_back(subject, thing, other):
    sentence = labelled(f"{subject} has/RELATION sold/RELATION {thing} {other} ./O")
    assert again(sentence) == (sentence, 0)


@pytest.mark.parametrize(
    "sentence",
    [
        labelled("Lisbon/SUBJECT ,/O the/OBJECT capital/BODY"),
        labelled("Ana/SUBJECT ,/O poet/OBJECT/FIRST and/BODY/AND judge/BODY/NEXT"),
        labelled("Eva/CONTEXT said/CONTEXT Ana/SUBJECT left/RELATION", "attributed"),
    ],
)
def test_appositions_and_reports_come_back(sentence):
    assert again(sentence) == (sentence, 0)


@pytest.mark.parametrize(
    ("marked", "kind", "triples"),
    [
        ("Dayton/SUBJECT ,/O Ohio/OBJECT", "IN-B", ["Dayton | is in | Ohio"]),
        ("Acme/OBJECT 's/O Zip/SUBJECT", "OF-B", ["Zip | is of | Acme"]),
        (
            "Ada/SUBJECT (/O 1815/OBJECT –/O 1852/OBJECT )/O",
            "DATES-B",
            ["Ada | was from | 1815", "Ada | was until | 1852"],
        ),
        (
            "Former/OBJECT Acme/OWNER chief/BODY Ana/SUBJECT",
            "N-B",
            ["Ana | is | Former Acme chief", "Ana | is Former chief of | Acme"],
        ),
        (
            "Acme/OWNER 's/BOUND founder/BODY Ana/SUBJECT",
            "N-B",
            ["Ana | is | Acme 's founder", "Ana | is founder of | Acme"],
        ),
        (
            "Ana/SUBJECT/PAIRED and/SUBJECT/AND Rui/SUBJECT/NEXT won/RELATION gold/OBJECT/PAIRED "
            "and/BODY/AND silver/BODY/NEXT respectively/O",
            "P-B",
            ["Ana | won | gold", "Rui | won | silver"],
        ),
    ],
)
def test_relations_that_no_verb_carries_come_back(marked, kind, triples):
    sentence = labelled(marked, kind=kind)
    assert [" | ".join(t) for fact in sentence.facts for t in fact.triples] == triples
    assert again(sentence) == (sentence, 0)


def test_a_gapped_verb_comes_back():
    sentence = labelled("Ana/SUBJECT won/RELATION gold/OBJECT and/O Rui/O silver/O")
    gapped = labelled("Ana/O won/RELATION gold/O and/O Rui/SUBJECT silver/OBJECT", kind="GAP-B")
    sentence.facts += gapped.facts
    assert again(sentence) == (sentence, 0)


def test_a_frame_in_another_sentence_teaches_no_doubt():
    sentence = labelled("Ana/SUBJECT left/RELATION Faro/OBJECT", "attributed")
    sentence.facts[0].context = Phrase("Eva said", [(0, 8)])
    assert [fact.status for fact in again(sentence)[0].facts] == ["asserted"]


def test_a_corrected_text_counts_though_its_spans_and_triples_are_stale():
    sentence = labelled("Ana/SUBJECT sold/RELATION old/O mills/OBJECT in/O May/O")
    sentence.facts[0].arguments[0].text = "old mills"
    sentence.facts[0].arguments.append(Phrase("in May", []))
    assert [tuple(triple) for triple in again(sentence)[0].facts[0].triples] == [
        ("Ana", "sold", "old mills"),
        ("Ana", "sold old mills in", "May"),
    ]
    sentence.facts[0].subject.text = "Nobody"
    assert again(sentence)[1] == 1


def test_tuples_are_aligned_folded_and_counted():
    text = "Ana , a poet , moved to Faro and Braga , Eva said ."
    tuples = [
        Extraction(text, "moved to", ["Ana", "Faro", "C: Eva said"]),
        Extraction(text, "moved to", ["Ana", "Braga", "C: Eva said"]),
        Extraction(text, "is", ["Ana", "a poet"]),
        Extraction(text, "lives in", ["Ana", "Faro"]),
    ]
    example, lost = example_from_tuples(tuples, guide_for(text))
    assert lost == 1
    assert [(*f.triples[0], f.status) for f in extracted(text, example).facts] == [
        ("Ana", "is", "a poet", "asserted"),
        ("Ana", "moved to", "Faro", "attributed"),
        ("Ana", "moved to", "Braga", "attributed"),
    ]
