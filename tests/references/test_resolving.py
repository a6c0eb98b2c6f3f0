"""The shipped models, end to end."""

import shutil
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tripla import Extractor, ModelError
from tripla.document import Sentence
from tripla.pipeline import analyse
from tripla.references.weights import FILE, read_weights
from tripla.tagging.folder import folder_of
from tripla.tagging.model import load_model

STORY = "Maria Silva joined Microsoft in 2001. She sold her shares. The company opened an office."


def references(text, lang="en", **options):
    document = Extractor(lang, **options).extract(text)
    return [reference for sentence in document.sentences for reference in sentence.references]


def answers(text, lang="en", **options):
    return [(r.text, *(m.text for m in r.to)) for r in references(text, lang, **options)]


@pytest.mark.parametrize(
    ("lang", "text", "wanted"),
    [
        ("en", STORY, ("She", "Maria Silva")),
        ("en", STORY, ("her", "Maria Silva")),
        ("en", STORY, ("The company", "Microsoft")),
        ("en", "John Hale met Mary Moss in Paris. She was a nurse.", ("She", "Mary Moss")),
        ("en", "John Hale met Mary Moss in Paris. He was a nurse.", ("He", "John Hale")),
        ("en", "Ann Moss and Bob Hale met. They married.", ("They", "Ann Moss", "Bob Hale")),
        ("en", "Ann Moss married Bob Hale. They moved.", ("They", "Ann Moss", "Bob Hale")),
        ("en", "In his speech, Barack Obama thanked the troops.", ("his", "Barack Obama")),
        ("en", "Lyon is a city in France. It lies on the Rhône.", ("It", "Lyon")),
        ("en", "The old mill was built in 1850. It was closed in 1920.", ("It", "The old mill")),
        ("pt", "Ana Sousa nasceu em Lisboa. Ela estudou em Coimbra.", ("Ela", "Ana Sousa")),
        ("pt", "Braga é uma cidade portuguesa. Sua área é de 183 km².", ("Sua", "Braga")),
        ("pt", "A Petrobras teve lucros. A empresa cresceu.", ("A empresa", "Petrobras")),
    ],
)  # fmt: skip
def test_a_clear_reference_is_found(lang, text, wanted):
    assert wanted in answers(text, lang)


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("en", "He left early."),
        ("en", "Microsoft opened an office. It is raining."),
        ("en", "Mary Moss saw her."),
        ("en", "She married John Hale."),
        ("en", '"Mary Moss sold the mill," she said.'),
        ("en", "Microsoft grew. We visited the company Apple Inc."),
        ("en", "Microsoft grew. The other company failed."),
        ("pt", "Ana Sousa chegou a Lisboa. Houve protestos."),
        ("pt", "Ana Sousa chegou a Lisboa. Vende-se uma casa."),
        ("pt", "Ana Sousa chegou a Lisboa. Comprei uma casa."),
        ("pt", "Pedro Alves nomeou-o."),
    ],
)
def test_what_stands_for_nothing_stays_open(lang, text):
    assert answers(text, lang) == []


def test_an_object_is_not_what_its_subject_stands_for():
    found = answers("Mary Moss is a banker. She thanked her.")
    assert found == [("She", "Mary Moss")]


def test_a_dropped_subject_sits_at_its_relation():
    text = "Ana Sousa é uma escritora portuguesa. Em 1990, não publicou nenhum livro."
    second = Extractor("pt").extract(text).sentences[1]
    start = second.facts[0].relation.spans[0][0]
    [found] = second.references
    assert (found.text, found.start, found.end) == ("", start, start)
    assert [mention.text for mention in found.to] == ["Ana Sousa"]


def test_nothing_crosses_documents():
    def second(firsts):
        one, two = "Maria Silva joined Microsoft.", "She resigned."
        sentences = [
            Sentence("a", "en", 0, len(one), one, [], []),
            Sentence("a", "en", 100, 100 + len(two), two, [], []),
        ]
        return analyse(sentences, load_model("en"), 0, firsts).sentences[1].references

    assert second([0])
    assert not second([0, 1])


PIECES = {
    "en": "Ann Moss|Moss|met|Bob|Acme|France|he|She|its|they|her|the company|The city|a lot of"
    "|mills|is a bank|said|sold|and|of|,|.|. |'s|\"|(|)|\n\n|I|no|in 1990",
    "pt": "Ana Sousa|Sousa|Vale|Brasil|ele|Ela|sua|a empresa|do país|muitos dos|é um banco|disse"
    "|Nasceu|vendeu-o|o viu|e|de|,|.|. |«|»|\n\n|eu|em 1990",
}


@pytest.mark.parametrize("lang", PIECES)
@settings(max_examples=40)
@given(data=st.data())
def test_references_are_ordered_slices_and_the_same_in_any_batch(lang, data):
    piece = st.sampled_from(PIECES[lang].split("|"))
    texts = data.draw(st.lists(st.lists(piece, max_size=30).map(" ".join), max_size=4))
    for text, document in zip(texts, Extractor(lang).pipe(texts), strict=True):
        found = [r for sentence in document.sentences for r in sentence.references]
        assert found == references(text, lang)
        assert [r.start for r in found] == sorted(r.start for r in found)
        for reference in found:
            assert text[reference.start : reference.end] == reference.text
            assert reference.to
            assert all(m.text and text[m.start : m.end] == m.text for m in reference.to)


@pytest.mark.parametrize(
    "text", ["The council sold the stadium.", "Mary Moss joined the staff of Microsoft."]
)
def test_no_mentions_are_sought_where_nothing_may_refer(text, monkeypatch):
    monkeypatch.delattr("tripla.references.resolver.Mentions")
    assert answers(text) == []


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(folder_of("en"), tmp_path / "model")


def silenced():
    """Weights under which every candidate is as likely as none."""
    weights = read_weights(load_model("en").scorer)
    return replace(weights, output=np.zeros_like(weights.output))


def test_a_folder_uses_its_own_weights(folder):
    silenced().write(folder)
    assert answers(STORY, model=folder) != answers(STORY)


def test_a_folder_without_weights_uses_the_shipped_ones(folder):
    (folder / FILE).unlink()
    assert answers(STORY, model=folder) == answers(STORY) != []


def test_weights_of_another_encoder_are_not_applied(folder):
    replace(silenced(), encoder=np.array("another")).write(folder)
    assert answers(STORY, model=folder) == answers(STORY)


def test_damaged_weights_are_refused(folder):
    (folder / FILE).write_bytes(b"nonsense")
    with pytest.raises(ModelError, match="damaged"):
        answers(STORY, model=folder)
