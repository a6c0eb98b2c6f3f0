"""A LangChain graph transformer, in place of `LLMGraphTransformer`."""

import asyncio
from collections.abc import Iterable

from tripla.errors import require
from tripla.extractor import Extractor
from tripla.integrations.property_graph import StoredGraph, stored_graphs

require("langchain_neo4j", "langchain")
from langchain_core.documents import Document  # noqa: E402
from langchain_core.runnables import RunnableConfig  # noqa: E402
from langchain_neo4j.graphs.graph_document import GraphDocument, Node, Relationship  # noqa: E402


class TriplaGraphTransformer:
    """Turns documents into what `Neo4jGraph.add_graph_documents` takes.

    `config` is accepted, as LangChain's transformers accept it, and has nothing to set here.
    """

    def __init__(self, extractor: Extractor | None = None) -> None:
        self.extractor = extractor or Extractor()

    def convert_to_graph_documents(
        self, documents: Iterable[Document], config: RunnableConfig | None = None
    ) -> list[GraphDocument]:
        documents = list(documents)
        graphs = stored_graphs(self.extractor, (document.page_content for document in documents))
        return [_graph_document(*pair) for pair in zip(graphs, documents, strict=True)]

    async def aconvert_to_graph_documents(
        self, documents: Iterable[Document], config: RunnableConfig | None = None
    ) -> list[GraphDocument]:
        return await asyncio.to_thread(self.convert_to_graph_documents, documents)

    def process_response(
        self, document: Document, config: RunnableConfig | None = None
    ) -> GraphDocument:
        return self.convert_to_graph_documents([document])[0]


def _graph_document(graph: StoredGraph, source: Document) -> GraphDocument:
    nodes = {
        key: Node(id=node.name, type=node.type, properties=node.properties)
        for key, node in graph.nodes.items()
    }
    relationships = [
        Relationship(
            source=nodes[edge.source],
            target=nodes[edge.target],
            type="_".join(edge.label.upper().split()),
            properties=edge.properties,
        )
        for edge in graph.edges
    ]
    return GraphDocument(nodes=list(nodes.values()), relationships=relationships, source=source)
