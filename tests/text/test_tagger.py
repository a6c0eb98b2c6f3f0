import json
from itertools import islice, repeat

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tripla.corpora.conllu import read_conllu
from tripla.document import Source, Word
from tripla.errors import InputError
from tripla.evaluation.tags import score_tags
from tripla.tagger import TaggedSentence, Tagger, Token, tag
from tripla.writers.conllu import conllu_blocks

SPANISH = "Los niños juegan en el parque todos los días."
GOLD = """# newdoc
1 Ele ele PRON _ _ 2 nsubj _ _
2 gosta gostar VERB _ _ 0 root _ _
3-4 do _ _ _ _ _ _ _ _
3 de de ADP _ _ 5 case _ _
4 o o DET _ _ 5 det _ _
5 livro _ NOUN _ _ 2 obl _ SpaceAfter=No
6 . . PUNCT _ _ 2 punct _ _
""".replace(" ", "\t").replace("#\t", "# ")


@pytest.fixture
def gold(tmp_path):
    path = tmp_path / "gold.conllu"
    path.write_text(GOLD, encoding="utf-8")
    return path


def test_portuguese_words_keep_their_tokens_offsets():
    (sentence,) = tag("  Ele gosta do livro.")
    assert [w.lemma for w in sentence.words] == ["ele", "gostar", "de", "o", "livro", "."]
    assert [w.xpos for w in sentence.words] == ["pron", "v", "prp", "art", "n", "punc"]
    assert [(t.start, t.end) for t in sentence.tokens if t.text == "do"] == [(12, 14)]


def test_english_entities_and_chunks():
    (sentence,) = tag("Barack Obama visited the city.")
    assert [t.entity for t in sentence.tokens[:3]] == ["B-PER", "I-PER", "O"]
    assert [t.chunk for t in sentence.tokens] == ["B-NP", "I-NP", "O", "B-NP", "I-NP", "O"]


def test_a_third_language_is_refused():
    with pytest.raises(InputError, match=r"\(es\)"):
        tag(SPANISH)


def test_pipe_is_lazy_and_counts_from_the_documents_start():
    first, _ = islice(Tagger("en").pipe(repeat(Source("a", "She left.", offset=100))), 2)
    assert (first.doc, first.start, first.tokens[1].start) == ("a", 100, 104)


@given(st.text(), st.sampled_from(["en", "pt"]))
def test_any_text_is_covered_by_tokens_and_gives_ten_columns(text, lang):
    sentences = tag(text, lang)
    tokens = [token for sentence in sentences for token in sentence.tokens]
    assert all(text[t.start : t.end] == t.text for t in tokens)
    assert "".join(t.text for t in tokens) == "".join(text.split())
    lines = b"".join(conllu_blocks(sentences)).decode().splitlines()
    rows = [line.split("\t") for line in lines if line and not line.startswith("#")]
    assert all(len(row) == 10 and all(row) for row in rows)


def test_a_contractions_words_share_its_tags():
    words = [Word("de", "de", "ADP", "prp"), Word("o", "o", "DET", "art")]
    sentence = TaggedSentence("d", "pt", 0, 2, "do", [Token("do", 0, 2, words, "B-LOC", "B-NP")])
    rows = next(conllu_blocks([sentence])).decode().splitlines()[4:7]
    assert [row.split("\t")[::9] for row in rows] == [
        ["1-2", "TokenRange=0:2"],
        ["1", "NER=B-LOC"],
        ["2", "Chunk=B-NP|NER=I-LOC"],
    ]


def test_a_chunk_takes_in_the_article_of_the_contraction_before_it():
    rows = next(conllu_blocks(tag("Ele gosta do livro."))).decode().splitlines()[7:10]
    assert [row.split("\t")[9].split("|")[0] for row in rows] == ["_", "Chunk=B-NP", "Chunk=I-NP"]


def test_the_command_writes_conllu_and_names_a_third_language(run_tripla, tmp_path):
    lines = ["Ele gosta do livro.", "She sold the mill.", SPANISH]
    done = run_tripla("tag", "--lines", "-o", tmp_path / "out.conllu", stdin="\n".join(lines))
    assert (done.returncode, done.stdout) == (1, "")
    assert "(es)" in done.stderr
    read = list(read_conllu(tmp_path / "out.conllu"))
    assert [sentence.text for sentence in read] == lines
    assert [sentence.words[0].upos for sentence in read] == ["PRON", "PRON", "_"]


def test_scores_follow_the_alignment_of_words(gold):
    def sentence(*tokens):
        made = [Token(t, 0, 0, [Word(*w.split("/"), "_") for w in ws.split()]) for t, ws in tokens]
        return TaggedSentence("d", "pt", 0, 0, "", made)

    system = [
        sentence(("Ele", "Ele/ele/PRON"), ("gosta", "gosta/gosta/NOUN")),
        sentence(("do", "de/de/ADP a/o/DET"), ("livro", "livro/x/NOUN"), (".", "././PUNCT")),
    ]
    scores = score_tags(read_conllu(gold), system)
    assert {name: round(6 * score.f1, 6) for name, score in scores.items()} == {
        "sentences": 0, "words": 5, "upos": 4, "lemmas": 4,
    }  # fmt: skip
    whole = [
        sentence(("Ele", "Ele/ele/PRON"), ("gostado", "gostado/x/X"), ("livro.", "livro./x/X"))
    ]
    words = score_tags(read_conllu(gold), whole)["words"]
    assert (words.precision, words.recall) == (1 / 3, 1 / 6)


def test_evaluate_tags(run_tripla, gold):
    done = run_tripla("evaluate", "tags", gold, "--json")
    assert {name: score["f1"] for name, score in json.loads(done.stdout).items()} == {
        "sentences": 1, "words": 1, "upos": 1, "lemmas": 1,
    }  # fmt: skip
    gold.write_text("")
    done = run_tripla("evaluate", "tags", gold)
    assert (done.returncode, done.stderr) == (1, f"tripla: {gold}: has no sentences\n")
