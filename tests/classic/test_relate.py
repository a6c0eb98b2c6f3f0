import pytest
from hypothesis import given
from hypothesis import strategies as st

from tripla.classic.from_text import relate_sentences
from tripla.classic.gaps import Gap, Unit, gaps_of, locate
from tripla.classic.ranker import Ranker
from tripla.classic.relate import SHIPPED, answer, cross_validate, load_method
from tripla.classic.rules import Rule, Rules
from tripla.cli.main import main
from tripla.corpora.pairs import COLUMNS, Pair
from tripla.document import Entity, Fact, Phrase, Sentence
from tripla.errors import ModelError

UPOS = {"n": "NOUN", "v": "VERB", "prp": "ADP", "art": "DET", "punc": "PUNCT", "adv": "ADV"}


def gap(text):
    words = (word.split("/") for word in text.split())
    return Gap([Unit(form, UPOS[tag], tag, 0, 0) for form, tag in words], "PER", "ORG", "pt")


def pair(sentence, relation="", first="Ana_Lima", second="Embrapa", number=1):
    return Pair(str(number), "1", sentence, first, "PER", relation, second, "ORG")


def write(path, pairs):
    path.write_text("".join("\t".join(p.cells()) + "\n" for p in pairs), encoding="utf-8")
    return str(path)


TITLE = gap(",/punc líder/n de/prp o/art")
EXAMPLES = [
    pair("Ana_Lima, presidente de a Embrapa, saiu.", "presidente de", number=1),
    pair("Ana_Lima, diretora de a Embrapa, chegou.", "diretora de", number=2),
    pair("Ana_Lima visitou a Embrapa.", "visitou", number=3),
    pair("Ana_Lima deixou a Embrapa.", "deixou", number=4),
]


def test_an_example_gives_a_rule_and_its_reduced_form():
    rules = Rules.learn([(TITLE, TITLE.places_of("líder de"))] * 2)
    assert list(map(str, rules.rules)) == ["2§0110§punc n prp art", "2§11§n prp"]


def test_the_longest_rule_wins_at_its_leftmost_match():
    rules = Rules([Rule(9, "1", ("v",)), Rule(1, "10", ("n", "prp")), Rule(2, "11", ("n", "prp"))])
    assert rules.choose(gap("tem/v sede/n em/prp nome/n de/prp")) == [1, 2]
    assert rules.choose(gap("tem/v sede/n")) == [0]
    assert rules.choose(gap(",/punc")) == []


def test_a_negation_is_kept_only_within_its_clause():
    assert gap("não/adv pode/v comprar/v a/art").with_negation([2]) == [0, 1, 2]
    assert gap("não/adv fuma/v ,/punc comprou/v").with_negation([3]) == [3]
    assert gap("não/adv só/adv comprou/v").with_negation([2]) == [2]


GAPS = st.lists(st.sampled_from(sorted(UPOS)), min_size=1, max_size=12).map(
    lambda tags: gap(" ".join(f"w/{tag}" for tag in tags))
)


@given(GAPS, st.data())
def test_rules_give_back_their_one_example(words, data):
    places = sorted(data.draw(st.sets(st.integers(0, len(words.words) - 1), min_size=1)))
    assert Rules.learn([(words, places)]).choose(words) == places


@given(GAPS)
def test_the_ranker_always_answers_with_words_in_order(words):
    places = load_method().choose(words)
    assert places
    assert places == sorted(set(places) & set(range(len(words.words))))


@pytest.mark.parametrize(
    ("line", "message"),
    [("1§01§n", "line 2: the mask has 2 digits"), ("n prp", "line 2: expected")],
)
def test_a_bad_rule_is_named(tmp_path, line, message):
    (tmp_path / "rules.txt").write_text(f"# mine\n{line}\n", encoding="utf-8")
    with pytest.raises(ModelError, match=message):
        load_method("rules", tmp_path)


def test_the_closest_whole_mentions_are_taken():
    row = pair("Porto e Porto_Fino, em o Porto, e Porto", first="Porto_Fino", second="Porto")
    assert locate(row) == ((8, 18), (25, 30))


@pytest.mark.parametrize("method", ["ranker", "rules"])
@pytest.mark.parametrize(
    ("sentence", "relation"),
    [
        ("Ana_Lima, presidente de a Embrapa, saiu.", "presidente de"),
        ("Ana Lima, presidente da Embrapa, saiu.", "presidente de"),
        ("Ana_Lima não visitou a Embrapa.", "não visitou"),
    ],
)
def test_the_shipped_methods(method, sentence, relation):
    pairs = [pair(sentence)]
    assert answer(load_method(method), pairs, gaps_of(pairs))[0].relation == relation


@pytest.mark.parametrize(
    ("sentence", "relation"),
    [
        ("Ana_Lima assumiu em março a chefia da Embrapa.", "assumiu a chefia de"),
        ("Ana_Lima trabalhou durante dois anos na Embrapa.", "trabalhou em"),
        ("Ana_Lima ainda não visitou ontem a Embrapa.", "não visitou"),
    ],
)
def test_the_ranker_leaves_out_words_that_say_when(sentence, relation):
    pairs = [pair(sentence)]
    assert answer(load_method(), pairs, gaps_of(pairs))[0].relation == relation


@given(st.lists(GAPS, min_size=2, max_size=6))
def test_the_rankers_answer_does_not_depend_on_earlier_gaps(gaps):
    ranker = load_method("ranker", SHIPPED / "pt")
    assert [ranker.choose(g) for g in gaps] == [Ranker(ranker.weights).choose(g) for g in gaps]


def test_examples_outweigh_the_prior():
    ranker = Ranker.learn([(TITLE, TITLE.places_of("líder"))] * 5)
    assert ranker.choose(gap(",/punc chefe/n de/prp a/art")) == [1]


def test_the_second_entity_may_come_first():
    pairs = [pair("A presidente de a Embrapa, Ana_Lima, saiu.")]
    assert answer(load_method(), pairs, gaps_of(pairs))[0].relation == "presidente de"


def test_cross_validation_never_learns_from_the_rows_sentence():
    pairs = [EXAMPLES[0], EXAMPLES[2], EXAMPLES[2]]
    assert [row.relation for row in cross_validate("rules", pairs, gaps_of(pairs), 2)] == [""] * 3


@pytest.mark.parametrize("method", ["ranker", "rules"])
def test_train_then_evaluate(tmp_path, capsys, method):
    examples, out = write(tmp_path / "examples.tsv", EXAMPLES), str(tmp_path / "out")
    command = ["train", "rules", "--train", examples, "--out", out, "--method", method]
    assert [main(command), main(command)] == [0, 1]
    assert main(["evaluate", "rules", examples, "--model", out, "--json"]) == 0
    report = capsys.readouterr().out.splitlines()[-1]
    assert f'"method":"{method}","all":{{"rows":4,"answered":4,"exact":4' in report


def test_edited_rules_take_effect_and_a_bad_row_is_kept(tmp_path, capsys):
    (tmp_path / "mine.txt").write_text("1§01§n prp\n", encoding="utf-8")
    pairs = write(tmp_path / "pairs.tsv", [EXAMPLES[0], pair("=1+1 saiu.")])
    assert main(["relate", pairs, "--model", str(tmp_path / "mine.txt")]) == 1
    output = capsys.readouterr()
    header, first, second = (line.split("\t") for line in output.out.splitlines())
    assert (tuple(header), first[5], second[2], second[5]) == (COLUMNS, "de", "'=1+1 saiu.", "")
    assert "line 2: the sentence does not hold both entities" in output.err


def test_plain_text(run_tripla):
    result = run_tripla(
        "relate", stdin="Maria Silva, presidente do Banco de Portugal, chegou ontem."
    )
    rows = [line.split("\t")[3:7] for line in result.stdout.splitlines()[1:]]
    assert rows == [["Maria Silva", "PER", "presidente de", "Banco de Portugal"]]


@pytest.mark.parametrize("method", ["ranker", "rules"])
def test_a_file_may_have_both_languages(method):
    english = "Mary Smith, the president of Microsoft, did not come to the meeting."
    portuguese = "Ana_Lima, presidente de a Embrapa, não foi a a reunião de ontem."
    pairs = [pair(english, first="Mary Smith", second="Microsoft"), pair(portuguese)]
    answers = answer(load_method(method), pairs, gaps_of(pairs))
    assert [row.relation for row in answers] == ["president of", "presidente de"]


@pytest.mark.parametrize(
    ("text", "row"),
    [
        ("Apple CEO Tim Cook resigned.", ["Tim Cook", "PER", "CEO", "Apple"]),
        ("Nokia was bought by Microsoft.", ["Nokia", "ORG", "bought by", "Microsoft"]),
        ("Microsoft did not buy Nokia.", ["Microsoft", "ORG", "not buy", "Nokia"]),
    ],
)
def test_plain_english(capsys, text, row):
    assert main(["relate", "--lang", "en", "--text", text]) == 0
    assert [line.split("\t")[3:7] for line in capsys.readouterr().out.splitlines()[1:]] == [row]


def test_other_languages_are_named(capsys):
    text = "Marie Dupont est la présidente de cette entreprise depuis plusieurs années."
    assert main(["relate", "--text", text]) == 1
    assert "'fr', which was left out" in capsys.readouterr().err


def test_input_that_cannot_be_read_leaves_the_old_output(tmp_path):
    (tmp_path / "bad.txt").write_bytes(bytes(range(256)))
    (output := tmp_path / "old.tsv").write_text("kept")
    assert main(["relate", str(tmp_path / "bad.txt"), "-o", str(output)]) == 1
    assert output.read_text() == "kept"


def test_a_claim_does_not_come_out_as_a_plain_statement():
    text = "Rui disse que Ana visitou Lisboa."
    subject, verb, place, context = (
        Phrase(text[a:b], [(a, b)]) for a, b in ((14, 17), (18, 25), (26, 32), (0, 9))
    )
    entities = [Entity("Ana", "PER", 14, 17), Entity("Lisboa", "LOC", 26, 32)]
    fact = Fact(subject, verb, [place], False, "attributed", context, 1.0, [])
    (row,) = relate_sentences(load_method(), [Sentence("d", "pt", 0, 33, text, entities, [fact])])
    assert (row.relation, row.second_label) == ("visitou [attributed: Rui disse]", "PLC")
