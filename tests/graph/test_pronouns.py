import pytest

from tripla.graph import build_graph


def last_subject(made):
    graph = build_graph([made])
    return next(node.name for node in graph.nodes if node.id == graph.edges[-1].source)


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["[Marie Curie:PER] <studied> {radium}.", "[She] <won> {a prize}."], "Marie Curie"),
        (["[Mary Cole:PER] <met> {John Reed:PER}.", "[He] <won> {a prize}."], "John Reed"),
        (["[Mary Cole:PER] <left> {Rome:LOC}.", "[He] <won> {a prize}."], "He"),
        (["[Acme:ORG] <hired> {John Reed:PER}.", "[It] <makes> {glass}."], "Acme"),
        (["[The farmers] <left> {the town}.", "[They] <grow> {figs}."], "farmers"),
        (["[Acme:ORG] <left> {Leeds:LOC}.", "[It] <is> {hard to say}."], "It"),
        (["[No passengers] <left> {the town}.", "[They] <want> {a refund}."], "They"),
        (["[Kim Lee:PER] <left> {Rome}.", "[She] <won> {gold}.", "[He] <won> {silver}."], "He"),
        (["[He] <won> {gold}."], "He"),
    ],
)
def test_english_pronouns(document, lines, expected):
    assert last_subject(document(*lines)) == expected


def test_an_object_pronoun_is_not_its_own_subject(document):
    (edge,) = build_graph([document("[Mary Cole:PER] <saw> {her}.")]).edges
    assert edge.source != edge.target


def test_pronouns_do_not_reach_into_another_document_or_become_aliases(document):
    first = document("[John Reed:PER] <left> {Rome}.", "[He] <won> {gold}.")
    graph = build_graph([first, document("[He] <won> {gold}.", "[He] <lost> {gold}.", name="b")])
    assert len({edge.source for edge in graph.edges}) == 3
    assert graph.nodes[0].aliases == ()


@pytest.mark.parametrize(
    ("second", "expected"),
    [
        ("[Ela] <alugou> {um armazém}.", "fábrica"),
        ("[Eles] <alugaram> {um armazém}.", "Eles"),
        ("Depois <alugou> {um armazém}.", "fábrica"),
        ("<Mudou-se> {para|Évora}.", "fábrica"),
    ],
)
def test_portuguese_subjects(document, second, expected):
    made = document("[A fábrica] <deixou> {o centro}.", second, lang="pt")
    assert len(build_graph([made]).edges) == 2
    assert last_subject(made) == expected


@pytest.mark.parametrize(
    "second",
    [
        "<Aluguei> {um armazém}.",
        "<Alugamos> {um armazém}.",
        "<Alugaram> {um armazém}.",
        "<Houve> {protestos}.",
        "<Vende-se> {um armazém}.",
        "<É> {preciso}.",
        "?<Alugue> {um armazém}.",
    ],
)
def test_other_verbs_without_a_subject_get_none(document, second):
    graph = build_graph([document("[A fábrica] <deixou> {o centro}.", second, lang="pt")])
    assert len(graph.edges) == 1


def test_a_dropped_subject_keeps_its_negation_and_highlights_no_subject(document):
    lines = "[A fábrica] <deixou> {o centro}.", "!<Não vendeu> {o forno} {ao|banco}."
    edge = build_graph([document(*lines, lang="pt")]).edges[-1]
    assert (edge.relation, edge.negated) == ("Não vendeu o forno ao", True)
    assert edge.evidence[0].subject == ()
