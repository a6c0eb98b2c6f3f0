"""Facts, things and routes, on sentences that no model made."""

from itertools import pairwise

import networkx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.graph.conftest import sentence
from tripla import InputError
from tripla.store import FactFilter, Store, UnclearNameError

FACTS = [
    "[Ann Moss:PER] <resigned>.",
    "[Ann Moss:PER] <sold> {Northwind:ORG} {in|2021:TIME}.",
    "[Ann Moss:PER] <founded> {Northwind:ORG} {in|March 1999:TIME}.",
    "~[Contoso:ORG] <bought> {Northwind:ORG}.",
    "![Contoso:ORG] <hired> {Paweł Moss:PER}.",
    "[Paweł Moss:PER] <visited> {São Paulo:LOC}.",
    "[Fabrikam:ORG] <left> {Turkey:LOC}.",
    "[Fabrikam:ORG] <sells> {turkey}.",
]


def stored(path, lines):
    store = Store(path / "store.db")
    store.add(sentence(line, f"doc{number}", "en", 0, {}) for number, line in enumerate(lines))
    return store


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    with stored(tmp_path_factory.mktemp("facts"), FACTS) as store:
        yield store


def test_about_is_in_order_of_time(store):
    found = [(fact.relation, fact.time) for fact in store.about("ann moss")]
    assert found == [("founded", "1999-03"), ("sold", "2021"), ("resigned", None)]
    assert store.about("Ann Moss", 1, 1) == store.about("Ann Moss")[1:2]


@pytest.mark.parametrize(
    ("conditions", "relations"),
    [
        ({"subject": "Contoso"}, "bought hired"),
        ({"object": "Northwind"}, "founded sold bought"),
        ({"subject": "Northwind"}, ""),
        ({"subject": "Contoso", "object": "Northwind"}, "bought"),
        ({"relation": "sell"}, "sold sells"),
        ({"relation": "sold in"}, "sold"),
        ({"relation": "buys", "about": "Northwind"}, "bought"),
        ({"subject_type": "person", "object_type": "LOC"}, "visited"),
        ({"status": "attributed"}, "bought"),
        ({"since": "1999-03-15", "until": "2020"}, "founded"),
        ({"since": "2021-06"}, "sold"),
        ({"until": "1998"}, ""),
        ({"between": ("Northwind", "Ann Moss")}, "founded sold"),
        ({"about": "Contoso", "only": FactFilter(kinds=[("asserted", True)])}, "hired"),
        ({"about": "Contoso", "only": FactFilter(without_types=["PER"])}, "bought"),
        ({"only": FactFilter(min_confidence=0.91)}, ""),
    ],
)
def test_conditions(store, conditions, relations):
    assert [fact.relation for fact in store.facts(**conditions)] == relations.split()
    assert store.count_facts(**conditions) == len(relations.split())


@pytest.mark.parametrize(
    "wrong",
    [{"since": "May"}, {"status": "x"}, {"relation": "?"}, {"since": "2021", "until": "2020-12"}],
)
def test_wrong_conditions_are_refused(store, wrong):
    with pytest.raises(InputError):
        store.facts(**wrong)


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Moss", {"Ann Moss", "Paweł Moss"}),
        ("Nortwind", {"Northwind"}),
        ("Nothwint", {"Northwind"}),
        ("Fabri", {"Fabrikam"}),
        ("Zzz", set()),
    ],
)
def test_an_unclear_name_gets_the_near_matches(store, typed, names):
    with pytest.raises(UnclearNameError) as raised:
        store.about(typed)
    assert {node.name for node in raised.value.matches} == names
    assert all(node.id in str(raised.value) for node in raised.value.matches)


def test_a_preposition_is_found_in_its_contractions(tmp_path):
    lines = ["[Ana Matos:PER] <nasceu> {no|Porto:LOC}.", "[Rui:PER] <nasceu> {de|madrugada}."]
    with Store(tmp_path / "store.db") as store:
        store.add(sentence(line, line, "pt", 0, {}) for line in lines)
        assert [fact.subject for fact in store.facts(relation="nascer em")] == ["Ana Matos"]


def test_initials_get_the_name_as_a_near_match(tmp_path):
    lines = ["[Royal Irish Academy:ORG] <sued> {Contoso:ORG}."]
    with stored(tmp_path, lines) as store, pytest.raises(UnclearNameError, match="Royal Irish"):
        store.node("RIA")


def test_things_are_found_by_whole_words(store):
    assert [node.name for node in store.find("pawel,")] == ["Paweł Moss"]
    assert store.find("North") == []
    assert store.node("sao paulo").name == "São Paulo"
    assert (store.node("Turkey").named, store.node("turkey").named) == (True, False)
    assert [node.name for node in store.namesakes("Ann Moss")] == ["Paweł Moss"]
    assert [node.name for node in store.things("ORG", 1)] == ["Northwind"]


def test_sentences_and_their_documents(store):
    naming = store.mentions("Northwind")[0]
    assert [naming.sentence[start:end] for start, end in naming.spans] == ["Northwind"]
    assert store.excerpt(naming.doc, 3, 5).text == naming.sentence


def test_a_route_keeps_its_qualifiers(store):
    (route,) = store.path("Ann Moss", "Paweł Moss")
    assert [edge.label for edge in route.edges[1:]] == ["[attributed] bought", "[negated] hired"]
    assert store.path("Ann Moss", "Paweł Moss", only=FactFilter(kinds=[("asserted", False)])) == []
    assert store.path("Ann Moss", "Paweł Moss", only=FactFilter(without_types=["ORG"])) == []
    assert store.path("Ann Moss", "Fabrikam") == []


FIRMS = st.sampled_from(["Alfa", "Bravo", "Cobra", "Delta", "Echo", "Foxtrot", "Golf", "Hotel"])


@settings(max_examples=20)
@given(st.lists(st.tuples(FIRMS, FIRMS), min_size=4, max_size=12))
def test_routes_are_all_the_shortest_ones(tmp_path_factory, pairs):
    graph, first = networkx.Graph(pairs), pairs[0][0]
    lines = [f"[{a}:ORG] <sued> {{{b}:ORG}}." for a, b in pairs]
    with stored(tmp_path_factory.mktemp("routes"), lines) as store:
        for last in graph:
            routes = store.path(first, last, 100)
            joined = networkx.has_path(graph, first, last)
            expected = networkx.all_shortest_paths(graph, first, last) if joined else []
            assert sorted([node.name for node in r.nodes] for r in routes) == sorted(expected)
            for route in routes:
                for edge, ends in zip(route.edges, pairwise(route.nodes), strict=True):
                    assert {edge.source, edge.target} == {node.id for node in ends}


@given(st.text(st.characters(), max_size=30))
def test_any_text_is_a_safe_name(store, text):
    assert isinstance(store.find(text), list)
    try:
        assert store.node(text).id
    except UnclearNameError as error:
        assert "called" in str(error)
