import pytest
from hypothesis import given
from hypothesis import strategies as st

from tripla.corpora.oie2016 import RelationSentence, read_oie2016
from tripla.document import Fact, Phrase, Sentence
from tripla.errors import InputError
from tripla.evaluation.relations import predicate_matching_score, score_relations
from tripla.facts.from_predicates import replace_facts
from tripla.tagging.predicates import Reading, stretches
from tripla.text.tokens import tokenize
from tripla.training.labels.from_predicates import nts_example, nts_tags, single_example

BIDEN = RelationSentence(
    ["Joe", "Biden", "visited", "Apple", "Inc.", "founded", "by", "Steve", "Jobs"],
    [
        [(3, 5, "A0"), (5, 7, "P"), (7, 9, "A1")],
        [(0, 2, "A0"), (2, 3, "P"), (3, 9, "A1")],
    ],
)


def test_the_new_scheme_numbers_relations_from_the_left():
    tags = nts_example(BIDEN).tags["predicates"]
    assert " ".join(tags) == "A0-B A0-I P0-B A0-B A0-I P1-B P1-I A1-B A1-I"


def test_the_old_scheme_keeps_a_sequence_for_each_relation():
    assert [stretches(tags) for tags in single_example(BIDEN).tags.values()] == BIDEN.sequences


spans = st.tuples(st.integers(0, 9), st.integers(1, 3)).map(lambda s: (s[0], s[0] + s[1]))


@given(st.lists(spans), st.lists(spans))
def test_no_argument_displaces_a_predicate(predicates, arguments):
    found = stretches(nts_tags(12, predicates, [(a, b, "A1") for a, b in arguments]))
    kept = [stretch for stretch in found if stretch[2][0] == "P"]
    assert [label for _, _, label in kept] == [f"P{n}" for n in range(len(kept))]
    assert all(any(a < end and b > first for a, b, _ in kept) for first, end in predicates)
    assert {stretch[:2] for stretch in found} <= {*predicates, *arguments}


def test_the_papers_table_2():
    found = [["visited"], ["participate", "produced"], ["appointed", "could", "proceed"]]
    true = [["visited", "founded by"], found[1], ["appointed", "filed", "proceed"]]
    assert round(predicate_matching_score(found, true), 1) == 71.4


def test_false_predicates_cost_precision_but_not_pms():
    score = score_relations([BIDEN], [[(0, 1), (2, 3), (5, 7), (8, 9)]])
    assert (score.precision, score.recall, score.pms) == (0.5, 1, 100)


def test_a_missing_modal_is_wrong_except_by_head_and_in_pms():
    gold = RelationSentence(["We", "will", "go"], [[(1, 3, "P")], [(1, 3, "P")]])
    score = score_relations([gold], [[(2, 3)]])
    assert (score.gold, score.f1, score.by_head.f1, score.pms) == (1, 0, 1, 100)


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: "My corpus\n\n" + text.replace("word\tlabel", "Word\tLabel"),
        lambda text: text.replace("\n\n", "\n"),
        lambda text: text.replace("\n\n", "\n\t\t\n"),
        lambda text: text + text,
    ],
)
def test_a_corpus_as_people_save_it(relations_file, tmp_path, change):
    (tmp_path / "saved").write_text(change(relations_file.read_text()), "utf-8-sig")
    sentences = read_oie2016(tmp_path / "saved")
    assert [s.words for s in sentences] == [s.words for s in read_oie2016(relations_file)]
    assert all(sentence.predicates == [(1, 2), (6, 7)] for sentence in sentences)


@pytest.mark.parametrize("line", ["left\tB-PER", "left"])
def test_a_bad_line_is_named(tmp_path, line):
    (tmp_path / "bad.conll").write_text(f"Ana\tA0-B\n{line}\n")
    with pytest.raises(InputError, match=r"bad\.conll, line 2"):
        read_oie2016(tmp_path / "bad.conll")


def test_a_predicate_keeps_its_negation_and_its_source():
    text = "Eva said Ana would not sell mills"
    sentence = Sentence("doc", "en", 0, len(text), text, [], [])
    said = Phrase("Eva said", [(0, 8)])
    relation = Phrase("would not sell", [(13, 27)])
    sentence.facts = [Fact(None, relation, [], True, "attributed", said, 1.0, [])]
    reading = Reading([(2, 3, "A0"), (5, 6, "P0"), (6, 7, "A1")], {(5, 6): 0.9})
    replace_facts(sentence, tokenize(text, "en"), reading, 0.5)
    [fact] = sentence.facts
    assert [tuple(triple) for triple in fact.triples] == [("Ana", "would not sell", "mills")]
    assert (fact.negated, fact.status, fact.context) == (True, "attributed", said)
