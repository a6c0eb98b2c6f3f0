import asyncio
import runpy

import pytest
from hypothesis import given
from hypothesis import strategies as st
from langchain_core.documents import Document
from llama_index.core import PropertyGraphIndex
from llama_index.core.graph_stores.types import KG_NODES_KEY, KG_RELATIONS_KEY, EntityNode
from llama_index.core.llms import MockLLM
from llama_index.core.schema import TextNode

from tests.threads import in_a_thread
from tripla.errors import InputError
from tripla.graph import Edge, Evidence, Graph, Node
from tripla.integrations.langchain import TriplaGraphTransformer
from tripla.integrations.llamaindex import TriplaPathExtractor
from tripla.integrations.property_graph import GraphConverter

PLAIN, CLAIM = "Joe Biden visited Paris.", "Reuters said that Joe Biden visited Paris."


def stored_graph(graph):
    return GraphConverter().shares(graph)["a"]


@given(st.text(min_size=1))
def test_negation_and_status_each_change_the_label(relation):
    kinds = [(n, s) for n in (False, True) for s in ("asserted", "attributed", "hypothetical")]
    evidence = [Evidence("a", None, "", 0, 0, None, 1.0, (), (), ())]
    edges = [Edge("a", "a", relation, relation, *kind, 1, 1.0, evidence) for kind in kinds]
    labels = [e.label for e in stored_graph(Graph([Node("a", "A", "PER", (), 1)], edges)).edges]
    assert labels[0] == relation and len(set(labels)) == 6


def test_namesakes_stay_apart():
    nodes = [Node(t, "Jordan", t, (), 1, mentions=[("a", 0, 6)]) for t in ("PER", "LOC")]
    graph = Graph(nodes, [])
    assert len({node.name for node in stored_graph(graph).nodes.values()}) == 2


def test_langchain_gets_a_graph_for_each_document():
    documents = [Document(PLAIN), Document(""), Document(CLAIM)]
    transformer = TriplaGraphTransformer()
    plain, empty, claim = graphs = transformer.convert_to_graph_documents(documents)
    assert [graph.source for graph in graphs] == documents
    (visit,) = plain.relationships
    assert (visit.source.id, visit.type, visit.target.id) == ("Joe Biden", "VISITED", "Paris")
    assert (visit.source.type, visit.properties["sentences"]) == ("PER", PLAIN)
    assert empty.nodes == empty.relationships == []
    (visit,) = [r for r in claim.relationships if r.target.id == "Paris"]
    assert (visit.type, visit.properties["context"]) == ("ATTRIBUTED_VISITED", "Reuters said")
    assert transformer.process_response(documents[1]) == empty
    assert in_a_thread(asyncio.run, transformer.aconvert_to_graph_documents(documents)) == graphs


def test_a_name_keeps_its_first_type_in_later_calls():
    converter = GraphConverter()
    graphs = (
        Graph([Node(t, "Vale", t, (), 0, mentions=[("a", 0, 4)])], []) for t in ("ORG", "LOC")
    )
    assert [n.type for g in graphs for n in converter.shares(g)["a"].nodes.values()] == ["ORG"] * 2


def test_an_edge_has_the_evidence_and_times_of_every_document():
    later = "Mr. Joe Biden visited Paris yesterday."
    documents = [Document(PLAIN), Document(later, metadata={"date": "2024-01-10"})]
    for graph in TriplaGraphTransformer().convert_to_graph_documents(documents):
        (visit,) = graph.relationships
        assert set(visit.properties["sentences"].splitlines()) == {PLAIN, later}
        assert visit.properties["time"] == "2024-01-09"


def test_langchain_s_allowed_nodes_and_relationships():
    document = Document("Steve Jobs founded Apple Inc. and visited Paris.")

    def found(**allowed):
        graph = TriplaGraphTransformer(**allowed).process_response(document)
        return [(r.source.id, r.type, r.target.id) for r in graph.relationships]

    assert found(allowed_nodes=["Person", "Location"]) == [("Steve Jobs", "VISITED", "Paris")]
    assert found(allowed_relationships=["FOUNDED"]) == [("Steve Jobs", "FOUNDED", "Apple Inc.")]
    assert found(allowed_relationships=[("Organization", "FOUNDED", "Organization")]) == []
    with pytest.raises(InputError, match="DANCES_WITH"):
        found(allowed_relationships=["DANCES_WITH"])


def test_llamaindex_takes_a_schema():
    (chunk,) = TriplaPathExtractor(schema="general")(
        [TextNode(text="Steve Jobs founded Apple Inc.")]
    )
    assert [r.label for r in chunk.metadata[KG_RELATIONS_KEY] if r.properties["typed"]] == [
        "founded"
    ]


def test_one_document_s_company_is_not_another_s():
    documents = [Document(f"The company hired {name}.") for name in ("Joe Biden", "Steve Jobs")]
    one, other = TriplaGraphTransformer().convert_to_graph_documents(documents)
    assert one.relationships[0].source.id != other.relationships[0].source.id


@pytest.mark.parametrize("use_async", [False, True])
def test_llamaindex_stores_a_claim_apart_from_the_statement(use_async):
    index = in_a_thread(
        PropertyGraphIndex,
        [TextNode(text=text, metadata={"file": "a.txt"}) for text in (PLAIN, "Hm.", CLAIM)],
        kg_extractors=[TriplaPathExtractor()],
        llm=MockLLM(),
        embed_kg_nodes=False,
        use_async=use_async,
    )
    triplets = index.property_graph_store.get_triplets(entity_names=["Paris"])
    assert sorted((s.name, r.label, r.properties["file"]) for s, r, _ in triplets) == [
        ("Joe Biden", "ATTRIBUTED visited", "a.txt"),
        ("Joe Biden", "visited", "a.txt"),
    ]


def test_llamaindex_keeps_what_earlier_extractors_found():
    earlier = EntityNode(name="earlier")
    (chunk,) = TriplaPathExtractor()([TextNode(text="", metadata={KG_NODES_KEY: [earlier]})])
    assert chunk.metadata == {KG_NODES_KEY: [earlier], KG_RELATIONS_KEY: []}


@pytest.mark.parametrize("name", ["langchain_transformer", "llamaindex_extractor"])
def test_the_examples(name, capsys):
    in_a_thread(runpy.run_path, f"examples/{name}.py")
    assert "Warsaw" in capsys.readouterr().out
