"""Quotations, also those that stay open over several sentences."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.tags import decode, marked
from tripla.facts.quotations import MOST_SENTENCES

PLAIN = "Kemp/SUBJECT took/RELATION cash/OBJECT ~."


def contexts(*sentences):
    """For each fact, its context, or None if it is asserted."""
    pairs = [marked(*s) if isinstance(s, tuple) else marked(s) for s in sentences]
    decoded = decode(*zip(*pairs, strict=True))
    text = " ".join(sentence.text for sentence in decoded)
    facts = [fact for sentence in decoded for fact in sentence.facts]
    for context in (fact.context for fact in facts if fact.context):
        assert " ".join(text[a:b] for a, b in context.spans) == context.text
    return [fact.context and fact.context.text for fact in facts]


@pytest.mark.parametrize("marks", ["“”", '""', "«»", "‘’", '“"'])
def test_inner_sentences_take_the_frame_before_them(marks):
    first = (
        f"Ana/SUBJECT said/RELATION ~: {marks[0]} ~Rui/CLAUSE left/BODY ~.",
        f"Ana said ~: {marks[0]} ~Rui/SUBJECT left/RELATION ~.",
    )
    found = contexts(first, PLAIN, f"{PLAIN} ~{marks[1]}", PLAIN)
    assert found == [None, "Ana said", "Ana said", "Ana said", None]


def test_or_the_frame_after_them():
    last = "Rui/CLAUSE left/BODY ~, ~” said/RELATION Ana/SUBJECT ~."
    assert contexts(f"“ ~{PLAIN}", PLAIN, last) == ["said Ana", "said Ana", None]


def test_a_speaker_goes_on_after_the_frame():
    first = "“ ~Rui/CLAUSE left/BODY ~, ~” said/RELATION Ana/SUBJECT ~."
    assert contexts(first, f"“ ~{PLAIN} ~”", f"“ ~{PLAIN} ~”") == [None, "said Ana", "“"]


def test_the_person_spoken_of_is_no_speaker():
    before = "Police/SUBJECT held/RELATION Kemp/OBJECT ~."
    assert contexts(before, f"“ ~{PLAIN}", f"{PLAIN} ~”") == [None, "“", "“"]


def test_each_paragraph_of_a_quotation_may_open_again():
    assert contexts(f"“ ~{PLAIN}", PLAIN, f"“ ~{PLAIN} ~”", PLAIN) == ["“", "“", "“", None]


@given(st.integers(1, 3 * MOST_SENTENCES))
def test_an_unclosed_mark_reaches_no_further_than_its_sentence(count):
    assert contexts(f"“ ~{PLAIN}", *[PLAIN] * count) == ["“", *[None] * count]


def test_nor_does_it_pair_with_a_far_or_a_later_quotation():
    far = contexts(f"“ ~{PLAIN}", *[PLAIN] * MOST_SENTENCES, f"{PLAIN} ~”")
    assert far == ["“", *[None] * MOST_SENTENCES, "”"]
    term = "Kemp/SUBJECT took/RELATION “ ~cash/OBJECT ~” ~."
    assert contexts(f"“ ~{PLAIN}", PLAIN, term) == ["“", None, None]


@pytest.mark.parametrize(
    "tags",
    [
        "Kemp/SUBJECT “ ~took/RELATION ~” cash/OBJECT ~.",
        "“ ~Kemp/SUBJECT ~” took/RELATION cash/OBJECT ~.",
        'Kemp/SUBJECT took/RELATION a/OBJECT 12/BODY ~"/BODY record/BODY ~.',
        "Kemp/SUBJECT took/RELATION the/OBJECT boys/BODY ~’/BODY cash/BODY ~.",
    ],
)
def test_terms_inches_and_apostrophes_quote_no_fact(tags):
    assert contexts(tags, PLAIN) == [None, None]
