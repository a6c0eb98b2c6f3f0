import pytest
from hypothesis import given
from hypothesis import strategies as st

from tripla.graph import build_graph
from tripla.graph.acronyms import definitions
from tripla.graph.relations import relation_lemma


@pytest.fixture(scope="module")
def subjects(document):
    """For documents given as lists of subjects, a number per subject: equal if they merged."""

    def merged(*documents, lang="en"):
        verbs = iter(range(100))
        made = [
            document(*(f"[{s}] <saw> {{x{next(verbs)}}}." for s in d), name=f"{n}.txt", lang=lang)
            for n, d in enumerate(documents)
        ]
        sources = [edge.source for edge in build_graph(made).edges]
        return [list(dict.fromkeys(sources)).index(source) for source in sources]

    return merged


@pytest.mark.parametrize(
    ("documents", "expected"),
    [
        ([["The European Union:ORG=European Union"], ["EUROPEAN UNION:ORG"]], [0, 0]),
        ([["Apple Inc.:ORG"], ["Apple:ORG", "An apple"]], [0, 0, 1]),
        ([["A mill", "The mill", "This mill"]], [0, 0, 0]),
        ([["Insulin"], ["insulin"]], [0, 0]),
        ([["The capital of Peru"], ["the capital of Peru"]], [0, 0]),
        ([["The company", "the company"], ["The company"]], [0, 0, 1]),
        ([["The Company:ORG=Company"], ["The Company:ORG=Company"]], [0, 1]),
        ([["Monday:TIME", "May 2019:TIME"], ["Monday:TIME", "May 2019:TIME"]], [0, 1, 2, 1]),
        ([["We", "We", "I", "I", "This", "This"]], [0, 1, 2, 3, 4, 5]),
        ([["No passenger", "A passenger", "No passenger"]], [0, 1, 2]),
        ([["His wife", "His wife"]], [0, 1]),
        ([["US:LOC", "us"], ["The U.S.:LOC=U.S."]], [0, 1, 0]),
        ([["Joe Biden:PER", "Biden:PER", "Mr. Biden:PER=Biden", "Biden"]], [0, 0, 0, 0]),
        ([["President Joe Biden:PER=Joe Biden"], ["Joe Biden:PER"]], [0, 0]),
        ([["Biden:PER", "Joe Biden:PER"]], [0, 0]),
        ([["John Smith:PER", "Mary Smith:PER", "Smith:PER"]], [0, 1, 2]),
        ([["John Smith:PER", "Mrs. Smith:PER=Smith"]], [0, 1]),
        ([["John Smith:PER", "Mary Smith:PER", "Mrs. Smith:PER=Smith"]], [0, 1, 1]),
        ([["Mr. Smith:PER=Smith", "Mrs. Smith:PER=Smith"]], [0, 1]),
        ([["Dr. Matos:PER=Matos"], ["Dr. Matos:PER=Matos"]], [0, 1]),
        ([["John Smith:PER", "Smith:PER"], ["Mary Smith:PER", "Smith:PER"]], [0, 0, 1, 1]),
        ([["Smith:PER"], ["Smith:PER"], ["John Smith:PER", "Mary Smith:PER"]], [0, 1, 2, 3]),
        ([["Joe Biden:PER"], ["Biden:PER"]], [0, 1]),
        ([["Aristotle:PER"], ["Aristotle:PER"]], [0, 0]),
        ([["Henry Ford:PER", "Ford:ORG"]], [0, 1]),
        ([["Sam Cole Jr.:PER", "Sam Cole:PER"]], [0, 1]),
        ([["John F. Kennedy:PER", "John Kennedy:PER"], ["John Kennedy:PER"]], [0, 0, 0]),
        ([["Mary Smith:PER", "The son of Mary Smith:PER=Mary Smith"]], [0, 1]),
        ([["WHO:ORG"], ["The World Health Organization (WHO)", "The WHO"]], [0, 0, 0]),
        ([["MRI (magnetic resonance imaging)", "Magnetic resonance imaging", "MRI"]], [0, 0, 0]),
        (
            [["Acme Beer Co (ABC)", "ABC:ORG"], ["Art Book Club (ABC)", "ABC:ORG"], ["ABC:ORG"]],
            [0, 0, 1, 1, 2],
        ),
    ],
)
def test_which_mentions_merge(subjects, documents, expected):
    assert subjects(*documents) == expected


def test_portuguese_articles_and_acronyms(subjects):
    first = ["A Organização das Nações Unidas (ONU)", "A Embraer:ORG=Embraer", "O governo"]
    second = ["a ONU:ORG=ONU", "Embraer:ORG", "O governo"]
    assert subjects(first, second, lang="pt") == [0, 1, 2, 0, 1, 3]


def test_an_article_inside_a_contraction_keeps_the_object_in_its_document(document):
    line = "[Embraer:ORG] <vendeu> {ao|fazendeiro}."
    graph = build_graph([document(line, name=name, lang="pt") for name in "ab"])
    assert [node.doc for node in graph.nodes] == [None, "a", "b"]


def test_a_node_has_its_fullest_name_type_aliases_and_count(document):
    graph = build_graph([document("[Joe Biden:PER] <met> {Ola}.", "[Biden:PER] <left> {Rome}.")])
    node = graph.nodes[0]
    assert (node.name, node.type, node.aliases, node.count) == ("Joe Biden", "PER", ("Biden",), 2)


def test_a_class_is_shared_but_is_not_the_thing(document):
    first = document("[Acme:ORG] <is> {a brewery}.", "[The brewery] <left> {Leeds}.")
    is_one, left, is_too = build_graph([first, document("[Bolt:ORG] <was> {a brewery}.")]).edges
    assert is_one.target == is_too.target != left.source


def test_two_texts_of_one_name_are_two_documents_and_pieces_of_one_are_one(document):
    whole = document("[The mill] <needs> {oil}.", "[The mill] <uses> {oil}.")
    assert len(build_graph(whole.sentences).nodes) == 2
    assert len(build_graph([whole, document("[The mill] <sells> {oil}.")]).nodes) == 3


def test_only_like_statements_share_an_edge(document):
    lines = [f"{mark}[Acme:ORG] <buys> {{Bolt:ORG}}." for mark in ("", "!", "~", "?", "!~")]
    graph = build_graph([document(*lines, "[Acme:ORG] <has bought> {Bolt:ORG}.")])
    assert [(edge.label, edge.count) for edge in graph.edges] == [
        ("buys", 2),
        ("[negated] buys", 1),
        ("[attributed] buys", 1),
        ("[hypothetical] buys", 1),
        ("[attributed, negated] buys", 1),
    ]
    assert [e.sentence for e in graph.edges[0].evidence] == [
        "Acme buys Bolt.",
        "Acme has bought Bolt.",
    ]


@pytest.mark.parametrize(
    ("lang", "lemma", "wordings"),
    [
        ("en", "buy", ["bought", "buys", "has bought", "is buying", "had been buying", "BUYS"]),
        ("en", "not sell", ["did not sell", "doesn't sell", "has not sold", "does n't sell"]),
        ("en", "can not explain", ["can't explain", "cannot explain", "can’t explain"]),
        ("en", "may close", ["may close"]),
        ("en", "found by", ["founded by", "was founded by"]),
        ("en", "be attack in", ["was attacked in", "has been attacked in"]),
        ("en", "attack in", ["attacked in"]),
        ("en", "have", ["has", "had"]),
        ("en", "have to pay", ["had to pay"]),
        ("en", "be capital of", ["is the capital of", "was a capital of"]),
        ("en", "sell mill to", ["sold the mill to", "sells a mill to"]),
        ("pt", "morar em", ["mora no", "moravam na", "morou em"]),
        ("pt", "vender avião a", ["vendeu o avião ao", "vende um avião à"]),
        ("pt", "mudar se para", ["mudou-se para", "se mudou para"]),
        ("pt", "construir por", ["foi construída pela", "construído pelo"]),
        ("pt", "não aceitar", ["não aceitou", "não aceitam"]),
        ("pt", "ir para", ["foi para", "vai para"]),
        ("pt", "ser", ["foi", "é", "eram"]),
    ],
)
def test_relation_lemmas(lang, lemma, wordings):
    assert {relation_lemma(wording, lang) for wording in wordings} == {lemma}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It joined the Bank of England (BoE).", [("BoE", "Bank of England")]),
        ("They store deoxyribonucleic acid (DNA).", [("DNA", "deoxyribonucleic acid")]),
        ("He teaches at the University of Kansas (USA).", []),
        ("Sales rose (again) in May (2019).", []),
    ],
)
def test_acronym_definitions(text, expected):
    assert list(definitions(text, "en")) == expected


def test_evidence_points_at_the_parts(document):
    line = "Then [Acme:ORG] <sold> {the old\n mill} {in|May} {to|Ola}."
    evidence = build_graph([document("[A] <b> {c}.", line)]).edges[-1].evidence[0]
    parts = evidence.subject, evidence.relation, evidence.object
    words = [[evidence.sentence[start:end] for start, end in spans] for spans in parts]
    assert words == [["Acme"], ["sold the old\n mill", "to"], ["Ola"]]
    assert (evidence.doc, evidence.start, evidence.end) == ("a.txt", 7, 50)


WORDS = st.sampled_from(
    [
        "the",
        "a",
        "Mr.",
        "Ana",
        "Silva",
        "he",
        "it",
        "ela",
        "(AS)",
        "AS",
        "no",
        "Inc.",
        ",",
        '"',
        "𝒛",
    ]
)
PHRASES = st.builds(
    lambda words, label: " ".join(words) + label,
    st.lists(WORDS, min_size=1, max_size=3),
    st.sampled_from(["", ":PER", ":ORG", ":TIME"]),
)
LINES = st.builds(
    "{}[{}] <{}> {{{}}}.".format,
    st.sampled_from(["", "!", "~", "?"]),
    PHRASES,
    st.sampled_from(["saw", "is", "não", "n't", ","]),
    PHRASES,
)


@given(st.lists(st.lists(LINES, max_size=8), max_size=3), st.sampled_from(["en", "pt"]))
def test_no_triple_is_lost_or_changes_its_standing(document, texts, lang):
    documents = [document(*lines, name=str(n), lang=lang) for n, lines in enumerate(texts)]
    graph = build_graph(documents)
    given_ = [
        (s.doc, s.start, f.negated, f.status)
        for d in documents
        for s in d.sentences
        for f in s.facts
    ]
    kept = [(v.doc, v.start, e.negated, e.status) for e in graph.edges for v in e.evidence]
    assert sorted(kept) == sorted(given_)
    assert sorted(node.id for node in graph.nodes) == sorted(
        {end for edge in graph.edges for end in (edge.source, edge.target)}
    )
    assert sum(node.count for node in graph.nodes) == 2 * len(kept)
    assert graph == build_graph(sentence for d in documents for sentence in d.sentences)
