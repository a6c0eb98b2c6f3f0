from itertools import combinations, permutations

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tests.graph.conftest import sentence
from tripla import InputError, Source
from tripla.document import Entity, Mention, Reference, Sentence
from tripla.store import Store
from tripla.store.chains import best_chains
from tripla.store.passages import Stretch, passages
from tripla.store.words import folded_words, vocabulary

FILMS = [
    "Night Ferry is a 1952 film directed by Ann Moss and starring Tom Reed.",
    "Salt Road is a 1961 film directed by Peter Lund.",
    "Ann Moss (1910-1988) was a Scottish painter and writer from Leith.",
    "Peter Lund (1920-2001) was a Danish actor.",
    *(f"{name} is a film director who was born in a town." for name in ("Eva Holt", "Ian Roe")),
    *(f"{name} is a film whose director died young." for name in ("Red Sky", "Old Mill", "Fog")),
]


@pytest.fixture(scope="module")
def reader(news):
    with Store(news, read_only=True) as store:
        yield store


def test_two_hops_with_the_names_that_led_there(reader):
    hits = reader.search("Where was the founder of the company that Northwind bought born?", 3)
    assert {hit.doc[-8:] for hit in hits} == {"deal.txt", "lden.txt", "moss.txt"}
    assert ["Northwind", "Halden Robotics", "Ann Moss"] in [hit.via for hit in hits]


def test_a_comparison_follows_both_its_names(store):
    store.add(Source(str(number), text) for number, text in enumerate(FILMS))
    hits = store.search("Which film has the director who died first, Night Ferry or Salt Road?", 4)
    assert sorted(hit.doc for hit in hits) == ["0", "1", "2", "3"]


def test_a_slip_in_a_name_is_mended(reader):
    assert reader.search("Who founded Haldne Robotics?") == reader.search(
        "Who founded Halden Robotics?"
    )
    assert reader.search("Nortwind")[0].via == ["Northwind"]
    assert reader.search("Southwind") == []


def test_a_document_s_year_is_one_of_its_words(store):
    store.add(Source(date, "Contoso raised its prices.", date=date) for date in ("2019-05", "2021"))
    assert [store.search(f"Contoso prices {year}")[0].doc for year in (2021, 2019)] == [
        "2021",
        "2019-05",
    ]


def test_a_country_is_found_by_its_adjective_and_its_initials(store):
    lines = [
        "[Ann Moss:PER] <met> {the Greek minister}.",
        "[Bob Lund:PER] <left> {the U.S.:LOC=U.S.}",
    ]
    store.add(sentence(line, str(number), "en", 0, {}) for number, line in enumerate(lines))
    assert [store.search(name)[0].doc for name in ("Greece", "United States")] == ["0", "1"]


def test_only_names_are_given_as_the_way(store):
    store.add(Sentence("a", "en", 0, 21, "Rescue work went on. ", [], []))
    assert [hit.via for hit in store.search("rescue")] == [[]]


def test_portuguese_beside_english_and_without_accents(store):
    texts = [
        "A Fábrica Aurora foi fundada por João Brandão em 1950 e produz cerâmica.",
        "João Brandão nasceu em Évora, onde passou toda a sua infância.",
        "As eleições municipais foram adiadas por causa das inundações na região.",
        "O fundador de um clube de xadrez nasceu numa aldeia que já não existe.",
    ]
    store.add([*(Source(f"pt{n}", text) for n, text in enumerate(texts)), *FILMS])
    hits = store.search("onde nasceu o fundador da fabrica aurora?", 2)
    assert [(hit.doc, hit.via[-1]) for hit in hits] == [
        ("pt0", "Fábrica Aurora"),
        ("pt1", "João Brandão"),
    ]
    assert store.search("eleicao inundação")[0].doc == "pt2"


def test_a_long_document_gives_passages_with_offsets_and_pages(store):
    paragraphs = [
        f"The {thing} was  old.\tIt " + "stood still and " * 25 + "fell."
        for thing in ("mill", "barn", "oak")
    ]
    text = "\n\n".join(paragraphs)
    store.add(Source("long.pdf", text, pages=(0, text.index("The oak"))))
    for thing, paragraph, page in zip(("mill", "barn", "oak"), paragraphs, (1, 1, 2), strict=True):
        (hit,) = store.search(thing, 1)
        assert (hit.text, text[hit.start : hit.end], hit.page) == (paragraph, paragraph, page)
    around = store.excerpt("long.pdf", len(paragraphs[0]) - 1, len(paragraphs[0]) + 5)
    assert (around.more_before, around.more_after) == (False, True)
    assert around.text.split() == text[: around.end].split() and len(around.text) == around.end


def test_a_passage_is_found_by_the_name_that_it_only_refers_to(store):
    texts = "Ann Moss arrived.", "She sailed to Leith."
    first = Sentence("a", "en", 0, 17, texts[0], [Entity("Ann Moss", "PER", 0, 8)], [], page=1)
    she = Reference("She", 18, 21, [Mention("Ann Moss", 0, 8)])
    store.add([first, Sentence("a", "en", 18, 38, texts[1], [], [], page=2, references=[she])])
    store.add("Bob sailed to Leith.")
    hits = store.search("Where did Ann Moss sail to?", 2)
    assert (texts[1], ["Ann Moss"]) in [(hit.text, hit.via) for hit in hits]


@given(st.text(st.characters(), max_size=40))
@example('"Northwind" AND (NEAR* -x:^ \0 \ud800')
@example("the of")
def test_any_text_is_a_safe_question(reader, question):
    scores = [hit.score for hit in reader.search(question)]
    assert scores == sorted(scores, reverse=True) and all(0 <= score <= 1 for score in scores)


def test_limits(store):
    assert store.search("anything") == []
    for question, k in (("word " * 2001, 5), ("word", 0), ("word", 1001)):
        with pytest.raises(InputError):
            store.search(question, k)


@pytest.mark.parametrize(
    ("lang", "text"), [("en", "Director directed"), ("pt", "informações informacao informar")]
)
def test_forms_of_a_word_are_one_term(lang, text):
    assert len(set(vocabulary(lang).terms(folded_words(text)))) == 1


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("U.S. US u.s.a. J. K. Rowling, John F. Kennedy", "us us usa jk rowling john f kennedy"),
        ("80,000 or 80.000; 3.14, 1,2345 and 1990,200", "80000 or 80000 3 14 1 2345 and 1990 200"),
        ("A.Moss saw Łódź's co\u00adop", "a moss saw lodz s coop"),
    ],
)
def test_words(text, words):
    assert folded_words(text) == words.split()


@given(st.lists(st.tuples(st.integers(1, 900), st.sampled_from([" ", "\n\n"])), min_size=1))
def test_passages_hold_each_sentence_once(shapes):
    text, sentences = "", []
    for length, gap in shapes:
        sentences.append(Sentence("a", "en", len(text), len(text) + length, "x" * length, [], []))
        text += "x" * length + gap
    parts = [part for part, _ in passages(Stretch(sentences, text))]
    assert [sentence for part in parts for sentence in part.sentences] == sentences
    assert all(part.text == text[part.start : part.sentences[-1].end] for part in parts)
    assert max(len(part.text) for part in parts) < 3000


@given(st.integers(0, 1000))
def test_the_beam_agrees_with_trying_every_chain(seed):
    rng = np.random.default_rng(seed)
    match, own, link, sizes = rng.random((5, 3)), rng.random(5), rng.random((5, 5)), -rng.random(2)

    def score(chain):
        hops = sum(
            link[list(chain[:n]), chain[n]].max() + sizes[n - 1] for n in range(1, len(chain))
        )
        return match[list(chain)].max(0).sum() + own[list(chain)].sum() + hops

    sets = [members for size in (1, 2, 3) for members in combinations(range(5), size)]
    weights = np.exp([max(map(score, permutations(members))) for members in sets])
    shares = [weights[[n in members for members in sets]].sum() / weights.sum() for n in range(5)]
    assert best_chains(match, own, link, sizes).shares(5) == pytest.approx(shares)
