import json
from itertools import product

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tripla.cli.main import main
from tripla.corpora.benchie import BenchieSentence
from tripla.corpora.carb import Extraction
from tripla.document import Fact, Phrase, Sentence, Triple
from tripla.evaluation.benchie import fits, score_benchie, triples_of
from tripla.evaluation.carb import score_carb

TEXT = "Ana bought a mill in May ."
CARB = f"{TEXT}\tbought\tAna\ta mill\n{TEXT}\tbought a mill in\tAna\tMay\n"
BENCHIE = (
    f"sent_id:7\t{TEXT}\n7--> Cluster 1:\nAna --> bought --> [a] mill\n"
    "7-->Cluster 2:\nAna --> bought [a] mill in --> May\n"
)


def row(relation, *arguments, confidence=1.0):
    return Extraction(TEXT, relation, list(arguments), confidence)


def sentence(text, *triples, spans=((0, 1),)):
    facts = [
        Fact(
            *(Phrase(s, []), Phrase(r, list(spans)), [Phrase(o, [])]),
            *(False, "asserted", None, 0.9, [Triple(s, r, o)]),
        )
        for s, r, o in triples
    ]
    return Sentence("doc", "en", 0, len(text), text, [], facts)


@pytest.mark.parametrize(
    ("gold", "found", "precision", "recall"),
    [
        (row("bought", "Ana", "a mill", "in May"), row("bought", "Ana", "a mill"), 1, 4 / 6),
        (row("bought", "Ana", "a mill", "C: Rui said"), row("bought", "Ana", "a mill"), 1, 1),
        (row("bought", "Ana", "a mill"), row("Bought", "Ana", "a mill"), 0, 0),
        (row("bought", "Ana", "a mill"), row("bought", "Ana"), 0, 0),
        (row("was", "Ana", "here"), row("be", "Ana", "here"), 1, 1),
        (row("said", "Ana", "it rained"), row("said", "it rained", "Ana"), 1, 1),
        (row("saw", "Ana", "Rui"), row("saw", "Rui", "Ana"), 1 / 3, 1 / 3),
    ],
)
def test_carb_overlap(gold, found, precision, recall):
    score = score_carb([gold], [found])
    assert (score.precision, score.recall) == pytest.approx((precision, recall))


def test_carb_takes_the_best_threshold_and_the_area():
    gold = [row("bought", "Ana", "a mill"), row("sold", "Rui", "a mill")]
    found = [row("bought", "Ana", "a mill", confidence=0.9), row("ran", "x", "y", confidence=0.1)]
    score = score_carb(gold, found)
    assert (score.threshold, score.f1, score.auc) == pytest.approx((0.9, 2 / 3, 0.5))


def test_one_lumped_tuple_pays_once_in_one_to_one():
    gold = [row("saw", "Ana", "Rui"), row("saw", "Ana", "Eva")]
    score = score_carb(gold, [row("saw", "Ana", "Rui Eva")])
    assert (score.f1, score.one_to_one_f1) == pytest.approx((6 / 7, 0.6))


SLOT = st.lists(st.sampled_from("abcd"), min_size=1, max_size=3).map(" ".join)
ROWS = st.lists(st.builds(row, SLOT, SLOT, SLOT, confidence=st.sampled_from([0.2, 0.5, 0.9])))


@given(ROWS.filter(bool), ROWS)
def test_carb_equals_the_best_of_scoring_each_threshold_alone(gold, found):
    alone = [
        score_carb(gold, [row(r.relation, *r.arguments) for r in found if r.confidence >= least])
        for least in (0.2, 0.5, 0.9)
    ]
    score = score_carb(gold, found)
    assert score.f1 == pytest.approx(max(each.f1 for each in alone))
    assert 0 <= score.one_to_one_f1 <= score.f1 + 1e-9 <= 1 + 2e-9


@given(st.lists(st.tuples(SLOT, st.booleans()), max_size=5), SLOT)
def test_brackets_match_as_their_expansion_does(groups, other):
    pattern = " ".join(f"[{words}]" if optional else words for words, optional in groups)
    choices = [(words, "") if optional else (words,) for words, optional in groups]
    wordings = {" ".join(" ".join(choice).split()) for choice in product(*choices)}
    assert all(fits(pattern, wording) for wording in wordings)
    assert fits(pattern, other) == (other in wordings)


def test_brackets_may_be_many_or_touch_a_word():
    assert not fits("[a] " * 200 + "b", "a " * 100 + "c")
    assert fits("Crozier[,] Jr.", "Crozier Jr.")
    assert not fits("[the] mill", "themill")


def test_benchie_ignores_a_second_hit_and_a_supplied_copula():
    clusters = [[Triple("Ana", "bought", "[a] mill")], [Triple("x", "y", "z")]]
    said = [("Ana", "bought", "a mill"), ("Ana", "bought", "mill"), ("Ana", "bought", "May")]
    found = [sentence(TEXT, *said), sentence(TEXT, ("Ana", "is", "buyer"), spans=())]
    score = score_benchie([BenchieSentence("1", TEXT, clusters)], triples_of(found))
    assert (score.precision, score.recall) == (0.5, 0.5)


@pytest.fixture
def evaluate(tmp_path, capsys):
    def run(gold, system=None, *options):
        (tmp_path / "gold").write_text(gold, encoding="utf-8")
        if system is not None:
            (tmp_path / "system").write_text(system, encoding="utf-8")
            options = ("--system", str(tmp_path / "system"), *options)
        status = main(["evaluate", "facts", str(tmp_path / "gold"), "--json", *options])
        output = capsys.readouterr()
        return output.err if status else json.loads(output.out)

    return run


def test_other_systems_layouts(evaluate):
    system = f"{TEXT}\t-3.5\tbought\tAna\ta mill\nOther .\t1\tis\tit\tso\n"
    report = evaluate(CARB, system)
    assert (report["benchmark"], report["precision"], report["elsewhere"]) == ("CaRB", 1, 1)
    report = evaluate(BENCHIE, "7\tAna\tbought\tmill\n")
    assert (report["benchmark"], report["precision"], report["recall"]) == ("BenchIE", 1, 0.5)


def test_a_sentence_cut_in_two_is_scored_as_one(evaluate):
    pieces = [sentence("Ana bought a mill", ("Ana", "bought", "a mill")), sentence("in May .")]
    system = msgspec.json.Encoder().encode_lines(pieces).decode()
    assert evaluate(BENCHIE, system)["recall"] == 0.5
    assert evaluate(BENCHIE, system, "--min-confidence", "0.95")["recall"] == 0


@pytest.mark.parametrize(
    ("gold", "system", "message"),
    [
        (CARB + "only a sentence\n", "", "gold, line 3"),
        (BENCHIE + "Ana --> bought\n", "", "gold, line 6"),
        (CARB, CARB, "system, line 1: expected a sentence, a confidence"),
        (f"{TEXT}\t1\tbought\tAna\n", "", "not a gold file"),
        (CARB, "Other .\t1\tis\tit\tso\n", "none of its sentences"),
        (CARB, '{"text": 1}\n', "system, line 1: not tripla's output"),
        ("", "", "no tuples"),
    ],
)
def test_bad_files_are_named(evaluate, gold, system, message):
    assert message in evaluate(gold, system)


def test_the_shipped_model_is_the_default(evaluate):
    text = "The company bought a factory ."
    assert evaluate(f"{text}\tbought\tThe company\ta factory\n")["f1"] == 1
