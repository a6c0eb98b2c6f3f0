import pytest
from hypothesis import given
from hypothesis import strategies as st

from tripla.corpora.pairs import Pair
from tripla.evaluation.pairs import relation_words, score_pairs, unseen


def pairs(*relations, sentence="A de B"):
    return [Pair(str(n), "1", sentence, "A", "ORG", r, "B", "ORG") for n, r in enumerate(relations)]


def test_the_normal_form():
    assert relation_words("Líder dos (ex-sócios),") == ["lider", "de", "os", "(", "exsocios"]


def test_exactly_and_partial():
    key = pairs("líder de", "em", "sede em", "de")
    score = score_pairs(key, pairs("Lider de", "fica em", "sede de", "")[::-1])
    assert (score.rows, score.answered, score.exact) == (4, 3, 1)
    assert (score.exactly.precision, score.exactly.recall) == pytest.approx((1 / 3, 1 / 4))
    assert (score.partial.precision, score.partial.recall) == pytest.approx((1.5 / 3, 1.75 / 4))


def test_an_answer_far_shorter_than_its_key_earns_nothing():
    assert score_pairs(pairs("tem sede em", "de"), pairs("em")).partial.f1 == 0


def test_a_sentence_is_seen_however_its_names_are_joined():
    key = pairs("de", sentence="O Banco de o Brasil abriu.") + pairs("em", sentence="Outra.")
    assert unseen(key, pairs("de", sentence="O Banco_do_Brasil abriu.")) == key[1:]


RELATIONS = st.lists(st.text("ab (,", min_size=1).filter(str.strip), min_size=1)


@given(RELATIONS, RELATIONS)
def test_the_key_scores_one_and_partial_never_less_than_exactly(key, output):
    assert score_pairs(pairs(*key), pairs(*key)).exactly.f1 == 1
    score = score_pairs(pairs(*key), pairs(*output))
    assert score.partial.f1 >= score.exactly.f1
