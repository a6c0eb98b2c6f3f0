import gc
import os
import pickle
import subprocess
import sys
from itertools import count, islice
from pathlib import Path

import msgspec
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import tripla
from tripla import Extractor, InputError, Source
from tripla.extractor import BLOCK_CHARACTERS

EXAMPLES = Path(__file__).parent.parent / "examples"
ARTICLES = {"en": EXAMPLES / "article.txt", "pt": EXAMPLES / "artigo.txt"}
WORDS = {lang: path.read_text("utf-8").split() for lang, path in ARTICLES.items()}
SPICE = ["not", "não", "and", "e", "said", "if", "?", ",", "\n", "\n\n", "allegedly", "𝒛", "“", "("]
langs = st.sampled_from(["en", "pt"])


@st.composite
def prose(draw, lang):
    """A stretch of the article, with some words put in."""
    start = draw(st.integers(0, len(WORDS[lang]) - 1))
    words = WORDS[lang][start : start + draw(st.integers(1, 40))]
    for word in draw(st.lists(st.sampled_from(SPICE) | st.text(max_size=3), max_size=4)):
        words.insert(draw(st.integers(0, len(words))), word)
    return " ".join(words)


def test_the_result_is_as_the_manual_shows():
    text = "Reuters said Acme did not sell the mill to Ola in May."
    (sentence,) = tripla.extract(text).to_dict()["sentences"]
    fact = next(fact for fact in sentence["facts"] if fact["negated"])
    assert 0 < fact.pop("confidence") <= 1
    assert [triple.pop("spans") for triple in fact["triples"]][1:] == [
        {"subject": [[13, 17]], "relation": [[18, 42]], "object": [[43, 46]]},
        {"subject": [[13, 17]], "relation": [[18, 39], [47, 49]], "object": [[50, 53]]},
    ]
    assert fact == {
        "subject": {"text": "Acme", "spans": [[13, 17]]},
        "relation": {"text": "did not sell", "spans": [[18, 30]]},
        "arguments": [
            {"text": "the mill", "spans": [[31, 39]]},
            {"text": "to Ola", "spans": [[40, 46]]},
            {"text": "in May", "spans": [[47, 53]]},
        ],
        "negated": True,
        "status": "attributed",
        "context": {"text": "Reuters said", "spans": [[0, 12]]},
        "triples": [
            {"subject": "Acme", "relation": "did not sell", "object": "the mill"},
            {"subject": "Acme", "relation": "did not sell the mill to", "object": "Ola"},
            {"subject": "Acme", "relation": "did not sell the mill in", "object": "May"},
        ],
    }
    assert list(sentence) == ["doc", "lang", "start", "end", "text", "entities", "facts"]


def test_a_documents_triples_keep_their_stance():
    triples = tripla.extract("The police said that the driver did not cause the crash.").triples
    denied = next(triple for triple in triples if triple.subject == "the driver")
    assert tuple(denied) == ("the driver", "did not cause", "the crash")
    assert (denied.negated, denied.status, denied.context) == (
        True,
        "attributed",
        "The police said",
    )


@given(
    st.one_of(st.text(), st.text(st.characters()), prose("en"), prose("pt")),
    st.sampled_from(["auto", "en", "pt"]),
    st.booleans(),
)
@example("\ud800 Ana sold \x00 the mill.\x1c\x85", "auto", False)
def test_any_text_is_covered_and_every_phrase_is_its_slices(text, lang, lines):
    (document,) = Extractor(lang, min_confidence=0, lines=lines).batch([Source("any", text)])
    assert "".join("".join(s.text for s in document.sentences).split()) == "".join(text.split())
    for sentence in document.sentences:
        assert sentence.text == text[sentence.start : sentence.end]
        assert all(e.text == text[e.start : e.end] for e in sentence.entities)
        for fact in sentence.facts:
            assert 0 <= fact.confidence <= 1
            assert fact.subject or not fact.triples
            assert fact.status != "asserted" or fact.context is None
            assert all(part == " ".join(part.split()) != "" for t in fact.triples for part in t)
            for phrase in filter(
                None, (fact.subject, fact.relation, fact.context, *fact.arguments)
            ):
                if phrase is fact.relation and not phrase.spans:
                    assert phrase.text in ("is", "é")
                    continue
                assert phrase.text == " ".join(text[a:b] for a, b in phrase.spans)
                assert all(sentence.start <= a < b <= sentence.end for a, b in phrase.spans)


@given(
    langs.flatmap(
        lambda lang: st.tuples(st.just(lang), st.lists(prose(lang), min_size=2, max_size=30))
    )
)
def test_facts_do_not_depend_on_the_rest_of_the_batch(case):
    lang, texts = case
    extractor, sources = Extractor(lang, min_confidence=0), [Source("t", text) for text in texts]
    assert extractor.batch(sources) == [extractor.extract(source) for source in sources]


@pytest.mark.parametrize("lang", ["en", "pt"])
def test_sentences_of_one_length_do_not_change_each_others_scores(lang):
    """These share a call of the network, and with it int8's scales."""
    texts = [WORDS[lang][start : start + 12] for start in range(0, 120, 3)]
    model = Extractor().model_for(lang)
    together = model.analyse(texts, ["relations", "roles"]).relations
    alone = [model.analyse([text], ["relations", "roles"]).relations for text in texts]
    statuses = [row for found in alone if found for row in found.statuses.tolist()]
    assert together.statuses.tolist() == statuses


def test_empty_text_gives_an_empty_document():
    assert tripla.extract("").sentences == tripla.extract(" \n ").sentences == []


def test_a_run_on_is_processed_to_its_end():
    text = ", and ".join(f"the firm sold mill {number}" for number in range(800))
    objects = {triple.object for triple in tripla.extract(text).triples}
    assert objects == {f"mill {number}" for number in range(800)}


def test_pipe_is_lazy_and_in_order():
    texts = (f"Ana bought {number} mills." for number in count())
    documents = list(islice(Extractor("en").pipe(texts), 3))
    assert [document.text for document in documents] == [f"Ana bought {n} mills." for n in range(3)]


def test_the_output_is_the_same_for_any_number_of_workers():
    article = ARTICLES["en"].read_text("utf-8") + "\n\n"
    source = Source("long", article * (5 * BLOCK_CHARACTERS // len(article)))
    one, two = (list(Extractor().map(msgspec.json.encode, [source], n)) for n in (1, 2))
    assert len(one) > 2
    assert one == two


def test_a_third_language_is_named_and_not_extracted():
    text = "Le gouvernement a décidé de vendre la vieille usine à une entreprise étrangère."
    with pytest.raises(InputError, match="'fr'"):
        tripla.extract(text)
    with pytest.warns(UserWarning, match="'fr'"):
        french, english = Extractor().pipe([text, "The firm sold the mill."])
    assert (french.lang, french.facts, french.sentences[0].text) == ("fr", [], text)
    assert english.facts


@pytest.mark.parametrize(
    "options", [{"lang": "de"}, {"min_confidence": 2}, {"lang": "pt", "model": "en"}]
)
def test_bad_settings_are_refused(options):
    with pytest.raises(InputError):
        Extractor(**options)


def test_extraction_does_not_import_pytorch():
    code = "import sys, tripla; tripla.extract('Ana sold it.'); print('torch' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"


def test_onnx_runtime_keeps_no_telemetry(tmp_path):
    """With telemetry on, it leaves an identifier and a queue of reports in the user's cache."""
    environment = {**os.environ, "HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path)}
    for name in ("ORT_DISABLE_TELEMETRY", "CI"):
        environment.pop(name, None)
    command = [sys.executable, "-m", "tripla", "extract", "--text", "Ana sold the mill."]
    assert b"sold" in subprocess.check_output(command, env=environment)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("enabled", [True, False])
def test_a_huge_document_leaves_the_garbage_collector_as_it_was(enabled):
    (gc.enable if enabled else gc.disable)()
    try:
        document = tripla.extract("Acme sold the mill.\n\n" * 15_000)
        assert (len(document.sentences), gc.isenabled()) == (15_000, enabled)
    finally:
        gc.enable()


def test_results_do_not_depend_on_batching():
    article = (
        ARTICLES["en"].read_text("utf-8") + "\n\n" + ARTICLES["pt"].read_text("utf-8") + "\n\n"
    )
    long = Source("same", article * (2 * BLOCK_CHARACTERS // len(article)))
    sources = [Source("same", "Ann Moss left Leeds."), Source("same", "She sold the mill."), long]
    extractor = Extractor()
    alone = [s for source in sources for s in extractor.extract(source).sentences]
    assert [s for d in extractor.pipe(sources) for s in d.sentences] == alone
    assert [
        s for block in extractor.map(list, sources, 1) for d in block for s in d.sentences
    ] == alone


def test_a_schema_reaches_the_workers_and_every_sentence():
    sources = [Source("a", "Marie Curie was born in Warsaw.\n\nМосква — столица России.")]
    extractor = pickle.loads(pickle.dumps(Extractor(schema="general")))
    english, russian = next(extractor.map(list, sources, 1))[0].sentences
    assert [(r.subject.text, r.object.text) for r in english.relations] == [
        ("Marie Curie", "Warsaw")
    ]
    assert russian.relations == []
