"""The pair network: what it reads, how it is trained, and what is written from its scores."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import tripla
from tripla.document import Mention, Sentence
from tripla.evaluation.typed import ALL, extracted, score_typed
from tripla.schemas import RelationType, Schema
from tripla.schemas.classifier import Classifier, Rows
from tripla.schemas.context import SHAPES, ContextLayers, Places, layout_of
from tripla.schemas.definition import Example, Marked
from tripla.schemas.ends import End, labels_of
from tripla.schemas.pairs import both_ways, near_pairs
from tripla.schemas.schema import Definition
from tripla.schemas.shipped import Judging, Shipped, load_shipped
from tripla.schemas.toml_file import example_of


def end(first, after, label="ORG"):
    return End(first, after, label, Mention(str(first), first, after))


@given(st.lists(st.integers(0, 30), min_size=4, max_size=4), st.integers(0, 50))
def test_a_pair_reads_only_its_own_sentence_and_not_its_ends_twice(cuts, start):
    a, b, c, d = sorted(cuts)
    places = Places.of([layout_of(end(a, b), end(c, d, "FIRM"), start, start + 31, 9)])
    read = set(places.windows.ravel().tolist()) - {-1}
    outside = {*range(a), *range(b, c), *range(d, 31)}
    assert read <= {start + token for token in outside}
    assert (start + b in places.windows[0, 0]) == (b < c)
    assert start <= places.ends.min() <= places.ends.max() < start + 31
    assert 0 <= places.shapes.min() <= places.shapes.max() < SHAPES


def test_a_long_list_of_names_has_only_near_pairs():
    ends = [end(2 * number, 2 * number + 1) for number in range(500)]
    assert len(list(near_pairs(ends, lambda *_: True, 3))) == 499 + 498


def test_documents_of_one_name_keep_their_own_labels():
    sentences = [
        Sentence("d", "en", 0, 4, "Ford", [tripla.document.Entity("Ford", label, 0, 4)], [])
        for label in ("PER", "ORG")
    ]
    assert labels_of(sentences, [0, 1]) == [{(0, 4): "PER"}, {(0, 4): "ORG"}]


def test_a_name_and_its_pronoun_give_one_relation():
    text = "Mary Smith did not say why she works for Microsoft."
    (sentence,) = tripla.extract(text, schema="general").sentences
    assert [r.type for r in sentence.relations] == ["works_for"]


def test_a_second_hit_on_one_marked_relation_is_wrong():
    text = "Mary Smith was born in Dayton, Ohio."
    gold = [Example(text, "en", (Marked("born_in", (0, 10), (23, 35)),), complete=True)]
    sentences = extracted(gold, tripla.schemas.load_schema("general"))
    assert score_typed(gold, sentences)[ALL][0].percentages()[:2] == ["50.0", "100.0"]


def test_a_corpus_teaches_where_its_names_end():
    places = ["Ohio", "Texas", "Canada", "Japan", "Kenya", "Oregon", "France", "Peru", "Iowa"]
    bodies = ["State University", "Central Bank", "Red Cross", "Supreme Court", "National Museum"]
    frames = ["The {} opened.", "She sued the {}.", "The {} was late.", "We met the {} there."]
    frames += ["Nobody told the {} about it."]
    lines = [f.format(f"{{{p}}} [{b}]") for p in places for b in bodies for f in frames]
    examples = [example_of(line, "in", "en") for line in lines]
    complete = tuple(Example(each.text, "en", each.marked, complete=True) for each in examples)
    schema = Schema.learn(
        Definition(types=(RelationType("in", ("ORG",), ("LOC",)),), examples=complete)
    )
    (sentence,) = tripla.extract("They praised the Utah State University.", schema=schema).sentences
    assert [(r.subject.text, r.object.text) for r in sentence.relations] == [
        ("State University", "Utah")
    ]


def test_the_trained_layers_score_as_they_did_in_training():
    torch = pytest.importorskip("torch")
    from recipes.schemas.lessons import lessons_of
    from recipes.schemas.student import Student
    from recipes.schemas.taught import BUILT_IN, from_patterns

    shipped = load_shipped("pt")
    lessons = lessons_of(list(from_patterns("pt"))[::40], "pt", shipped.probe)
    torch.manual_seed(0)
    student, rows = Student(lessons, shipped.vectors.of(lessons.words)), np.arange(60)
    before = student.eval().loss(rows).item()
    student.learn(np.arange(len(lessons.links)).repeat(8))
    assert student.loss(rows).item() < before / 2
    context, wording, judging = student.layers()
    layers = ContextLayers(*(matrix.array() for matrix in context))
    judging = Judging(*(matrix.array() for matrix in judging))
    stored = Shipped(shipped.probe, shipped.vectors, layers, Classifier(wording), judging, "")
    places = Places(*(table[rows] for table in lessons.places))
    contexts = layers.contexts(lessons.states.astype(np.float32), places)
    links = both_ways(lessons.links[:60])
    scores, _ = stored.judged(links, Rows.of(links, shipped.vectors), contexts.repeat(2, 0))
    guessed, scored = (part.detach().numpy()[:, :, :BUILT_IN] for part in student(rows))
    assert np.allclose(layers.guesses(contexts), guessed, atol=0.05)
    assert np.allclose(scores[:, :-1].reshape(scored.shape), scored, atol=0.05)
