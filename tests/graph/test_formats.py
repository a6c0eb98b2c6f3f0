import csv
import json

import networkx
import pytest
import rdflib
from hypothesis import example, given
from hypothesis import strategies as st
from rdflib import RDF, RDFS

from tripla.errors import InputError
from tripla.graph import Edge, Evidence, Graph, Node, build_graph
from tripla.graph.whole import combined

TRIPLA = rdflib.Namespace("urn:tripla:vocabulary:")
HOSTILE = "=A1 </data>]]> & \"x\" \\\" ''' ; , 𝒛 é\r\n\t> . <a> <b> <c> . #"
TEXTS = st.text(st.characters(exclude_categories=("Cs", "Cc", "Cn")), min_size=1)


def graph_of(text):
    evidence = Evidence(text, 2, text, 0, len(text), None, 0.5, ((0, 1),), (), ((0, 1),))
    nodes = [Node("n1", text, "ORG", (text + "!",), 1), Node("n2", "b", "THING", (), 1, text)]
    return Graph(nodes, [Edge("n1", "n2", text, text, False, "asserted", 1, 0.5, [evidence])])


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("graphs")


@pytest.fixture
def doubted(document):
    marks = {"": "Ash", "!": "Birch", "~": "Cedar", "?": "Elm"}
    return build_graph([document(*(f"{m}[Acme:ORG] <buys> {{{o}}}." for m, o in marks.items()))])


def rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


@given(TEXTS)
@example(HOSTILE)
def test_networkx_reads_json_and_graphml(folder, text):
    graph = graph_of(text)
    graph.save(folder / "g.json")
    graph.save(folder / "g.graphml")
    data = json.loads((folder / "g.json").read_bytes())
    assert data == graph.to_dict()
    from_xml = networkx.read_graphml(folder / "g.graphml", force_multigraph=True)
    for read in networkx.node_link_graph(data, edges="edges"), from_xml, graph.to_networkx():
        ((source, target, edge),) = read.edges(data=True)
        assert read.is_directed()
        assert read.nodes[source]["name"] == read.nodes[target]["doc"] == edge["relation"] == text
        assert (edge["negated"], edge["count"], edge["confidence"]) == (False, 1, 0.5)
    assert json.loads(from_xml.edges["n1", "n2", "e0"]["evidence"]) == data["edges"][0]["evidence"]


def test_characters_that_xml_forbids_are_replaced(tmp_path):
    graph_of("a\x00\x0c\uffffb").save(tmp_path / "g.graphml")
    assert (
        networkx.read_graphml(tmp_path / "g.graphml").nodes["n1"]["name"] == "a\ufffd\ufffd\ufffdb"
    )


@given(TEXTS)
@example(HOSTILE + "\x00\x0c")
def test_rdflib_reads_turtle(folder, text):
    graph_of(text).save(folder / "g.ttl")
    read = rdflib.Graph().parse(folder / "g.ttl")
    source, target = (rdflib.URIRef(f"urn:tripla:node:{name}") for name in ("n1", "n2"))
    (relation,) = read.predicates(source, target)
    assert str(read.value(source, RDFS.label)) == str(read.value(relation, RDFS.label)) == text
    assert [str(sentence) for sentence in read.objects(None, TRIPLA.sentence)] == [text]


def test_turtle_states_only_what_is_asserted(doubted, tmp_path):
    doubted.save(tmp_path / "g.ttl")
    read = rdflib.Graph().parse(tmp_path / "g.ttl")
    stated = read.objects(None, rdflib.URIRef("urn:tripla:relation:buy"))
    assert [str(read.value(node, RDFS.label)) for node in stated] == ["Ash"]
    assert len(list(read.subjects(RDF.type, RDF.Statement))) == 4


def test_neo4j_types_and_graphml_labels_carry_the_doubt(doubted, tmp_path):
    doubted.save(tmp_path / "g.csv")
    doubted.save(tmp_path / "g.graphml")
    types = [row[":TYPE"] for row in rows(tmp_path / "g.csv")]
    assert types == ["BUY", "NEGATED_BUY", "ATTRIBUTED_BUY", "HYPOTHETICAL_BUY"]
    labels = [
        label for *_, label in networkx.read_graphml(tmp_path / "g.graphml").edges(data="label")
    ]
    assert labels == ["buys", "[negated] buys", "[attributed] buys", "[hypothetical] buys"]


@given(TEXTS)
@example(HOSTILE)
def test_neo4j_files_have_a_record_a_line_and_no_formula(folder, text):
    graph_of(text).save(folder / "g.csv")
    nodes, (edge,) = rows(folder / "g.nodes.csv"), rows(folder / "g.csv")
    assert [edge[":START_ID"], edge[":END_ID"]] == [node["id:ID"] for node in nodes]
    assert nodes[0]["name"].lstrip("'") == " ".join(text.split()).lstrip("'")
    assert json.loads(edge["evidence"])[0]["sentence"] == text
    for cell in (cell for row in (*nodes, edge) for cell in row.values()):
        assert not cell.startswith(tuple("=+-@")) and "\n" not in cell and "\r" not in cell


@pytest.mark.parametrize("ending", [".json", ".graphml", ".TTL", ".csv", ".html"])
def test_an_empty_graph_can_be_saved(tmp_path, ending):
    build_graph([]).save(str(tmp_path / f"g{ending}"))
    assert (tmp_path / f"g{ending}").stat().st_size


def test_an_unknown_ending_lists_the_known_ones(tmp_path):
    with pytest.raises(InputError, match="graphml"):
        build_graph([]).save(tmp_path / "g.png")
    assert not list(tmp_path.iterdir())


def test_a_saved_graph_loads_whole_and_counts_once_beside_itself(document, tmp_path):
    graph = build_graph([document("~`Ola:PER`: [Ann:PER] <met> {Bob:PER}.", "[Ann:PER] <left>.")])
    graph.save(tmp_path / "g.json")
    assert Graph.load(tmp_path / "g.json") == graph
    assert combined([Graph.load(tmp_path / "g.json") for _ in "ab"]) == graph


@pytest.mark.parametrize(
    "damage", [(b'"id":"n1"', b'"id":"n 1"'), (b"]}\n", b""), (b"false", b"0")]
)
def test_a_damaged_graph_is_refused(tmp_path, damage):
    graph_of("a").save(path := tmp_path / "g.json")
    path.write_bytes(path.read_bytes().replace(*damage))
    with pytest.raises(InputError, match="not a graph as tripla saves it"):
        Graph.load(path)


def test_every_format_keeps_a_fact_without_an_object(document, tmp_path):
    graph = build_graph([document("?[Ann Moss:PER] <resigns>.")])
    for ending in "graphml", "ttl", "csv":
        graph.save(tmp_path / f"g.{ending}")
    ((_, facts),) = networkx.read_graphml(tmp_path / "g.graphml").nodes(data="facts")
    assert json.loads(facts)[0]["relation"] == "resigns"
    read = rdflib.Graph().parse(tmp_path / "g.ttl")
    label = read.value(read.value(None, RDF.type, TRIPLA.Fact), RDFS.label)
    (row,) = rows(tmp_path / "g.facts.csv")
    assert str(label) == row["text"] == "[hypothetical] Ann Moss resigns"


def test_neo4j_gets_a_handle_as_it_is_and_evidence_in_cells_that_it_can_hold(tmp_path):
    graph = graph_of("@NASA")
    graph.edges[0].evidence *= 30_000
    graph.save(tmp_path / "g.csv")
    assert rows(tmp_path / "g.nodes.csv")[0]["name"] == "@NASA"
    lines = (tmp_path / "g.csv").read_bytes().splitlines()
    assert max(map(len, lines)) < 1_000_000
    assert sum(line.count(b'""sentence""') for line in lines) == 30_000
