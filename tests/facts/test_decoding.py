"""From tags to facts and triples."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.tags import shown, tagged
from tripla.facts.lists import MAX_READINGS
from tripla.tagging.schemes import RELATION_TAGS, ROLE_TAGS


@pytest.mark.parametrize(
    ("tags", "expected"),
    [
        (
            "Ana/SUBJECT sold/RELATION it/OBJECT to/OPTIONAL Rui/BODY slowly/ASIDE",
            ["Ana | sold | it", "Ana | sold it to | Rui"],
        ),
        (
            "Ana/SUBJECT spoke/RELATION on/NEEDED behalf/LEAD of/LEAD Rui/BODY",
            ["Ana | spoke on behalf of | Rui"],
        ),
        (
            "Ana/SUBJECT owns/RELATION mills/OBJECT in/LINK Faro/BODY that/TAIL leak/TAIL",
            ["Ana | owns | mills", "Ana | owns mills in | Faro"],
        ),
        (
            "Ana/SUBJECT won/RELATION gold/OBJECT for/LINK Peru/BODY in/LINK Rio/BODY",
            ["Ana | won | gold", "Ana | won gold for | Peru", "Ana | won gold for Peru in | Rio"],
        ),
        (
            "Ana/SUBJECT is/RELATION mayor/OBJECT of/BOUND Faro/BODY",
            ["Ana | is | mayor of Faro", "Ana | is mayor of | Faro"],
        ),
        (
            "Ana/SUBJECT has/RELATION yet to/RELATION sell/RELATION it/OBJECT",
            ["Ana | has yet to sell | it"],
        ),
        (
            "Ana/SUBJECT lives/RELATION in/NEEDED both/BODY/BOTH Faro/BODY/FIRST and/BODY/AND "
            "Beja/BODY/NEXT",
            ["Ana | lives in | Faro", "Ana | lives in | Beja"],
        ),
        (
            "Ana/SUBJECT/PAIRED and/SUBJECT/AND Rui/SUBJECT/NEXT won/RELATION medals/OBJECT",
            ["Ana and Rui | won | medals"],
        ),
    ],
)
def test_triples(tags, expected):
    assert shown(tagged(tags)) == expected


@pytest.mark.parametrize(
    "name",
    [
        "Marks/OBJECT/FIRST and/BODY/AND Spencer/BODY/NEXT",
        "Bank/OBJECT of/BOUND America/BODY",
        "Tears/OBJECT in/OPTIONAL Heaven/BODY",
        "Three Rivers/OBJECT Press/BODY",
    ],
)
def test_a_name_is_never_split(name):
    sentence = tagged(f"Ana/SUBJECT left/RELATION {name}", entities="O O B-ORG I-ORG I-ORG")
    assert shown(sentence) == [f"Ana | left | {sentence.entities[0].text}"]


def test_a_list_too_long_to_multiply_stays_whole():
    members = " ~,/BODY/AND ".join(f"m{n}/BODY/NEXT" for n in range(MAX_READINGS))
    sentence = tagged(f"Ana/SUBJECT sold/RELATION tin/OBJECT/FIRST ~,/BODY/AND {members}")
    assert shown(sentence) == [f"Ana | sold | {sentence.text.removeprefix('Ana sold ')}"]


@given(
    st.lists(
        st.tuples(st.sampled_from(["Ana", "not", "of", "–", "“"]), st.sampled_from(ROLE_TAGS)),
        min_size=1,
        max_size=8,
    ),
    st.sampled_from(RELATION_TAGS[1:]),
)
def test_any_tags_give_phrases_that_are_slices_of_the_text(words, kind):
    sentence = tagged(" ".join(f"{word}/{role}" for word, role in words), kind=kind)
    for fact in sentence.facts:
        phrases = filter(None, [fact.subject, fact.relation, *fact.arguments, fact.context])
        for phrase in (phrase for phrase in phrases if phrase.spans):
            assert " ".join(sentence.text[a:b] for a, b in phrase.spans) == phrase.text
        for triple in fact.triples:
            assert " ".join(sentence.text[a:b] for a, b in triple.spans.object) == triple.object
