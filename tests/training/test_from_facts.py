"""Facts become tags from which extraction gives the same facts."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tripla.corpora.carb import Extraction
from tripla.document import Phrase, Sentence
from tripla.facts.clause import FactBuilder
from tripla.facts.lists import lists_of
from tripla.facts.runs import runs_of
from tripla.tagging.crf import Ragged
from tripla.tagging.schemes import LIST_TAGS, ROLE_TAGS
from tripla.text.tokens import tokenize
from tripla.training.labels.example import Example, Relation
from tripla.training.labels.from_output import example_from_output, example_from_tuples

OFFSET = 100


def extracted(text, example):
    _, starts, ends = tokenize(text, "en")

    def runs(tags, names):
        indices = np.array([names.index(tag) for tag in tags])
        return runs_of(indices, names, Ragged([len(tags)]), np.array(starts), np.array(ends))[0]

    builder = FactBuilder(
        text, OFFSET, lists_of(runs(example.tags["lists"], LIST_TAGS), []), None, "is"
    )
    for relation in example.relations:
        builder.add(runs(relation.roles, ROLE_TAGS), relation.status, 1.0)
    return Sentence("doc", "en", OFFSET, OFFSET + len(text), text, [], builder.facts)


def labelled(marked, status="asserted"):
    """From words written as `word/ROLE` or `word/ROLE/LIST`."""
    words, roles, lists = zip(*((w + "/O").split("/")[:3] for w in marked.split()), strict=True)
    example = Example(list(words), {"lists": list(lists)}, [Relation(0, list(roles), status)])
    return extracted(" ".join(words), example)


def guide_for(text):
    """Knows the prepositions, and nothing else."""
    words = tokenize(text, "en")[0]
    return Example(words, {"pos": ["ADP" if w in ("in", "to", "for") else "X" for w in words]})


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
