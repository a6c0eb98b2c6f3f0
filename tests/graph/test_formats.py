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
