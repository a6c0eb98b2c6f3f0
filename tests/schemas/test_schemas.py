"""Schemas from end to end, on the shipped models."""

import json
import pickle
import re
from pathlib import Path

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

import tripla
from tripla.cli.main import main
from tripla.document import Entity, Sentence
from tripla.errors import InputError, ModelError
from tripla.schemas import load_schema, shipped
from tripla.schemas.schema import WEIGHTS
from tripla.schemas.toml_file import example_of
from tripla.tagging.model import load_model

EXAMPLE = Path(__file__).parents[2] / "examples" / "schema.toml"


def found(schema, line, lang="en"):
    """The relations of a sentence whose names are given, as in `<Acme:ORG>`."""
    text, entities = "", []
    for plain, name, label in re.findall(r"([^<]*)(?:<(.+?):(\w+)>|$)", line):
        text += plain
        entities += [Entity(name, label, len(text), len(text) + len(name))] if name else []
        text += name
    sentence = Sentence("d", lang, 0, len(text), text, entities, [])
    load_schema(schema).relate([sentence])
    return {f"{r.subject.text} {r.type} {r.object.text}" for r in sentence.relations}


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("<Nokia:ORG> was bought by <Microsoft:ORG>.", "Microsoft acquired Nokia"),
        ("<Intel:ORG>'s founder, <Ann Moss:PER>, has died.", "Ann Moss founded Intel"),
        ("<Ann Moss:PERSON> was born in <Leeds:GPE>.", "Ann Moss born_in Leeds"),
        ("<Ann Moss:PER> is the mother of <Tom Reed:PER>.", "Tom Reed child_of Ann Moss"),
        ("<Nausea:DISEASE> was caused by <lithium:CHEMICAL>.", "lithium causes Nausea"),
        ("<Emma:WORK> is a novel by <Jane Austen:PER>.", "Jane Austen created Emma"),
        ("<Microsoft:ORG> bought chips from <Intel:ORG>.", None),
        ("<Ann Moss:PER> criticised the founder of <Intel:ORG>.", None),
        ("<Spain:LOC>, <France:LOC> and <Italy:LOC> voted against it.", None),
    ],
)
def test_general_in_english(line, expected):
    assert found("general", line) == ({expected} if expected else set())


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("A <Inco:ORG> foi comprada pela <Vale:ORG>.", "Vale acquired Inco"),
        ("O fundador da <Natura:ORG>, <Rui Lima:PER>, chegou.", "Rui Lima founded Natura"),
        ("<Rui Lima:PER> visitou <Lisboa:LOC> ontem.", None),
    ],
)
def test_general_in_portuguese(line, expected):
    assert found("general", line, "pt") == ({expected} if expected else set())


@pytest.mark.parametrize(
    "text",
    [
        "Microsoft did not buy Nokia.",
        "Microsoft denied that it had bought Nokia.",
        "Microsoft is rumoured to have bought Nokia.",
        "Microsoft will buy Nokia.",
        "Regulators blocked Microsoft's acquisition of Nokia.",
        "A Microsoft comprará a Nokia.",
        "A Microsoft desistiu de comprar a Nokia.",
    ],
)
def test_a_purchase_that_is_not_stated_is_never_plain(text):
    (relation,) = tripla.extract(text, schema="general").sentences[0].relations
    assert relation.type == "acquired"
    assert relation.negated or relation.status != "asserted"


@pytest.mark.parametrize(
    "text",
    [
        "Nokia has been bought by Microsoft.",
        "Microsoft completed its acquisition of Nokia.",
        "A Nokia foi comprada pela Microsoft.",
        "A Microsoft conseguiu comprar a Nokia.",
    ],
)
def test_a_stated_purchase_is_plain(text):
    (relation,) = tripla.extract(text, schema="general").sentences[0].relations
    assert (relation.type, relation.negated, relation.status) == ("acquired", False, "asserted")


def test_references_count_and_earlier_output_gives_the_same():
    text = "Mary Smith is a lawyer. It rained. She lives in Boston."
    sentences = tripla.extract(text, schema="general").sentences
    (relation,) = sentences[2].relations
    assert (relation.type, relation.subject.start, relation.status) == ("lives_in", 0, "asserted")
    assert sentences[1].relations == []
    earlier = tripla.extract(text).sentences
    load_schema("general").relate(earlier)
    assert earlier == sentences


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("<Intel:ORG> was sued by <Nokia:ORG> in May.", {"Nokia sued Intel"}),
        ("<Nokia:ORG>, which is suing <Intel:ORG>, lost money.", {"Nokia sued Intel"}),
        ("<Intel:ORG> partnered with <Nokia:ORG>.", {"Intel partner_of Nokia"}),
        ("<Intel:ORG> bought <Nokia:ORG>.", {"Intel acquired Nokia"}),
        ("<Intel:ORG> praised <Nokia:ORG>.", set()),
        ("<Ann Moss:PER> works for <Nokia:ORG>.", set()),
    ],
)
def test_a_few_examples_reach_other_constructions_and_no_other_verbs(line, expected):
    assert found(EXAMPLE, line) == expected


def test_a_schema_travels_fitted_and_can_be_narrowed():
    schema = pickle.loads(pickle.dumps(load_schema(EXAMPLE)))
    line = "<Intel:ORG> sued <Nokia:ORG> and bought <Skype:ORG>."
    assert found(schema, line) == {"Intel sued Nokia", "Intel acquired Skype"}
    assert found(schema.only(["SUED"]), line) == {"Intel sued Nokia"}
    assert schema.digest == load_schema(EXAMPLE).digest != schema.only(["sued"]).digest
    assert len(pickle.dumps(load_schema("general"))) < 1000
    with pytest.raises(InputError, match="has no 'loves'"):
        schema.only(["loves"])


def test_ends_may_have_a_users_label_or_be_common_nouns(tmp_path):
    (path := tmp_path / "own.toml").write_text(
        '[makes]\nsubject = "FIRM"\nobject = "NOUN"\n'
        'examples.en = ["[Acme] makes {pumps}.", "[Contoso] manufactures {steel pipes}."]\n'
    )
    assert found(path, "<Nokia:FIRM> makes rubber boots.") == {"Nokia makes rubber boots"}
    assert found(path, "<Nokia:FIRM> closed a factory.") == set()
    with pytest.warns(UserWarning, match="no Portuguese example of makes"):
        assert found(path, "A <Nokia:FIRM> fabrica botas.", "pt") == set()
    with pytest.raises(InputError, match="line 2: the model finds no FIRM"):
        tripla.extract("Nokia makes boots.", "en", schema=path)


GOOD = '[a]\nsubject = "ORG"\nexamples = [\n  "[Acme] sued the firm {Bolt}.",\n'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1: there is no relation"),
        (GOOD, "line 4: not valid TOML"),
        (GOOD + '  "[Acme] sued Bolt.",\n]', "line 5: an example needs its subject"),
        (GOOD + '  "[Acme sued {Bolt}, \\"he\\" said.",\n]', r"line 5: a \[ has no partner"),
        (GOOD + '  "[Ac]{me} sued them.",\n]', "line 5: the two ends are parts of one word"),
        (GOOD + "]\nsymetric = true", "line 6: .* did you mean symmetric"),
        (GOOD + ']\nsymmetric = "yes"', "line 6: symmetric must be"),
        (GOOD + "]\n[b]\nsubject = 3", "line 7: subject must be"),
        (GOOD + "]\n\n[b]", "line 7: b needs examples"),
        ('\n[a]\nexamples = ["[Acme] makes the {pumps}."]', "line 2: no object of a looks like"),
        (GOOD + "]\n[A]", "line 6: there is already"),
        ('# mine\ngeneral = ["bought"]', "line 2: 'bought' is no built-in"),
        ('[a]\n\nexamples.fr = ["[A] et {B}"]', "line 3: the language must be"),
    ],
)
def test_a_mistake_is_named_with_its_line(tmp_path, text, message):
    (tmp_path / "bad.toml").write_text(text)
    with pytest.raises(InputError, match=message):
        load_schema(tmp_path / "bad.toml")


@given(st.lists(st.text("ab []{}", max_size=6), min_size=3, max_size=3))
def test_marks_are_taken_out_and_escaped_ones_kept(parts):
    before, between, after = (re.sub(r"[][{}]", r"\\\g<0>", part) for part in parts)
    example = example_of(f"{before} {{Bolt}} {between} [Acme] {after}", "r", "en")
    assert example.text == "{} Bolt {} Acme {}".format(*parts)
    (mark,) = example.marked
    assert [example.text[a:b] for a, b in (mark.subject, mark.object)] == ["Acme", "Bolt"]


def test_weights_of_another_encoder_are_refused(monkeypatch):
    monkeypatch.setattr(load_model("en").scorer, "fingerprint", "another")
    with pytest.raises(ModelError, match="fitted on another model"):
        shipped.load_shipped.__wrapped__("en")


def labelled(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return str(path)


def test_train_evaluate_and_reopen_with_stale_weights(tmp_path, capsys):
    rows = [
        {"text": f"{a} sued {b}.", "relations": [{"type": "sued", "subject": a, "object": b}]}
        for a, b in (("Microsoft", "Google"), ("IBM", "Intel"), ("Sony", "Microsoft"))
    ] + [{"text": "Microsoft has praised Google for the deal.", "relations": []}]
    gold = {
        "tokens": ["Google", "was", "sued", "by", "IBM", "."],
        "entities": [[0, 1, "Org"], [4, 5, "Org"]],
        "relations": [{"head": 1, "tail": 0, "relation": "sued"}],
    }
    train, test = labelled(tmp_path / "a.jsonl", rows), labelled(tmp_path / "b.jsonl", [gold])
    out = tmp_path / "out"
    command = ["train", "schema", "--train", train, "--out", str(out)]
    assert [main(command), main(command)] == [0, 1]
    stored = msgspec.msgpack.decode((out / WEIGHTS).read_bytes())
    (out / WEIGHTS).write_bytes(msgspec.msgpack.encode(stored | {"source": "old", "weights": {}}))
    assert main(["evaluate", "schema", test, "--schema", str(out)]) == 0
    assert capsys.readouterr().out.split()[-5:] == ["all", "100.0", "100.0", "100.0", "1"]


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"text": "A sued B."}, "relations"),
        ({"text": "A sued A.", "relations": [{"type": "r", "subject": "A", "object": "B"}]}, "2 t"),
        ({"tokens": ["A"], "entities": [[0, 2, "X"]], "relations": []}, "outside the tokens"),
    ],
)
def test_a_bad_labelled_line_is_named(tmp_path, capsys, row, message):
    path = labelled(tmp_path / "a.jsonl", [{"text": "Fine.", "relations": []}, row])
    assert main(["train", "schema", "--train", path, "--out", str(tmp_path / "out")]) == 1
    assert re.search(f"line 2: .*{message}", capsys.readouterr().err)
    assert not (tmp_path / "out").exists()
