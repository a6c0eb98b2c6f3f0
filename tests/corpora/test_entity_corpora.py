import gzip
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tripla.corpora.conll import parse_conll
from tripla.corpora.entities import conll_lines, read_entities, tagged_sentences
from tripla.corpora.entity_types import EntityDocument, entities_in
from tripla.errors import InputError

EXPECTED = [("Ana Lima", "PER"), ("São Paulo", "LOC")]
WORDS = ["Ana", "Lima", "visitou", "São", "Paulo"]
IOB2 = ["B-PER", "I-PER", "O", "B-LOC", "I-LOC"]


def names(documents):
    return [(d.text[a:b], label) for d in documents for a, b, label in d.entities]


def read(tmp_path, content, name="corpus.conll", **options):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_entities(tmp_path / name, **options)


def rows(template, tags=IOB2):
    pairs = enumerate(zip(WORDS, tags, strict=True), 1)
    return "".join(template.format(n=n, word=word, tag=tag) + "\n" for n, (word, tag) in pairs)


@pytest.mark.parametrize(
    "content",
    [
        rows("{word} {tag}"),
        rows("{word}\t{tag}\t"),
        rows("{word} {tag}", ["I-PER", "I-PER", "O", "I-LOC", "I-LOC"]),
        rows("{word} {tag}", ["PER", "PER", "O", "LOC", "LOC"]),
        rows("{word} {tag}", ["B-PER", "E-PER", "O", "B-LOC", "L-LOC"]),
        rows("{word} {tag}", ["B-PER", "i-per", "o", "B-LOC", "I-Loc"]),
        "-DOCSTART- -X- -X- O\n\n" + rows("{word} NNP B-NP {tag}"),
        "# sent_id = 1\n# text = Ana Lima\n" + rows("{n}\t{word}\t{tag}\t-\tstephen"),
        rows("{word} {tag}\r").encode("utf-16"),
        rows("{word} {tag}").encode("cp1252"),
    ],
)
def test_conll_layouts_give_the_same_entities(tmp_path, content):
    documents = read(tmp_path, content)
    assert names(documents) == EXPECTED
    assert [(s.words, s.tags) for s in tagged_sentences(documents, "pt")] == [(WORDS, IOB2)]


def test_iob1_keeps_neighbours_apart():
    assert entities_in(["I-PER", "B-PER", "I-PER", "I-LOC"]) == [
        (0, 1, "PER"),
        (1, 3, "PER"),
        (3, 4, "LOC"),
    ]


def test_a_hash_can_be_a_token(tmp_path):
    (document,) = read(tmp_path, "# a comment\n# O\n#porto B-LOC\nsim O\n")
    assert document.text == "# #porto sim"
    assert names([document]) == [("#porto", "LOC")]


def test_a_corpus_keeps_its_own_classes(tmp_path):
    content = gzip.compress(b"Lei B-LEGISLACAO\nde O\nAna B-PESSOA\n")
    documents = read(tmp_path, content, "lener.conll.gz")
    assert names(documents) == [("Lei", "LEGISLACAO"), ("Ana", "PESSOA")]
    assert tagged_sentences(documents, "pt", ["PER"])[0].tags == ["O", "O", "B-PESSOA"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (rows("{word} {tag}") + "Rui\n", "corpus.conll, line 6: expected 2 columns"),
        (rows("{word} {tag}") + "\nRui X-PER\n", "line 7: 'X-PER' is not an entity tag"),
        ("Ana\nLima\n", "no column of entity tags"),
        ("\n\n", "no tokens"),
    ],
)
def test_a_bad_file_is_named(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, content)


def test_bare_tokens_are_read_on_request(tmp_path):
    (document,) = read(tmp_path, "Ana\nsaiu\n\nFim\n", need_tags=False)
    assert (document.text, document.entities) == ("Ana saiu\nFim", [])


def test_iberlef_counts_values_only_below_its_marker(tmp_path):
    content = "Porto B-PLC\n\nStartSecondHAREM O\n\n30 B-VAL\nanos O\n\n"
    above, below = documents = read(tmp_path, content)
    assert [above.counts(label) for label in ("PLC", "VAL", "VALUE")] == [True, False, False]
    assert [below.counts(label) for label in ("PLC", "VAL", "VALUE")] == [False, True, True]
    assert "".join(line + "\n" for line in conll_lines(documents, "pt")) == content


def test_harem_xml(tmp_path):
    xml = (
        '<?xml version="1.0" encoding="ISO-8859-1"?><colHAREM><DOC><P>'
        '<ALT><EM CATEG="PESSOA">Ana Lima</EM>|<EM CATEG="PESSOA">Ana</EM> Lima</ALT> visitou '
        '<EM CATEG="OBRA|LOCAL">São Paulo</EM></P><P><OMITIDO>Rui saiu.</OMITIDO></P>'
        "</DOC></colHAREM>"
    )
    documents = read(tmp_path, xml.encode("latin-1"), "harem.XML")
    assert names(documents) == EXPECTED
    assert [(s.words, s.tags) for s in tagged_sentences(documents, "pt")] == [(WORDS, IOB2)]


def test_harem_json(tmp_path):
    entity = {"start_offset": 0, "end_offset": 3, "label": "PESSOA"}
    content = json.dumps([{"doc_text": "Ana saiu.", "entities": [entity]}])
    assert names(read(tmp_path, content, "harem.json")) == [("Ana", "PER")]
    with pytest.raises(InputError, match="document 1: an entity lies outside"):
        read(tmp_path, content.replace("3", "30"), "harem.json")


def test_no_sentence_ends_inside_an_entity():
    document = EntityDocument("Li o Viva! Portugal ontem. Gostei.", [(5, 19, "ORG")])
    first, second = tagged_sentences([document], "pt")
    assert first.tags == ["O", "O", "B-ORG", "I-ORG", "I-ORG", "O", "O"]
    assert second.words == ["Gostei", "."]


TOKEN = st.tuples(st.text("abOé.-1", min_size=1), st.sampled_from(["O", "B-A", "I-A", "I-B"]))


@given(st.lists(st.lists(TOKEN, min_size=1), min_size=1))
def test_what_is_written_reads_back_the_same(sentences):
    lines = [line for s in sentences for line in [*(" ".join(token) for token in s), ""]]
    documents = parse_conll("corpus", lines, need_tags=True)
    assert parse_conll("corpus", list(conll_lines(documents, "pt")), need_tags=True) == documents
    assert documents[0].text.split() == [word for s in sentences for word, _ in s]
