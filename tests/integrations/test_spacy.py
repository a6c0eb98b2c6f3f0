import runpy
from importlib.metadata import entry_points

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import DocBin

from tripla.extractor import extract
from tripla.integrations.spacy import make_tripla

TEXTS = ["Joe Biden visited Paris.", "", "Reuters said that Acme did not sell the mill."]


@pytest.fixture(scope="module")
def nlp():
    nlp = spacy.blank("en")
    nlp.add_pipe("tripla", config={"lang": "en"})
    return nlp


def test_spacy_finds_the_component_without_an_import():
    assert entry_points(group="spacy_factories")["tripla"].load() is make_tripla


def test_facts_and_entities_lie_on_spacy_s_tokens(nlp):
    doc = nlp(TEXTS[0])
    (fact,) = doc._.tripla_facts
    assert (fact.subject, fact.relation, fact.arguments) == ([doc[:2]], [doc[2:3]], [[doc[3:4]]])
    assert ("Joe Biden", "PER") in [(span.text, span.label_) for span in doc.spans["tripla"]]
    assert doc._.tripla.triples == extract(TEXTS[0]).triples


def test_a_claim_stays_a_claim(nlp):
    (sale,) = [fact for fact in nlp(TEXTS[2])._.tripla_facts if fact.negated]
    assert (sale.status, sale.context[0].text) == ("attributed", "Reuters said")


def test_results_and_the_pipeline_survive_saving(nlp, tmp_path):
    nlp.to_disk(tmp_path)
    saved = DocBin(docs=spacy.load(tmp_path).pipe(TEXTS), store_user_data=True).to_bytes()
    docs = list(DocBin().from_bytes(saved).get_docs(nlp.vocab))
    assert [doc._.tripla.facts for doc in docs] == [extract(text, "en").facts for text in TEXTS]


@given(st.text(), st.text())
def test_spans_cover_their_phrases_in_any_text(nlp, before, after):
    for fact in nlp(f"{before}Ada wrote{after} a book.")._.tripla_facts:
        for span, (start, end) in zip(fact.relation, fact.fact.relation.spans, strict=True):
            assert span.start_char <= start < end <= span.end_char


def test_the_example(capsys):
    runpy.run_path("examples/spacy_component.py")
    assert "Warsaw" in capsys.readouterr().out


def test_references_are_spans():
    nlp = spacy.blank("en")
    nlp.add_pipe("tripla")
    (reference,) = nlp("Marie Curie discovered radium. She won a prize.")._.tripla_references
    assert (reference.span.text, [name.text for name in reference.to]) == ("She", ["Marie Curie"])
