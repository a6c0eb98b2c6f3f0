"""The comparisons behind benchmarks/cases.py and benchmarks/stance.py, on made-up documents."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.cases import failures, read_cases
from benchmarks.stance import Row, judge, parse_proposition, read_rows, words
from tripla import Document, Fact, Phrase, Sentence, Triple

CASES = read_cases()


def fact(text, status="asserted", negated=False):
    triple = Triple(*text.split(" | "))
    subject, relation, target = (Phrase(part, [(0, len(part))]) for part in triple)
    return Fact(subject, relation, [target], negated, status, None, 1.0, [triple])


def document(*facts):
    return Document("made up", "", "en", [Sentence("made up", "en", 0, 0, "", [], list(facts))])


def faults(kind, *facts):
    case = next(case for case in CASES if case.kind == kind)
    return [line.split(":")[0] for line in failures(case, document(*facts))]


@given(st.sampled_from(CASES), st.sampled_from([str, str.upper, str.lower]), st.data())
def test_expected_triples_pass_in_any_order_and_case_and_each_is_needed(case, recase, data):
    expected = data.draw(st.permutations(case.expected))
    facts = [fact(recase(" | ".join(t.triple)), t.status, t.negated) for t in expected]
    assert failures(case, document(*facts)) == []
    assert failures(case, document(*facts[1:])) == [f"missing: {t}" for t in expected[:1]]


def test_articles_punctuation_and_the_side_of_a_preposition_do_not_matter():
    assert faults("no fragments", fact("observatory | was founded | in Coimbra.")) == []
    assert faults("passive", fact("ponte | foi construída | pela Mota - Engil")) == []


@pytest.mark.parametrize(
    "wrong",
    [
        fact("The observatory was | founded in | Coimbra"),
        fact("The observatory | was founded | Coimbra"),
        fact("The observatory | was founded in | Coimbra", negated=True),
    ],
)
def test_words_slots_and_negation_matter(wrong):
    assert faults("no fragments", wrong) == ["missing", "unexpected"]


def test_a_star_forbids_only_asserted_triples():
    triple = "the museum | buy | the painting"
    assert faults("question", fact(triple, "hypothetical")) == []
    assert faults("question", fact(triple)) == ["unexpected"]


def test_a_forbidden_triple_fails_even_beside_the_right_one():
    triple = "the dam | caused | the flood"
    right = [fact(triple, "attributed"), fact("The minister | said | that the dam caused it")]
    assert faults("attribution", *right) == []
    assert faults("attribution", *right, fact(triple)) == ["forbidden"]
    assert faults("attribution", fact(triple, "hypothetical")) == ["missing"]


DENIED = "took | attributed | denied"
FAILED = "repay | worded/negated | failed"
NOBODY = "saw | attributed+negated | said nobody"


@pytest.mark.parametrize(
    ("proposition", "found", "false", "marked"),
    [
        (DENIED, fact("Ana | took | the money"), True, False),
        (DENIED, fact("Ana | took | the money", "attributed"), False, True),
        (DENIED, fact("Ana | took | the money", "hypothetical"), False, False),
        (DENIED, fact("Rui | denied | that Ana took the money"), False, False),
        (DENIED, fact("Rui | denied that Ana took the money on | Monday"), False, False),
        (FAILED, fact("Ana | failed to repay | the loan"), False, True),
        (FAILED, fact("Ana | failed | to repay the loan"), False, True),
        (FAILED, fact("Ana | repay | the loan", negated=True), False, True),
        (FAILED, fact("Ana | to | repay the loan"), True, False),
        (NOBODY, fact("nobody | saw | Rui"), True, False),
        (NOBODY, fact("nobody | saw | Rui", "attributed"), False, False),
        (NOBODY, fact("nobody | saw | Rui", "attributed", negated=True), False, True),
    ],
)
def test_stance_verdicts(proposition, found, false, marked):
    verdict = judge(Row("en", "", "", (parse_proposition(proposition),)), document(found))
    assert (bool(verdict.false_triples), not verdict.unmarked) == (false, marked)


def test_stance_rows_are_well_formed_and_silence_is_never_marked():
    test, dev = read_rows("test"), read_rows("dev")
    assert Counter(row.lang for row in test) == {"en": 150, "pt": 150}
    assert Counter(row.lang for row in dev) == {"en": 602, "pt": 646}
    assert len({row.sentence for row in test + dev}) == len(test + dev)
    for row in test + dev:
        assert judge(row, document()).unmarked
        for proposition in row.propositions:
            assert words(row.sentence).count(proposition.key) == 1
            assert proposition.hedges <= set(words(row.sentence)) - {proposition.key}
            marks = set().union(*proposition.marks)
            assert marks <= {"negated", "attributed", "hypothetical", "worded"}
